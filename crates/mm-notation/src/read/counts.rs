//! Parses feedback that is two counts, in any notation.

use mm_core::Feedback;

use super::clue::{self, ClueError};
use super::tokens::{DASH, Token::Count, tokens};
use super::vocabulary::{NOTATIONS, NOTHING, Notation};
use crate::text::latin_keys;
use crate::{PaletteKind, Variant};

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
        self.counts(plain)
            .map_or_else(|| clue::read(plain, self.rules().pegs()), Ok)
    }

    /// Reads counts or marks, even if they were typed with the keyboard left in Hangul.
    pub(super) fn counts(&self, text: &str) -> Option<Feedback> {
        self.counts_as_typed(text)
            .or_else(|| (!text.is_ascii()).then(|| self.counts_as_typed(&latin_keys(text)))?)
    }

    fn counts_as_typed(&self, text: &str) -> Option<Feedback> {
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
        self.notations().find_map(|notation| {
            let initials = notation.home == PaletteKind::Colours || self.is_own(notation);
            (notation.counted(&tokens)).or_else(|| notation.tallied(&tokens, initials))
        })
    }
}
