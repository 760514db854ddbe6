use crate::search::{Field, Forcing, Prover, strongest};
use crate::strategy::STEPS_FOR_A_PROOF;
use crate::{Board, Outcome, Shape, Square, Squares, minimax};

/// Why a move is advised. On 3 × 3, the strongest reason comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reason {
    /// The move completes a line.
    Wins,
    /// The move makes two threats at once.
    Forks,
    /// The move stops the opponent's line.
    Blocks,
    /// The move leads to a win that cannot be stopped.
    ForcesWin,
    /// Best play from here is a draw.
    HoldsDraw,
    /// The game is lost against best play.
    DelaysLoss,
    /// The move is the first of a run of threats that wins.
    StartsRun,
    /// The opponent would otherwise have a fork, or a run of threats that wins.
    StopsRun,
    /// The move looks best, but nothing is proven.
    Builds,
}

/// A move, with its reason.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Advice {
    /// Where to play.
    pub square: Square,
    /// Why it is advised.
    pub reason: Reason,
    /// The squares of the lines that the reason refers to.
    pub lines: Squares,
    /// The shape of the board, which names the square.
    pub shape: Shape,
}

impl Advice {
    /// Advice for the side to move, or `None` if the game is over.
    pub fn on(board: Board) -> Option<Self> {
        if board.shape() == Shape::CLASSIC {
            let outcome = match minimax::value(board) {
                0 => Outcome::Draw,
                1.. => Outcome::Win(board.turn()),
                _ => Outcome::Win(board.turn().other()),
            };
            let options =
                minimax::best(board).map(|square| Self::to_play(board, square, Some(outcome)));
            return options.min_by_key(|advice| (advice.reason, advice.square != Square::CENTRE));
        }
        let (square, proven) = match Prover::new(STEPS_FOR_A_PROOF).solve(board) {
            Some(solution) => (solution.square?, Some(solution.outcome)),
            None => (strongest(board).next()?, None),
        };
        Some(Self::to_play(board, square, proven))
    }

    /// Finds the reason for playing `square`. `proven` is the result under perfect play, if known.
    fn to_play(board: Board, square: Square, proven: Option<Outcome>) -> Self {
        let (mark, after, shape) = (board.turn(), board.after(square), board.shape());
        let run = |board: Board, mark| {
            (shape != Shape::CLASSIC)
                .then(|| Forcing::default().shortest(&mut Field::new(board), mark))?
        };
        let blocked = board.lines_through(square, mark.other());
        let none = Squares::default();
        let threatened = |board: Board, mark| {
            Squares::union(board.threats(mark).map(|it| board.lines_through(it, mark)))
        };
        let built = || Field::new(board).fullest_windows(square, mark);
        let is_won = proven == Some(Outcome::Win(mark));
        let (reason, lines) = match proven {
            _ if after.is_won => (Reason::Wins, after.winning_line()),
            Some(Outcome::Win(_)) if !is_won => {
                let theirs = run(board, mark.other()).map_or(none, |run| run.lines);
                (Reason::DelaysLoss, threatened(board, mark.other()) | theirs)
            }
            _ if is_won && after.threats(mark).len() > 1 => {
                (Reason::Forks, threatened(after, mark))
            }
            _ if !blocked.is_empty() => (Reason::Blocks, blocked),
            _ if let Some(run) = run(board, mark) => (Reason::StartsRun, run.lines),
            _ if is_won => (Reason::ForcesWin, built()),
            _ if let Some(theirs) = run(board, mark.other())
                && after.threats(mark).is_empty()
                && run(after, mark.other()).is_none() =>
            {
                (Reason::StopsRun, theirs.lines)
            }
            Some(_) => (Reason::HoldsDraw, none),
            None => (Reason::Builds, built()),
        };
        Self {
            square,
            reason,
            lines,
            shape,
        }
    }
}
