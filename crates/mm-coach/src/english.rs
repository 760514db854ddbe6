//! The released functions that give English.

use mm_config::Variant;
use mm_words::{Text, ToText};

use crate::{Diagnosis, Plan, Precision, Review, Reviewed, ReviewedMove, Survey};

fn in_english(lines: &[Text]) -> Vec<String> {
    lines.iter().map(Text::to_string).collect()
}

impl Precision {
    /// [`Precision::count_text`] in English.
    pub fn write(self, count: u64) -> String {
        self.count_text(count).to_string()
    }
}

impl Survey {
    /// `16 codes still fit.`
    pub fn describe(&self) -> String {
        self.to_text().to_string()
    }
}

impl Diagnosis {
    /// [`Diagnosis::lines`] in English.
    pub fn describe(&self, variant: &Variant) -> Vec<String> {
        in_english(&self.lines(variant))
    }
}

impl Plan {
    /// Its [summary](Plan::summary) and its [pace](Plan::pace), in English.
    pub fn describe(&self, variant: &Variant) -> String {
        self.summary(variant).then(self.pace()).to_string()
    }
}

impl ReviewedMove {
    /// [`ReviewedMove::remark_text`] in English.
    pub fn remark(&self) -> Option<String> {
        Some(self.remark_text()?.to_string())
    }
}

impl Review {
    /// [`Review::card_text`] in English.
    pub fn card(&self, reviewed: Reviewed) -> Option<String> {
        Some(self.card_text(reviewed)?.to_string())
    }

    /// [`Review::advice_text`] in English.
    pub fn advice(&self, variant: &Variant) -> Vec<String> {
        in_english(&self.advice_text(variant))
    }

    /// [`Review::critique_text`] in English.
    pub fn critique(&self, variant: &Variant) -> Vec<String> {
        in_english(&self.critique_text(variant))
    }
}
