use std::fmt;

use crate::search::{Field, Prover, strongest};
use crate::shape::DIRECTIONS;
use crate::{Board, Shape, Square, Squares, minimax};

/// The steps in which `perfect` must prove a move, and a hint its reason.
pub(crate) const STEPS_FOR_A_PROOF: u64 = 400_000;

/// A way for the computer to play.
pub trait Strategy: fmt::Debug + Send + Sync {
    /// What `--x` and `--o` call it.
    fn name(&self) -> &'static str;

    /// A few words for a menu.
    fn about(&self) -> &'static str;

    /// The legal moves that it likes equally: at least one, unless the game is over.
    fn choices(&self, board: Board) -> Squares;

    /// The same moves, and any other strategy that had to choose them.
    fn think(&self, board: Board) -> Thought {
        Thought {
            choices: self.choices(board),
            stand_in: None,
        }
    }
}

/// What a strategy has made of a position.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Thought {
    /// The moves that it likes equally.
    pub choices: Squares,
    /// The strategy that chose them, if it could not itself.
    pub stand_in: Option<&'static dyn Strategy>,
}

/// Every strategy. Options and menus are built from this list, so a new one goes at its end.
pub static STRATEGIES: &[&dyn Strategy] = &[&Random, &Greedy, &Perfect, &Strong, &Steady, &Casual];

/// The moves that win at once, or else those that block a line, if there are any.
fn urgent(board: Board) -> Option<Squares> {
    let mut threats = [board.turn(), board.turn().other()]
        .into_iter()
        .map(|mark| board.threats(mark));
    threats.find(|&squares| !squares.is_empty())
}

/// Plays anywhere.
#[derive(Clone, Copy, Debug)]
pub struct Random;

impl Strategy for Random {
    fn name(&self) -> &'static str {
        "random"
    }

    fn about(&self) -> &'static str {
        "the computer plays anywhere"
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

    fn about(&self) -> &'static str {
        "the computer wins or blocks when it can"
    }

    fn choices(&self, board: Board) -> Squares {
        urgent(board).unwrap_or(board.moves())
    }
}

/// Plays a move that is proven to keep the result, and where it can prove none has [`Strong`] stand in.
/// On 3 × 3 it also takes the quickest win, and delays a forced loss.
#[derive(Clone, Copy, Debug)]
pub struct Perfect;

impl Strategy for Perfect {
    fn name(&self) -> &'static str {
        "perfect"
    }

    fn about(&self) -> &'static str {
        "the computer never loses"
    }

    fn choices(&self, board: Board) -> Squares {
        self.think(board).choices
    }

    fn think(&self, board: Board) -> Thought {
        let proven = match board.shape() {
            Shape::CLASSIC => Some(minimax::best(board)),
            _ => Prover::new(STEPS_FOR_A_PROOF)
                .solve(board)
                .map(|it| it.square.into_iter().collect()),
        };
        match proven {
            Some(choices) => Thought {
                choices,
                stand_in: None,
            },
            None => Thought {
                choices: Strong.choices(board),
                stand_in: Some(&Strong),
            },
        }
    }
}

/// Looks ahead on any board. It never misses a run of up to five threats that wins, for either side.
#[derive(Clone, Copy, Debug)]
pub struct Strong;

impl Strategy for Strong {
    fn name(&self) -> &'static str {
        "strong"
    }

    fn about(&self) -> &'static str {
        "the computer looks ahead on any board"
    }

    fn choices(&self, board: Board) -> Squares {
        strongest(board)
    }
}

/// Wins if it can, else blocks, else plays where most lines are built or blocked. It does not look ahead.
#[derive(Clone, Copy, Debug)]
pub struct Steady;

impl Strategy for Steady {
    fn name(&self) -> &'static str {
        "steady"
    }

    fn about(&self) -> &'static str {
        "the computer builds and blocks, with no plan"
    }

    fn choices(&self, board: Board) -> Squares {
        urgent(board).unwrap_or_else(|| {
            let moves = Field::new(board).by_promise(board.moves(), board.turn());
            let Some(&(_, most)) = moves.first() else {
                return board.moves();
            };
            moves
                .iter()
                .filter(|it| it.1 >= most * 9 / 10)
                .map(|it| it.0)
                .collect()
        })
    }
}

/// Wins if it can, and blocks a line across or down, but overlooks a diagonal. Else it plays beside the marks that are there.
#[derive(Clone, Copy, Debug)]
pub struct Casual;

impl Strategy for Casual {
    fn name(&self) -> &'static str {
        "casual"
    }

    fn about(&self) -> &'static str {
        "the computer plays like a beginner"
    }

    fn choices(&self, board: Board) -> Squares {
        let (turn, shape) = (board.turn(), board.shape());
        let is_straight = |&square: &Square| {
            DIRECTIONS[..2]
                .iter()
                .any(|&way| !board.line_along(square, turn.other(), way).is_empty())
        };
        let beside = |marks: Squares| {
            let ways = || {
                DIRECTIONS
                    .into_iter()
                    .flat_map(|(across, down)| [(across, down), (-across, -down)])
            };
            let next = marks
                .flat_map(|square| ways().filter_map(move |way| shape.ray(square, way).next()));
            next.collect::<Squares>() & board.moves()
        };
        let wishes = [
            board.threats(turn),
            board.threats(turn.other()).filter(is_straight).collect(),
            beside(board.held(turn)) & beside(board.held(turn.other())),
            beside(board.held(turn.other()).with(shape.centre())),
        ];
        wishes
            .into_iter()
            .find(|&squares| !squares.is_empty())
            .unwrap_or(board.moves())
    }
}
