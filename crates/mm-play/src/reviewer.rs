use std::collections::VecDeque;
use std::sync::Arc;

use mm_coach::{Coaching, Habit, OutOfTime, Review};
use mm_core::{Row, Rules};
use parking_lot::Mutex;

/// Enough for the games that habits and practice look back over.
const GAMES_KEPT: usize = 24;

/// A coach, and the games that it reviewed last. A game's ending, its figures in the records, the
/// page of its review and the player's habits all want the one review.
pub(crate) struct Reviewer {
    pub(crate) coach: Arc<dyn Coaching>,
    kept: Mutex<VecDeque<Kept>>,
}

struct Kept {
    rules: Rules,
    rows: Vec<Row>,
    review: Review,
    habits: Option<Vec<Option<Habit>>>,
}

impl Reviewer {
    pub(crate) fn new(coach: Arc<dyn Coaching>) -> Arc<Self> {
        let kept = Mutex::default();
        Arc::new(Self { coach, kept })
    }

    fn with_kept<T>(
        &self,
        rules: Rules,
        rows: &[Row],
        work: impl FnOnce(&mut Kept) -> T,
    ) -> Option<T> {
        (self.kept.lock().iter_mut())
            .find(|kept| kept.rules == rules && kept.rows == rows)
            .map(work)
    }

    pub(crate) fn review(&self, rules: Rules, rows: &[Row]) -> Result<Review, OutOfTime> {
        if let Some(review) = self.with_kept(rules, rows, |kept| kept.review.clone()) {
            return Ok(review);
        }
        let review = self.coach.review(rules, rows)?;
        let mut kept = self.kept.lock();
        kept.push_front(Kept {
            rules,
            rows: rows.to_vec(),
            review: review.clone(),
            habits: None,
        });
        kept.truncate(GAMES_KEPT);
        Ok(review)
    }

    /// The habit of each of `rows`.
    pub(crate) fn habits(
        &self,
        rules: Rules,
        rows: &[Row],
    ) -> Result<Vec<Option<Habit>>, OutOfTime> {
        if let Some(Some(habits)) = self.with_kept(rules, rows, |kept| kept.habits.clone()) {
            return Ok(habits);
        }
        let habits = self.coach.habits(rules, &self.review(rules, rows)?)?;
        self.with_kept(rules, rows, |kept| kept.habits = Some(habits.clone()));
        Ok(habits)
    }
}
