use mm_core::Feedback;

use crate::text::counted;

/// The words in which a game gives feedback.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Terms {
    /// Black and white.
    Pegs,
    /// Strikes and balls.
    Baseball,
    /// Bulls and cows.
    BullsAndCows,
    /// A and B, as in `1A2B`.
    AB,
}

impl Terms {
    /// The name of the game that uses these words.
    pub fn title(self) -> &'static str {
        match self {
            Self::Pegs => "Mastermind",
            Self::Baseball => "Number Baseball",
            Self::BullsAndCows => "Bulls and Cows",
            Self::AB => "1A2B",
        }
    }

    /// The words for a peg in the right place and for one in a wrong place.
    pub fn marks(self) -> [&'static str; 2] {
        match self {
            Self::Pegs => ["black", "white"],
            Self::Baseball => ["strike", "ball"],
            Self::BullsAndCows => ["bull", "cow"],
            Self::AB => ["A", "B"],
        }
    }

    /// The words for a guess that earns no mark.
    pub fn nothing(self) -> &'static str {
        match self {
            Self::Pegs => "no pegs",
            Self::Baseball => "out",
            Self::BullsAndCows => "nothing",
            Self::AB => "0A0B",
        }
    }

    /// `2 black, 1 white`, `1 strike, 2 balls`, or `out`.
    pub fn describe(self, feedback: Feedback) -> String {
        let ([exact, misplaced], black, white) = (self.marks(), feedback.black(), feedback.white());
        match self {
            _ if feedback == Feedback::NOTHING => self.nothing().to_owned(),
            Self::AB => format!("{black}{exact}{white}{misplaced}"),
            Self::Pegs => format!("{black} {exact}, {white} {misplaced}"),
            _ => format!("{}, {}", counted(black, exact), counted(white, misplaced)),
        }
    }
}
