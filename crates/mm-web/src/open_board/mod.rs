//! A board that is open in a tab: its controller, kept between requests.

mod input;
mod notes;
mod registry;

use mm_config::PlayerName;
use mm_core::Dice;
use mm_link::{Link, LinkKind};
use mm_session::{Change, Controller, OpenError, Play, Session};
use mm_words::{Text, say};

pub(crate) use self::input::Input;
pub use self::registry::OpenBoardId;
pub(crate) use self::registry::OpenBoards;

/// The names of the two values that a board's form sends.
pub(crate) const INPUT: &str = "input";
pub(crate) const STATE: &str = "state";

const MOVED_ON: Text = say!("moved-on");

/// A board with its controller.
pub struct OpenBoard {
    pub(crate) key: OpenBoardId,
    /// Each input carries the number of the state that it was made for, so none is played twice.
    pub(crate) state: u32,
    pub(crate) controller: Controller,
    /// Whether the player's last input was made for an earlier state.
    was_stale: bool,
    /// The input that has led to this state.
    last_input: Option<Input>,
}

impl OpenBoard {
    /// `play` with the half-built row that `address` holds, if that is its own address.
    pub fn new(key: OpenBoardId, play: Play, address: &Link) -> Self {
        let mut controller = Controller::new(play);
        controller.pin();
        let own = controller.play().link();
        if own.board() == address.board() || address.is_of(LinkKind::SAVED) {
            notes::read(address, &mut controller);
        }
        Self {
            key,
            // The first number is drawn, so that a tab which outlived an earlier controller cannot match it.
            state: Dice::new().below(1 << 30) as u32,
            controller,
            was_stale: false,
            last_input: None,
        }
    }

    /// Its address, which opens the board from the records once this controller is gone.
    pub(crate) fn address(&self) -> Link {
        self.key.added_to(notes::write(&self.controller))
    }

    /// Whether it has the board that `link` names, and `player` may play on it.
    pub(crate) fn serves(&self, link: &Link, player: &PlayerName) -> bool {
        self.address().board() == link.board() && self.controller.play().is_open_to(player)
    }

    /// Whether `form` is on time, and changes nothing but what the player has in hand.
    pub(crate) fn is_only_edited_by(&self, form: &Link) -> bool {
        Input::sent_in(form).is_some_and(Input::is_an_edit)
            && form.optional(STATE) == Ok(Some(self.state))
            && self.controller.scene().turn().is_a_persons()
            && !self.controller.is_halted()
    }

    /// Why the last input was not taken.
    pub(crate) fn notice(&self) -> Option<Text> {
        self.was_stale
            .then_some(MOVED_ON)
            .or(self.controller.notice().cloned())
    }

    /// Serves a tab that has only asked to see the board, which may have gone on elsewhere.
    pub(crate) fn show_to(&mut self, session: &Session) -> Result<(), OpenError> {
        self.was_stale = false;

        self.catch_up(session).map(drop)
    }

    /// Takes the input in `form`, and catches up with the records if the board has gone on there.
    pub(crate) fn take(&mut self, session: &Session, form: &Link) -> Result<(), OpenError> {
        let Some(input) = Input::sent_in(form) else {
            return self.show_to(session);
        };
        if !self.play(input, form) {
            self.catch_up(session)?;
        } else if self.controller.is_halted() && self.catch_up(session)? == Change::Moved {
            self.was_stale |= input != Input::Due;
        }
        Ok(())
    }

    /// Takes the place of the controller, now gone, that the page at `address` has made `form` for. The
    /// same guess cannot be played twice that way, since a repeated one takes a second press.
    #[must_use]
    pub fn resuming(mut self, address: &Link, form: Option<&Link>) -> Self {
        let state = form.filter(|_| address.board() == self.address().board());
        self.state = state
            .and_then(|form| form.optional(STATE).ok()?)
            .unwrap_or(self.state);
        self
    }

    /// For a board that several people share: brings it up to `play`, and takes any input in `form`.
    pub fn follow(&mut self, play: Play, form: Option<&Link>) {
        if play.link() != self.controller.play().link() {
            *self = Self::new(self.key, play, &Link::default());
        } else {
            self.controller.follow(play);
        }
        match form.and_then(Input::sent_in).zip(form) {
            Some((input, form)) if !self.has_just_taken(input, form) => {
                self.play(input, form);
            }
            _ => self.was_stale = false,
        }
    }

    /// Whether `form` is being sent again, as when its answer has been lost on the way.
    fn has_just_taken(&self, input: Input, form: &Link) -> bool {
        self.last_input == Some(input)
            && form.optional(STATE) == Ok(Some(self.state.wrapping_sub(1)))
    }

    /// Hands `input` to the controller, and does all that the player has asked for. It says whether
    /// `form` was on time, as nothing is done otherwise.
    fn play(&mut self, input: Input, form: &Link) -> bool {
        let was_on_time = form.optional(STATE) == Ok(Some(self.state));
        if input != Input::Due {
            self.was_stale = !was_on_time;
        }

        if !was_on_time {
            return false;
        }
        (self.state, self.last_input) = (self.state.wrapping_add(1), Some(input));
        let controller = &mut self.controller;
        let board = controller.play().link().board();
        match input.meaning(controller.scene()) {
            Some(input) => controller.take(input),
            None if input == Input::Due => drop(controller.work()),
            None => {}
        }
        while controller.has_requests() {
            controller.work();
        }
        if controller.play().link().board() != board {
            controller.pin();
        }
        true
    }

    fn catch_up(&mut self, session: &Session) -> Result<Change, OpenError> {
        let change = self.controller.catch_up(session)?;
        if change != Change::Nothing {
            self.state = self.state.wrapping_add(1);
            self.controller.pin();
        }
        Ok(change)
    }
}
