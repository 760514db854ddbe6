//! Translations of the errors of `mm-core`, which has no catalogue and so displays its own English.

use mm_core::{CodeError, PlayError, Rules, RulesError, Scoring};

use crate::{Text, ToText, say};

/// A message chooses its words by its [name](Scoring::name).
impl ToText for Scoring {
    fn to_text(&self) -> Text {
        Text::key(self.name())
    }
}

impl ToText for RulesError {
    fn to_text(&self) -> Text {
        match *self {
            Self::Pegs(given) => say!("bad-pegs", given, most = Rules::MAX_PEGS),
            Self::Colours(given) => say!("bad-colours", given, most = Rules::MAX_COLOURS),
            Self::Guesses(given) => say!("bad-guesses", given, most = Rules::MAX_GUESSES),
            Self::TooFewColours { pegs, colours } => say!("too-few-colours", pegs, colours),
        }
    }
}

/// A player's code is checked by its variant first, which can name the colours. So these are rare.
impl ToText for CodeError {
    fn to_text(&self) -> Text {
        match *self {
            Self::Size(given) => RulesError::Pegs(given).to_text(),
            Self::Length { expected, found } => say!("bad-length", expected, found),
            Self::Colour(index) => say!("bad-index", index),
            Self::Repeat(peg) => say!("bad-repeat", index = peg.index()),
            Self::LeadingZero => say!("bad-zero"),
        }
    }
}

impl ToText for PlayError {
    fn to_text(&self) -> Text {
        match *self {
            Self::Over => say!("round-over"),
            Self::Guess(error) => error.to_text(),
            Self::RuledOut(row) => say!("hard-mode-rules-out", row),
            Self::Feedback(it) if it.scoring() != Scoring::Counts => {
                say!("feedback-does-not-fit", feedback = it.to_string())
            }
            Self::Feedback(it) => say!("bad-feedback", black = it.black(), white = it.white()),
            // Only a mistake in a program can cause this, so it is not translated.
            Self::Scoring(_) => Text::verbatim(self),
        }
    }
}
