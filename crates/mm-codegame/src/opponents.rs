//! The seats that the computer has, and how far their dice have rolled.

use std::sync::Arc;

use mm_coach::{Basis, Coaching, DeviousMaker, EasyBreaker, StrategyBreaker};
use mm_config::Variant;
use mm_core::{Code, CodeBreaker, CodeMaker, RandomMaker, Round, Rules, Seed};
use mm_link::Link;
use mm_session::{Context, dice_after};
use serde::{Deserialize, Serialize};

use crate::seats::{Breaker, Maker};
use crate::setup::{Setup, Source};

/// How far a seeded series of games has got, so that its dice can be brought back to that point.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct SeriesState {
    /// The games before this one.
    earlier: u16,
    /// The guesses that the computer has made.
    picks: u16,
}

/// The games of one series share their opponents, so that a seed fixes the whole series.
#[derive(Clone)]
pub(crate) struct Opponents {
    pub(crate) maker: Arc<dyn CodeMaker>,
    /// `None` if a person guesses.
    breaker: Option<Arc<ComputerBreaker>>,
    series: SeriesState,
}

enum ComputerBreaker {
    Easy(Box<EasyBreaker>),
    Strategy(StrategyBreaker),
}

/// The maker's seat when a person has it: the program judges only a secret that they have typed.
struct Person;

impl CodeMaker for Person {
    fn hide(&self, _: Rules) -> Option<Code> {
        None
    }
}

impl Opponents {
    /// The opponents of `setup`, about to hide the secret of the game that `state` describes.
    pub(crate) fn new(context: &Context, setup: &Setup, state: &Link) -> Self {
        let series: SeriesState = state.parse_state();
        let maker: Arc<dyn CodeMaker> = match (setup.maker, setup.source.seed()) {
            (Maker::Devious, _) => Arc::new(DeviousMaker),
            (Maker::Human, _) => Arc::new(Person),
            (Maker::Random, None) => context.maker(),
            (Maker::Random, Some(seed)) => {
                let maker = RandomMaker::seeded(seed);
                for _ in 0..series.earlier {
                    maker.hide(setup.variant.rules());
                }
                Arc::new(maker)
            }
        };
        let breaker = match setup.breaker {
            Breaker::Human => None,
            Breaker::Strategy(strategy) => Some(ComputerBreaker::Strategy(
                StrategyBreaker::new(strategy).with_effort(setup.effort),
            )),
            Breaker::Easy => {
                // The maker's own sequence would hand it the secret at the first guess.
                let seed = setup.source.seed().map(|Seed(seed)| Seed(!seed));
                let easy = EasyBreaker::new(dice_after(seed, series.picks));
                Some(ComputerBreaker::Easy(Box::new(easy)))
            }
        };
        Self {
            maker,
            breaker: breaker.map(Arc::new),
            series,
        }
    }

    /// `link` with what [`Opponents::new`] needs to bring a seed's series back to this point.
    pub(crate) fn added_to(&self, link: Link, source: Source) -> Link {
        match source.seed() {
            Some(Seed(seed)) => link.with("seed", seed).with_state(&self.series),
            None => link,
        }
    }

    pub(crate) fn hide(&self, variant: &Variant) -> Option<Code> {
        self.maker.hide(variant.rules())
    }

    pub(crate) fn for_next_game(&self) -> Self {
        let mut next = self.clone();
        next.series.earlier = self.series.earlier.saturating_add(1);
        next
    }

    /// The computer's next guess, and how it came by it.
    pub(crate) fn choose(&mut self, coach: &dyn Coaching, round: &Round) -> Option<(Code, Basis)> {
        self.series.picks = self.series.picks.saturating_add(1);
        match self.breaker.as_deref()? {
            ComputerBreaker::Easy(breaker) => Some((breaker.guess(round)?, Basis::Strategy)),
            ComputerBreaker::Strategy(breaker) => coach.play(*breaker, round),
        }
    }
}
