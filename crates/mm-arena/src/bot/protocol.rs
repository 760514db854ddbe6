//! The lines to a bot and from it. Bots rely on these fields: add to them, and never change one.

use std::fmt::Write;

use mm_config::Variant;
use mm_config::text::quoted;
use mm_core::{Code, LeadingZero, Mode, Repeats, Row};

use crate::Foul;

/// The lines that are yet to be sent. The end of one game goes with the start of the next, in one write.
pub(super) struct Messages {
    game: String,
    waiting: String,
}

impl Messages {
    /// Symbols are letters or digits, so none needs escaping.
    pub(super) fn new(variant: &Variant) -> Self {
        let (rules, symbols) = (variant.rules(), variant.palette().symbols());
        let leading_zero = match rules.leading_zero() {
            _ if !symbols.contains('0') => "null",
            LeadingZero::Allowed => "true",
            LeadingZero::Forbidden => "false",
        };
        let game = format!(
            r#"{{"type":"game","rules":{{"pegs":{},"symbols":"{symbols}","guesses":{},"repeats":{},"leading_zero":{leading_zero},"hard":{}}}}}"#,
            rules.pegs(),
            rules.guesses(),
            rules.repeats() == Repeats::Allowed,
            rules.mode() == Mode::Hard
        );
        let waiting = String::new();
        Self { game, waiting }
    }

    /// Asks for the guess after `rows`.
    pub(super) fn ask(&mut self, rows: &[Row]) {
        let _ = match rows
            .last()
            .map(|row| (row.feedback.black(), row.feedback.white()))
        {
            None => writeln!(self.waiting, "{}", self.game),
            Some((black, white)) => writeln!(
                self.waiting,
                r#"{{"type":"feedback","black":{black},"white":{white}}}"#
            ),
        };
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
pub(super) fn read_guess(variant: &Variant, line: &[u8]) -> Result<Code, Foul> {
    let text = String::from_utf8_lossy(line);
    variant.read_code(&text).map_err(|error| {
        let advice = format!(
            "Print only a guess, such as {}, and send anything else to standard error.",
            variant.write_code(variant.example())
        );
        Foul(match text.trim() {
            "" => format!("The bot has answered with an empty line. {advice}"),
            text => format!(
                "The bot has answered {}, which is no legal guess. {error} {advice}",
                quoted(text)
            ),
        })
    })
}
