//! Explains how ambiguous feedback was read.

use mm_core::{Feedback, Scoring};
use mm_words::{Text, say};

use super::tokens::Token::{Count, Word};
use super::tokens::{DASH, normalise, tokens};
use super::vocabulary::{Notation, OUTS, RUN_TOGETHER};
use crate::text::quoted;
use crate::{PaletteKind, Terms, Variant};

/// How well the words of a feedback go with a game, from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Wording {
    /// The words are the game's own.
    Own,
    /// The words are common in such games, or there are no words.
    Usual,
    /// The words belong to a game of digits and this is one of colours, or the other way round.
    Foreign,
}

impl Variant {
    /// A sentence on how the feedback or row `text` was read, if it is a clue or is ambiguous.
    pub fn how_read(&self, text: &str) -> Option<Text> {
        let text = self.feedback_in(text);
        let (read, plain) = (self.read_feedback(&text).ok()?, normalise(&text));
        if self.rules().scoring() != Scoring::Counts {
            if read.places().is_some() && self.is_all_b(&plain) {
                let (text, none) = (quoted(text.trim()), "-".repeat(self.rules().pegs()));
                return Some(say!("all-b-is-a-win", text, none));
            }
            let is_in_doubt = read.places().is_some() && self.has_a_doubtful_b(&plain);
            return is_in_doubt.then(|| say!("b-is-in-place", read = self.feedback_text(read)));
        }
        if self.counts(&plain).is_none() {
            let clue = text.trim_matches(|c: char| !c.is_alphanumeric());
            let (black, white) = (read.black(), read.white());
            return Some(say!("read-as-clue", clue, black, white));
        }
        let other = self.other_reading(&plain, read)?;
        let (text, black, white) = (quoted(text.trim()), other.black(), other.white());
        let [read, other] = [read, other].map(|feedback| self.feedback_text(feedback));
        Some(say!("read-one-way", text, read, other, black, white))
    }

    /// How well the feedback of the row `text` goes with this game.
    pub fn wording(&self, text: &str) -> Wording {
        let plain = normalise(&self.feedback_in(text));
        let tokens = tokens(&plain).unwrap_or_default();
        let reads = |it: &Notation| it.counted(&tokens).or(it.tallied(&tokens, false)).is_some();
        let is_of_digits = ["digit", "number", "숫자"]
            .iter()
            .any(|word| plain.contains(word));
        let is_called_by_an_umpire = RUN_TOGETHER.iter().any(|word| plain.contains(word))
            || matches!(tokens[..], [.., Count(_), Word(word)] if OUTS.contains(&word));
        match self.notations().find(reads) {
            _ if is_called_by_an_umpire && self.terms() == Terms::Baseball => Wording::Own,
            Some(notation) if self.is_own(notation) => Wording::Own,
            Some(notation) if !self.suits(notation) => Wording::Foreign,
            None if is_of_digits && self.kind() != PaletteKind::Digits => Wording::Foreign,
            _ => Wording::Usual,
        }
    }

    fn feedback_in(&self, text: &str) -> String {
        (self.split_row(text)).map_or(text.to_owned(), |(_, feedback)| feedback)
    }

    fn other_reading(&self, plain: &str, read: Feedback) -> Option<Feedback> {
        let (tokens, own) = (tokens(plain)?, self.terms().typed_marks());
        // A dash that stands apart may only have been meant as a separator.
        if let ([DASH, Count(count @ 1..)], true) = (&tokens[..], plain.starts_with("- ")) {
            return Some(Feedback::new(*count, 0));
        }
        // The game's own words in full leave no doubt.
        (tokens.iter()).find(|token| matches!(token, Word(word) if !own.contains(word)))?;
        (self.notations().filter(|&notation| self.suits(notation)))
            .filter_map(|notation| notation.counted(&tokens))
            .find(|&other| other != read && self.rules().allows(other))
    }
}
