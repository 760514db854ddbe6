//! The fields of an exported record.

use mm_config::{FeedbackObject, RulesObject};
use mm_tictactoe::{Board, Rule, Shape};
use serde::Serialize;

use crate::{Moves, Ranking, Stored};

#[derive(Serialize)]
pub(super) struct Object<'a> {
    pub(super) id: i64,
    pub(super) player: &'a str,
    pub(super) game: &'static str,
    pub(super) seat: &'static str,
    pub(super) opponent: &'a str,
    pub(super) kind: &'static str,
    pub(super) against: Option<&'a str>,
    pub(super) outcome: &'static str,
    pub(super) rules: Option<RulesObject>,
    pub(super) secret: Option<String>,
    pub(super) moves: Vec<String>,
    pub(super) feedback: Option<Vec<(u8, Option<u8>)>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) places: Option<Vec<String>>,
    pub(super) hints: u32,
    pub(super) ranked: bool,
    pub(super) daily: Option<String>,
    pub(super) started: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) board: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) undos: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) rule: Option<&'static str>,
}

impl<'a> Object<'a> {
    pub(super) fn of(
        Stored {
            receipt, record, ..
        }: &'a Stored,
    ) -> Self {
        let (moves, rows, board) = match &record.moves {
            Moves::Code { variant, rows, .. } => {
                let guesses = rows.iter().map(|row| variant.write_code(row.guess));
                (guesses.collect(), Some(&rows[..]), None)
            }
            Moves::TicTacToe { start, squares } => (
                squares
                    .iter()
                    .map(|&it| {
                        start
                            .shape()
                            .rule()
                            .map_or(it.to_string(), |_| start.shape().name(it))
                    })
                    .collect(),
                None,
                (*start != Board::default()).then(|| start.to_string()),
            ),
        };
        let variant = record.moves.variant();

        Self {
            id: receipt.id.0,
            player: record.player.as_str(),
            game: record.moves.game().name(),
            seat: record.seat.name(),
            opponent: record.opponent.name(),
            kind: record.kind.name(),
            against: record.against.as_ref().map(|rival| rival.name.as_str()),
            outcome: record.outcome.name(),
            rules: variant.map(RulesObject::from),
            secret: variant
                .zip(record.shown_secret())
                .map(|(variant, secret)| variant.write_code(secret)),
            moves,
            feedback: rows.map(FeedbackObject::pairs_of),
            places: rows.and_then(FeedbackObject::places_of),
            hints: record.hints,
            ranked: record.ranking == Ranking::Ranked,
            daily: record.daily.map(|date| date.to_string()),
            started: record.started.to_string(),
            board,
            undos: Some(record.undos).filter(|&undos| undos > 0),
            rule: record.moves.shape().and_then(Shape::rule).map(Rule::name),
        }
    }
}
