use mm_core::{Code, Round, Row, Rules};

use crate::{
    Advice, Adviser, Basis, Coach, Diagnosis, Habit, OutOfTime, RatedGuess, Review,
    StrategyBreaker, Survey,
};

/// What a game asks of a coach. [`Coach`] implements it, and documents each method in full. The
/// feature `mock` adds a `MockCoaching` for tests.
#[expect(
    clippy::missing_errors_doc,
    reason = "every method fails only when time runs out"
)]
#[cfg_attr(feature = "mock", mockall::automock)]
pub trait Coaching: Send + Sync {
    /// The codes that fit `rows`.
    fn survey(&self, rules: Rules, rows: &[Row]) -> Result<Survey, OutOfTime>;

    /// What `adviser` plays after `rows`.
    fn ask(&self, adviser: Adviser, rules: Rules, rows: &[Row]) -> Result<Advice, OutOfTime>;

    /// What each of `guesses` would lose after `rows`.
    fn rate(
        &self,
        rules: Rules,
        rows: &[Row],
        guesses: &[Code],
    ) -> Result<Vec<RatedGuess>, OutOfTime>;

    /// The `count` best guesses after `rows`, no two of which split the codes alike.
    fn best_guesses(
        &self,
        rules: Rules,
        rows: &[Row],
        count: usize,
    ) -> Result<Vec<RatedGuess>, OutOfTime>;

    /// How well the guesses of `rows` were chosen.
    fn review(&self, rules: Rules, rows: &[Row]) -> Result<Review, OutOfTime>;

    /// The habit of each move of `review`.
    fn habits(&self, rules: Rules, review: &Review) -> Result<Vec<Option<Habit>>, OutOfTime>;

    /// Why no code fits `rows`; `None` unless that is proven.
    fn diagnose(&self, rules: Rules, rows: &[Row]) -> Option<Diagnosis>;

    /// One code that fits `rows`, or `None` if it is proven that none does.
    fn find(&self, rules: Rules, rows: &[Row]) -> Result<Option<Code>, OutOfTime>;

    /// Starts to analyse the game of `rows` in the background, while its player thinks.
    fn ponder(&self, rules: Rules, rows: &[Row]);

    /// The next guess of `breaker`, and how it was chosen; `None` if it finds none.
    fn play(&self, breaker: StrategyBreaker, round: &Round) -> Option<(Code, Basis)>;
}

impl Coaching for Coach {
    fn survey(&self, rules: Rules, rows: &[Row]) -> Result<Survey, OutOfTime> {
        Coach::survey(self, rules, rows)
    }

    fn ask(&self, adviser: Adviser, rules: Rules, rows: &[Row]) -> Result<Advice, OutOfTime> {
        Coach::ask(self, adviser, rules, rows)
    }

    fn rate(
        &self,
        rules: Rules,
        rows: &[Row],
        guesses: &[Code],
    ) -> Result<Vec<RatedGuess>, OutOfTime> {
        Coach::rate(self, rules, rows, guesses)
    }

    fn best_guesses(
        &self,
        rules: Rules,
        rows: &[Row],
        count: usize,
    ) -> Result<Vec<RatedGuess>, OutOfTime> {
        Coach::best_guesses(self, rules, rows, count)
    }

    fn review(&self, rules: Rules, rows: &[Row]) -> Result<Review, OutOfTime> {
        Coach::review(self, rules, rows)
    }

    fn habits(&self, rules: Rules, review: &Review) -> Result<Vec<Option<Habit>>, OutOfTime> {
        Coach::habits(self, rules, review)
    }

    fn diagnose(&self, rules: Rules, rows: &[Row]) -> Option<Diagnosis> {
        Coach::diagnose(self, rules, rows)
    }

    fn find(&self, rules: Rules, rows: &[Row]) -> Result<Option<Code>, OutOfTime> {
        Coach::find(self, rules, rows)
    }

    fn ponder(&self, rules: Rules, rows: &[Row]) {
        Coach::ponder(self, rules, rows);
    }

    fn play(&self, breaker: StrategyBreaker, round: &Round) -> Option<(Code, Basis)> {
        breaker.choose(round)
    }
}
