//! Wins by a run of threats, each of which leaves the other side one reply.

use std::cmp::Reverse;

use super::make_room;
use super::{Field, Memo};
use crate::{Mark, Square, Squares};

/// A forced win by continuous threats.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Run {
    pub(crate) first: Square,
    /// The number of threats before the winning move.
    pub(crate) length: usize,
    /// The squares of every line that it threatens.
    pub(crate) lines: Squares,
    replies: Squares,
}

impl Run {
    /// Where `defender` might stop it by moving first: in its way, or towards a threat of their own.
    pub(super) fn defences(self, field: &Field, defender: Mark) -> Squares {
        (self.lines | field.within_reach(defender, self.replies)) & field.free()
    }
}

/// The search for runs, with its cache and its count of steps.
#[derive(Default)]
pub(crate) struct Forcing {
    /// For each position, the length up to which it has no run.
    failures: Memo<u8>,
    pub(super) steps: u64,
}

impl Forcing {
    /// The most threats in a run that is searched for.
    pub(crate) const LONGEST: usize = 5;
    const MAX_CACHED: usize = 1 << 20;

    /// The shortest run of `attacker`, if they were to move.
    pub(crate) fn shortest(&mut self, field: &mut Field, attacker: Mark) -> Option<Run> {
        (1..=Self::LONGEST).find_map(|length| self.within(field, attacker, length))
    }

    /// Of the `moves` that are in the way of the other side's shortest run, the first that leaves
    /// it the longest.
    pub(super) fn longest_defence(
        &mut self,
        field: &mut Field,
        turn: Mark,
        moves: &[Square],
    ) -> Option<Square> {
        let run = self.shortest(field, turn.other());
        let in_the_way = run.map_or(field.free(), |run| run.lines);
        let mut length = |square: Square| {
            let run = field.with(square, turn, |field| self.shortest(field, turn.other()));
            run.map_or(usize::MAX, |run| run.length)
        };
        let blocks = moves.iter().copied().filter(|&it| in_the_way.contains(it));
        blocks.min_by_key(|&square| Reverse(length(square)))
    }

    /// A run of `attacker` with at most `length` threats, if they were to move.
    pub(super) fn within(
        &mut self,
        field: &mut Field,
        attacker: Mark,
        length: usize,
    ) -> Option<Run> {
        self.steps += 1;
        if let Some(first) = field.threats(attacker).next() {
            return Some(Run {
                first,
                length: 0,
                lines: field.threatened_lines(attacker),
                replies: Squares::default(),
            });
        }
        let to_block = field.threats(attacker.other());
        let moves = match to_block.len() {
            0 => field.forcing_moves(attacker),
            1 => field.forcing_moves(attacker) & to_block,
            _ => return None,
        };
        if let Some(first) = fork(field, attacker, moves) {
            let lines = field.with(first, attacker, |field| field.threatened_lines(attacker));
            return Some(Run {
                first,
                length: 1,
                lines,
                replies: Squares::default(),
            });
        }
        if moves.is_empty() || length <= 1 {
            return None;
        }
        let key = field.key(attacker);
        if self.failures.get(&key) >= Some(&(length as u8)) {
            return None;
        }
        let run = moves.into_iter().find_map(|first| {
            field.with(first, attacker, |field| {
                let reply = field.threats(attacker).next()?;
                let lines = field.threatened_lines(attacker);
                let rest = field.with(reply, attacker.other(), |field| {
                    self.within(field, attacker, length - 1)
                })?;
                Some(Run {
                    first,
                    length: rest.length + 1,
                    lines: lines | rest.lines,
                    replies: rest.replies.with(reply),
                })
            })
        });
        make_room(&mut self.failures, Self::MAX_CACHED);
        self.failures
            .extend(run.is_none().then_some((key, length as u8)));
        run
    }
}

/// One of `moves` that makes two threats at once.
fn fork(field: &Field, attacker: Mark, moves: Squares) -> Option<Square> {
    // For each square, the other free square of a window that lacks just those two.
    let mut partners = [None; crate::square::MOST_SQUARES];
    field.lacking(attacker, 2).find_map(|window| {
        let mut free = window & field.free();
        let (one, other) = (free.next()?, free.next()?);
        let mut ways = [(one, other), (other, one)]
            .into_iter()
            .filter(|way| moves.contains(way.0));
        let is_forked = |&(square, partner): &(Square, Square)| {
            *partners[square.index()].get_or_insert(partner) != partner
        };
        ways.find(is_forked).map(|way| way.0)
    })
}
