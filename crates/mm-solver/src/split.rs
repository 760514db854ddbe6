use std::collections::BTreeMap;

use mm_core::{Code, Feedback, Rules, Scoring};

use crate::Rating;
use crate::sorting::largest_first;

/// How one guess divides some candidates by the feedback that each would give.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Split {
    parts: Vec<(Feedback, u32)>,
}

impl Split {
    /// The split that `guess` makes of `candidates` under `scoring`.
    pub fn under(
        scoring: Scoring,
        guess: Code,
        candidates: impl IntoIterator<Item = Code>,
    ) -> Self {
        if scoring == Scoring::Counts {
            return Self::new(guess, candidates);
        }
        let mut sizes = BTreeMap::new();
        for secret in candidates {
            *sizes.entry(scoring.score(secret, guess)).or_default() += 1;
        }
        Self {
            parts: sizes.into_iter().collect(),
        }
    }

    /// The split that `guess` makes of `candidates` under [`Scoring::Counts`].
    pub fn new(guess: Code, candidates: impl IntoIterator<Item = Code>) -> Self {
        let mut sizes = [[0; Rules::MAX_PEGS + 1]; Rules::MAX_PEGS + 1];
        for feedback in candidates.into_iter().map(|secret| secret.score(guess)) {
            sizes[usize::from(feedback.black())][usize::from(feedback.white())] += 1;
        }
        let all = (0..).zip(sizes).flat_map(|(black, row)| {
            (0..)
                .zip(row)
                .map(move |(white, size)| (Feedback::new(black, white), size))
        });
        Self {
            parts: all.filter(|&(_, size)| size > 0).collect(),
        }
    }

    /// Each feedback that can occur, in order, with the number of candidates that give it.
    pub fn parts(&self) -> &[(Feedback, u32)] {
        &self.parts
    }

    /// The most codes that can be left. A win counts as one.
    pub fn worst(&self) -> u32 {
        self.sizes().max().unwrap_or(0)
    }

    /// The mean number of codes left, over all candidates. A win counts as one.
    pub fn expected(&self) -> f64 {
        let squares: f64 = self.sizes().map(|size| f64::from(size).powi(2)).sum();
        squares / self.sizes().map(f64::from).sum::<f64>().max(1.0)
    }

    /// Its cost under `rating`.
    pub fn cost(&self, rating: &dyn Rating) -> u64 {
        let mut sizes: Vec<u32> = self.sizes().collect();
        largest_first(&mut sizes);
        rating.cost(&sizes)
    }

    fn sizes(&self) -> impl Iterator<Item = u32> {
        self.parts.iter().map(|part| part.1)
    }
}
