use mm_core::{Code, Row, RowNumber, Rules, Scoring};
use mm_solver::Split;
use mm_words::{Text, ToText, say};
use web_time::Instant;

use crate::{Coach, OutOfTime, search};

/// Whether a figure was counted.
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

/// The codes that fit some rows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Survey {
    scoring: Scoring,
    codes: Vec<Code>,
    count: u64,
    precision: Precision,
}

impl Survey {
    /// Boards with more codes than this are searched rather than listed.
    pub const LISTABLE: u64 = 1 << 19;

    pub(crate) fn new(
        rules: Rules,
        mut codes: Vec<Code>,
        count: u64,
        precision: Precision,
    ) -> Self {
        codes.sort_unstable();
        codes.dedup();
        Self {
            scoring: rules.scoring(),
            count: count.max(codes.len() as u64),
            codes,
            precision,
        }
    }

    pub(crate) fn exact(rules: Rules, codes: Vec<Code>) -> Self {
        Self::new(rules, codes, 0, Precision::Exact)
    }

    pub(crate) fn of(rules: Rules, rows: &[Row], deadline: Instant) -> Result<Self, OutOfTime> {
        if rules.codes().count() > Survey::LISTABLE {
            return search::survey(rules, rows, deadline);
        }
        Ok(Self::exact(
            rules,
            rules
                .codes()
                .iter()
                .filter(|&code| RowNumber::ruling_out(code, rows).is_none())
                .collect(),
        ))
    }

    pub(crate) fn split(&self, guess: Code) -> Split {
        self.split_some(guess, self.codes.iter().copied())
    }

    /// How `guess` splits `codes`, which stand for these.
    pub(crate) fn split_some(&self, guess: Code, codes: impl Iterator<Item = Code>) -> Split {
        Split::under(self.scoring, guess, codes)
    }

    /// The codes that `split` leaves on average, scaled from a sample to the whole.
    pub(crate) fn expected(&self, split: &Split) -> f64 {
        match self.codes.len() {
            sampled @ 2.. if self.precision == Precision::Estimate => {
                1.0 + (split.expected() - 1.0) * (self.count - 1) as f64 / (sampled - 1) as f64
            }
            _ => split.expected(),
        }
    }

    /// The most codes that `split` can leave, scaled likewise.
    pub(crate) fn worst(&self, split: &Split) -> u64 {
        self.scaled(split.worst())
    }

    /// So many of its `codes`, as a part of all that fit.
    pub(crate) fn scaled(&self, codes: u32) -> u64 {
        (f64::from(codes) * self.count as f64 / self.codes.len() as f64).round() as u64
    }

    /// At most `wanted` of the codes, evenly spaced.
    pub(crate) fn spread(&self, wanted: usize) -> impl Iterator<Item = Code> {
        let stride = self.codes.len().div_ceil(wanted).max(1);
        self.codes.iter().copied().step_by(stride)
    }

    /// All of them, or a sample, in code order. It is empty only if it is proven that none fits.
    pub fn codes(&self) -> &[Code] {
        &self.codes
    }

    /// How many there are.
    pub fn count(&self) -> u64 {
        self.count
    }

    /// Whether [`Survey::codes`] is all of them.
    pub fn precision(&self) -> Precision {
        self.precision
    }
}

/// `16 codes still fit.`
impl ToText for Survey {
    fn to_text(&self) -> Text {
        match self.precision {
            Precision::Exact => say!("codes-fit", codes = self.count),
            estimate => say!("about-so-many-fit", count = estimate.count_text(self.count)),
        }
    }
}

impl Coach {
    /// The codes that fit `rows`.
    ///
    /// # Errors
    /// On a large board, time ran out.
    pub fn survey(self, rules: Rules, rows: &[Row]) -> Result<Survey, OutOfTime> {
        Survey::of(rules, rows, self.deadline())
    }

    /// One code that fits `rows`, or `None` if it is proven that none does.
    ///
    /// # Errors
    /// On a large board, time ran out.
    pub fn find(self, rules: Rules, rows: &[Row]) -> Result<Option<Code>, OutOfTime> {
        search::find(rules, rows, self.deadline())
    }
}
