//! The JSON objects that exports, reports and the bot protocol share.

use mm_core::{Feedback, LeadingZero, Mode, Repeats, Row};
use serde::Serialize;

use crate::Variant;

/// The `rules` object in JSON.
#[derive(Clone, Debug, Serialize)]
pub struct RulesObject {
    /// The pegs in a code.
    pub pegs: usize,
    /// The symbol of each colour, in order.
    pub symbols: String,
    /// The guesses in a game.
    pub guesses: usize,
    /// Whether a colour may be in a code twice.
    pub repeats: bool,
    /// Whether a code may start with 0, if there is a 0.
    pub leading_zero: Option<bool>,
    /// Whether each guess must fit all the feedback so far.
    pub hard: bool,
    /// The kind of scoring.
    pub feedback: &'static str,
}

impl From<&Variant> for RulesObject {
    fn from(variant: &Variant) -> Self {
        let (rules, symbols) = (variant.rules(), variant.palette().symbols());
        Self {
            pegs: rules.pegs(),
            guesses: rules.guesses(),
            repeats: rules.repeats() == Repeats::Allowed,
            leading_zero: symbols
                .contains('0')
                .then_some(rules.leading_zero() == LeadingZero::Allowed),
            hard: rules.mode() == Mode::Hard,
            feedback: rules.scoring().name(),
            symbols,
        }
    }
}

/// A feedback in JSON.
#[derive(Clone, Debug, Serialize)]
pub struct FeedbackObject {
    black: u8,
    white: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    places: Option<String>,
}

impl FeedbackObject {
    /// `[black, white]` for each of `rows`.
    pub fn pairs_of(rows: &[Row]) -> Vec<(u8, Option<u8>)> {
        rows.iter()
            .map(|row| (row.feedback.black(), row.feedback.misplaced()))
            .collect()
    }

    /// The `places` string of each of `rows`, or `None` unless they are scored by place.
    pub fn places_of(rows: &[Row]) -> Option<Vec<String>> {
        rows.first()?;
        rows.iter()
            .map(|row| Self::from(row.feedback).places)
            .collect()
    }
}

impl From<Feedback> for FeedbackObject {
    fn from(feedback: Feedback) -> Self {
        Self {
            black: feedback.black(),
            white: feedback.misplaced(),
            places: feedback.places().map(|_| feedback.to_string()),
        }
    }
}
