use std::fmt;

use mm_words::{Text, ToText};

/// A number of guesses, which is a mean and so need not be whole.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Figure {
    /// The number.
    pub guesses: f64,
    /// Whether it is exact. Otherwise it comes from the best play that was found, or from an estimate.
    pub proven: bool,
}

impl Figure {
    pub(crate) fn new(guesses: f64, proven: bool) -> Self {
        Self { guesses, proven }
    }

    /// How many more guesses it is than `other`, or 0 if it is fewer. It is proven if both are.
    pub(crate) fn excess_over(self, other: Self) -> Self {
        let excess = (self.guesses - other.guesses).max(0.0);
        Self::new(excess, self.proven && other.proven)
    }

    /// The number as it is written, in hundredths.
    pub(crate) fn hundredths(self) -> i64 {
        (self.guesses * 100.0).round() as i64
    }
}

impl From<mm_solver::Value> for Figure {
    fn from(value: mm_solver::Value) -> Self {
        Self::new(value.mean(), value.proven)
    }
}

/// `4.34`, or `~5.47` unless it is proven. With `{:+}`, any figure but 0.00 has a sign.
impl fmt::Display for Figure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mark = if self.proven { "" } else { "~" };
        let sign = match self.hundredths() {
            0 => "",
            ..0 => "-",
            _ if f.sign_plus() => "+",
            _ => "",
        };
        let size = self.hundredths().abs();
        write!(f, "{mark}{sign}{}.{:02}", size / 100, size % 100)
    }
}

impl ToText for Figure {
    fn to_text(&self) -> Text {
        Text::verbatim(self)
    }
}
