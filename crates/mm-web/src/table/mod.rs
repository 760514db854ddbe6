//! A table is where one board stands between requests, whichever tabs are looking at it.

mod input;
mod notes;
mod play;
mod tables;

use mm_core::Dice;
use mm_play::{Link, Lobby, Refusal};

pub(crate) use self::input::Input;
use self::play::Rebuff;
pub(crate) use self::play::{CodePlay, Play};
pub(crate) use self::tables::{TableKey, Tables};

/// The names of the two values that a board's form sends.
pub(crate) const INPUT: &str = "input";
pub(crate) const STATE: &str = "state";

const MOVED_ON: &str = "This board has moved on in another tab or window, so that was not played. This is how it stands now.";

/// Each input carries the number of the state that it was made for, so none is played twice.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct StateNumber(pub(crate) u32);

/// One board at one moment. [`Table::after`] gives the next.
#[derive(Clone)]
pub(crate) struct Table {
    pub(crate) key: TableKey,
    pub(crate) state: StateNumber,
    pub(crate) play: Play,
    /// What became of the last input, if it was not taken.
    pub(crate) setback: Option<Setback>,
}

#[derive(Clone)]
pub(crate) enum Setback {
    Refused(String),
    /// The computer can go no further.
    Halted(String),
}

impl Setback {
    /// The refusal of an input that was made for an earlier state.
    fn stale() -> Self {
        Self::Refused(MOVED_ON.to_owned())
    }

    pub(crate) fn text(&self) -> &str {
        match self {
            Self::Refused(reason) | Self::Halted(reason) => reason,
        }
    }
}

impl Table {
    /// The first number is drawn, so that a tab which outlived an earlier table cannot match it.
    pub(crate) fn new(key: TableKey, play: Play) -> Self {
        Self {
            key,
            state: StateNumber(Dice::new().below(1 << 30) as u32),
            play,
            setback: None,
        }
    }

    /// It opens this table or, once that is gone, the same board at a new one.
    pub(crate) fn address(&self) -> Link {
        self.key.added_to(self.play.link())
    }

    /// The table for a tab that has only asked to see it. The game may have gone on elsewhere.
    pub(crate) fn refreshed(&self, lobby: &Lobby) -> Self {
        let stored = self.play.reopened(lobby);
        match stored.filter(|stored| stored.is_ahead_of(&self.play)) {
            Some(stored) => self.moved_to(stored),
            None => self.with(None),
        }
    }

    /// The table after the input in `form`.
    pub(crate) fn after(&self, lobby: &Lobby, form: &Link) -> Self {
        let Some(input) = form.get(INPUT).and_then(Input::read) else {
            return self.with(Some(Setback::Refused(Refusal::OutOfTurn.to_string())));
        };
        if form.optional(STATE) != Ok(Some(self.state.0)) {
            return self.with((!input.is_automatic()).then(Setback::stale));
        }
        match self.play.after(input) {
            Ok(play) => self.moved_to(play),
            Err(Rebuff::Editor(reason)) => self.with(Some(Setback::Refused(reason))),
            Err(Rebuff::Game(Refusal::Overtaken)) => {
                let stored = self
                    .play
                    .reopened(lobby)
                    .map(|stored| self.moved_to(stored));
                let gone = Setback::Halted(Refusal::Overtaken.to_string());
                stored.map_or_else(
                    || self.with(Some(gone)),
                    |it| it.with(Some(Setback::stale())),
                )
            }
            Err(Rebuff::Game(refusal)) if input.is_automatic() || refusal.ends_the_game() => {
                self.with(Some(Setback::Halted(refusal.to_string())))
            }
            Err(Rebuff::Game(refusal)) => self.with(Some(Setback::Refused(refusal.to_string()))),
        }
    }

    fn moved_to(&self, play: Play) -> Self {
        Self {
            key: self.key,
            state: StateNumber(self.state.0.wrapping_add(1)),
            play,
            setback: None,
        }
    }

    fn with(&self, setback: Option<Setback>) -> Self {
        Self {
            setback,
            ..self.clone()
        }
    }
}
