//! The lines to a bot and from it. Bots rely on these fields: add to them, and never change one.

use std::fmt::Write;

use mm_core::{Code, Row};
use mm_notation::text::quoted;
use mm_notation::{FeedbackObject, RulesObject, Variant};

use crate::EntrantError;

/// The lines that are yet to be sent. The end of one game goes with the start of the next, in one write.
pub(super) struct Messages {
    game: String,
    waiting: String,
}

impl Messages {
    pub(super) fn new(variant: &Variant) -> Self {
        let rules = serde_json::to_string(&RulesObject::from(variant)).unwrap_or_default();
        let game = format!(r#"{{"type":"game","rules":{rules}}}"#) + "\n";
        let waiting = String::new();
        Self { game, waiting }
    }

    /// Asks for the guess after `rows`.
    pub(super) fn ask(&mut self, rows: &[Row]) {
        let Some(row) = rows.last() else {
            self.waiting += &self.game;
            return;
        };
        let object = serde_json::to_string(&FeedbackObject::from(row.feedback)).unwrap_or_default();
        let fields = object.trim_start_matches('{');
        let _ = writeln!(self.waiting, r#"{{"type":"feedback",{fields}"#);
    }

    pub(super) fn end(&mut self, secret: &str, rows: &[Row]) {
        let won = rows.last().is_some_and(|row| row.wins());
        let _ = writeln!(
            self.waiting,
            r#"{{"type":"over","won":{won},"secret":"{secret}"}}"#
        );
    }

    pub(super) fn take(&mut self) -> String {
        std::mem::take(&mut self.waiting)
    }
}

/// A guess may be written in any way that a player could type it.
pub(super) fn read_guess(variant: &Variant, line: &[u8]) -> Result<Code, EntrantError> {
    let text = String::from_utf8_lossy(line);
    variant.read_code(&text).map_err(|error| {
        let advice = format!(
            "Print only a guess, such as {}, and send anything else to standard error.",
            variant.write_code(variant.example())
        );
        EntrantError(match text.trim() {
            "" => format!("The bot has answered with an empty line. {advice}"),
            text => format!(
                "The bot has answered {}, which is no legal guess. {error} {advice}",
                quoted(text)
            ),
        })
    })
}
