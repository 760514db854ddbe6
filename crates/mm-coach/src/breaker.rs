use std::time::Duration;

use mm_core::{Code, CodeBreaker, Dice, Mode, Round};
use mm_solver::{Effort, Strategy};
use parking_lot::Mutex;

use crate::advice::Situation;
use crate::{Basis, Coach};

/// How long a strategy may take over its choice, before a quicker one replaces it.
const THINKING_TIME: Duration = Duration::from_secs(5);
/// An opponent looks for a code that fits far longer than a hint does, as giving up would spoil the game.
const PATIENCE: Duration = Duration::from_secs(20);

/// Plays a strategy at full strength, or the nearest that the board allows.
#[derive(Clone, Copy, Debug)]
pub struct StrategyBreaker {
    strategy: Strategy,
    effort: Effort,
}

impl StrategyBreaker {
    /// A breaker that plays `strategy`.
    pub fn new(strategy: Strategy) -> Self {
        let effort = Effort::default();
        Self { strategy, effort }
    }

    /// Sets the effort of [`Strategy::Lookahead`].
    #[must_use]
    pub fn with_effort(self, effort: Effort) -> Self {
        Self { effort, ..self }
    }

    /// Its next guess, and how it was chosen; `None` if it finds none.
    pub fn choose(&self, round: &Round) -> Option<(Code, Basis)> {
        let (rules, rows) = (round.rules(), round.rows());
        let survey = Coach::with_patience(PATIENCE).survey(rules, rows).ok()?;
        let coach = Coach::with_patience(THINKING_TIME);
        let situation = Situation {
            rules,
            rows,
            survey: &survey,
            deadline: coach.deadline(),
        };
        coach.choose(situation, self.strategy, self.effort)
    }
}

impl CodeBreaker for StrategyBreaker {
    fn guess(&self, round: &Round) -> Option<Code> {
        Some(self.choose(round)?.0)
    }
}

/// Plays any new code that fits the last two rows. In hard mode it has to remember them all.
#[derive(Debug, Default)]
pub struct EasyBreaker(Mutex<Dice>);

impl EasyBreaker {
    const MEMORY: usize = 2;

    /// A breaker that picks with `dice`.
    pub fn new(dice: Dice) -> Self {
        Self(Mutex::new(dice))
    }
}

impl CodeBreaker for EasyBreaker {
    fn guess(&self, round: &Round) -> Option<Code> {
        let rows = round.rows();
        let forgotten = match round.rules().mode() {
            Mode::Hard => 0,
            Mode::Normal => rows.len().saturating_sub(Self::MEMORY),
        };
        let survey = Coach::with_patience(PATIENCE).survey(round.rules(), &rows[forgotten..]);
        let mut fresh = survey.ok()?.codes().to_vec();
        fresh.retain(|&code| rows.iter().all(|row| row.guess != code));
        self.0.lock().pick(fresh.into_iter())
    }
}
