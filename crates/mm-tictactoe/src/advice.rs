use crate::proof::{Field, Prover};
use crate::search::Search;
use crate::strategy::{STEPS_FOR_A_PROOF, STEPS_OF_MASTER};
use crate::{Board, Mark, Outcome, Shape, Square, Squares, minimax};

/// With more squares free than this, a hint rests on the search alone, which also proves wins.
const MOST_FREE_FOR_A_PROOF: usize = 64;

/// Why a move is advised. On 3 × 3, the strongest reason comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reason {
    /// The move completes a line.
    Wins,
    /// The move makes two threats at once.
    Forks,
    /// The move makes a threat that the opponent is forbidden to block.
    Traps,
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

/// What the search of `master` finds of a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis {
    /// The best move, unless the game is over.
    pub best: Option<Square>,
    /// If the side to move is proven to win, the moves of both sides in one such game, to its end.
    pub win: Option<Vec<Square>>,
    /// Whether the game goes on, and the side to move is proven to lose it.
    pub is_lost: bool,
}

impl Analysis {
    /// Searches `board`.
    pub fn of(board: Board) -> Self {
        let mut search = Search::new(board.shape(), STEPS_OF_MASTER);
        let (finding, turn) = (search.find(board, STEPS_OF_MASTER), board.turn());
        let win = (finding.winner == Some(turn))
            .then(|| search.win_for(turn, board, STEPS_OF_MASTER))
            .flatten();
        Self {
            best: win
                .as_ref()
                .map_or(finding.square, |win| win.first().copied()),
            win,
            is_lost: finding.square.is_some() && finding.winner == Some(turn.other()),
        }
    }
}

/// The lines that `mark` would threaten in its shortest run, if it were to move and has one.
fn lines_of_run(search: &mut Search<'_>, mut board: Board, mark: Mark) -> Option<Squares> {
    let mut lines = board.threatened_lines(mark);
    for (side, square) in search
        .run_of(mark, board)
        .filter(|_| board.shape() != Shape::CLASSIC)?
    {
        if !board.lines_through(square, side).is_empty() {
            break;
        }
        board = board.with(side, square);
        lines = lines | board.threatened_lines(mark);
    }
    Some(lines)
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
            let search = &mut Search::new(board.shape(), 0);
            let options = minimax::best(board)
                .map(|square| Self::to_play(search, board, square, Some(outcome)));
            return options.min_by_key(|advice| (advice.reason, advice.square != Square::CENTRE));
        }
        // Gomoku has the stronger opponents, so its hints look further.
        let steps = STEPS_OF_MASTER / board.shape().rule().map_or(4, |_| 2);
        let search = &mut Search::new(board.shape(), steps);
        let may_be_proven = board.free().len() <= MOST_FREE_FOR_A_PROOF;
        let proof = may_be_proven.then(|| Prover::new(STEPS_FOR_A_PROOF).solve(board));
        let (square, proven) = match proof.flatten() {
            Some(solution) => (solution.square?, Some(solution.outcome)),
            None => {
                let finding = search.find(board, steps);
                (finding.square?, finding.winner.map(Outcome::Win))
            }
        };
        Some(Self::to_play(search, board, square, proven))
    }

    /// Finds the reason for playing `square`. `proven` is the result under perfect play, if known.
    fn to_play(
        search: &mut Search<'_>,
        board: Board,
        square: Square,
        proven: Option<Outcome>,
    ) -> Self {
        let (mark, after, shape) = (board.turn(), board.after(square), board.shape());
        let mut run = |board: Board, mark| lines_of_run(search, board, mark);
        let blocked = board.lines_through(square, mark.other());
        let none = Squares::default();
        let built = || Field::new(board).fullest_windows(square, mark);
        let is_won = proven == Some(Outcome::Win(mark));
        let (reason, lines) = match proven {
            _ if after.is_won => (Reason::Wins, after.winning_line()),
            Some(Outcome::Win(_))
                if !is_won
                    && (shape == Shape::CLASSIC || board.threats(mark.other()).len() != 1) =>
            {
                let theirs = run(board, mark.other()).unwrap_or(none);
                (
                    Reason::DelaysLoss,
                    board.threatened_lines(mark.other()) | theirs,
                )
            }
            _ if is_won && after.threats(mark).len() > 1 => {
                (Reason::Forks, after.threatened_lines(mark))
            }
            _ if is_won
                && let Some(foul) = after.threats(mark).find_map(|block| after.foul(block)) =>
            {
                (Reason::Traps, after.threatened_lines(mark) | foul.stones)
            }
            _ if !blocked.is_empty() => (Reason::Blocks, blocked),
            _ if let Some(lines) = run(board, mark) => (Reason::StartsRun, lines),
            _ if is_won => (Reason::ForcesWin, built()),
            _ if let Some(theirs) = run(board, mark.other())
                && after.threats(mark).is_empty()
                && run(after, mark.other()).is_none() =>
            {
                (Reason::StopsRun, theirs)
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
