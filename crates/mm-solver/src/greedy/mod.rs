//! Strategies that look one guess ahead: rate every guess, play the best.

mod bounds;
mod judge;
mod keepers;
mod tally;

use fearless_simd::{Simd, dispatch};
use mm_core::Mode;

use self::bounds::Bounds;
pub(crate) use self::judge::Judge;
pub(crate) use self::keepers::Breadth;
use self::keepers::{BestFew, BestOne, Keeper};
use self::tally::Tally;
use crate::code_space::CodeSpace;
use crate::error::Result;
use crate::families::Families;
use crate::grow::{Chooser, Turn};
use crate::interchange::{Interchange, played};
use crate::lanes::LANES;
use crate::member::{ColourSet, Member};
use crate::symmetry::Symmetry;
use crate::watcher::Progress;
use crate::{Budget, VectorLevel};

/// From this many candidates on, a block takes long enough to be worth a look at its symmetry
/// and at the budget.
const LARGE: usize = 200;

#[derive(Clone)]
pub(crate) struct Greedy<'a> {
    families: &'a Families,
    judge: Judge<'a>,
    bounds: Option<Bounds>,
    vectors: VectorLevel,
}

/// What the guesses so far imply about which later guesses are equivalent.
#[derive(Clone, Copy)]
pub(crate) struct History<'a> {
    played: ColourSet,
    symmetry: Option<&'a Symmetry>,
}

impl<'a> History<'a> {
    pub(crate) fn of(symmetry: &'a Symmetry) -> Self {
        Self {
            played: symmetry.played(),
            symmetry: Some(symmetry),
        }
    }
}

impl<'a> Greedy<'a> {
    pub(crate) fn new(families: &'a Families, judge: Judge<'a>, vectors: VectorLevel) -> Self {
        let bounds = match judge {
            Judge::BuiltIn(measure) => Some(Bounds::new(measure, families.rules.pegs())),
            Judge::Custom(_) => None,
        };
        Self {
            families,
            judge,
            bounds,
            vectors,
        }
    }

    /// The best guess for `candidates`.
    pub(crate) fn best(
        &self,
        history: History<'_>,
        candidates: &[Member],
        budget: &Budget<'_>,
    ) -> Result<Member> {
        let mode = self.families.rules.mode();
        let mut keeper = BestOne::new(self.judge, mode, candidates[0]);
        dispatch!(self.vectors.level, simd => match self.perfect_candidate(candidates) {
            Some(guess) => budget.spend(0).map(|()| guess),
            None => (self.sweep(simd, history, candidates, mode, &mut keeper, budget))
                .map(|()| keeper.guess()),
        })
    }

    /// The best few guesses for `candidates`, the best first. The judge must be
    /// [`Measure::Guesses`](crate::rating::Measure::Guesses).
    pub(crate) fn shortlist(
        &self,
        history: History<'_>,
        candidates: &[Member],
        mode: Mode,
        breadth: Breadth,
        budget: &Budget<'_>,
    ) -> Result<Vec<Member>> {
        let mut keeper = BestFew::new(breadth, mode);
        dispatch!(self.vectors.level, simd => match self.perfect_candidate(candidates) {
            Some(guess) => Ok(vec![guess]),
            None => (self.sweep(simd, history, candidates, mode, &mut keeper, budget))
                .map(|()| keeper.guesses()),
        })
    }

    /// The first candidate that tells all the others apart, which no built-in rating can better.
    #[inline(always)]
    fn perfect_candidate(&self, candidates: &[Member]) -> Option<Member> {
        if self.bounds.is_none() || candidates.len() > 3 * self.families.rules.pegs() {
            return None;
        }
        let mut best: Option<Member> = None;
        'guesses: for guess in candidates {
            let mut seen = 0u128;
            for secret in candidates {
                let feedback = self.families.score(secret, guess);
                let bit = 1 << (feedback.black() * 11 + feedback.white());
                if seen & bit != 0 {
                    continue 'guesses;
                }
                seen |= bit;
            }
            best = Some(best.map_or(*guess, |best| best.min(*guess)));
        }
        best
    }

    /// Offers `keeper` every block of guesses that it may want.
    #[inline(always)]
    fn sweep<S: Simd>(
        &self,
        simd: S,
        history: History<'_>,
        candidates: &[Member],
        mode: Mode,
        keeper: &mut impl Keeper,
        budget: &Budget<'_>,
    ) -> Result<()> {
        let (families, rules) = (self.families, self.families.rules);
        let mut tally = Tally::new(rules, candidates);
        // The families that hold a candidate.
        let runs = candidates.chunk_by(|a, b| a.family == b.family);
        let homes: Vec<u32> = runs.map(|run| run[0].family).collect();
        let colours = |&home: &u32| families.list[home as usize].colours;
        let present = homes.iter().map(colours).fold(0, |all, own| all | own);
        let interchange = Interchange::new(rules, history.played, present);
        let floors = match &self.bounds {
            Some(bounds) => bounds.floors(simd, families, candidates),
            None => vec![0; families.list.len()],
        };
        let symmetry = history.symmetry.filter(|_| candidates.len() >= LARGE);
        let others = match mode {
            Mode::Hard => 0,
            Mode::Normal => families.list.len(),
        };
        let block_steps = (candidates.len() + 16) * (rules.pegs() + 1) * 3 / 4;
        let mut steps = 1000 + families.list.len() * (6 + homes.len() / 8);

        // The candidates' own families go first, as they soon give a good guess to prune by.
        for step in 0..homes.len() + others {
            let is_home = step < homes.len();
            let index = if is_home {
                homes[step]
            } else {
                (step - homes.len()) as u32
            };
            let family = &families.list[index as usize];
            if !keeper.wants(floors[index as usize], is_home, &family.sorted)
                || !interchange.keeps(family.colours)
                || (!is_home && homes.binary_search(&index).is_ok())
            {
                continue;
            }
            tally.aim(simd, family);
            for block in family.blocks.clone() {
                let member = |lane| families.member(index, block, lane);
                if let Some(symmetry) = symmetry {
                    if !(0..LANES).any(|lane| symmetry.keeps(&member(lane).pegs)) {
                        continue;
                    }
                    budget.spend(std::mem::take(&mut steps))?;
                }
                let cells = tally.count(simd, families.block(block));
                keeper.offer(simd, cells, member);
                steps += block_steps;
            }
        }
        budget.spend(steps)
    }
}

impl Chooser for Greedy<'_> {
    fn choose(&self, turn: Turn<'_>, _: &mut Progress<'_>) -> Result<Member> {
        let rules = self.families.rules;
        let symmetry = (turn.candidates.len() >= LARGE).then(|| Symmetry::of(rules, turn.history));
        let history = History {
            played: played(rules, turn.history),
            symmetry: symmetry.as_ref(),
        };
        self.best(history, turn.candidates, turn.budget)
    }
}
