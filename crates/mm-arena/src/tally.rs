/// The results of some games. Every figure but [`Tally::games`] counts only those that were won.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    games: u64,
    histogram: Vec<u64>,
}

impl Tally {
    /// Counts a game that was won in so many guesses or, for `None`, lost.
    pub(crate) fn add(&mut self, guesses: Option<usize>) {
        self.games += 1;
        if let Some(guesses) = guesses {
            self.histogram.resize(self.histogram.len().max(guesses), 0);
            self.histogram[guesses - 1] += 1;
        }
    }

    /// The games that were played.
    pub fn games(&self) -> u64 {
        self.games
    }

    /// How many took one guess, two guesses, and so on.
    pub fn histogram(&self) -> &[u64] {
        &self.histogram
    }

    /// The games that were won.
    pub fn won(&self) -> u64 {
        self.histogram.iter().sum()
    }

    /// Their guesses, summed.
    pub fn total(&self) -> u64 {
        (self.histogram.iter().zip(1..))
            .map(|(games, guesses)| games * guesses)
            .sum()
    }

    /// Their mean number of guesses, if any was won.
    pub fn average(&self) -> Option<f64> {
        (self.won() > 0).then(|| self.total() as f64 / self.won() as f64)
    }

    /// The most guesses that one took, if any was won.
    pub fn worst(&self) -> Option<usize> {
        Some(self.histogram.len()).filter(|&worst| worst > 0)
    }

    /// Half the width of a 95% confidence interval for the average over all `codes`, if the games
    /// are a sample of them and enough were won.
    pub(crate) fn margin(&self, codes: u64) -> Option<f64> {
        let (won, average) = (self.won() as f64, self.average()?);
        if self.games == codes || won < 3.0 {
            return None;
        }
        let square =
            |(&games, guesses): (&u64, u32)| games as f64 * (f64::from(guesses) - average).powi(2);
        let freedom = won - 1.0;
        let variance = self.histogram.iter().zip(1..).map(square).sum::<f64>() / freedom;
        // Student's t at 97.5%, by its series in 1 / freedom.
        let student =
            1.96 + (2.372 + (2.823 + (2.556 + 1.589 / freedom) / freedom) / freedom) / freedom;
        let unplayed = 1.0 - self.games as f64 / codes as f64;
        Some(student * (variance / won * unplayed).sqrt())
    }
}
