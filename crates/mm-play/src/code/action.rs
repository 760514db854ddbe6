use crate::Notes;
use mm_coach::{NoteError, OutOfTime};
use mm_core::{Code, Feedback, PlayError, Row, RowNumber};
use mm_records::StoreError;
use mm_tictactoe::{Mark, MoveError, Shape, Square};
use mm_words::{Text, ToText, say, square_text};

/// What can be done on a board of rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// Type the secret.
    Hide(Code),
    /// Play a guess.
    Guess(Code),
    /// Take this turn's next hint.
    Hint,
    /// Let the computer guess.
    Think,
    /// Give the feedback for the computer's guess.
    Answer(Feedback),
    /// Change the feedback that was given for a row.
    Correct(RowNumber, Feedback),
    /// Take back the last feedback that was given.
    Undo,
    /// Abandon the game.
    GiveUp,
    /// Give the next row whole: a guess with its feedback.
    Report(Row),
    /// Change a row that was given, guess and all.
    Replace(RowNumber, Row),
    /// See the codes that still fit.
    List,
    /// Have the last hint explained, a line at a time, and then the next.
    Why,
    /// See what each hole can still hold.
    Grid,
    /// See whether this code could be the secret.
    Check(Code),
    /// Say what the player has in hand, for the help that they ask for next.
    Note(Notes),
}

impl Action {
    /// Whether it asks about the rows, and so makes no move.
    pub(crate) fn is_a_question(self) -> bool {
        matches!(
            self,
            Self::Hint | Self::Why | Self::Grid | Self::List | Self::Check(_) | Self::Note(_)
        )
    }
}

/// Why an action was not taken. The game is as it was, and no turn is spent.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[error("{}", self.to_text())]
pub enum Refusal {
    /// The game is not at a point where that action is possible.
    OutOfTurn,
    /// The guess is against the rules.
    #[error(transparent)]
    Play(#[from] PlayError),
    /// The square cannot be played.
    #[error(transparent)]
    Square(#[from] MoveError),
    /// The feedback cannot be right, or there is no such row.
    #[error(transparent)]
    Note(#[from] NoteError),
    /// The coach found nothing in time.
    #[error(transparent)]
    OutOfTime(#[from] OutOfTime),
    /// The computer found no move, so the game cannot go on.
    Stuck,
    /// The game has moved on in another window, so this copy cannot go on.
    Overtaken,
    /// There is no row to undo.
    NothingToUndo,
    /// Feedback was given for some other guess than this one, which is the computer's.
    ComputersGuess(String),
    /// A hint was asked for before the secret was hidden.
    NoHintYet,
    /// A row was marked as all right, but a later one rules its guess out.
    #[non_exhaustive]
    LaterRow {
        /// The row that was marked.
        won: RowNumber,
        /// The row that contradicts it.
        later: RowNumber,
    },
    /// The ending of a game was to be undone, but the next game of its match has begun.
    MatchHasGoneOn,
    /// On a board past 3 × 3, this side holds the square already.
    Taken(Shape, Square, Mark),
    /// No person has a move of Tic-Tac-Toe to take back.
    NoMoveToUndo,
}

impl ToText for Refusal {
    fn to_text(&self) -> Text {
        match self {
            Self::OutOfTurn => say!("out-of-turn"),
            Self::Play(error) => error.to_text(),
            Self::Square(error) => error.to_text(),
            Self::Note(error) => error.to_text(),
            Self::OutOfTime(error) => error.to_text(),
            Self::Stuck => say!("computer-stuck"),
            Self::Overtaken => StoreError::Conflict.to_text(),
            Self::NothingToUndo => say!("nothing-to-undo"),
            Self::ComputersGuess(guess) => say!("computers-guess", guess),
            Self::NoHintYet => say!("no-hint-yet"),
            Self::LaterRow { won, later } => say!("later-row", won, later),
            &Self::Taken(shape, square, mark) => {
                say!("square-taken", square = square_text(shape, square), mark)
            }
            Self::NoMoveToUndo => say!("no-move-to-undo"),
            Self::MatchHasGoneOn => say!("match-has-gone-on"),
        }
    }
}

impl Refusal {
    /// Whether nothing more can be done in this game.
    pub fn ends_the_game(&self) -> bool {
        matches!(self, Self::Stuck | Self::Overtaken)
    }
}
