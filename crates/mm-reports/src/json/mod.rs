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
use mm_tictactoe::{Mark, Outcome};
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
    last_game: Vec<u8>,
}

impl From<&GridGame> for Series {
    fn from(game: &GridGame) -> Self {
        let (tally, last_game) = (
            game.tally(),
            game.squares()
                .iter()
                .map(|square| square.number())
                .collect(),
        );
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
    r#move: Option<u8>,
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
