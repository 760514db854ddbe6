//! The released functions that give English.

use mm_core::{Code, Feedback, Row};
use mm_words::ToText;

use crate::{PaletteKind, Relaxation, Terms, Variant};

impl Terms {
    /// [`Terms::title_text`] in English.
    pub fn title(self) -> &'static str {
        self.title_text().fixed_english()
    }

    /// The English words for a peg in the right place and for one in a wrong place.
    pub fn marks(self) -> [&'static str; 2] {
        match self {
            Self::Pegs => ["black", "white"],
            Self::Baseball => ["strike", "ball"],
            Self::BullsAndCows => ["bull", "cow"],
            Self::AB => ["A", "B"],
        }
    }

    /// The English words for a guess that earns no mark.
    pub fn nothing(self) -> &'static str {
        match self {
            Self::Pegs => "no pegs",
            Self::Baseball => "out",
            Self::BullsAndCows => "nothing",
            Self::AB => "0A0B",
        }
    }

    /// [`Terms::in_words`] in English.
    pub fn describe(self, feedback: Feedback) -> String {
        self.in_words(feedback).to_string()
    }
}

impl Relaxation {
    /// What it allows, in English.
    pub fn about(self) -> &'static str {
        self.to_text().fixed_english()
    }
}

impl Variant {
    /// The English word for one piece of a code: `peg` or `digit`.
    pub fn peg_word(&self) -> &'static str {
        match self.kind() {
            PaletteKind::Colours => "peg",
            PaletteKind::Digits => "digit",
        }
    }

    /// The English word for one entry of the palette: `colour` or `digit`.
    pub fn colour_word(&self) -> &'static str {
        match self.kind() {
            PaletteKind::Colours => "colour",
            PaletteKind::Digits => "digit",
        }
    }

    /// [`Variant::board_text`] in English.
    pub fn board(&self) -> String {
        self.board_text().to_string()
    }

    /// [`Variant::feedback_help_text`] in English.
    pub fn feedback_help(&self) -> String {
        self.feedback_help_text().to_string()
    }

    /// [`Variant::how_read_text`] in English.
    pub fn how_read(&self, text: &str) -> Option<String> {
        Some(self.how_read_text(text)?.to_string())
    }

    /// Why `code` does not fit `row`, as the end of an English sentence about the row's guess:
    /// `would then have earned "no pegs", but it earned "1 black, 0 white"`.
    pub fn describe_misfit(&self, code: Code, row: Row) -> String {
        let [would, did] =
            [row.feedback_if(code), row.feedback].map(|it| self.terms().describe(it));
        format!("would then have earned \"{would}\", but it earned \"{did}\"")
    }
}
