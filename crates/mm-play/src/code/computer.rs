use mm_coach::{Basis, Coaching, EasyBreaker, StrategyBreaker};
use mm_core::{Code, CodeBreaker, Dice, Round, Seed};

use crate::{Breaker, Setup, Source};

/// The breaker's seat when the computer has it.
pub(super) enum ComputerBreaker {
    Easy(Box<EasyBreaker>),
    Strategy(StrategyBreaker),
}

impl ComputerBreaker {
    /// `None` if a person guesses.
    pub(super) fn of(setup: &Setup) -> Option<Self> {
        let easy = |dice: Dice| Self::Easy(Box::new(EasyBreaker::new(dice)));
        Some(match (setup.breaker, setup.source) {
            (Breaker::Human, _) => return None,
            (Breaker::Strategy(strategy), _) => {
                Self::Strategy(StrategyBreaker::new(strategy).with_effort(setup.effort))
            }
            // The maker's own sequence would hand it the secret at the first guess.
            (Breaker::Easy, Source::Seeded(seed)) => easy(Dice::seeded(Seed(!seed.0))),
            (Breaker::Easy, _) => easy(Dice::new()),
        })
    }

    pub(super) fn choose(&self, coach: &dyn Coaching, round: &Round) -> Option<(Code, Basis)> {
        match self {
            Self::Easy(breaker) => Some((breaker.guess(round)?, Basis::Strategy)),
            Self::Strategy(breaker) => coach.play(*breaker, round),
        }
    }
}
