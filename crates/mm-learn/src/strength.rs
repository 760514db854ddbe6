//! A player's rating in puzzles, by Glicko-2.

use mm_records::Grade;
use mm_tutor::Rating;
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

const NEWCOMER: Glicko2Rating = Glicko2Rating {
    rating: 900.0,
    deviation: 350.0,
    volatility: 0.06,
};
/// A player solves three in four of the puzzles that are this far below their rating.
const MARGIN: f64 = 191.0;

/// What is known of how strong a player is.
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct Strength {
    estimate: Glicko2Rating,
    /// The puzzles that were not solved cleanly.
    setbacks: u32,
}

impl Default for Strength {
    fn default() -> Self {
        Self {
            estimate: NEWCOMER,
            setbacks: 0,
        }
    }
}

impl Strength {
    /// The player's rating.
    pub fn rating(self) -> Rating {
        Rating::of(self.estimate.rating)
    }

    /// The rating of the puzzles that suit them.
    pub fn aim(self) -> Rating {
        Rating::of(self.estimate.rating - MARGIN)
    }

    /// After a first try at a puzzle of this `rating`. A solve with help counts half, but never as a gain.
    pub fn after(self, rating: Rating, grade: Grade) -> Self {
        let puzzle = Glicko2Rating {
            rating: rating.0.into(),
            deviation: 0.0,
            ..NEWCOMER
        };
        let outcome = match grade {
            Grade::Clean => Outcomes::WIN,
            Grade::Helped if rating >= self.rating() => return self,
            Grade::Helped => Outcomes::DRAW,
            Grade::Missed => Outcomes::LOSS,
        };
        let (mut estimate, _) = glicko2(&self.estimate, &puzzle, &outcome, &Glicko2Config::new());
        let setbacks = self.setbacks + u32::from(grade != Grade::Clean);
        // Clean solves show only that a player is at least so strong. Glicko-2 alone would grow sure
        // of a strong newcomer's rating long before it had caught up with them.
        let least_doubt = NEWCOMER.deviation / f64::from(setbacks + 1).sqrt();
        estimate.deviation = estimate.deviation.max(least_doubt);
        estimate.rating = estimate.rating.max(Rating::LOWEST.0.into());
        Self { estimate, setbacks }
    }
}
