//! What a front end is to show next. A form is one such place, and leads on to another.

mod asker;
mod form;

use mm_config::PlayerName;
use mm_screen::{GameReview, Group, Report};

use crate::archive::GameList;
use crate::flow::Play;

pub use self::asker::{Asker, LineEnd};
pub use self::form::{Form, Ready};

/// What a front end is to show next.
#[derive(Clone)]
pub enum Destination {
    /// A board.
    Board(Play),
    /// The menu of this group; for `None`, the first one.
    Menu(Option<Group>),
    /// Some questions, which lead on to another destination.
    Form(Form),
    /// Something to read.
    Report(Report),
    /// The review of a game of rows, in which a page lets each guess be opened.
    Review(Box<GameReview>),
    /// The list of past games.
    Games(GameList),
    /// The first menu, for this player.
    Player(PlayerName),
    /// The full-screen front end.
    FullScreen,
    /// The way out.
    Exit,
}

impl From<Play> for Destination {
    fn from(play: Play) -> Self {
        Self::Board(play)
    }
}

impl From<Form> for Destination {
    fn from(form: Form) -> Self {
        Self::Form(form)
    }
}

impl From<Report> for Destination {
    fn from(report: Report) -> Self {
        Self::Report(report)
    }
}
