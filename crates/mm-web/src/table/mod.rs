//! A table is where one board's controller stands between requests.

mod input;
mod notes;
mod tables;

use mm_config::PlayerName;
use mm_core::Dice;
use mm_play::{Change, Controller, Link, LinkError, Phase, Play};
use mm_words::{Text, say};

pub(crate) use self::input::Input;
pub(crate) use self::tables::{TableKey, Tables};

/// The names of the two values that a board's form sends.
pub(crate) const INPUT: &str = "input";
pub(crate) const STATE: &str = "state";

const MOVED_ON: Text = say!("moved-on");

pub(crate) struct Table {
    pub(crate) key: TableKey,
    /// Each input carries the number of the state that it was made for, so none is played twice.
    pub(crate) state: u32,
    pub(crate) controller: Controller,
    /// Whether the player's last input was made for an earlier state.
    was_stale: bool,
}

impl Table {
    /// `play` with the half-built row that `address` holds, if that is its own address.
    pub(crate) fn new(key: TableKey, play: Play, address: &Link) -> Self {
        let mut controller = Controller::new(play);
        controller.keep();
        let own = controller.play().link();
        if own.board() == address.board() || address.game().is_some() {
            notes::read(address, &mut controller);
        }
        Self {
            key,
            // The first number is drawn, so that a tab which outlived an earlier table cannot match it.
            state: Dice::new().below(1 << 30) as u32,
            controller,
            was_stale: false,
        }
    }

    /// The address of this table, which opens the same board at a new one once this is gone.
    pub(crate) fn address(&self) -> Link {
        let play = self.controller.play();
        self.key.added_to(notes::write(play, play.link()))
    }

    /// Whether it has the board that `link` names, and `player` may sit at it.
    pub(crate) fn serves(&self, link: &Link, player: &PlayerName) -> bool {
        self.address().board() == link.board() && self.controller.is_open_to(player)
    }

    /// Whether `form` is on time, and changes nothing but what the player has in hand.
    pub(crate) fn is_only_edited_by(&self, form: &Link) -> bool {
        let input = form.get(INPUT).and_then(Input::read);
        input.is_some_and(Input::is_an_edit)
            && form.optional(STATE) == Ok(Some(self.state))
            && self.controller.play().phase() == Phase::PersonToAct
            && !self.controller.is_halted()
    }

    /// Why the last input was not taken.
    pub(crate) fn notice(&self) -> Option<Text> {
        self.was_stale
            .then_some(MOVED_ON)
            .or(self.controller.notice().cloned())
    }

    /// Serves a tab that has only asked to see the board, which may have gone on elsewhere.
    pub(crate) fn show_to(&mut self, player: &PlayerName) -> Result<(), LinkError> {
        self.was_stale = false;
        self.controller.set_player(player);
        self.catch_up().map(drop)
    }

    /// Hands the input in `form` to the controller, and does all that the player has asked for.
    pub(crate) fn take(&mut self, player: &PlayerName, form: &Link) -> Result<(), LinkError> {
        let Some(input) = form.get(INPUT).and_then(Input::read) else {
            return self.show_to(player);
        };
        let was_on_time = form.optional(STATE) == Ok(Some(self.state));
        if input != Input::Due {
            self.was_stale = !was_on_time;
        }
        self.controller.set_player(player);
        if !was_on_time {
            return self.catch_up().map(drop);
        }
        self.state = self.state.wrapping_add(1);
        let controller = &mut self.controller;
        let board = controller.play().link().board();
        match input.meaning(controller.play()) {
            Some(input) => controller.take(input),
            None if input == Input::Due => drop(controller.work()),
            None => {}
        }
        while controller.has_requests() {
            controller.work();
        }
        if controller.play().link().board() != board {
            controller.keep();
        }
        if controller.is_halted() && self.catch_up()? == Change::Moved {
            self.was_stale |= input != Input::Due;
        }
        Ok(())
    }

    fn catch_up(&mut self) -> Result<Change, LinkError> {
        let change = self.controller.catch_up()?;
        if change != Change::Nothing {
            self.state = self.state.wrapping_add(1);
            self.controller.keep();
        }
        Ok(change)
    }
}
