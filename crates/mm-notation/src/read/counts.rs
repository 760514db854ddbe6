//! Parses feedback that is two counts, in any notation.

use mm_core::Feedback;

use super::clue::{self, ClueError};
use super::tokens::Token::{self, Count, Word};
use super::tokens::{DASH, tokens};
use super::vocabulary::{ALL_RIGHT, NOTATIONS, NOTHING, Notation, OUTS, RUN_TOGETHER};
use crate::text::latin_keys;
use crate::{PaletteKind, Variant};

/// `원스트라이크투볼` with a space between its words.
fn spaced(text: &str) -> String {
    (RUN_TOGETHER.iter()).fold(text.to_owned(), |text, word| {
        text.replace(word, &format!(" {word} "))
    })
}

impl Variant {
    pub(super) fn is_own(&self, notation: Notation) -> bool {
        self.terms().typed_marks() == notation.marks
    }

    pub(super) fn suits(&self, notation: Notation) -> bool {
        self.is_own(notation) || notation.home == self.palette().kind()
    }

    /// Every notation by priority: the game's own, those for its kind of palette, and the rest.
    pub(super) fn notations(&self) -> impl Iterator<Item = Notation> {
        let mut all = NOTATIONS.to_vec();
        all.sort_by_key(|&notation| (!self.is_own(notation), !self.suits(notation)));
        all.into_iter()
    }

    pub(super) fn counts_or_clue(&self, plain: &str) -> Result<Feedback, ClueError> {
        let pegs = self.rules().pegs();
        match (self.counts(plain), self.counts_with_outs(&spaced(plain))) {
            (Some(counts), _) => Ok(counts),
            (None, Some(_)) => Err(ClueError::Miscounted(pegs)),
            (None, None) => clue::read(plain, pegs),
        }
    }

    /// Reads counts or marks, even if they were typed with the keyboard left in Hangul.
    pub(super) fn counts(&self, text: &str) -> Option<Feedback> {
        if text.is_ascii() {
            return self.counts_as_typed(text);
        }
        (self.counts_as_typed(text))
            .or_else(|| self.counts_as_typed(&spaced(text)))
            .or_else(|| self.counts_as_typed(&latin_keys(text)))
    }

    /// Reads `1S 1B 1O` or `3 out`, as the marks and the number of outs. `out` alone is all of them.
    fn counts_with_outs(&self, text: &str) -> Option<(Feedback, usize)> {
        let mut tokens = tokens(text).filter(|_| self.kind() == PaletteKind::Digits)?;
        let at = tokens
            .iter()
            .position(|it| matches!(it, Word(word) if OUTS.contains(word)))?;
        let count_at = if matches!(tokens[0], Count(_)) {
            at - 1
        } else {
            at + 1
        };
        let outs = match tokens.get(count_at).copied() {
            Some(Count(outs)) => {
                tokens.drain(at.min(count_at)..=at.max(count_at));
                outs.into()
            }
            _ if tokens.remove(at) == Word("o") => return None,
            _ => self.rules().pegs(),
        };
        let marks = self
            .counts_in(&tokens)
            .or(tokens.is_empty().then_some(Feedback::NOTHING))?;
        Some((marks, outs))
    }

    fn counts_as_typed(&self, text: &str) -> Option<Feedback> {
        let (text, pegs) = (text.trim_end_matches(['!', '~', ' ']), self.rules().pegs());
        if ALL_RIGHT.contains(&text) {
            return Some(Feedback::new(pegs as u8, 0));
        }
        if let Some((marks, outs)) = self.counts_with_outs(text) {
            return (marks.total() + outs == pegs).then_some(marks);
        }
        if NOTHING.contains(&text) || (!text.is_empty() && text.chars().all(|c| c == '·')) {
            return Some(Feedback::NOTHING);
        }
        // Two digits run together, except where "10" could be ten.
        if let [black @ b'0'..=b'9', white @ b'0'..=b'9'] = *text.as_bytes()
            && (text != "10" || self.rules().pegs() < 10)
        {
            return Some(Feedback::new(black - b'0', white - b'0'));
        }
        let tokens = tokens(text)?;
        if let [Count(black), Count(white)] | [Count(black), DASH, Count(white)] = tokens[..] {
            return Some(Feedback::new(black, white));
        }
        self.counts_in(&tokens)
    }

    fn counts_in(&self, tokens: &[Token<'_>]) -> Option<Feedback> {
        self.notations().find_map(|notation| {
            let initials = notation.home == PaletteKind::Colours || self.is_own(notation);
            (notation.counted(tokens)).or_else(|| notation.tallied(tokens, initials))
        })
    }
}
