use mm_core::{Feedback, Mark, Scoring};
use mm_words::{Text, say};

use super::NotationError;
use super::clue;
use super::marks::is_in_wordles_letters;
use super::tokens::Token::{Count, Word};
use super::tokens::{DASH, normalise, tokens};
use super::vocabulary::NOTHING;
use crate::Variant;

impl Variant {
    /// Reads feedback: `1,2`, or the words and signs of any notation, such as `1b2w`, `1A2B`,
    /// `2 white, 1 red` and `●○○`; or a clue in English or Korean, such as `one digit is right but misplaced`.
    /// Other kinds of scoring have their own forms, such as `-BW-` and `2`.
    ///
    /// # Errors
    /// The text cannot be read, or no guess can earn it.
    pub fn read_feedback(&self, text: &str) -> Result<Feedback, NotationError> {
        let plain = normalise(text);
        let (kind, pegs) = (self.kind(), self.rules().pegs());
        let feedback = match self.rules().scoring() {
            Scoring::Places => self.read_places(text, &plain),
            Scoring::Blacks => self.read_blacks(text, &plain),
            Scoring::Counts => self
                .counts_or_clue(&plain)
                .map_err(|error| error.explain(text)),
        };
        let feedback = feedback.map_err(|fault| NotationError(fault.then(self.feedback_help())))?;
        if self.rules().allows(feedback) {
            return Ok(feedback);
        }
        let said = self.feedback_text(feedback);
        Err(NotationError(match feedback.total() > pegs {
            true => say!("feedback-too-many", feedback = said, kind, pegs),
            false => say!("feedback-one-misplaced", feedback = said, kind),
        }))
    }

    /// A sentence that lists the forms of feedback that suit this game.
    pub fn feedback_help(&self) -> Text {
        let (kind, example) = (self.kind(), self.example_feedback().to_string());
        match self.rules().scoring() {
            Scoring::Places => say!("places-help", kind, example),
            Scoring::Blacks => say!("blacks-help", kind),
            Scoring::Counts => self.counts_help(),
        }
    }

    /// One black, to show how feedback is written.
    pub fn example_feedback(&self) -> Feedback {
        match self.rules().scoring() {
            Scoring::Places => Feedback::of_places(
                (0..self.rules().pegs()).map(|place| (place == 0).then_some(Mark::Black)),
            ),
            Scoring::Blacks => Feedback::of_blacks(1),
            Scoring::Counts => Feedback::new(1, 0),
        }
    }

    fn counts_help(&self) -> Text {
        let worded = self.notations().filter(|&notation| self.suits(notation));
        let examples = worded.filter_map(|notation| notation.example);
        // A box with black code pegs may have red key pegs.
        let black = self.palette().peg_named("black");
        let red = black.map(|_| say!("red-key-pegs"));
        let forms = examples.fold(Text::verbatim("1,2"), |others, last| {
            say!("any-of", others, last)
        });
        say!("feedback-help", terms = self.terms(), forms).then(red)
    }

    /// Whether `text` should be taken as a code although it may also parse as feedback, as `BBBB`
    /// and `1-2` do. Under [`Scoring::Places`] such marks are expected, and only a code such as `GYYB` is.
    pub fn is_rather_a_code(&self, text: &str) -> bool {
        let has_no_count = !text.contains(char::is_numeric);
        let plain = normalise(text);
        let is_dashed = matches!(tokens(&plain).as_deref(), Some([Count(_), DASH, Count(_)]));
        (has_no_count || is_dashed)
            && (self.rules().scoring() != Scoring::Places || is_in_wordles_letters(&plain))
            && self.read_code(text).is_ok()
            && !NOTHING.contains(&plain.as_str())
    }

    /// Whether `text` is counts with words for marks, as `3 red 1 white` is. It is then meant as
    /// feedback, even if no guess can earn it and it spells a code.
    pub fn is_worded_feedback(&self, text: &str) -> bool {
        let plain = normalise(text);
        let is_mark = |word: &str| {
            self.notations()
                .any(|it| self.suits(it) && it.mark(word).is_some())
        };
        match tokens(&plain).as_deref() {
            Some([Count(_), Word(word)]) => is_mark(word),
            Some([Count(_), Word(first), Count(_), Word(second)]) => {
                is_mark(first) && is_mark(second)
            }
            _ => clue::read(&plain, self.rules().pegs()).is_ok(),
        }
    }
}
