//! Parses codes, feedback and rows in a variant's own symbols and words.

use mm_words::{Text, ToText};

mod ambiguity;
mod clue;
mod code;
mod counts;
mod feedback;
mod marks;
mod pasted;
mod row;
mod tokens;
mod vocabulary;

pub use self::ambiguity::Wording;
pub use self::pasted::Pasted;

/// Why some text is not a code, a feedback or a row: a sentence for the player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct NotationError(Text);

impl ToText for NotationError {
    fn to_text(&self) -> Text {
        self.0.clone()
    }
}
