//! The least total of guesses, by branch and bound. Every cut rests on a proven lower bound.

mod cost;
mod memo;
mod scan;

mod table;

use std::cmp::Reverse;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use mm_core::Mode;
use rayon::prelude::*;

use self::cost::{Cost, Floor, IMPOSSIBLE, Known, SizeBounds};
use self::memo::Memo;
use self::table::{Index, Table};
use crate::families::{Families, Member};
use crate::grow::Chooser;
use crate::interchange::Interchange;
use crate::symmetry::Symmetry;
use crate::watcher::{Share, carry_on};
use crate::{SolveError, VectorLevel, Watcher};

/// Guesses are tried side by side from this many options and this many candidates on.
const PARALLEL_OPTIONS: usize = 8;
const PARALLEL_CANDIDATES: usize = 48;

pub(crate) struct Optimal<'a> {
    table: Table<'a>,
    sizes: SizeBounds,
    memo: Memo,
    max_guesses: Option<usize>,
    watcher: &'a dyn Watcher,
}

/// What the guesses so far mean for the search below them.
struct Position {
    symmetry: Symmetry,
    /// The guesses still allowed, if they are capped.
    left: Option<usize>,
    /// Whether no search above this one has fanned out over the threads.
    may_fan_out: bool,
}

impl<'a> Optimal<'a> {
    pub(crate) fn new(
        families: &'a Families,
        max_guesses: Option<usize>,
        vectors: VectorLevel,
        watcher: &'a dyn Watcher,
    ) -> Self {
        let table = Table::new(families, vectors);
        Self {
            sizes: SizeBounds::new(table.classes() - 1, table.len()),
            table,
            memo: Memo::new(),
            max_guesses,
            watcher,
        }
    }

    /// The least total for `set` if that is below `limit`; otherwise a lower bound, at least `limit`.
    fn solve(
        &self,
        position: &Position,
        set: &[Index],
        limit: Cost,
        mut share: Share<'_>,
    ) -> Result<Cost, SolveError> {
        let options = self.options(position, set, limit)?;
        let best = AtomicU32::new(limit);
        let fan_out = position.may_fan_out
            && options.len() >= PARALLEL_OPTIONS
            && set.len() >= PARALLEL_CANDIDATES;
        let attempt = |(guess, share): (Index, Share<'_>)| {
            let total = self.attempt(position, fan_out, set, guess, best.load(Relaxed), share)?;
            best.fetch_min(total, Relaxed);
            Ok::<_, SolveError>(())
        };
        let mut hopeful = (options.iter().enumerate())
            .take_while(|&(_, &(floor, _))| floor < best.load(Relaxed))
            .map(|(tried, &(_, guess))| (guess, share.take(1, options.len() - tried)));
        if fan_out {
            hopeful.par_bridge().try_for_each(attempt)?;
        } else {
            hopeful.try_for_each(attempt)?;
        }
        let total = best.into_inner();
        self.memo.learn(
            set,
            position.left,
            Floor {
                cost: total,
                known: if total < limit {
                    Known::Exactly
                } else {
                    Known::Scanned
                },
            },
        );
        Ok(total)
    }

    /// One guess of each class that might cost less than `limit`, with its bound, lowest first.
    fn options(
        &self,
        position: &Position,
        set: &[Index],
        limit: Cost,
    ) -> Result<Vec<(Cost, Index)>, SolveError> {
        let rules = self.table.rules();
        let interchange =
            Interchange::new(rules, position.symmetry.played(), self.table.colours(set));
        let distinct = |guess: Index| {
            interchange.keeps(self.table.colours(&[guess]))
                && position.symmetry.keeps(&self.table.member(guess).pegs)
        };
        let rate = |guess: Index| {
            carry_on(self.watcher)?;
            let sizes = self.table.sizes(set, guess);
            let parts = sizes[..self.table.classes() - 1].iter();
            let floor: Cost = parts
                .map(|&size| self.sizes.floor(size as usize, None))
                .sum();
            Ok((floor + set.len() as Cost, guess))
        };
        let mut options = match scan::below(&self.table, set, limit) {
            Some(scanned) => scanned
                .into_iter()
                .filter(|&(_, guess)| distinct(guess))
                .collect::<Vec<_>>(),
            None if rules.mode() == Mode::Hard => set
                .iter()
                .copied()
                .filter(|&guess| distinct(guess))
                .map(rate)
                .collect::<Result<_, SolveError>>()?,
            None => (0..self.table.len())
                .map(|guess| guess as Index)
                .filter(|&guess| distinct(guess))
                .map(rate)
                .collect::<Result<_, SolveError>>()?,
        };
        options.sort_by_key(|&(floor, _)| floor);
        Ok(options)
    }

    /// As [`Optimal::solve`], with `guess` played first.
    fn attempt(
        &self,
        position: &Position,
        fanned_out: bool,
        set: &[Index],
        guess: Index,
        limit: Cost,
        mut share: Share<'_>,
    ) -> Result<Cost, SolveError> {
        carry_on(self.watcher)?;
        let left = position.left.map(|left| left - 1);
        let mut sorted = Vec::new();
        let mut parts: Vec<(&[Index], Floor)> = self
            .table
            .parts(set, guess, &mut sorted)
            .map(|part| (part, self.sizes.first_floor(part.len(), left)))
            .collect();
        if parts.iter().any(|part| part.0.len() == set.len()) {
            return Ok(IMPOSSIBLE);
        }
        let mut total = parts.iter().fold(set.len() as Cost, |total, part| {
            total.saturating_add(part.1.cost)
        });
        parts.retain(|part| part.1.known != Known::Exactly);
        parts.sort_by_key(|part| Reverse(part.0.len()));

        // Cheap bounds on all parts come before the search of any.
        for (part, floor) in &mut parts {
            if total >= limit {
                return Ok(total);
            }
            let better = self.floor(part, left, *floor);
            total = total.saturating_add(better.cost - floor.cost);
            *floor = better;
        }
        parts.retain(|part| part.1.known != Known::Exactly);
        if total >= limit || parts.is_empty() {
            return Ok(total);
        }
        let symmetry = position.symmetry.after(&self.table.member(guess).pegs);
        let next = Position {
            symmetry,
            left,
            may_fan_out: position.may_fan_out && !fanned_out,
        };
        let mut unsolved: usize = parts.iter().map(|part| part.0.len()).sum();
        for (part, floor) in parts {
            let others = total - floor.cost;
            total = others.saturating_add(self.solve(
                &next,
                part,
                limit - others,
                share.take(part.len(), unsolved),
            )?);
            unsolved -= part.len();
            if total >= limit {
                break;
            }
        }
        Ok(total)
    }

    /// The best bound for `set` that needs no search, which is no worse than `by_size`.
    fn floor(&self, set: &[Index], left: Option<usize>, by_size: Floor) -> Floor {
        // A guess that wastes nothing is ideal, and if none does, one that wastes one cannot be beaten.
        let settled = |waste: Cost| {
            (waste <= 1 && left.is_none_or(|left| left >= 2 + waste as usize)).then(|| Floor {
                cost: cost::ideal(set.len()) + waste,
                known: Known::Exactly,
            })
        };
        if set.len() <= self.table.classes()
            && let Some(floor) = settled(scan::least_repeats(&self.table, set))
        {
            return floor;
        }
        let floor = self.memo.recall(set, left).unwrap_or_else(|| {
            let waste = scan::least_waste(&self.table, set);
            let floor = settled(waste).unwrap_or(Floor {
                cost: cost::ideal(set.len()) + waste,
                known: Known::Scanned,
            });
            self.memo.learn(set, left, floor);
            floor
        });
        Floor {
            cost: floor.cost.max(by_size.cost),
            ..floor
        }
    }
}

impl Chooser for Optimal<'_> {
    fn choose(
        &self,
        history: &[Member],
        candidates: &[Member],
        share: &mut Share<'_>,
    ) -> Result<Member, SolveError> {
        let mut set: Vec<Index> = candidates
            .iter()
            .map(|member| self.table.index(member))
            .collect();
        set.sort_unstable();
        let left = self
            .max_guesses
            .map(|cap| cap.saturating_sub(history.len()));
        let symmetry = Symmetry::of(self.table.rules(), history);
        let position = Position {
            symmetry,
            left,
            may_fan_out: true,
        };
        let total = match self.sizes.first_floor(set.len(), left) {
            by_size @ Floor {
                known: Known::BySize,
                ..
            } => match self.floor(&set, left, by_size) {
                Floor {
                    known: Known::Exactly,
                    cost,
                } => cost,
                _ => self.solve(&position, &set, IMPOSSIBLE, share.take(1, 1))?,
            },
            floor => floor.cost,
        };
        // Threads race to the total, so the guess is picked afresh, in an order that they cannot change.
        if total < IMPOSSIBLE {
            for (_, guess) in self.options(&position, &set, total + 1)? {
                if self.attempt(&position, false, &set, guess, total + 1, share.take(0, 1))?
                    == total
                {
                    return Ok(*self.table.member(guess));
                }
            }
        }
        Err(SolveError::NotWithin(self.max_guesses.unwrap_or(0)))
    }
}
