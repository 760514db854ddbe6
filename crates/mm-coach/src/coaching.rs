use mm_core::{Code, Round, Row, Rules};

use crate::{
    Advice, Adviser, Basis, Clue, Coach, Diagnosis, Habit, OutOfTime, RatedGuess, Review,
    StrategyBreaker, Survey,
};

/// What a game asks of a coach. [`Coach`] is the real one, and its methods of the same names say
/// more. Each question has its answer by default, so a stand-in need change only what it is for.
#[expect(
    clippy::missing_errors_doc,
    reason = "every method fails only when time runs out"
)]
pub trait Coaching: Send + Sync {
    /// The coach that answers by default.
    fn coach(&self) -> Coach {
        Coach::default()
    }

    /// What can be deduced from `rows`.
    fn clue(&self, rules: Rules, rows: &[Row]) -> Result<Clue, OutOfTime> {
        self.coach().clue(rules, rows)
    }

    /// The codes that fit `rows`.
    fn survey(&self, rules: Rules, rows: &[Row]) -> Result<Survey, OutOfTime> {
        self.coach().survey(rules, rows)
    }

    /// The codes that a hint counts. By default they are those of the clue, so that a stand-in
    /// which changes the clue changes hints too.
    fn survey_for_a_hint(&self, rules: Rules, rows: &[Row]) -> Result<Survey, OutOfTime> {
        Ok(self.clue(rules, rows)?.survey)
    }

    /// What `adviser` plays after `rows`.
    fn ask(&self, adviser: Adviser, rules: Rules, rows: &[Row]) -> Result<Advice, OutOfTime> {
        self.coach().ask(adviser, rules, rows)
    }

    /// What each of `guesses` would give away after `rows`.
    fn rate(
        &self,
        rules: Rules,
        rows: &[Row],
        guesses: &[Code],
    ) -> Result<Vec<RatedGuess>, OutOfTime> {
        self.coach().rate(rules, rows, guesses)
    }

    /// The `count` best unlike guesses after `rows`.
    fn best_guesses(
        &self,
        rules: Rules,
        rows: &[Row],
        count: usize,
    ) -> Result<Vec<RatedGuess>, OutOfTime> {
        self.coach().best_guesses(rules, rows, count)
    }

    /// How well the guesses of `rows` were chosen.
    fn review(&self, rules: Rules, rows: &[Row]) -> Result<Review, OutOfTime> {
        self.coach().review(rules, rows)
    }

    /// The habit of each move of `review`.
    fn habits(&self, rules: Rules, review: &Review) -> Result<Vec<Option<Habit>>, OutOfTime> {
        self.coach().habits(rules, review)
    }

    /// Why no code fits `rows`; `None` unless that is proven.
    fn diagnose(&self, rules: Rules, rows: &[Row]) -> Option<Diagnosis> {
        self.coach().diagnose(rules, rows)
    }

    /// One code that fits `rows`, or `None` if it is proven that none does.
    fn find(&self, rules: Rules, rows: &[Row]) -> Result<Option<Code>, OutOfTime> {
        self.coach().find(rules, rows)
    }

    /// A game has come to `rows`, and its player is thinking. By default nothing is done about that.
    fn ponder(&self, rules: Rules, rows: &[Row]) {
        let _ = (rules, rows);
    }

    /// The next guess of `breaker`, and how it came by it; `None` if it finds none.
    fn play(&self, breaker: StrategyBreaker, round: &Round) -> Option<(Code, Basis)> {
        breaker.choose(round)
    }
}

impl Coaching for Coach {
    fn coach(&self) -> Coach {
        *self
    }

    fn ponder(&self, rules: Rules, rows: &[Row]) {
        Coach::ponder(*self, rules, rows);
    }

    fn survey_for_a_hint(&self, rules: Rules, rows: &[Row]) -> Result<Survey, OutOfTime> {
        Coach::survey(*self, rules, rows)
    }
}
