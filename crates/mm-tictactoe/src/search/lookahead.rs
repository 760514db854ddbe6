//! The move of `strong`: runs of threats first, and then a narrow search that deepens until its
//! steps are used up.

use std::cmp::Reverse;

use super::{Field, Forcing};
use crate::{Board, Mark, Square, Squares};

const STEPS: u64 = 400_000;
/// The moves that are searched at the root, and below it.
const ROOT_WIDTH: usize = 14;
const WIDTH: usize = 7;
/// The longest run that is looked for below the root.
const SHORT_RUN: usize = 3;
/// How many threats of its own a side may spend on the way to a defence.
const COUNTER_THREATS: usize = 2;
const DEEPEST: usize = 12;
const WON: i32 = 1_000_000;

#[derive(Default)]
struct Lookahead {
    forcing: Forcing,
}

/// The moves that look best, and equally so.
pub(crate) fn strongest(board: Board) -> Squares {
    if board.outcome().is_some() {
        return Squares::default();
    }
    let (field, turn, mut search) = (&mut Field::new(board), board.turn(), Lookahead::default());
    if let Some(run) = search.forcing.shortest(field, turn) {
        return run.first.into();
    }
    match search.safe_moves(field, turn)[..] {
        [] => board.moves(),
        [only] => only.into(),
        ref moves => search.best_of(field, turn, moves),
    }
}

/// The most promising moves that leave the other side no run, or else the most stubborn one.
pub(crate) fn safe_moves(board: Board) -> Vec<Square> {
    Lookahead::default().safe_moves(&mut Field::new(board), board.turn())
}

impl Lookahead {
    /// The moves that are worth a search. None leaves the other side a run, unless all do.
    fn safe_moves(&mut self, field: &mut Field, turn: Mark) -> Vec<Square> {
        let Some(run) = self.forcing.shortest(field, turn.other()) else {
            // Only a threat can give the other side a run that it has not got already, by the reply.
            let moves = field.promising(field.free(), turn);
            let threats = field.forcing_moves(turn);
            let is_safe = |&square: &Square| {
                !threats.contains(square) || !self.leaves_a_run(field, turn, square)
            };
            return moves.into_iter().filter(is_safe).take(ROOT_WIDTH).collect();
        };
        let moves = field.promising(run.defences(field, turn), turn);
        for threats in 0..=COUNTER_THREATS {
            let stops = |&square: &Square| self.stops_every_run(field, turn, square, threats);
            let safe = Vec::from_iter(moves.iter().copied().filter(stops).take(ROOT_WIDTH));
            if !safe.is_empty() {
                return safe;
            }
        }
        let delays = |&square: &Square| !self.leaves_a_run(field, turn, square);
        let delay = moves.iter().copied().find(delays);
        Vec::from_iter(delay.or_else(|| self.forcing.longest_defence(field, turn, &moves)))
    }

    fn leaves_a_run(&mut self, field: &mut Field, turn: Mark, square: Square) -> bool {
        field.with(square, turn, |field| {
            self.forcing.shortest(field, turn.other()).is_some()
        })
    }

    /// A threat only puts a run off, so after it there must still be a defence, using at most
    /// `threats` threats in all.
    fn stops_every_run(
        &mut self,
        field: &mut Field,
        turn: Mark,
        square: Square,
        threats: usize,
    ) -> bool {
        let is_a_threat = field.forcing_moves(turn).contains(square);
        if (is_a_threat && (threats == 0 || self.forcing.steps > STEPS))
            || self.leaves_a_run(field, turn, square)
        {
            return false;
        }
        field.with(square, turn, |field| {
            let Some(reply) = field.threats(turn).next() else {
                return true;
            };
            field.with(reply, turn.other(), |field| {
                self.forcing
                    .shortest(field, turn.other())
                    .is_none_or(|run| {
                        run.defences(field, turn)
                            .any(|next| self.stops_every_run(field, turn, next, threats - 1))
                    })
            })
        })
    }

    fn best_of(&mut self, field: &mut Field, turn: Mark, moves: &[Square]) -> Squares {
        let mut rated: Vec<(Square, i32)> = moves.iter().map(|&square| (square, 0)).collect();
        let mut best = moves[0].into();
        for depth in 0..DEEPEST {
            let mut top = -2 * WON;
            for (square, value) in &mut rated {
                // The window is one wider than it need be, so that equal moves are seen to be equal.
                match field.with(*square, turn, |field| {
                    self.value(field, turn.other(), depth, -2 * WON, 1 - top)
                }) {
                    Some(reply) => *value = -reply,
                    None => return best,
                }
                top = top.max(*value);
            }
            rated.sort_by_key(|&(_, value)| Reverse(value));
            let tied = rated.iter().filter(|&&(_, value)| value == top);
            best = tied.map(|&(square, _)| square).collect();
            if top.abs() >= WON {
                break;
            }
        }
        best
    }

    /// The alpha-beta value for the side to move, or `None` once the steps are used up. A sooner
    /// win is worth more.
    fn value(
        &mut self,
        field: &mut Field,
        turn: Mark,
        depth: usize,
        mut alpha: i32,
        beta: i32,
    ) -> Option<i32> {
        if self.forcing.steps > STEPS {
            return None;
        }
        let won = WON + field.free().len() as i32;
        if let Some(run) = self.forcing.within(field, turn, SHORT_RUN) {
            return Some(won - 2 * run.length as i32);
        }
        let to_block = field.threats(turn.other());
        let (squares, depth) = match (to_block.len(), depth) {
            (0, 0) => return Some(field.outlook(turn)),
            (0, _) => match self.forcing.within(field, turn.other(), 1) {
                Some(fork) => (fork.defences(field, turn), depth - 1),
                None => (field.free(), depth - 1),
            },
            (1, _) => (to_block, depth),
            _ => return Some(1 - won),
        };
        self.forcing.steps += squares.len() as u64 / 8;
        let mut best = None;
        for square in field.promising(squares, turn).into_iter().take(WIDTH) {
            let value = -field.with(square, turn, |field| {
                self.value(field, turn.other(), depth, -beta, -alpha)
            })?;
            (best, alpha) = (best.max(Some(value)), alpha.max(value));
            if alpha >= beta {
                break;
            }
        }
        Some(best.unwrap_or(0))
    }
}
