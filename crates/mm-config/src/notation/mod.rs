//! Reading and writing codes, feedback and rows in a variant's own symbols and words.

mod code;
mod feedback;

use mm_core::Row;

use crate::Variant;
use crate::text::{quoted, tidy};

/// Why some text is not a code, a feedback or a row: a sentence for the player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct NotationError(String);

impl Variant {
    /// Reads `GUESS=FEEDBACK`, such as `BBGG=1,2`.
    ///
    /// # Errors
    /// There is no `=`, or either side cannot be read.
    pub fn read_row(&self, text: &str) -> Result<Row, NotationError> {
        let text = tidy(text);
        let (guess, feedback) = text.split_once('=').ok_or_else(|| {
            let (text, example) = (quoted(&text), self.write_code(self.example()));
            NotationError(format!(
                "{text} is not a row. Write the guess and its feedback, such as {example}=1,0."
            ))
        })?;
        Ok(Row {
            guess: self.read_code(guess)?,
            feedback: self.read_feedback(feedback)?,
        })
    }

    /// `BBGG=1,2`.
    pub fn write_row(&self, row: Row) -> String {
        format!(
            "{}={},{}",
            self.write_code(row.guess),
            row.feedback.black(),
            row.feedback.white()
        )
    }
}
