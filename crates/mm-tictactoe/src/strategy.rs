use std::fmt;

use mm_words::{Text, say};

use crate::proof::{Field, Prover};
use crate::search::Search;
use crate::shape::DIRECTIONS;
use crate::{Board, Shape, Square, Squares, minimax};

/// The budget of search steps for a move of `perfect`, or for a hint.
pub(crate) const STEPS_FOR_A_PROOF: u64 = 400_000;

/// The steps for a move of `strong`.
const STEPS_OF_STRONG: u64 = 30_000;
/// The steps for a move of `master`. A browser may be on a phone, so it takes fewer there.
pub(crate) const STEPS_OF_MASTER: u64 = if cfg!(target_arch = "wasm32") {
    1_000_000
} else {
    2_500_000
};

/// A random number, by which a strategy varies its play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Whim(pub u64);

impl Whim {
    fn pick(self, mut squares: Squares) -> Option<Square> {
        squares.nth(self.0.checked_rem(squares.len() as u64)? as usize)
    }
}

/// A way for the computer to play.
pub trait Strategy: fmt::Debug + Send + Sync {
    /// The strategy's name for `--x` and `--o`.
    fn name(&self) -> &'static str;

    /// A few words for a menu. By default, the catalogue has them under the strategy's name.
    fn about(&self) -> Text {
        say!(
            "contender-about",
            name = Text::key(self.name()),
            about = self.name()
        )
    }

    /// The best legal moves, all rated equally: at least one, unless the game is over.
    fn choices(&self, board: Board) -> Squares;

    /// Its move, which `whim` chooses among those that are about as good.
    fn think(&self, board: Board, whim: Whim) -> Thought {
        Thought::own(whim.pick(self.choices(board)))
    }
}

/// The result of [`Strategy::think`].
#[derive(Clone, Copy, Debug)]
pub struct Thought {
    /// The move, unless the game is over.
    pub square: Option<Square>,
    /// The fallback strategy that chose it, if there was one.
    pub stand_in: Option<&'static dyn Strategy>,
}

impl Thought {
    fn own(square: Option<Square>) -> Self {
        Self {
            square,
            stand_in: None,
        }
    }
}

/// Every strategy. Options and menus are built from this list, so a new one goes at its end.
pub static STRATEGIES: &[&dyn Strategy] = &[
    &Random, &Greedy, &Perfect, &STRONG, &Steady, &Casual, &MASTER,
];

fn first_with_any<const N: usize>(preferences: [Squares; N]) -> Option<Squares> {
    preferences.into_iter().find(|&squares| !squares.is_empty())
}

/// The moves that win at once, or else those that block a line, or else any trap.
fn urgent(board: Board) -> Option<Squares> {
    first_with_any([
        board.threats(board.turn()),
        board.threats(board.turn().other()) & board.moves(),
        board.traps(),
    ])
}

/// Plays anywhere.
#[derive(Clone, Copy, Debug)]
pub struct Random;

impl Strategy for Random {
    fn name(&self) -> &'static str {
        "random"
    }

    fn choices(&self, board: Board) -> Squares {
        board.moves()
    }
}

/// Wins if it can, else blocks, else plays anywhere.
#[derive(Clone, Copy, Debug)]
pub struct Greedy;

impl Strategy for Greedy {
    fn name(&self) -> &'static str {
        "greedy"
    }

    fn choices(&self, board: Board) -> Squares {
        urgent(board).unwrap_or(board.moves())
    }
}

/// Plays a move that is proven to keep the result, or falls back on [`STRONG`] if it can prove none.
/// On 3 × 3 it also takes the quickest win, and delays a forced loss.
#[derive(Clone, Copy, Debug)]
pub struct Perfect;

impl Strategy for Perfect {
    fn name(&self) -> &'static str {
        "perfect"
    }

    fn choices(&self, board: Board) -> Squares {
        proven_moves(board).unwrap_or_else(|| STRONG.choices(board))
    }

    fn think(&self, board: Board, whim: Whim) -> Thought {
        match proven_moves(board) {
            Some(moves) => Thought::own(whim.pick(moves)),
            None => Thought {
                stand_in: Some(&STRONG),
                ..STRONG.think(board, whim)
            },
        }
    }
}

fn proven_moves(board: Board) -> Option<Squares> {
    let square = match board.shape() {
        Shape::CLASSIC => return Some(minimax::best(board)),
        shape if shape.rule().is_some() => {
            let finding = Search::new(shape, STEPS_FOR_A_PROOF).find(board, STEPS_FOR_A_PROOF);
            finding.winner.map(|_| finding.square)?
        }
        _ => Prover::new(STEPS_FOR_A_PROOF).solve(board)?.square,
    };
    Some(square.into_iter().collect())
}

/// The move that `search` chooses in so many `steps`.
pub(crate) fn move_of(mut search: Search<'_>, board: Board, steps: u64) -> Option<Square> {
    // The whim decides the first moves, and a block needs no search.
    let is_plain = board.shape().squares().len() - board.free().len() < 2
        || !board.threats(board.turn().other()).is_empty();
    search
        .find(
            board,
            if is_plain {
                steps.min(STEPS_OF_STRONG)
            } else {
                steps
            },
        )
        .square
}

/// Looks ahead on any board, for a number of steps.
#[derive(Clone, Copy, Debug)]
pub struct Searching {
    name: &'static str,
    steps: u64,
}

/// It never misses a run of up to five threats that wins, for either side.
pub const STRONG: Searching = Searching {
    name: "strong",
    steps: STEPS_OF_STRONG,
};

/// It searches for about a second.
pub const MASTER: Searching = Searching {
    name: "master",
    steps: STEPS_OF_MASTER,
};

impl Strategy for Searching {
    fn name(&self) -> &'static str {
        self.name
    }

    fn choices(&self, board: Board) -> Squares {
        self.think(board, Whim(0)).square.into_iter().collect()
    }

    fn think(&self, board: Board, whim: Whim) -> Thought {
        let search = Search::new(board.shape(), self.steps).varied(whim);
        Thought::own(move_of(search, board, self.steps))
    }
}

/// Wins if it can, else blocks, else plays where most lines are built or blocked. It does not look
/// ahead.
#[derive(Clone, Copy, Debug)]
pub struct Steady;

impl Strategy for Steady {
    fn name(&self) -> &'static str {
        "steady"
    }

    fn choices(&self, board: Board) -> Squares {
        urgent(board).unwrap_or_else(|| {
            let moves = Field::new(board).by_promise(board.moves(), board.turn());
            let Some(&(_, most)) = moves.first() else {
                return board.moves();
            };
            // Gomoku has so many squares that few are within a tenth of the best.
            let tenths = board.shape().rule().map_or(9, |_| 8);
            let good = moves
                .iter()
                .filter(|&&(_, worth)| worth >= most * tenths / 10);
            good.map(|&(square, _)| square).collect()
        })
    }
}

/// Wins if it can, and blocks a line across or down, but overlooks a diagonal. Else it plays beside
/// the marks that are there.
#[derive(Clone, Copy, Debug)]
pub struct Casual;

impl Strategy for Casual {
    fn name(&self) -> &'static str {
        "casual"
    }

    fn choices(&self, board: Board) -> Squares {
        let (turn, shape) = (board.turn(), board.shape());
        let is_straight = |&square: &Square| {
            let blocks = |&way| !board.line_along(square, turn.other(), way).is_empty();
            DIRECTIONS[..2].iter().any(blocks)
        };

        let moves = board.moves();
        let beside = |marks: Squares| shape.beside(marks) & moves;
        let preferences = [
            board.threats(turn),
            (board.threats(turn.other()) & moves)
                .filter(is_straight)
                .collect(),
            board.traps(),
            beside(board.held(turn)) & beside(board.held(turn.other())),
            beside(board.held(turn.other()).with(shape.centre())),
        ];
        first_with_any(preferences).unwrap_or(moves)
    }
}
