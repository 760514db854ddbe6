//! The queries.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use jiff::Timestamp;
use mm_config::Variant;
use mm_core::{LeadingZero, Mode, Repeats, Rules};
use rusqlite::types::Value;
use rusqlite::{Connection, Row, params_from_iter};

use super::columns;
use super::fault::Fault;
use super::schema::Format;
use crate::{
    Contest, Evidence, Filter, GuessesLost, History, Moves, Opponent, Outcome, Page, Ranking,
    Receipt, Record, RecordId, Revision, Seat, Stage, Stored, Summary,
};

/// What both queries start with, so that one reader serves both.
fn summary_columns(format: Format) -> String {
    let (lost, proven) = (format.since_2("lost"), format.since_2("lost_proven"));
    format!(
        "outcome, length, hints, ranked, daily, skill, player, variant, seat, opponent, {lost}, {proven}"
    )
}

/// The text of a `WHERE` clause, and the values for its placeholders.
pub(super) fn conditions(format: Format, filter: &Filter) -> (String, Vec<Value>) {
    let bound = [
        filter.id.map(|id| ("id = ?", Value::from(id.0))),
        filter
            .revision
            .map(|revision| ("revision = ?", revision.0.into())),
        filter
            .player
            .as_ref()
            .map(|player| ("player_key = ?", player.key().to_owned().into())),
        filter
            .daily
            .map(|date| ("daily = ?", date.to_string().into())),
    ];
    let (mut tests, values): (Vec<&str>, Vec<Value>) = bound.into_iter().flatten().unzip();
    let games = format!(
        "game IN ('{}')",
        filter
            .games
            .iter()
            .map(|game| game.name())
            .collect::<Vec<_>>()
            .join("', '")
    );
    tests.push(if filter.games.is_empty() {
        "true"
    } else {
        &games
    });
    let unjudged = format!(
        "{} IS NULL AND seat = 'breaker' AND outcome IN ('won', 'lost') AND hints = 0 AND (ranked OR opponent = '{}')",
        format.since_2("lost"),
        Evidence::SECRETLESS_MAKER
    );
    let in_a_match = format!("{} IS NOT NULL", format.since_2("bout"));
    tests.extend(filter.stage.map(|stage| match stage {
        Stage::Unfinished => "outcome = 'unfinished'",
        Stage::Over => "outcome <> 'unfinished'",
        Stage::Unjudged => &unjudged,
        Stage::InAMatch => &in_a_match,
    }));
    (tests.join(" AND "), values)
}

pub(super) fn count(
    connection: &Connection,
    format: Format,
    filter: &Filter,
) -> Result<u64, Fault> {
    let (conditions, values) = conditions(format, filter);
    let count: i64 = connection.query_row(
        &format!("SELECT count(*) FROM games WHERE {conditions}"),
        params_from_iter(values),
        |row| row.get(0),
    )?;
    Ok(count.unsigned_abs())
}

pub(super) fn select(
    connection: &Connection,
    format: Format,
    filter: &Filter,
    page: Page,
) -> Result<Vec<Stored>, Fault> {
    let (conditions, values) = conditions(format, filter);
    let order = match page {
        Page::Newest { past, size } => format!(
            "AND id < {} ORDER BY id DESC LIMIT {size}",
            past.map_or(i64::MAX, |id| id.0)
        ),
        Page::Oldest { past, size } => format!(
            "AND id > {} ORDER BY id LIMIT {size}",
            past.map_or(0, |id| id.0)
        ),
        Page::LastPlayed => "ORDER BY revision DESC LIMIT 1".to_owned(),
    };
    let summary_columns = summary_columns(format);
    let query = format!(
        "SELECT {summary_columns}, id, revision, started, secret, board, moves, {} FROM games WHERE {conditions} {order}",
        format.since_2("bout")
    );
    let mut statement = connection.prepare(&query)?;
    let (mut rows, mut variants, mut records) = (
        statement.query(params_from_iter(values))?,
        Variants::new(connection),
        Vec::new(),
    );
    while let Some(row) = rows.next()? {
        let receipt = Receipt {
            id: RecordId(row.get(12)?),
            revision: Revision(row.get(13)?),
        };
        let variant = row
            .get::<_, Option<i64>>(7)?
            .map(|id| variants.get(id))
            .transpose()?;
        records.push(Stored {
            receipt,
            record: record(row, variant).ok_or(Fault::Damaged)?,
        });
    }
    Ok(records)
}

pub(super) fn histories(
    connection: &Connection,
    format: Format,
    filter: &Filter,
) -> Result<Vec<History>, Fault> {
    let (conditions, values) = conditions(format, filter);
    let summary_columns = summary_columns(format);
    let mut statement = connection.prepare(&format!(
        "SELECT {summary_columns} FROM games WHERE {conditions} ORDER BY id"
    ))?;
    let (mut rows, mut variants) = (
        statement.query(params_from_iter(values))?,
        Variants::new(connection),
    );
    let mut histories = Vec::<History>::new();
    // Names and rules are costly to read and compare, so each spelling of them is placed once.
    let (mut by_columns, mut by_meaning) = (HashMap::new(), HashMap::new());
    while let Some(row) = rows.next()? {
        let columns: (String, Option<i64>, String, String) =
            (row.get(6)?, row.get(7)?, row.get(8)?, row.get(9)?);
        let place = match by_columns.entry(columns) {
            Entry::Occupied(known) => *known.get(),
            Entry::Vacant(new) => {
                let (player, variant, seat, opponent) = new.key();
                let player: mm_config::PlayerName = player.parse().map_err(|_| Fault::Damaged)?;
                let contest = match *variant {
                    Some(id) if seat == Seat::Maker.name() => Contest::Hiding(variants.get(id)?),
                    Some(id) if opponent == Opponent::PERSON => {
                        Contest::BetweenPeople(variants.get(id)?)
                    }
                    Some(id) => Contest::Breaking(variants.get(id)?),
                    None => Contest::TicTacToe(Opponent::new(opponent)),
                };
                *new.insert(
                    *by_meaning
                        .entry((player.clone(), contest.clone()))
                        .or_insert_with(|| {
                            histories.push(History {
                                player,
                                contest,
                                games: Vec::new(),
                            });
                            histories.len() - 1
                        }),
                )
            }
        };
        let game = summary(row).ok_or(Fault::Damaged)?;
        // A skill that stands alone is by the measure of format 1.
        let skill = game.lost.and(game.skill);
        histories[place].games.push(Summary { skill, ..game });
    }
    Ok(histories)
}

fn text<'r>(row: &'r Row<'_>, column: usize) -> Option<Option<&'r str>> {
    row.get_ref(column).ok()?.as_str_or_null().ok()
}

fn summary(row: &Row<'_>) -> Option<Summary> {
    let (outcome, hints) = (Outcome::named(text(row, 0)??)?, row.get(2).ok()?);
    let ranking = if row.get(3).ok()? {
        Ranking::Ranked
    } else {
        Ranking::Unranked
    };
    let (seat, opponent) = (Seat::named(text(row, 8)??)?, text(row, 9)??);
    let lost: Option<u32> = row.get(10).ok()?;
    Some(Summary {
        outcome,
        moves: row.get::<_, u8>(1).ok()?.into(),
        hints,
        ranking,
        daily: text(row, 4)?.map(str::parse).transpose().ok()?,
        skill: row.get(5).ok()?,
        lost: (lost.zip(row.get(11).ok()?)).map(|(thousandths, proven)| GuessesLost {
            thousandths,
            proven,
        }),
        evidence: Evidence::of(seat, opponent, outcome, hints, ranking),
    })
}

fn record(row: &Row<'_>, variant: Option<Variant>) -> Option<Record> {
    let Summary {
        outcome,
        hints,
        ranking,
        daily,
        skill,
        lost,
        ..
    } = summary(row)?;
    let moves = match variant {
        Some(variant) => {
            let rules = variant.rules();
            let secret = text(row, 15)?.map_or(Some(None), |secret| {
                columns::read_code(rules, secret).map(Some)
            })?;
            Moves::code(variant, columns::read_rows(rules, text(row, 17)??)?, secret)
        }
        None => {
            let start = text(row, 16)??.parse().ok()?;
            Moves::tictactoe(start, columns::read_squares(start, text(row, 17)??)?)
        }
    };
    Some(Record {
        player: text(row, 6)??.parse().ok()?,
        started: Timestamp::from_second(row.get(14).ok()?).ok()?,
        seat: Seat::named(text(row, 8)??)?,
        opponent: Opponent::new(text(row, 9)??),
        moves,
        outcome,
        hints,
        ranking,
        daily,
        skill,
        lost,
        bout: text(row, 18)?.map_or(Some(None), |bout| columns::read_bout(bout).map(Some))?,
    })
}

/// The rows of `variants`, each read once.
pub(super) struct Variants<'a> {
    connection: &'a Connection,
    read: HashMap<i64, Variant>,
}

impl<'a> Variants<'a> {
    pub(super) fn new(connection: &'a Connection) -> Self {
        Self {
            connection,
            read: HashMap::new(),
        }
    }

    pub(super) fn get(&mut self, id: i64) -> Result<Variant, Fault> {
        if let Some(variant) = self.read.get(&id) {
            return Ok(variant.clone());
        }
        let query = "SELECT terms, palette, pegs, guesses, repeats, leading_zero, hard FROM variants WHERE id = ?";
        let (terms, palette, pegs, guesses, repeats, leading_zero, hard): (
            String,
            String,
            u8,
            u8,
            bool,
            bool,
            bool,
        ) = self
            .connection
            .prepare_cached(query)?
            .query_row([id], |row| row.try_into())?;
        let rules = Rules::builder()
            .pegs(pegs.into())
            .guesses(guesses.into())
            .repeats(if repeats {
                Repeats::Allowed
            } else {
                Repeats::Forbidden
            })
            .leading_zero(if leading_zero {
                LeadingZero::Allowed
            } else {
                LeadingZero::Forbidden
            })
            .mode(if hard { Mode::Hard } else { Mode::Normal });
        let (palette, terms) = columns::read_palette(&palette)
            .zip(columns::read_terms(&terms))
            .ok_or(Fault::Damaged)?;
        let variant = Variant::new(rules, palette, terms).map_err(|_| Fault::Damaged)?;
        self.read.insert(id, variant.clone());
        Ok(variant)
    }
}
