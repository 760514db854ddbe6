//! A challenge or a duel as it stands. A link carries one, and the records keep those that have come.

use std::cmp::Ordering;

use jiff::Timestamp;
use mm_codegame::Breaker;
use mm_config::Variant;
use mm_core::{Code, Dice};
use mm_records::Outcome;
use mm_session::Context;
use mm_words::{Text, say};

use super::side::{GameResult, Side};
use crate::sides::breaker_called;

/// What two people are playing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ChallengeKind {
    /// A challenge whose code the sender has hidden.
    Hidden,
    /// A challenge whose code the sender can play too, or has played.
    Drawn,
    /// A duel on one device.
    Duel,
    /// A duel by links.
    FarDuel,
    /// The round of a race that has this number, and began at this second.
    Race { number: u8, started: i64 },
}

impl ChallengeKind {
    pub(crate) fn is_a_race(self) -> bool {
        matches!(self, Self::Race { .. })
    }
    pub(crate) fn is_a_duel(self) -> bool {
        matches!(self, Self::Duel | Self::FarDuel)
    }
}

/// An invitation, or an answer to one. A duel is a challenge in both directions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Challenge {
    /// It tells two challenges of one code apart.
    pub(crate) id: u32,
    pub(crate) kind: ChallengeKind,
    pub(crate) variant: Variant,
    pub(crate) allows_help: bool,
    /// The first is the one who began it.
    pub(crate) sides: [Side; 2],
}

impl Challenge {
    /// One that `from` begins, with no code hidden yet.
    pub(crate) fn new(kind: ChallengeKind, variant: Variant, from: Side) -> Self {
        Self {
            id: Dice::new().below(1 << 32) as u32,
            kind,
            variant,
            allows_help: true,
            sides: [from, Side::default()],
        }
    }

    /// The code that the side at `place` has to break.
    pub(crate) fn target(&self, place: usize) -> Option<Code> {
        self.sides[if self.kind.is_a_duel() { 1 - place } else { 0 }].secret
    }

    /// The invitation that began it.
    pub(crate) fn invitation(&self) -> Self {
        let mut first = self.sides[0].clone();
        first.attempt.take_if(|_| self.kind.is_a_duel());
        Self {
            sides: [first, Side::default()],
            ..self.clone()
        }
    }

    /// The side that is to play when its link arrives, if any is.
    pub(crate) fn awaited(&self) -> Option<usize> {
        match self.sides.each_ref().map(|side| side.attempt.is_some()) {
            [_, false] => Some(1),
            [false, true] if self.kind.is_a_duel() => Some(0),
            _ => None,
        }
    }

    /// The side that has broken its code in fewer guesses, if one has.
    pub(crate) fn winner(&self) -> Option<usize> {
        let guesses = |side: &Side| {
            side.attempt
                .as_ref()
                .and_then(GameResult::won_in)
                .unwrap_or(usize::MAX)
        };
        match guesses(&self.sides[0]).cmp(&guesses(&self.sides[1])) {
            Ordering::Less => Some(0),
            Ordering::Greater => Some(1),
            Ordering::Equal => None,
        }
    }

    /// How a duel has gone for the side at `place`.
    pub(crate) fn duel_outcome(&self, place: usize) -> Outcome {
        match self.winner() {
            _ if self.awaited().is_some() => Outcome::Unfinished,
            Some(winner) if winner == place => Outcome::Won,
            Some(_) => Outcome::Lost,
            None => Outcome::Drawn,
        }
    }

    /// What a heading calls the side at `place`.
    pub(crate) fn name(&self, place: usize, context: &Context) -> Text {
        match self.computer(place) {
            Some(breaker) if context.is_on_a_screen() => {
                say!("computer-at", level = breaker.name_in(context))
            }
            Some(_) => self.sides[place].label(&[]),
            None => self.sides[place].label(&context.people().identities()),
        }
    }

    /// What a sentence calls the side at `place`.
    pub(crate) fn side(&self, place: usize, context: &Context) -> Text {
        match self.computer(place) {
            Some(_) if context.is_on_a_screen() => self.name(place, context),
            computer => say!(
                "side",
                name = self.name(place, context),
                is_a_person = computer.is_none()
            ),
        }
    }

    pub(crate) fn computer(&self, place: usize) -> Option<Breaker> {
        let side = &self.sides[place];
        let name = side
            .name
            .as_ref()
            .filter(|_| self.kind == ChallengeKind::Duel && side.id.is_none())?;
        Some(breaker_called(name)).filter(|&breaker| breaker != Breaker::Human)
    }

    /// `Ann's challenge`, or `Duel: Ann and Ben`.
    pub(crate) fn title(&self, context: &Context) -> Text {
        if let ChallengeKind::Race { number, started } = self.kind {
            let time = context.local_time(Timestamp::from_second(started).unwrap_or_default());
            return say!(
                "race-of",
                time = Text::verbatim(time.strftime("%Y-%m-%d %H:%M")),
                number
            );
        }
        let (first, second) = (self.name(0, context), self.name(1, context));
        match (self.kind.is_a_duel(), self.sides[1].is_taken()) {
            (true, true) => say!("duel-between", first, second),
            (is_a_duel, _) => say!("challenge-from", first, is_a_duel),
        }
    }

    /// `Ann wins the duel!`, for one that is over.
    pub(crate) fn verdict(&self, context: &Context) -> Text {
        self.winner().map_or(say!("duel-drawn"), |place| {
            say!("duel-won", winner = self.side(place, context))
        })
    }

    /// What goes with its link in a chat.
    pub(crate) fn covering_note(&self) -> Text {
        let [first, second] = self.sides.each_ref().map(|side| side.attempt.as_ref());
        let guesses = |attempt: &GameResult| attempt.won_in().unwrap_or(0);
        match (self.kind.is_a_duel(), first, second) {
            (false, None, None) => say!("note-challenge"),
            (false, Some(own), None) => say!("note-beat-mine", guesses = guesses(own)),
            (false, _, Some(own)) => say!("note-result", guesses = guesses(own)),
            (true, _, None) => say!("note-duel"),
            (true, None, Some(_)) => say!("note-duel-reply"),
            (true, Some(_), Some(_)) => say!("note-duel-result"),
        }
    }
}
