use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use mm_core::{Code, CodeBreaker, Dice, Mode, Round};
use mm_solver::Strategy;

use crate::Coach;

/// How long a strategy may take over its choice, before a quicker one stands in.
const THOUGHT: Duration = Duration::from_secs(5);
/// An opponent looks for a code that fits far longer than a hint does, as giving up would spoil the game.
const PATIENCE: Duration = Duration::from_secs(20);

/// Plays a strategy at full strength, or the nearest that the board allows.
#[derive(Clone, Copy, Debug)]
pub struct StrategyBreaker(Strategy);

impl StrategyBreaker {
    /// A breaker that plays `strategy`.
    pub fn new(strategy: Strategy) -> Self {
        Self(strategy)
    }
}

impl CodeBreaker for StrategyBreaker {
    fn guess(&self, round: &Round) -> Option<Code> {
        let (rules, rows) = (round.rules(), round.rows());
        let survey = Coach::with_patience(PATIENCE).survey(rules, rows).ok()?;
        Some(
            survey
                .choose(
                    rules,
                    rows,
                    self.0,
                    Coach::with_patience(THOUGHT).deadline(),
                )?
                .0,
        )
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
        let forgotten = if round.rules().mode() == Mode::Hard {
            0
        } else {
            rows.len().saturating_sub(Self::MEMORY)
        };
        let survey = Coach::with_patience(PATIENCE)
            .survey(round.rules(), &rows[forgotten..])
            .ok()?;
        let fresh: Vec<Code> = survey
            .codes()
            .iter()
            .copied()
            .filter(|&code| rows.iter().all(|row| row.guess != code))
            .collect();
        self.0
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .pick(fresh.into_iter())
    }
}
