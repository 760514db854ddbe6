//! Where a game was lost, and where a win was passed up, as far as that can be proven.

use crate::proof::Prover;
use crate::search::Search;
use crate::strategy::STEPS_OF_MASTER;
use crate::{Board, Mark, Outcome, Shape, Square, Squares};

/// The steps of the prover for one question about one position. They are enough for every position of 3 × 3.
const STEPS: u64 = 30_000;
/// Once the prover has taken this many steps, it looks only for runs of threats.
const TOTAL_STEPS: u64 = 400_000;
/// The search takes this share of the steps that it has left for one question, so that those about
/// the end of a game get the most.
const SHARE: u64 = 10;
/// The fewest steps that it takes for one.
const FEWEST_STEPS: u64 = 5_000;

/// How a move let the opponent win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// The opponent could force a win after it, and not after any of the better moves.
    Lost,
    /// The opponent could force a win after it. No such win was found after the better move.
    AllowedWin,
}

/// One move of a [`Review`].
#[derive(Clone, Debug, PartialEq, Eq)]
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
    /// The moves of both sides in one forced win: from `win` if there is one, and else from the
    /// reply to a fault. It may be empty.
    pub line: Vec<Square>,
}

impl ReviewedMove {
    /// The position after the move.
    pub fn after(&self) -> Board {
        self.before.after(self.square)
    }

    /// The position from which its `line` is played.
    pub fn start_of_line(&self) -> Board {
        self.win.map_or(self.after(), |_| self.before)
    }
}

/// A game, move by move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    /// The moves, as far as they are legal.
    pub moves: Vec<ReviewedMove>,
}

/// What answers the questions of a review.
struct Judge {
    /// There is none for Gomoku.
    prover: Option<Prover<'static>>,
    search: Search<'static>,
    /// The side that the search has proven to win on each board that it has been asked about.
    winners: Vec<(Board, Option<Mark>)>,
}

impl Judge {
    fn new(shape: Shape) -> Self {
        Self {
            prover: shape.rule().is_none().then(|| Prover::new(0)),
            search: Search::new(shape, STEPS_OF_MASTER),
            winners: Vec::new(),
        }
    }

    /// The prover, with the steps for one more question.
    fn prover(&mut self) -> Option<&mut Prover<'static>> {
        let prover = self.prover.as_mut()?;
        prover.allow(if prover.steps() < TOTAL_STEPS {
            STEPS
        } else {
            0
        });
        Some(prover)
    }

    /// The steps of the search for one more question.
    fn steps(&self) -> u64 {
        (STEPS_OF_MASTER.saturating_sub(self.search.steps()) / SHARE).max(FEWEST_STEPS)
    }

    fn is_proven_win(&mut self, board: Board, mark: Mark) -> bool {
        if let Some(prover) = self.prover() {
            return prover.can_win(board, mark) == Some(true);
        }
        let known = self.winners.iter().find(|it| it.0 == board).map(|it| it.1);
        let winner = known.unwrap_or_else(|| self.search.find(board, self.steps()).winner);
        self.winners
            .extend(known.is_none().then_some((board, winner)));
        winner == Some(mark)
    }

    /// Takes it as proven that the side to move can force a win on `board`.
    fn note_win(&mut self, board: Board) {
        match self.prover() {
            Some(prover) => prover.note_win(board, board.turn()),
            None => self.winners.push((board, Some(board.turn()))),
        }
    }

    fn winning_move(&mut self, board: Board) -> Option<Square> {
        match self.prover() {
            Some(prover) => prover.winning_move(board),
            None => self.line(board).first().copied(),
        }
    }

    /// A forced win for the side to move on `board`, which is known to have one.
    fn line(&mut self, board: Board) -> Vec<Square> {
        self.search
            .win_for(board.turn(), board, STEPS_OF_MASTER / SHARE)
            .unwrap_or_default()
    }

    /// What to play in place of a move that loses; `None` if every move is proven to lose.
    fn way_out(&mut self, board: Board, played: Square) -> Option<(Fault, Squares)> {
        let opponent = board.turn().other();
        if self.is_proven_win(board, opponent) {
            return None;
        }
        if let Some(prover) = self.prover() {
            let holds =
                |&square: &Square| prover.can_win(board.after(square), opponent) == Some(false);
            let holds: Squares = board.moves().filter(holds).collect();
            if !holds.is_empty() {
                return Some((Fault::Lost, holds));
            }
        }
        let others = board.moves().without(played);
        let finding = self.search.find_among(board, others, self.steps());
        if others.is_empty() || finding.winner == Some(opponent) {
            self.winners.insert(0, (board, Some(opponent)));
            return None;
        }
        let better = finding
            .square
            .filter(|&it| !self.is_proven_win(board.after(it), opponent))?;
        Some((Fault::AllowedWin, better.into()))
    }

    fn judge(&mut self, played: &mut ReviewedMove) {
        let (before, after, mark) = (played.before, played.after(), played.before.turn());
        let loses = self.is_proven_win(after, mark.other());
        let wins = !loses && self.is_proven_win(after, mark);
        if loses && let Some((fault, better)) = self.way_out(before, played.square) {
            (played.fault, played.better) = (Some(fault), better);
        }
        if wins {
            self.note_win(before);
        }
        let is_slow =
            after.outcome() != Some(Outcome::Win(mark)) && !before.threats(mark).is_empty();
        if (!wins || is_slow) && self.is_proven_win(before, mark) {
            played.win = self
                .winning_move(before)
                .filter(|&square| square != played.square);
        }
        played.line = match played.win {
            Some(win) => {
                let rest = self
                    .search
                    .win_for(mark, before.after(win), STEPS_OF_MASTER / SHARE);
                rest.map_or(Vec::new(), |rest| [vec![win], rest].concat())
            }
            None => played.fault.map_or(Vec::new(), |_| self.line(after)),
        };
    }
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
                line: Vec::new(),
            })
        });
        let (mut moves, mut judge) = (Vec::from_iter(played), Judge::new(start.shape()));
        // Work backwards, so that the proof of each position helps with the one before it.
        moves
            .iter_mut()
            .rev()
            .for_each(|played| judge.judge(played));
        Self { moves }
    }

    /// The index of the last move by which `mark` let the opponent force a win.
    pub fn losing_move(&self, mark: Mark) -> Option<usize> {
        self.moves
            .iter()
            .rposition(|it| it.before.turn() == mark && it.fault.is_some())
    }
}
