use std::fmt;

use mm_words::{Text, say};

use crate::search::{Field, Prover, strongest};
use crate::shape::DIRECTIONS;
use crate::{Board, Shape, Square, Squares, minimax};

/// The budget of search steps for a move of `perfect`, or for a hint.
pub(crate) const STEPS_FOR_A_PROOF: u64 = 400_000;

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

    /// As [`Strategy::choices`], and also names any fallback strategy that chose the moves.
    fn think(&self, board: Board) -> Thought {
        Thought {
            choices: self.choices(board),
            stand_in: None,
        }
    }
}

/// The result of [`Strategy::think`].
#[derive(Clone, Copy, Debug)]
pub struct Thought {
    /// The best moves, all rated equally.
    pub choices: Squares,
    /// The fallback strategy that chose the moves, if there was one.
    pub stand_in: Option<&'static dyn Strategy>,
}

/// Every strategy. Options and menus are built from this list, so a new one goes at its end.
pub static STRATEGIES: &[&dyn Strategy] = &[&Random, &Greedy, &Perfect, &Strong, &Steady, &Casual];

/// The moves that win at once, or else those that block a line, if there are any.
fn urgent(board: Board) -> Option<Squares> {
    let sides = [board.turn(), board.turn().other()].into_iter();
    let mut threats = sides.map(|mark| board.threats(mark));
    threats.find(|&squares| !squares.is_empty())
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

/// Plays a move that is proven to keep the result, or falls back on [`Strong`] if it can prove none.
/// On 3 × 3 it also takes the quickest win, and delays a forced loss.
#[derive(Clone, Copy, Debug)]
pub struct Perfect;

impl Strategy for Perfect {
    fn name(&self) -> &'static str {
        "perfect"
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
        Thought {
            choices: proven.unwrap_or_else(|| Strong.choices(board)),
            stand_in: proven.is_none().then_some(&Strong),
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

    fn choices(&self, board: Board) -> Squares {
        strongest(board)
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
            let good = moves.iter().filter(|&&(_, worth)| worth >= most * 9 / 10);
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
        let neighbours = |square: Square| {
            let ways = DIRECTIONS.into_iter().flat_map(|(x, y)| [(x, y), (-x, -y)]);
            ways.filter_map(move |way| shape.ray(square, way).next())
        };
        let beside =
            |marks: Squares| Squares::from_iter(marks.flat_map(neighbours)) & board.moves();
        let preferences = [
            board.threats(turn),
            board.threats(turn.other()).filter(is_straight).collect(),
            beside(board.held(turn)) & beside(board.held(turn.other())),
            beside(board.held(turn.other()).with(shape.centre())),
        ];
        let first = preferences.into_iter().find(|&squares| !squares.is_empty());
        first.unwrap_or(board.moves())
    }
}
