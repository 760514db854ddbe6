use mm_core::{Feedback, Mark, Scoring};
use mm_words::{Text, say};

use super::NotationError;
use super::clue::{self, ClueError};
use super::table::{NOTATIONS, NOTHING, Notation};
use super::tokens::Token::{Count, Word};
use super::tokens::{DASH, tokens};
use crate::text::{fold, latin_keys, quoted};
use crate::{PaletteKind, Variant};

/// `text` with its case, and its dashes, made plain.
pub(super) fn plain(text: &str) -> String {
    fold(text).replace(['\u{2010}', '\u{2013}', '\u{2212}'], "-")
}

impl Variant {
    /// Reads feedback: `1,2`, or the words and signs of any notation, such as `1b2w`, `1A2B`,
    /// `2 white, 1 red` and `●○○`; or an English clue, such as `one digit is right but misplaced`.
    /// Other kinds of scoring have their own forms, such as `-BW-` and `2`.
    ///
    /// # Errors
    /// The text cannot be read, or no guess can earn it.
    pub fn read_feedback(&self, text: &str) -> Result<Feedback, NotationError> {
        let plain = plain(text);
        let feedback = match self.rules().scoring() {
            Scoring::Places => self.read_places(text, &plain),
            Scoring::Blacks => self.read_blacks(text, &plain),
            _ => (self.counts(&plain).map_or_else(|| self.clue(&plain), Ok))
                .map_err(|error| Self::not_feedback(text, &error)),
        };
        let feedback =
            feedback.map_err(|fault| NotationError(fault.then(self.feedback_help_text())))?;
        if self.rules().allows(feedback) {
            return Ok(feedback);
        }
        let (kind, pegs, said) = (
            self.kind(),
            self.rules().pegs(),
            self.feedback_text(feedback),
        );
        Err(NotationError(match feedback.total() > pegs {
            true => say!("feedback-too-many", feedback = said, kind, pegs),
            false => say!("feedback-one-misplaced", feedback = said, kind),
        }))
    }

    fn not_feedback(text: &str, error: &ClueError) -> Text {
        let is_a_sentence = text.split_whitespace().count() > 2;
        let text = quoted(text.trim());
        match error {
            ClueError::Vague => say!("feedback-vague", text),
            ClueError::UnknownWord(word) if is_a_sentence => {
                say!("feedback-unknown-word", text, word = quoted(word))
                    .then(clue::suggestion(word))
            }
            _ => say!("not-feedback", text),
        }
    }

    pub(super) fn clue(&self, plain: &str) -> Result<Feedback, ClueError> {
        clue::read(plain, self.rules().pegs() as u8)
    }

    /// A sentence that lists the forms of feedback that suit this game.
    pub fn feedback_help_text(&self) -> Text {
        let kind = self.kind();
        match self.rules().scoring() {
            Scoring::Places => say!(
                "places-help",
                kind,
                example = self.example_feedback().to_string()
            ),
            Scoring::Blacks => say!("blacks-help", kind),
            _ => self.counts_help(),
        }
    }

    /// One black, to show how feedback is written.
    pub fn example_feedback(&self) -> Feedback {
        match self.rules().scoring() {
            Scoring::Places => Feedback::of_places(
                (0..self.rules().pegs()).map(|place| (place == 0).then_some(Mark::Black)),
            ),
            Scoring::Blacks => Feedback::of_blacks(1),
            _ => Feedback::new(1, 0),
        }
    }

    fn counts_help(&self) -> Text {
        let worded = self.notations().filter(|&notation| self.suits(notation));
        let forms = ["1,2"]
            .into_iter()
            .chain(worded.filter_map(|notation| notation.example));
        // A box with black code pegs may have red key pegs.
        let red = self
            .palette()
            .peg_named("black")
            .map(|_| say!("red-key-pegs"));
        let forms = forms
            .map(Text::verbatim)
            .reduce(|others, last| say!("any-of", others, last));
        say!("feedback-help", terms = self.terms(), forms).then(red)
    }

    /// Whether `text` is a legal code that is feedback too, but only as a mark for each peg, as
    /// `BBBB` is, or as `1-2`. Where either could be meant, the code comes first, unless a
    /// mark for each peg is what the rules ask for.
    pub fn is_rather_a_code(&self, text: &str) -> bool {
        let has_no_count = !text.contains(char::is_numeric);
        let is_dashed = matches!(
            tokens(&plain(text)).as_deref(),
            Some([Count(_), DASH, Count(_)])
        );
        (has_no_count || is_dashed)
            && self.rules().scoring() != Scoring::Places
            && self.read_code(text).is_ok()
            && !NOTHING.contains(&&*plain(text))
    }

    /// Whether `text` is counts with words for marks, as `3 red 1 white` is. It is then meant as
    /// feedback, even if no guess can earn it and it spells a code.
    pub fn is_worded_feedback(&self, text: &str) -> bool {
        let plain = plain(text);
        let is_mark = |word: &str| {
            self.notations()
                .any(|it| self.suits(it) && it.mark(word).is_some())
        };
        match tokens(&plain).as_deref() {
            Some([Count(_), Word(word)]) => is_mark(word),
            Some([Count(_), Word(first), Count(_), Word(second)]) => {
                is_mark(first) && is_mark(second)
            }
            _ => self.clue(&plain).is_ok(),
        }
    }

    pub(super) fn is_own(&self, notation: Notation) -> bool {
        self.terms().marks().map(str::to_lowercase) == notation.marks
    }

    pub(super) fn suits(&self, notation: Notation) -> bool {
        self.is_own(notation) || notation.home == self.palette().kind()
    }

    /// Its own notation, those that suit it, and then the rest.
    pub(super) fn notations(&self) -> impl Iterator<Item = Notation> {
        let mut all = NOTATIONS.to_vec();
        all.sort_by_key(|&notation| (!self.is_own(notation), !self.suits(notation)));
        all.into_iter()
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
