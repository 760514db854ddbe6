//! The JSON of each report. Programs rely on these fields: add to them, and never change one.

mod arena;
mod coach;
mod course;
mod friends;
mod records;
mod tutor;

use mm_config::Variant;
use mm_gridgame::GridGame;
use mm_solver::{Strategy, Tree};
use mm_tictactoe::{Analysis, Mark, Outcome, Square};
use serde::ser::Error;
use serde::{Serialize, Serializer};
use serde_json::value::RawValue;

pub(crate) use self::arena::{LoggedGame, Refereed};
pub(crate) use self::coach::{Assistance, Reviewed};
pub(crate) use self::course::{HabitsObject, LessonObject};
pub(crate) use self::friends::Challenge;
pub(crate) use self::records::{Board, Figures, Player};
pub(crate) use self::tutor::{PuzzleObject, Standing, Steps};

/// A number with three places.
pub(crate) struct Decimal(f64);

impl Serialize for Decimal {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        // A figure just below zero would be written as -0.000.
        let rounded = if self.0.abs() < 0.0005 { 0.0 } else { self.0 };
        RawValue::from_string(format!("{rounded:.3}"))
            .map_err(S::Error::custom)?
            .serialize(serializer)
    }
}

#[derive(Serialize)]
pub(crate) struct Series {
    x_wins: u64,
    o_wins: u64,
    draws: u64,
    last_game: Vec<Move>,
}

/// A square by its number, or a point of Gomoku by its name.
#[derive(Serialize)]
#[serde(untagged)]
enum Move {
    Square(u16),
    Point(String),
}

/// What is found of a position of Gomoku.
#[derive(Serialize)]
pub(crate) struct AnalysedBoard {
    turn: Option<&'static str>,
    winner: Option<&'static str>,
    forbidden: Vec<String>,
    best: Option<String>,
    win: Option<Vec<String>>,
}

impl AnalysedBoard {
    pub(crate) fn new(board: mm_tictactoe::Board, analysis: &Analysis) -> Self {
        let name = |square: Square| board.shape().name(square);
        let colour = |mark: Mark| if mark == Mark::X { "black" } else { "white" };
        let (turn, winner) = match board.outcome() {
            None => (Some(board.turn()), None),
            Some(Outcome::Win(mark)) => (None, Some(mark)),
            Some(Outcome::Draw) => (None, None),
        };
        let mut forbidden = Vec::from_iter(board.forbidden().filter(|_| turn.is_some()));
        forbidden.sort_by_key(|&it| {
            let (column, row) = board.shape().place(it);
            (column, board.shape().row_number(row))
        });
        Self {
            turn: turn.map(colour),
            winner: winner.map(colour),
            forbidden: forbidden.into_iter().map(name).collect(),
            best: analysis.best.map(name),
            win: analysis
                .win
                .as_ref()
                .map(|win| win.iter().copied().map(name).collect()),
        }
    }
}

impl From<&GridGame> for Series {
    fn from(game: &GridGame) -> Self {
        let (tally, shape) = (game.tally(), game.setup().shape());
        let written = |&square: &Square| {
            shape.rule().map_or(Move::Square(square.number()), |_| {
                Move::Point(shape.name(square))
            })
        };
        let last_game = game.squares().iter().map(written).collect();
        Self {
            x_wins: tally.x_wins,
            o_wins: tally.o_wins,
            draws: tally.draws,
            last_game,
        }
    }
}

#[derive(Serialize)]
pub(crate) struct SolvedBoard {
    winner: Option<&'static str>,
    proven: bool,
    r#move: Option<u16>,
}

impl From<Option<mm_tictactoe::Solution>> for SolvedBoard {
    fn from(solution: Option<mm_tictactoe::Solution>) -> Self {
        Self {
            winner: solution.and_then(|it| match it.outcome {
                Outcome::Win(Mark::X) => Some("x"),
                Outcome::Win(Mark::O) => Some("o"),
                Outcome::Draw => None,
            }),
            proven: solution.is_some(),
            r#move: solution.and_then(|it| Some(it.square?.number())),
        }
    }
}

#[derive(Serialize)]
pub(crate) struct Solution {
    pegs: usize,
    symbols: String,
    codes: u64,
    strategy: &'static str,
    first: String,
    total: u64,
    average: Decimal,
    worst: usize,
    histogram: Vec<u64>,
}

impl Solution {
    pub(crate) fn new(variant: &Variant, strategy: Strategy, tree: &Tree) -> Self {
        Self {
            pegs: variant.rules().pegs(),
            symbols: variant.palette().symbols(),
            codes: variant.rules().codes().count(),
            strategy: strategy.name(),
            first: variant.write_code(tree.root().guess()),
            total: tree.total(),
            average: Decimal(tree.average()),
            worst: tree.worst(),
            histogram: tree.histogram().to_vec(),
        }
    }
}
