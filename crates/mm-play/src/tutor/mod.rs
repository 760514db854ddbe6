//! Learning to reason: lessons on any board, puzzles, and practice.

mod answer;
mod drills;
mod explained;
mod lesson;
mod notes;
mod practice;
mod puzzles;
mod questions;
mod sheet;
mod solving;

use mm_records::{Attempt, Mastery};

pub(crate) use self::drills::Drill;
pub use self::explained::Explained;
pub(crate) use self::lesson::{Lesson, Position};
pub use self::notes::Notes;
pub(crate) use self::practice::Practice;
pub use self::puzzles::Puzzles;
pub(crate) use self::solving::Solving;
use crate::{Action, Lobby, Refusal};

impl Lobby {
    /// The player's standing with the tutor; a newcomer's, if the records cannot be read.
    pub fn mastery(&self) -> Mastery {
        Mastery::of(self.player(), &attempts(self))
    }
}

/// `board` once it has answered `questions` again, or as many as it can.
pub(crate) fn ask_again<Board>(
    board: Board,
    questions: &[Action],
    ask: impl Fn(&Board, Action) -> Result<Board, Refusal>,
) -> Board {
    (questions.iter()).fold(board, |board, &question| {
        ask(&board, question).unwrap_or(board)
    })
}

/// The player's attempts; none, if the records cannot be read.
fn attempts(lobby: &Lobby) -> Vec<Attempt> {
    lobby.store().attempts(&lobby.own()).unwrap_or_default()
}

/// A store that fails only leaves a [warning](Lobby::take_warning).
fn save_attempt(lobby: &Lobby, attempt: &Attempt) -> Result<(), Refusal> {
    let written = lobby.store().insert_attempt(attempt);
    lobby.save_warning().note(written).map(drop)
}
