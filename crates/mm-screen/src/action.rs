//! What a board waits for, and what can be done on it.

use mm_core::{Code, Feedback, Row, RowNumber, Rules};
use mm_records::Outcome;
use mm_tictactoe::Square;
use mm_tutor::Findings;
use mm_words::{Text, ToText, say};

use crate::command::Command;

/// What a board is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    /// A person to set out the secret, unseen.
    Hide,
    /// A person to guess.
    Guess,
    /// A person to give the feedback for this guess.
    Answer(Code),
    /// A person to mend a row, since no code fits them all.
    Mend,
    /// A person to take a square.
    Place,
    /// The computer to think.
    Think,
    /// Nothing. The outcome is the player's; if nobody plays, that of the side that starts.
    Over(Outcome),
}

impl Turn {
    /// Whether the board has ended.
    pub fn is_over(self) -> bool {
        matches!(self, Self::Over(_))
    }

    /// Whether a person is to act.
    pub fn is_a_persons(self) -> bool {
        !matches!(self, Self::Think | Self::Over(_))
    }

    /// How the board ended, or [`Outcome::Unfinished`].
    pub fn outcome(self) -> Outcome {
        match self {
            Self::Over(outcome) => outcome,
            _ => Outcome::Unfinished,
        }
    }
}

/// What can be done on a board. A board refuses any action that it has no use for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Set out the secret.
    Hide(Code),
    /// Play a guess.
    Guess(Code),
    /// Give the feedback for the proposed guess.
    Answer(Feedback),
    /// Change the feedback that was given for a row.
    Correct(RowNumber, Feedback),
    /// Give the next row whole: a guess with its feedback.
    Report(Row),
    /// Change a row that was given, guess and all.
    Replace(RowNumber, Row),
    /// Take a square.
    Place(Square),
    /// Let the computer move.
    Think,
    /// Tell the board that its [deadline](crate::Scene::deadline) has come.
    TimeUp,
    /// Take back the last move.
    Undo,
    /// Abandon the game.
    GiveUp,
    /// Take [`Action::Hint`] or [`Action::Why`], whichever the board has [up next](crate::RowsView::next_help).
    Help,
    /// Take this turn's next hint.
    Hint,
    /// Have the last hint explained, a line at a time, and then the next.
    Why,
    /// See what each place can still hold.
    Grid,
    /// See the codes that still fit.
    List,
    /// See whether this code could be the secret.
    Check(Code),
    /// Say what the player has in hand, for the help that they ask for next.
    Note(Notes),
    /// Any other command that the scene offers.
    Command(Command),
}

impl Action {
    /// Whether it asks for help, and so makes no move.
    pub fn is_a_question(self) -> bool {
        matches!(
            self,
            Self::Help
                | Self::Hint
                | Self::Why
                | Self::Grid
                | Self::List
                | Self::Check(_)
                | Self::Note(_)
        )
    }
}

impl From<Command> for Action {
    fn from(command: Command) -> Self {
        match command {
            Command::Undo => Self::Undo,
            Command::Hint => Self::Hint,
            Command::Why => Self::Why,
            Command::Grid => Self::Grid,
            Command::List => Self::List,
            Command::GiveUp => Self::GiveUp,
            other => Self::Command(other),
        }
    }
}

/// What the one Help of a screen gives next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HelpStep {
    /// Something that the rows prove, or where to look for it.
    Nudge,
    /// What the rows that a nudge has pointed to show.
    Conclusion,
    /// The next line of the reason for it, or for a guess.
    Reason,
    /// A guess to play.
    BestGuess,
    /// The next thing that follows, once all of those have been given.
    More,
    /// Nothing, since the rows have been found to prove no more.
    Nothing,
}

impl HelpStep {
    /// The command that gives it in the line game.
    pub fn command(self) -> Command {
        match self {
            Self::Nudge | Self::Conclusion | Self::BestGuess => Command::Hint,
            Self::Reason | Self::More | Self::Nothing => Command::Why,
        }
    }
}

impl ToText for HelpStep {
    fn to_text(&self) -> Text {
        match self {
            Self::Nudge => say!("step-nudge"),
            Self::Reason => say!("step-reason"),
            Self::BestGuess => say!("step-best-guess"),
            Self::Conclusion => say!("step-conclusion"),
            Self::More => say!("step-more"),
            Self::Nothing => Text::NOTHING,
        }
    }
}

/// What the player has in hand when they ask for help, so that the help can start from there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Notes {
    /// The colours that are crossed off, and the pegs that are held.
    pub findings: Findings,
    /// The row being built, if it is a whole code.
    pub row: Option<Code>,
}

impl Notes {
    /// No notes at all.
    pub fn none(rules: Rules) -> Self {
        Self {
            findings: Findings::new(rules),
            row: None,
        }
    }
}
