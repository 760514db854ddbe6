//! Where a game was lost, and where a win was passed up, as far as that can be proven.

use std::fmt;

use crate::search::{Prover, safe_moves};
use crate::{Board, Mark, Shape, Square, Squares};

/// The steps for one question about one position. They are enough for every position of 3 × 3.
const STEPS: u64 = 30_000;
/// Once a review has taken so many steps, it looks only for runs of threats.
const STEPS_IN_ALL: u64 = 400_000;

/// How a move let the opponent win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fault {
    /// The opponent could force a win after it, and not after any of the better moves.
    Lost,
    /// The opponent could force a win after it. No such win was found after the better move.
    AllowedWin,
}

/// One move of a [`Review`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReviewedMove {
    /// The position in which it was played.
    pub before: Board,
    /// Where it was played.
    pub square: Square,
    /// How it let the opponent win, if it is proven to have.
    pub fault: Option<Fault>,
    /// What to play in its place, if it has a fault.
    pub better: Squares,
    /// Another move that wins by force, if this one is not proven to or has put off a win in one.
    pub win: Option<Square>,
}

impl ReviewedMove {
    /// The position that it led to.
    pub fn after(self) -> Board {
        self.before.after(self.square)
    }
}

/// A game, move by move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Review {
    /// The moves, as far as they are legal.
    pub moves: Vec<ReviewedMove>,
}

struct Judge {
    prover: Prover<'static>,
}

impl Judge {
    fn can_win(&mut self, board: Board, mark: Mark) -> Option<bool> {
        self.ready().can_win(board, mark)
    }

    /// The prover, with the steps for one more question.
    fn ready(&mut self) -> &mut Prover<'static> {
        self.prover.allow(if self.prover.steps() < STEPS_IN_ALL {
            STEPS
        } else {
            0
        });
        &mut self.prover
    }

    /// A move by which the side to move is proven to win.
    fn winning_move(&mut self, board: Board) -> Option<Square> {
        self.can_win(board, board.turn()).filter(|&wins| wins)?;
        self.ready().winning_move(board)
    }

    /// What to play in place of a move that loses; `None` if every move is proven to.
    fn way_out(&mut self, board: Board, played: Square) -> Option<(Fault, Squares)> {
        let opponent = board.turn().other();
        if self.can_win(board, opponent) == Some(true) {
            return None;
        }
        let prover = self.ready();
        let holds = |&square: &Square| prover.can_win(board.after(square), opponent) == Some(false);
        let holds: Squares = board.moves().filter(holds).collect();
        if !holds.is_empty() {
            return Some((Fault::Lost, holds));
        }
        let mut others = safe_moves(board)
            .into_iter()
            .filter(|&other| other != played);
        let better =
            others.find(|&other| self.can_win(board.after(other), opponent) != Some(true))?;
        Some((Fault::AllowedWin, better.into()))
    }
}

impl Review {
    /// The review of the game that `squares` make from `start`.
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
        let mut judge = Judge {
            prover: Prover::new(0),
        };
        // From the end, so that what is proven of each position serves the one before it.
        for played in moves.iter_mut().rev() {
            let (before, after, mark) = (played.before, played.after(), played.before.turn());
            let loses = judge.can_win(after, mark.other()) == Some(true);
            let wins = !loses && judge.can_win(after, mark) == Some(true);
            let is_slow = !after.is_won && !before.threats(mark).is_empty();
            let found = loses
                .then(|| judge.way_out(before, played.square))
                .flatten();
            if wins {
                judge.prover.note_win(before, mark);
            }
            played.win = (!wins || is_slow)
                .then(|| judge.winning_move(before))
                .flatten()
                .filter(|&it| it != played.square);
            if let Some((fault, better)) = found {
                (played.fault, played.better) = (Some(fault), better);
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

    /// That move, if the game is proven to have been safe until then.
    pub fn blunder(&self, mark: Mark) -> Option<Blunder> {
        let index = self.losing_move(mark)?;
        let ReviewedMove {
            before,
            square: played,
            fault,
            better: holds,
            ..
        } = self.moves[index];
        (fault == Some(Fault::Lost)).then_some(Blunder {
            mark,
            number: index + 1,
            played,
            holds,
            shape: before.shape(),
        })
    }
}

/// The move that turned a game that could be held into a lost one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Blunder {
    /// Who made it.
    pub mark: Mark,
    /// Which move of the game it was, counting both sides from 1.
    pub number: usize,
    /// Where it was played.
    pub played: Square,
    /// The moves that are proven to hold.
    pub holds: Squares,
    /// The board that it was played on.
    pub shape: Shape,
}

impl Blunder {
    /// The last such move by `mark` in the game that `moves` make from `start`.
    pub fn find(start: Board, moves: &[Square], mark: Mark) -> Option<Self> {
        Some(Review::of(start, moves))
            .filter(|review| review.moves.len() == moves.len())?
            .blunder(mark)
    }
}

impl fmt::Display for Blunder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let holds: Vec<String> = self.holds.map(|square| self.shape.name(square)).collect();
        let (mark, number, played) = (self.mark, self.number, self.shape.name(self.played));
        write!(
            f,
            "{mark} lost it at move {number}, on square {played}. Square {} would have held the game.",
            holds.join(" or ")
        )
    }
}
