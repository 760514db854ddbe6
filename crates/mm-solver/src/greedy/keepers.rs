//! What is kept of the guesses that a sweep rates: the best one, or the best few.

use std::hash::{BuildHasher, Hasher};

use fearless_simd::Simd;
use foldhash::fast::FixedState;
use mm_core::Mode;

use super::judge::{Judge, Rank, guess_costs};
use super::tally::Cells;
use crate::member::{Member, Pegs};
use crate::rating::with_miss;

/// Either kind. It is no trait, since a sweep would then be compiled for each.
pub(super) enum Keeper<'k, 'a> {
    One(&'k mut BestOne<'a>),
    Few(&'k mut BestFew),
}

impl Keeper<'_, '_> {
    /// Whether some guesses are worth rating, given that none costs less than `floor` or comes
    /// before `first` in code order.
    #[inline(always)]
    pub(super) fn wants(&self, floor: u64, has_candidate: bool, first: &Pegs) -> bool {
        match self {
            Self::One(one) => one.best.yields_to(Rank::new(floor, has_candidate), first),
            Self::Few(few) => {
                few.has_room_for(with_miss(floor, has_candidate), has_candidate, first)
            }
        }
    }

    /// No guess that is no candidate, and is `first` or later, is wanted unless it costs less than this.
    #[inline(always)]
    pub(super) fn limit(&self, first: &Pegs) -> u64 {
        let most = match self {
            Self::One(one) => one.best.rank.cost(),
            Self::Few(few) => few.ceiling.saturating_sub(with_miss(0, false)),
        };
        most.saturating_add(self.wants(most, false, first).into())
    }

    /// Looks at one rated block, whose guesses `member` gives by lane.
    #[inline(always)]
    pub(super) fn offer<S: Simd>(
        &mut self,
        simd: S,
        cells: Cells<'_>,
        member: impl Fn(usize) -> Member,
    ) {
        match self {
            Self::One(one) => one.offer(simd, cells, member),
            Self::Few(few) => few.offer(simd, cells, member),
        }
    }
}

/// A rated guess. The derived order is the rule for ties.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Choice {
    rank: Rank,
    guess: Member,
}

impl Choice {
    /// Whether it may be beaten by a guess of `rank` whose pegs are `pegs` or later.
    #[inline(always)]
    fn yields_to(&self, rank: Rank, pegs: &Pegs) -> bool {
        (rank, pegs) < (self.rank, &self.guess.pegs)
    }
}

pub(super) struct BestOne<'a> {
    judge: Judge<'a>,
    mode: Mode,
    best: Choice,
}

impl<'a> BestOne<'a> {
    pub(super) fn new(judge: Judge<'a>, mode: Mode, fallback: Member) -> Self {
        let best = Choice {
            rank: Rank::UNPLAYABLE,
            guess: fallback,
        };
        Self { judge, mode, best }
    }

    pub(super) fn guess(self) -> Member {
        self.best.guess
    }

    #[inline(always)]
    fn offer<S: Simd>(&mut self, simd: S, cells: Cells<'_>, member: impl Fn(usize) -> Member) {
        if let Some((rank, lane)) = self.judge.best(simd, cells, self.mode)
            && rank <= self.best.rank
        {
            let guess = member(lane);
            self.best = self.best.min(Choice { rank, guess });
        }
    }
}

/// How many guesses to keep.
#[derive(Clone, Copy)]
pub(crate) struct Breadth {
    /// No more than this many.
    pub(crate) guesses: usize,
    /// And none that costs more than this above the best, by `Measure::Guesses`.
    pub(crate) slack: u64,
}

impl Breadth {
    pub(crate) const ONE: Self = Self {
        guesses: 1,
        slack: 0,
    };
}

/// The best guesses by `Measure::Guesses`. Of those that give each feedback equally often, as
/// images under a symmetry do, only the first is kept. So it does not matter in which order they
/// are offered, or whether such images are offered at all.
pub(super) struct BestFew {
    breadth: Breadth,
    mode: Mode,
    /// The best first.
    kept: Vec<Kept>,
    /// No guess that costs more can be kept.
    ceiling: u64,
}

struct Kept {
    choice: Choice,
    cost: u64,
    /// A hash of the sizes of its parts.
    split: u64,
}

impl BestFew {
    pub(super) fn new(breadth: Breadth, mode: Mode) -> Self {
        Self {
            breadth,
            mode,
            kept: Vec::with_capacity(breadth.guesses + 1),
            ceiling: u64::MAX,
        }
    }

    pub(super) fn guesses(self) -> Vec<Member> {
        self.kept.iter().map(|kept| kept.choice.guess).collect()
    }

    #[inline(always)]
    fn has_room_for(&self, cost: u64, is_candidate: bool, pegs: &Pegs) -> bool {
        let last = self.kept.get(self.breadth.guesses - 1);
        cost <= self.ceiling
            && last.is_none_or(|last| last.choice.yields_to(Rank::new(cost, is_candidate), pegs))
    }

    fn keep(&mut self, new: Kept) {
        match self.kept.iter().position(|kept| kept.split == new.split) {
            Some(twin) if self.kept[twin].choice <= new.choice => return,
            Some(twin) => drop(self.kept.remove(twin)),
            None => {}
        }
        let place = self.kept.partition_point(|kept| kept.choice < new.choice);
        self.kept.insert(place, new);
        let within_slack = self.kept[0].cost + self.breadth.slack;
        self.kept.retain(|kept| kept.cost <= within_slack);
        self.kept.truncate(self.breadth.guesses);
        let last = self.kept.get(self.breadth.guesses - 1);
        self.ceiling = last.map_or(within_slack, |last| last.cost);
    }

    #[inline(always)]
    fn offer<S: Simd>(&mut self, simd: S, cells: Cells<'_>, member: impl Fn(usize) -> Member) {
        let Some(costs) = guess_costs(simd, cells, self.ceiling) else {
            return;
        };
        for (lane, &cost) in costs.iter().enumerate() {
            if cost > self.ceiling {
                continue;
            }
            let is_candidate = cells.can_win(lane);
            let cost = with_miss(cost, is_candidate);
            if cost > self.ceiling || (self.mode == Mode::Hard && !is_candidate) {
                continue;
            }
            let guess = member(lane);
            if self.has_room_for(cost, is_candidate, &guess.pegs) {
                let mut split = FixedState::default().build_hasher();
                cells.for_each_size(lane, |size| split.write_u32(size));
                let rank = Rank::new(cost, is_candidate);
                let (choice, split) = (Choice { rank, guess }, split.finish());
                self.keep(Kept {
                    choice,
                    cost,
                    split,
                });
            }
        }
    }
}
