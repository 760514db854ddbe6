//! Black and white marks, and the pegs that earned them.

use mm_config::Variant;
use mm_core::{Code, Feedback, Mark, Row, Rules, Scoring};

/// One of the two counts of a feedback.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Count {
    /// Of pegs in the right place.
    #[default]
    Black,
    /// Of pegs in a wrong place.
    White,
}

impl Count {
    /// Both, in the order in which they are given.
    pub(crate) const BOTH: [Self; 2] = [Self::Black, Self::White];

    /// Those that a guess can earn under `rules`.
    pub fn under(rules: Rules) -> &'static [Self] {
        match rules.winning_feedback().misplaced() {
            Some(_) => &Self::BOTH,
            None => &[Self::Black],
        }
    }

    /// `●` or `○`.
    pub fn glyph(self) -> char {
        match self {
            Self::Black => '●',
            Self::White => '○',
        }
    }

    /// This count of `feedback`.
    pub fn of(self, feedback: Feedback) -> u8 {
        match self {
            Self::Black => feedback.black(),
            Self::White => feedback.white(),
        }
    }

    /// The other count.
    pub fn other(self) -> Self {
        match self {
            Self::Black => Self::White,
            Self::White => Self::Black,
        }
    }
}

impl From<Mark> for Count {
    fn from(mark: Mark) -> Self {
        match mark {
            Mark::Black => Self::Black,
            Mark::White => Self::White,
        }
    }
}

/// `●●○·`: a sign for each peg. They are sorted, unless each mark belongs to its own peg.
pub fn marks(rules: Rules, feedback: Feedback) -> String {
    signs(feedback, rules.pegs())
}

/// As [`marks`], for a row of so many `places`.
pub fn signs(feedback: Feedback, places: usize) -> String {
    if let Some(marks) = feedback.places() {
        return marks
            .map(|mark| mark.map_or('·', |mark| Count::from(mark).glyph()))
            .collect();
    }
    let (black, white) = (feedback.black().into(), feedback.white().into());
    "●".repeat(black) + &"○".repeat(white) + &"·".repeat(places.saturating_sub(feedback.total()))
}

/// The mark that each peg of `row` earned, as far as the row itself or the `secret` shows that. Of
/// two pegs that could have earned one white, it goes to the left one.
pub fn marks_by_place(secret: Option<Code>, row: Row) -> Vec<Option<Count>> {
    let by_place = match (row.feedback.places(), secret) {
        (None, Some(secret)) => Scoring::Places.score(secret, row.guess).places(),
        (own, _) => own,
    };
    let is_counted = |count: &Count| count.of(row.feedback) > 0;
    let mut marks: Vec<_> = (by_place.into_iter().flatten())
        .map(|mark| mark.map(Count::from).filter(is_counted))
        .collect();
    marks.resize(row.guess.pegs().len(), None);
    marks
}

/// A secret and a guess that earns both kinds of mark, where the rules allow, to show how scoring works.
pub fn example_of(variant: &Variant) -> (Code, Code) {
    let (secret, pegs) = (variant.example(), variant.rules().pegs());
    let spare = (variant.rules().palette()).find(|peg| !secret.pegs().contains(peg));
    let guess = secret.map(|place, _| match spare {
        Some(spare) if place == 2 => spare,
        _ => secret.pegs()[(pegs - place) % pegs],
    });
    (secret, guess)
}
