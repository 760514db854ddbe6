//! Where a game was lost, and where a win was passed up, as far as that can be proven.

use crate::search::{Prover, safe_moves};
use crate::{Board, Mark, Square, Squares};

/// The steps for one question about one position. They are enough for every position of 3 × 3.
const STEPS: u64 = 30_000;
/// Once a review has taken this many steps, it looks only for runs of threats.
const TOTAL_STEPS: u64 = 400_000;

/// How a move let the opponent win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// The opponent could force a win after it, and not after any of the better moves.
    Lost,
    /// The opponent could force a win after it. No such win was found after the better move.
    AllowedWin,
}

/// One move of a [`Review`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ReviewedMove {
    /// The position before the move.
    pub before: Board,
    /// The square that was played.
    pub square: Square,
    /// How the move let the opponent win, if that is proven.
    pub fault: Option<Fault>,
    /// The better moves, if this one has a fault.
    pub better: Squares,
    /// Another move that wins by force, if this one is not proven to or has put off a win in one.
    pub win: Option<Square>,
}

impl ReviewedMove {
    /// The position after the move.
    pub fn after(self) -> Board {
        self.before.after(self.square)
    }
}

/// A game, move by move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    /// The moves, as far as they are legal.
    pub moves: Vec<ReviewedMove>,
}

/// Gives `prover` the steps for one more question.
fn refilled<'a, 'b>(prover: &'a mut Prover<'b>) -> &'a mut Prover<'b> {
    let has_steps_left = prover.steps() < TOTAL_STEPS;
    prover.allow(if has_steps_left { STEPS } else { 0 });
    prover
}

fn is_proven_win(prover: &mut Prover<'_>, board: Board, mark: Mark) -> bool {
    refilled(prover).can_win(board, mark) == Some(true)
}

/// What to play in place of a move that loses; `None` if every move is proven to lose.
fn way_out(prover: &mut Prover<'_>, board: Board, played: Square) -> Option<(Fault, Squares)> {
    let opponent = board.turn().other();
    if is_proven_win(prover, board, opponent) {
        return None;
    }
    let prover = refilled(prover);
    let holds = |&square: &Square| prover.can_win(board.after(square), opponent) == Some(false);
    let holds: Squares = board.moves().filter(holds).collect();
    if !holds.is_empty() {
        return Some((Fault::Lost, holds));
    }
    let mut others = safe_moves(board).into_iter().filter(|&it| it != played);
    let better = others.find(|&other| !is_proven_win(prover, board.after(other), opponent))?;
    Some((Fault::AllowedWin, better.into()))
}

impl Review {
    /// Reviews the game that `squares` make from `start`.
    pub fn of(start: Board, squares: &[Square]) -> Self {
        let played = squares.iter().scan(start, |board, &square| {
            let before = std::mem::replace(board, board.play(square).ok()?);
            Some(ReviewedMove {
                before,
                square,
                fault: None,
                better: Squares::default(),
                win: None,
            })
        });
        let mut moves: Vec<ReviewedMove> = played.collect();
        let prover = &mut Prover::new(0);
        // Work backwards, so that the proof of each position helps with the one before it.
        for played in moves.iter_mut().rev() {
            let (before, after, mark) = (played.before, played.after(), played.before.turn());
            let loses = is_proven_win(prover, after, mark.other());
            let wins = !loses && is_proven_win(prover, after, mark);
            if loses && let Some((fault, better)) = way_out(prover, before, played.square) {
                (played.fault, played.better) = (Some(fault), better);
            }
            if wins {
                prover.note_win(before, mark);
            }
            let is_slow = !after.is_won && !before.threats(mark).is_empty();
            if (!wins || is_slow) && is_proven_win(prover, before, mark) {
                let win = refilled(prover).winning_move(before);
                played.win = win.filter(|&square| square != played.square);
            }
        }
        Self { moves }
    }

    /// The index of the last move by which `mark` let the opponent force a win.
    pub fn losing_move(&self, mark: Mark) -> Option<usize> {
        self.moves
            .iter()
            .rposition(|it| it.before.turn() == mark && it.fault.is_some())
    }
}
