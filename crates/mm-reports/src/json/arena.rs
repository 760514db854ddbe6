//! The arena's report, and a line of its log.

use mm_arena::{ArenaReport, CostlyPosition, PlayedGame, Tally};
use mm_config::{FeedbackObject, Variant};
use serde::Serialize;

use crate::json::Decimal;

#[derive(Serialize)]
struct Totals {
    games: u64,
    won: u64,
    total: u64,
    average: Option<Decimal>,
    worst: Option<usize>,
    histogram: Vec<u64>,
}

impl From<&Tally> for Totals {
    fn from(tally: &Tally) -> Self {
        Self {
            games: tally.games(),
            won: tally.won(),
            total: tally.total(),
            average: tally.average().map(Decimal),
            worst: tally.worst(),
            histogram: tally.histogram().to_vec(),
        }
    }
}

#[derive(Serialize)]
struct Costly {
    rows: Vec<String>,
    guess: String,
    share: Decimal,
    lost: Decimal,
    proven: bool,
    better: String,
    secret: String,
    command: String,
}

#[derive(Serialize)]
pub(crate) struct Refereed {
    #[serde(flatten)]
    totals: Totals,
    par: Option<Decimal>,
    par_proven: Option<bool>,
    margin: Option<Decimal>,
    seed: u64,
    knuth: Option<Totals>,
    random: Option<Totals>,
    costliest: Vec<Costly>,
}

impl Refereed {
    pub(crate) fn new(report: &ArenaReport, command: impl Fn(&CostlyPosition) -> String) -> Self {
        let variant = &report.variant;
        let costly = |position: &CostlyPosition| Costly {
            rows: position
                .rows
                .iter()
                .map(|&row| variant.write_row(row))
                .collect(),
            guess: variant.write_code(position.guess),
            share: Decimal(position.share),
            lost: Decimal(position.lost.guesses),
            proven: position.lost.proven,
            better: variant.write_code(position.better),
            secret: variant.write_code(position.secret),
            command: command(position),
        };
        Self {
            totals: (&report.tally).into(),
            par: report.par.map(|par| Decimal(par.guesses)),
            par_proven: report.par.map(|par| par.proven),
            margin: report.margin.map(Decimal),
            seed: report.seed.0,
            knuth: report.knuth.as_ref().map(Totals::from),
            random: report.random.as_ref().map(Totals::from),
            costliest: report.costliest.iter().map(costly).collect(),
        }
    }
}

#[derive(Serialize)]
pub(crate) struct LoggedGame {
    game: u64,
    secret: String,
    won: bool,
    moves: Vec<String>,
    feedback: Vec<(u8, Option<u8>)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    places: Option<Vec<String>>,
}

impl LoggedGame {
    pub(crate) fn new(variant: &Variant, game: PlayedGame<'_>) -> Self {
        Self {
            game: game.number,
            secret: variant.write_code(game.secret),
            won: game.is_won(),
            moves: game
                .rows
                .iter()
                .map(|row| variant.write_code(row.guess))
                .collect(),
            feedback: FeedbackObject::pairs_of(game.rows),
            places: FeedbackObject::places_of(game.rows),
        }
    }
}
