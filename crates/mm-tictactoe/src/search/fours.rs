//! Wins that leave the other side no choice: by one threat too many, or by a run of fours.

use super::rating::Threat;
use super::{Search, Value, WON};
use crate::rule::Limit;
use crate::{Square, Squares};

/// What the threats on the board leave to the side to move.
pub(super) enum Urgency {
    Decided(Value),
    /// The other side has a four, which is blocked here.
    Block(Square),
    None,
}

/// Which fours a run may use.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Breadth {
    /// Those that build something else too, in line with the one before.
    Likely,
    Every,
}

/// It keeps the failures of whole runs apart from the other entries of the table.
const RUN_KEY: u64 = 0x5851_f42d_4c95_7f2d;

impl Search<'_> {
    /// The value of a win with the move that is so many `moves` from now, the next being 1.
    pub(super) fn win_in(&self, moves: i32) -> Value {
        WON - self.position.stones() - moves
    }

    pub(super) fn urgency(&self) -> Urgency {
        let (position, own) = (&self.position, self.position.turn());
        let has = |threat: Threat| position.count(own, threat) > 0;
        match position.find(own.other(), Threat::Five) {
            _ if has(Threat::Five) => Urgency::Decided(self.win_in(1)),
            Some(block)
                if position.count(own.other(), Threat::Five) == 1 && position.allows(block) =>
            {
                Urgency::Block(block)
            }
            Some(_) => Urgency::Decided(-self.win_in(2)),
            None if has(Threat::OpenFour) => Urgency::Decided(self.win_in(3)),
            None if (has(Threat::FourAndThree) || has(Threat::DoubleThree))
                && position.fours(own.other()).is_empty() =>
            {
                Urgency::Decided(self.win_in(5))
            }
            None => Urgency::None,
        }
    }

    /// The value of a win for the side to move by a run of at most `length` fours, all among `within`
    /// for the first. A likely run may end in any threat that wins.
    pub(super) fn run(
        &mut self,
        length: usize,
        breadth: Breadth,
        within: Squares,
    ) -> Option<Value> {
        let (own, key) = (self.position.turn(), self.position.key() ^ RUN_KEY);
        let fours = self.position.fours(own);
        let moves = match self.urgency() {
            Urgency::Decided(value) if value < 0 => return None,
            Urgency::Decided(value)
                if breadth == Breadth::Likely
                    || value >= self.win_in(1 + 2 * length.min(1) as i32) =>
            {
                return Some(value);
            }
            Urgency::Block(block) => fours & block.into(),
            // A bare four is of use where its block may be forbidden.
            _ if breadth == Breadth::Every
                || self.shape.limit(own.other()) >= Limit::NoDoubleThree =>
            {
                fours & within
            }
            _ => (fours & within)
                .filter(|&it| self.position.rating(it, own).threat > Threat::Four)
                .collect(),
        };
        let has_failed =
            |table: &super::Table| table.get(key).is_some_and(|it| it.depth >= length as i32);
        if length == 0 || moves.is_empty() || (breadth == Breadth::Every && has_failed(&self.table))
        {
            return None;
        }
        let won = moves
            .into_iter()
            .find_map(|four| self.run_from(four, length, breadth));
        if won.is_none() && breadth == Breadth::Every && !self.is_spent() {
            self.table.put(
                key,
                super::Entry {
                    value: 0,
                    bound: super::Bound::Exact,
                    depth: length as i32,
                    best: None,
                },
            );
        }
        won
    }

    /// The value of a win by a likely run, which is all that a leaf looks for.
    pub(super) fn leaf_run(&mut self) -> Option<Value> {
        const MOST_FOURS: usize = 12;
        self.run(MOST_FOURS, Breadth::Likely, self.everywhere)
    }

    /// As [`Search::run`], for the run that starts with `four`.
    pub(super) fn run_from(
        &mut self,
        four: Square,
        length: usize,
        breadth: Breadth,
    ) -> Option<Value> {
        if !self.position.allows(four) || self.is_spent() {
            return None;
        }
        self.after(four, |search| match search.urgency() {
            Urgency::Decided(value) => (value < 0).then_some(-value),
            Urgency::Block(block) => search.after(block, |search| {
                let within = match breadth {
                    Breadth::Likely => search.position.in_line_with_move(2),
                    Breadth::Every => search.everywhere,
                };
                search.run(length - 1, breadth, within)
            }),
            Urgency::None => None,
        })
    }
}
