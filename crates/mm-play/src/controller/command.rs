//! What a player can ask for at a board, apart from setting out a move.

use mm_words::{Text, say};
use serde::{Deserialize, Serialize};

use crate::{Action, Edit, Heading};
use mm_tictactoe::Square;

/// Something that a button, a key or a word asks for. It serialises as its name, such as `give-up`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Command {
    /// Play the row or the feedback that is in hand.
    Submit,
    /// Take back the last peg that was placed.
    Erase,
    /// Keep the last peg that was placed for the next row.
    Hold,
    /// Have the next colour crossed off rather than placed.
    CrossOff,
    /// At the assistant, set out a guess of one's own.
    OwnGuess,
    /// At the assistant, change the pegs of the row that is chosen.
    ChangePegs,
    /// Go back from either of those two to the feedback.
    Cancel,
    /// Take back the last feedback, or a move of Tic-Tac-Toe.
    Undo,
    /// Take a hint.
    Hint,
    /// See whether the row in hand could be the secret.
    Check,
    /// Have the last hint explained, and then the next.
    Why,
    /// See what each place can still hold.
    Grid,
    /// See the codes that still fit.
    List,
    /// Give up, once that is confirmed.
    GiveUp,
    /// Leave the board, once that is confirmed if it is in play.
    Leave,
    /// Answer a question by playing on.
    Stay,
    /// Start another board of the same kind.
    Again,
    /// Play Tic-Tac-Toe again from the other side.
    SwapSides,
    /// Go on to the next game of a match.
    NextGame,
    /// Start another match between the same two.
    Rematch,
    /// Show the secret that is being set out, or cover it again.
    Peek,
    /// End the guessing that has gone on after a loss.
    ShowSecret,
    /// See the review. For a board of rows, the front end takes it from the [recap](crate::Controller::recap).
    Review,
    /// See the game as a challenge, with its link and its results, on the page that the board
    /// [links to](crate::CodeBoard::link_to_table).
    Table,
    /// Practise the mistakes of the game.
    Practise,
    /// In the review of Tic-Tac-Toe, go back a move.
    Earlier,
    /// In that review, go on a move, or from the last one back to the ending.
    Later,
}

impl Command {
    /// The action that it is on the board, if it is one.
    pub(super) fn action(self) -> Option<Action> {
        Some(match self {
            Self::Undo => Action::Undo,
            Self::Hint => Action::Hint,
            Self::Why => Action::Why,
            Self::Grid => Action::Grid,
            Self::List => Action::List,
            Self::GiveUp | Self::ShowSecret => Action::GiveUp,
            _ => return None,
        })
    }
}

/// A command that is on offer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct CommandEntry {
    /// What it asks for.
    pub command: Command,
    /// What its button says.
    pub name: Text,
    /// A few words on what it does, where its name does not say.
    pub about: Text,
    /// A sentence on what it would cost the player now, unless it is free.
    pub cost: Option<Text>,
}

impl CommandEntry {
    /// What it does, and then any cost.
    pub fn about_with_cost(&self) -> Text {
        match &self.cost {
            Some(cost) => say!("sentence", text = self.about).then(cost),
            None => self.about.clone(),
        }
    }
}

/// Something that the player must answer before play goes on.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Question {
    /// The question itself.
    pub title: Text,
    /// What follows from a yes.
    pub detail: Text,
    /// The command that says yes.
    pub yes: Command,
    /// The commands that answer it, the safe one first. No other input is taken.
    pub answers: Vec<CommandEntry>,
}

/// Anything that a player does at a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Input {
    /// A command.
    Command(Command),
    /// A change to the row or the feedback that is in hand.
    Edit(Edit),
    /// A whole move on a board of rows, as it is typed on one line.
    Move(Action),
    /// A move in Tic-Tac-Toe.
    Square(Square),
    /// In Tic-Tac-Toe, choose a square without playing it yet.
    Aim(Square),
    /// Move that choice by one square.
    Nudge(Heading),
}

impl From<Command> for Input {
    fn from(command: Command) -> Self {
        Self::Command(command)
    }
}

impl From<Edit> for Input {
    fn from(edit: Edit) -> Self {
        Self::Edit(edit)
    }
}
