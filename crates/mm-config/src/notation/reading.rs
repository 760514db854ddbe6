//! How a row has been read, for when its writer may have meant something else.

use mm_core::{Feedback, Scoring};
use mm_words::{Text, say};

use super::feedback::plain;
use super::table::Notation;
use super::tokens::Token::{Count, Word};
use super::tokens::{DASH, tokens};
use crate::text::quoted;
use crate::{PaletteKind, Variant};

/// How well the words of a feedback go with a game, from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Wording {
    /// They are the game's own.
    Own,
    /// People use them in such a game, or there are none.
    Usual,
    /// They belong to a game of digits and this is one of colours, or the other way round.
    Foreign,
}

impl Variant {
    /// A sentence that says how the feedback in `text`, or in the row `text`, is read here, if it
    /// is a clue or if people who play such a game could mean something else by it.
    pub fn how_read_text(&self, text: &str) -> Option<Text> {
        let text = self.feedback_in(text);
        let (read, plain) = (self.read_feedback(&text).ok()?, plain(&text));
        if self.rules().scoring() != Scoring::Counts {
            let is_in_doubt = read.places().is_some() && self.has_a_doubtful_b(&plain);
            return is_in_doubt.then(|| say!("b-is-in-place", read = self.feedback_text(read)));
        }
        if self.counts(&plain).is_none() {
            let clue = text.trim_matches(|c: char| !c.is_alphanumeric());
            return Some(say!(
                "read-as-clue",
                clue,
                black = read.black(),
                white = read.white()
            ));
        }
        let other = self.other_reading(&plain, read)?;
        Some(say!(
            "read-one-way",
            text = quoted(text.trim()),
            read = self.feedback_text(read),
            other = self.feedback_text(other),
            black = other.black(),
            white = other.white()
        ))
    }

    /// How well the feedback of the row `text` goes with this game.
    pub fn wording(&self, text: &str) -> Wording {
        let plain = plain(&self.feedback_in(text));
        let tokens = tokens(&plain).unwrap_or_default();
        let reads = |it: &Notation| it.counted(&tokens).or(it.tallied(&tokens, false)).is_some();
        let is_of_digits = plain.contains("digit") || plain.contains("number");
        match self.notations().find(reads) {
            Some(notation) if self.is_own(notation) => Wording::Own,
            Some(notation) if !self.suits(notation) => Wording::Foreign,
            None if is_of_digits && self.palette().kind() != PaletteKind::Digits => {
                Wording::Foreign
            }
            _ => Wording::Usual,
        }
    }

    fn feedback_in(&self, text: &str) -> String {
        (self.split_row(text)).map_or(text.to_owned(), |(_, feedback)| feedback)
    }

    fn other_reading(&self, plain: &str, read: Feedback) -> Option<Feedback> {
        let (tokens, own) = (tokens(plain)?, self.terms().marks().map(str::to_lowercase));
        // A dash that stands apart may only have been meant to part the row.
        if let ([DASH, Count(count @ 1..)], true) = (&tokens[..], plain.starts_with("- ")) {
            return Some(Feedback::new(*count, 0));
        }
        // The game's own words in full leave no doubt.
        (tokens.iter())
            .find(|token| matches!(token, Word(word) if !own.iter().any(|own| own == word)))?;
        (self.notations().filter(|&notation| self.suits(notation)))
            .filter_map(|notation| notation.counted(&tokens))
            .find(|&other| other != read && self.rules().allows(other))
    }
}
