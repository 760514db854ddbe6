use mm_words::{Text, ToText, say};

/// The chance of winning before the guesses run out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chance {
    /// The candidates that would be found in time.
    pub found: u64,
    /// All the candidates.
    pub candidates: u64,
    /// The guesses that are left, the present one included.
    pub guesses_left: usize,
    /// Whether it is exact. Otherwise it comes from the best play that was found, or from a sample.
    pub proven: bool,
}

impl Chance {
    pub(crate) fn of(wins: mm_solver::Wins, guesses_left: usize) -> Self {
        Self {
            found: wins.found,
            candidates: wins.candidates,
            guesses_left,
            proven: wins.proven,
        }
    }

    /// The chance, from 0 to 1.
    pub fn share(self) -> f64 {
        self.found as f64 / self.candidates as f64
    }

    /// Whether every candidate would be found.
    pub(crate) fn is_certain(self) -> bool {
        self.found == self.candidates
    }
}

/// `1 in 7`, `85.7%`, or `~85.7%` unless it is proven. Only none and all are 0% and 100%.
impl ToText for Chance {
    fn to_text(&self) -> Text {
        let mark = if self.proven { "" } else { "~" };
        match (self.share() * 1000.0).round().min(999.0) / 10.0 {
            _ if self.is_certain() => Text::verbatim(format!("{mark}100%")),
            _ if self.found == 1 && self.proven => say!("one-in", count = self.candidates),
            0.0 if self.found > 0 => say!("under-a-thousandth"),
            percent => Text::verbatim(format!("{mark}{percent}%")),
        }
    }
}
