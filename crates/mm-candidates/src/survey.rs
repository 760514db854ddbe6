use std::cmp::Reverse;

use mm_core::{Code, Row, RowNumber, Rules, Scoring};
use mm_solver::Split;
use mm_words::{Text, ToText, say};
use web_time::Instant;

use crate::{OutOfTime, Partition, Precision, search};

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

    /// The codes that fit `rows`, whose guesses must be legal.
    ///
    /// # Errors
    /// The board is too large to list, and the search found nothing before `deadline`.
    pub fn of(rules: Rules, rows: &[Row], deadline: Instant) -> Result<Self, OutOfTime> {
        if rules.codes().count() > Survey::LISTABLE {
            return search::survey(rules, rows, deadline);
        }
        let fits = |&code: &Code| RowNumber::ruling_out(code, rows).is_none();
        let codes = rules.codes().iter().filter(fits).collect();
        Ok(Self::exact(rules, codes))
    }

    /// The codes that fit `rows`, given that this survey is of all but the last of them.
    ///
    /// # Errors
    /// Those of [`Survey::of`], if this survey is only a sample.
    pub fn after(&self, rules: Rules, rows: &[Row], deadline: Instant) -> Result<Self, OutOfTime> {
        let codes = match rows.split_last() {
            Some((last, earlier)) if earlier.contains(last) => return Ok(self.clone()),
            Some((last, _)) if last.wins() => {
                let fits = RowNumber::ruling_out(last.guess, rows).is_none();
                Vec::from_iter(fits.then_some(last.guess))
            }
            Some((last, _)) if self.precision == Precision::Exact => {
                let codes = self.codes.iter().copied();
                codes.filter(|&code| last.admits(code)).collect()
            }
            _ => return Self::of(rules, rows, deadline),
        };
        Ok(Self::exact(rules, codes))
    }

    /// How `guess` splits [`Survey::codes`]. The sizes are not scaled up from a sample.
    pub fn split(&self, guess: Code) -> Split {
        Split::under(self.scoring, guess, self.codes.iter().copied())
    }

    /// How `guess` splits these codes, which are those that fit `rows`.
    pub fn partition(&self, rows: &[Row], guess: Code) -> Partition {
        let split = self.split(guess);
        let mut parts: Vec<_> = (split.parts().iter())
            .map(|&(feedback, size)| (feedback, self.scaled(size)))
            .collect();
        parts.sort_by_key(|&(_, size)| Reverse(size));
        Partition {
            guess,
            could_win: RowNumber::ruling_out(guess, rows).is_none(),
            parts,
            precision: self.precision(),
        }
    }

    /// The mean number of codes that `split` leaves, scaled up from a sample to all that fit.
    pub fn expected(&self, split: &Split) -> f64 {
        match self.codes.len() {
            sampled @ 2.. if self.precision == Precision::Estimate => {
                1.0 + (split.expected() - 1.0) * (self.count - 1) as f64 / (sampled - 1) as f64
            }
            _ => split.expected(),
        }
    }

    /// Scales a number of sampled `codes` up to all that fit.
    pub fn scaled(&self, codes: u32) -> u64 {
        (f64::from(codes) * self.count as f64 / self.codes.len() as f64).round() as u64
    }

    /// At most `wanted` of the codes, evenly spaced.
    pub fn spread(&self, wanted: usize) -> impl Iterator<Item = Code> {
        let stride = self.codes.len().div_ceil(wanted).max(1);
        self.codes.iter().copied().step_by(stride)
    }

    /// The codes that fit, or a sample of them, in code order. It is empty only if it is proven that none fits.
    pub fn codes(&self) -> &[Code] {
        &self.codes
    }

    /// How many codes fit.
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
