//! Strategies that look one guess ahead: rate every guess, play the best.

mod bounds;
mod judge;
mod keepers;
mod queue;
mod tally;

use fearless_simd::Simd;
use mm_core::Mode;

use self::bounds::Bounds;
pub(crate) use self::judge::Judge;
pub(crate) use self::keepers::Breadth;
use self::keepers::{BestFew, BestOne, Keeper};
use self::queue::{Queue, Queued};
use self::tally::Tally;
use crate::code_space::CodeSpace;
use crate::error::Result;
use crate::families::Families;
use crate::grow::{Chooser, Turn};
use crate::interchange::{Interchange, played};
use crate::lanes::LANES;
use crate::member::{ColourSet, Member};
use crate::symmetry::Symmetry;
use crate::vectors::with_vectors;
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
        if let Some(guess) = self.perfect_candidate(candidates) {
            return budget.spend(0).map(|()| guess);
        }
        let mut best = BestOne::new(self.judge, mode, candidates[0]);
        self.sweep(history, candidates, mode, Keeper::One(&mut best), budget)?;
        Ok(best.guess())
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
        if let Some(guess) = self.perfect_candidate(candidates) {
            return Ok(vec![guess]);
        }
        let mut best = BestFew::new(breadth, mode);
        self.sweep(history, candidates, mode, Keeper::Few(&mut best), budget)?;
        Ok(best.guesses())
    }

    /// The first candidate that tells all the others apart, which no built-in rating can better.
    fn perfect_candidate(&self, candidates: &[Member]) -> Option<Member> {
        if self.bounds.is_none() || candidates.len() > 3 * self.families.rules.pegs() {
            return None;
        }
        // The wider levels also count bits in one instruction.
        with_vectors!(self.vectors, _simd => {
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
        })
    }

    /// Offers `keeper` every block of guesses that it may want.
    fn sweep(
        &self,
        history: History<'_>,
        candidates: &[Member],
        mode: Mode,
        keeper: Keeper<'_, '_>,
        budget: &Budget<'_>,
    ) -> Result<()> {
        with_vectors!(self.vectors, simd => self.sweep_with(simd, history, candidates, mode, keeper, budget), as_avx2, as_sse2)
    }

    #[inline(always)]
    fn sweep_with<S: Simd>(
        &self,
        simd: S,
        history: History<'_>,
        candidates: &[Member],
        mode: Mode,
        mut keeper: Keeper<'_, '_>,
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
        let floors = self.bounds.as_ref().map(
            #[inline(always)]
            |bounds| bounds.floors(simd, families, candidates),
        );
        let symmetry = history.symmetry.filter(|_| candidates.len() >= LARGE);

        let block_steps = (candidates.len() + 16) * (rules.pegs() + 1) * 3 / 4;
        let mut steps = 1000 + families.list.len() * (6 + homes.len() / 8);

        let mut queue = Queue::new(&families.list, &homes, mode);
        while let Some(Queued {
            index,
            family,
            has_candidate,
        }) = queue.next(simd, &keeper, floors.as_ref())
        {
            if !interchange.keeps(family.colours) {
                continue;
            }
            let floor = floors
                .as_ref()
                .map_or(0, |floors| floors.of(index as usize));
            if !keeper.wants(floor, has_candidate, &family.sorted) {
                continue;
            }
            tally.aim(simd, family);
            for block in family.blocks.clone() {
                let member = |lane| families.member(index, block, lane);
                if block > family.blocks.start
                    && !keeper.wants(floor, has_candidate, &member(0).pegs)
                {
                    break;
                }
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
