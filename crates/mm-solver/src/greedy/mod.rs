//! Strategies that look one guess ahead: rate every guess, play the best.

mod bounds;
mod judge;
mod tally;

use fearless_simd::{Simd, dispatch};
use mm_core::Mode;

use self::bounds::Bounds;
pub(crate) use self::judge::Judge;
use self::judge::Rank;
use self::tally::Tally;
use crate::families::{Families, Member};
use crate::grow::Chooser;
use crate::interchange::{Interchange, played};
use crate::lanes::LANES;
use crate::symmetry::Symmetry;
use crate::watcher::{Share, carry_on};
use crate::{SolveError, VectorLevel, Watcher};

/// From this many candidates on, a block takes long enough to be worth a look at its symmetry
/// and a question to the watcher.
const LARGE: usize = 200;

pub(crate) struct Greedy<'a> {
    families: &'a Families,
    judge: Judge<'a>,
    bounds: Option<Bounds>,
    vectors: VectorLevel,
    watcher: &'a dyn Watcher,
}

/// The best guess so far. The derived order is the rule for ties.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Choice {
    rank: Rank,
    guess: Member,
}

impl<'a> Greedy<'a> {
    pub(crate) fn new(
        families: &'a Families,
        judge: Judge<'a>,
        vectors: VectorLevel,
        watcher: &'a dyn Watcher,
    ) -> Self {
        let bounds = match judge {
            Judge::BuiltIn(measure) => Some(Bounds::new(measure, families.rules.pegs())),
            Judge::Custom(_) => None,
        };
        Self {
            families,
            judge,
            bounds,
            vectors,
            watcher,
        }
    }

    /// The first candidate that tells all the others apart, which no built-in rating can better.
    #[inline(always)]
    fn perfect_candidate(&self, candidates: &[Member]) -> Option<Member> {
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

    #[inline(always)]
    fn search<S: Simd>(
        &self,
        simd: S,
        history: &[Member],
        candidates: &[Member],
    ) -> Result<Member, SolveError> {
        let (families, rules) = (self.families, self.families.rules);
        if self.bounds.is_some()
            && candidates.len() <= 3 * rules.pegs()
            && let Some(guess) = self.perfect_candidate(candidates)
        {
            return Ok(guess);
        }
        let mut tally = Tally::new(rules, candidates);
        let homes: Vec<u32> = candidates
            .chunk_by(|a, b| a.family == b.family)
            .map(|run| run[0].family)
            .collect();
        let present = homes
            .iter()
            .fold(0, |set, &home| set | families.list[home as usize].colours);
        let interchange = Interchange::new(rules, played(rules, history), present);
        let floors = match &self.bounds {
            Some(bounds) => bounds.floors(simd, families, candidates),
            None => vec![0; families.list.len()],
        };
        let symmetry = (candidates.len() >= LARGE).then(|| Symmetry::of(rules, history));
        let others = if rules.mode() == Mode::Hard {
            0
        } else {
            families.list.len() as u32
        };

        // The candidates' own families go first, as they soon give a good guess to prune by.
        let mut best = Choice {
            rank: Rank::UNPLAYABLE,
            guess: candidates[0],
        };
        for step in 0..homes.len() + others as usize {
            let is_home = step < homes.len();
            let index = if is_home {
                homes[step]
            } else {
                (step - homes.len()) as u32
            };
            let family = &families.list[index as usize];
            let floor = Rank::new(floors[index as usize], is_home);
            if floor > best.rank
                || (floor == best.rank && family.sorted >= best.guess.pegs)
                || !interchange.keeps(family.colours)
                || (!is_home && homes.binary_search(&index).is_ok())
            {
                continue;
            }
            tally.aim(simd, family);
            for block in family.blocks.clone() {
                if let Some(symmetry) = &symmetry {
                    if !(0..LANES)
                        .any(|lane| symmetry.keeps(&families.member(index, block, lane).pegs))
                    {
                        continue;
                    }
                    carry_on(self.watcher)?;
                }
                let cells = tally.count(simd, families.block(block));
                if let Some((rank, lane)) = self.judge.best(simd, cells, rules.mode())
                    && rank <= best.rank
                {
                    best = best.min(Choice {
                        rank,
                        guess: families.member(index, block, lane),
                    });
                }
            }
        }
        Ok(best.guess)
    }
}

impl Chooser for Greedy<'_> {
    fn choose(
        &self,
        history: &[Member],
        candidates: &[Member],
        _: &mut Share<'_>,
    ) -> Result<Member, SolveError> {
        carry_on(self.watcher)?;
        dispatch!(self.vectors.level, simd => self.search(simd, history, candidates))
    }
}
