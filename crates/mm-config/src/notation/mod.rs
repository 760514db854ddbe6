//! Reading and writing codes, feedback and rows in a variant's own symbols and words.

use mm_words::{Text, ToText};

mod clue;
mod code;
mod feedback;
mod marks;
mod names;
mod pasted;
mod reading;
mod row;
mod table;
mod tokens;

pub use self::pasted::Pasted;
pub use self::reading::Wording;

/// Why some text is not a code, a feedback or a row: a sentence for the player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct NotationError(Text);

impl ToText for NotationError {
    fn to_text(&self) -> Text {
        self.0.clone()
    }
}
