//! Codes and feedback as text. Records, links and JSON hold feedback in this form, so it never changes.

use std::fmt;
use std::str::FromStr;

use crate::{Code, Feedback, Mark, Peg, Rules};

const RADIX: u32 = Rules::MAX_COLOURS as u32;

/// Why some text is not a [`Code`] or a [`Feedback`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ParseError {
    /// The text is not a code.
    #[error(
        "A code is 1 to {} pegs, each written as 0 to 9 or a to p, such as 0011.",
        Rules::MAX_PEGS
    )]
    Code,
    /// The text is not a feedback.
    #[error(
        "Feedback is two counts, such as 1,2; a mark for each peg, such as -BW-; or a count of blacks."
    )]
    Feedback,
}

/// `0011`: each peg's position in the palette, with `a` for 10.
impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digits = self
            .pegs()
            .iter()
            .filter_map(|peg| char::from_digit(peg.index() as u32, RADIX));
        f.pad(&String::from_iter(digits))
    }
}

/// Reads what is displayed, in either case. [`Rules::check`] says whether it is legal on a board.
impl FromStr for Code {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let peg = |digit: char| Peg::new(digit.to_digit(RADIX)? as usize);
        let pegs: Option<Vec<Peg>> = text.trim().chars().map(peg).collect();
        pegs.and_then(|pegs| Self::new(&pegs).ok())
            .ok_or(ParseError::Code)
    }
}

/// `1,2` for counts, `-BW-` for places, and `2` for blacks.
impl fmt::Display for Feedback {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = |mark: Option<Mark>| match mark {
            Some(Mark::Black) => 'B',
            Some(Mark::White) => 'W',
            None => '-',
        };
        f.pad(&match (self.places(), self.misplaced()) {
            (Some(marks), _) => marks.map(letter).collect(),
            (None, Some(white)) => format!("{},{white}", self.black()),
            (None, None) => self.black().to_string(),
        })
    }
}

/// Reads what is displayed, in either case. [`Rules::allows`] says whether it fits a board.
impl FromStr for Feedback {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let count = |text: &str| text.trim().parse().ok();
        let mark = |letter: char| match letter.to_ascii_uppercase() {
            'B' => Some(Some(Mark::Black)),
            'W' => Some(Some(Mark::White)),
            '-' => Some(None),
            _ => None,
        };
        let places = || {
            let marks: Vec<_> = text.trim().chars().map(mark).collect::<Option<_>>()?;
            (1..=Rules::MAX_PEGS)
                .contains(&marks.len())
                .then(|| Self::of_places(marks))
        };
        let read = match text.split_once(',') {
            Some((black, white)) => count(black)
                .zip(count(white))
                .map(|(black, white)| Self::new(black, white)),
            None => count(text).map(Self::of_blacks).or_else(places),
        };
        read.ok_or(ParseError::Feedback)
    }
}

#[cfg(feature = "serde")]
macro_rules! serde_as_text {
    ($($value:ty),+) => {$(
        impl serde::Serialize for $value {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $value {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                <String as serde::Deserialize>::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
            }
        }
    )+};
}

#[cfg(feature = "serde")]
serde_as_text!(Code, Feedback);
