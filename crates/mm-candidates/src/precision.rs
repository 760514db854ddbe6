use mm_words::{Text, ToText, say};

/// Whether a figure is exact or estimated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Precision {
    /// Every code was counted.
    Exact,
    /// The figure comes from a sample.
    Estimate,
}

impl Precision {
    /// `count` as it is or, if it is an estimate, to two figures.
    pub fn rounded(self, count: u64) -> u64 {
        let unit = match self {
            Self::Exact => 1,
            Self::Estimate => 10u64.pow(count.max(10).ilog10() - 1),
        };
        count.saturating_add(unit / 2) / unit * unit
    }

    /// `1,296`; or, to two figures, `about 1,300` and `about 2.5 million`.
    pub fn count_text(self, count: u64) -> Text {
        if self == Self::Exact {
            return count.to_text();
        }
        let rounded = self.rounded(count);
        let scale = [(12, "trillion"), (9, "billion"), (6, "million")]
            .into_iter()
            .find(|&(zeros, _)| rounded >= 10u64.pow(zeros));
        let (zeros, scale) = scale.unwrap_or((0, "one"));
        let scaled = Text::verbatim(rounded as f64 / 10u64.pow(zeros) as f64);
        say!(
            "about-so-many",
            count = rounded,
            scaled,
            scale = Text::key(scale)
        )
    }
}
