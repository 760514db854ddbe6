use mm_words::{Text, ToText};
use std::fmt;

/// A number of guesses, which is a mean and so need not be whole.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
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
