//! The queries.

use std::collections::HashMap;

use jiff::Timestamp;
use mm_config::{Palette, PlayerName, Variant};
use mm_core::{LeadingZero, Mode, Repeats, Rules};
use mm_tictactoe::{Board, Shape};
use rusqlite::types::Value;
use rusqlite::{Connection, Row, params_from_iter};

use super::error::DatabaseError;
use super::notices::Notices;
use super::schema::Format;
use super::{EVERY_PAGE, columns};
use crate::{
    Contest, Evidence, Filter, GuessesLost, History, Moves, Opponent, Outcome, Page, Ranking,
    Receipt, Record, RecordId, Revision, Seat, Stage, Stored, Summary,
};

/// What both queries start with, so that one reader serves both.
fn summary_columns(format: Format) -> String {
    let (lost, proven) = (format.column("lost"), format.column("lost_proven"));
    format!(
        "outcome, length, hints, ranked, daily, skill, player, variant, seat, opponent, {lost}, {proven}, id, revision, started, secret, board, moves"
    )
}

/// The text of a `WHERE` clause, and the values for its placeholders.
pub(super) fn conditions(format: Format, filter: &Filter) -> (String, Vec<Value>) {
    let has_key = format!("{} = ?", format.column("board_key"));
    let bound = [
        (filter.key).map(|key| (has_key.as_str(), key.to_string().into())),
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
        format.column("lost"),
        Evidence::SECRETLESS_MAKER
    );
    let in_a_match = format!("{} IS NOT NULL", format.column("bout"));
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
) -> Result<u64, DatabaseError> {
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
    notices: &Notices,
) -> Result<Vec<Stored>, DatabaseError> {
    let (conditions, values) = conditions(format, filter);
    // The query has no limit, so that a row which cannot be read takes no place on the page.
    let (order, size) = match page {
        Page::Newest { past, size } => (
            format!(
                "AND id < {} ORDER BY id DESC",
                past.map_or(i64::MAX, |id| id.0)
            ),
            size,
        ),
        Page::Oldest { past, size } => (
            format!("AND id > {} ORDER BY id", past.map_or(0, |id| id.0)),
            size,
        ),
        Page::LastPlayed => ("ORDER BY revision DESC".to_owned(), 1),
    };
    let summary_columns = summary_columns(format);
    let query = format!(
        "SELECT {summary_columns}, {} FROM games WHERE {conditions} {order}",
        ["bout", "board_key", "state", "undos"]
            .map(|name| format.column(name))
            .join(", ")
    );
    let mut statement = connection.prepare(&query)?;
    let (mut rows, mut variants, mut records) = (
        statement.query(params_from_iter(values))?,
        Variants::new(connection),
        Vec::new(),
    );
    while records.len() < size as usize
        && let Some(row) = rows.next()?
    {
        let id = id(row)?;
        let mut stored = || {
            let variant = row
                .get::<_, Option<i64>>(7)
                .ok()?
                .map(|id| variants.get(id));
            let revision = Revision(row.get(13).ok()?);
            Some(Stored::new(
                Receipt { id, revision },
                record(row, variant.transpose().ok()?)?,
            ))
        };
        match stored() {
            Some(stored) => records.push(stored),
            None => notices.lose(|losses| losses.games.extend([id.0])),
        }
    }
    Ok(records)
}

/// Every game of a database that is up to date.
pub(super) fn every_game(
    connection: &Connection,
    notices: &Notices,
) -> Result<Vec<Stored>, DatabaseError> {
    select(
        connection,
        Format::CURRENT,
        &Filter::all(),
        EVERY_PAGE,
        notices,
    )
}

pub(super) fn histories(
    connection: &Connection,
    format: Format,
    filter: &Filter,
    notices: &Notices,
) -> Result<Vec<History>, DatabaseError> {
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
    let mut place = |row: &Row<'_>, histories: &mut Vec<History>| {
        let columns: (String, Option<i64>, String, String, Option<String>) = (
            row.get(6).ok()?,
            row.get(7).ok()?,
            row.get(8).ok()?,
            row.get(9).ok()?,
            row.get(16).ok()?,
        );
        *by_columns
            .entry(columns)
            .or_insert_with_key(|(player, variant, seat, opponent, board)| {
                let player: PlayerName = player.parse().ok()?;
                let contest = match variant.map(|id| variants.get(id)).transpose().ok()? {
                    Some(variant) if seat == Seat::Maker.name() => Contest::Hiding(variant),
                    Some(variant) if opponent == Opponent::PERSON => {
                        Contest::BetweenPeople(variant)
                    }
                    Some(variant) => Contest::Breaking(variant),
                    None => match board.as_ref()?.parse::<Board>().ok()?.shape() {
                        Shape::CLASSIC => Contest::TicTacToe(Opponent::new(opponent)),
                        shape => Contest::InARow(shape, Opponent::new(opponent)),
                    },
                };
                Some(
                    *by_meaning
                        .entry((player.clone(), contest.clone()))
                        .or_insert_with(|| {
                            histories.push(History::new(player, contest, Vec::new()));
                            histories.len() - 1
                        }),
                )
            })
    };
    let mut games = Vec::new();
    while let Some(row) = rows.next()? {
        let id = id(row)?;
        let mut game = || {
            let (game, place) = (summary(row)?, place(row, &mut histories)?);
            moves(row, histories[place].contest.variant().cloned())?;
            // A skill that stands alone is by the measure of format 1.
            let skill = game.lost.and(game.skill);
            Some((
                row.get::<_, i64>(14).ok()?,
                place,
                Summary { skill, ..game },
            ))
        };
        match game() {
            Some(game) => games.push(game),
            None => notices.lose(|losses| losses.games.extend([id.0])),
        }
    }
    // Imported games have later numbers than their dates would give them.
    games.sort_by_key(|&(started, ..)| started);
    for (_, place, game) in games {
        histories[place].games.push(game);
    }
    histories.retain(|history| !history.games.is_empty());
    Ok(histories)
}

/// A row that has been overwritten with zeros has the id 0, so only salvage can tell which it was.
fn id(row: &Row<'_>) -> Result<RecordId, DatabaseError> {
    let id = Some(row.get(12)?).filter(|&id| id > 0);
    id.map(RecordId).ok_or(DatabaseError::Damaged)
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

fn moves(row: &Row<'_>, variant: Option<Variant>) -> Option<Moves> {
    Some(match variant {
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
    Some(Record {
        player: text(row, 6)??.parse().ok()?,
        started: Timestamp::from_second(row.get(14).ok()?).ok()?,
        seat: Seat::named(text(row, 8)??)?,
        opponent: Opponent::new(text(row, 9)??),
        moves: moves(row, variant)?,
        outcome,
        hints,
        ranking,
        daily,
        skill,
        lost,
        bout: text(row, 18)?.map_or(Some(None), |bout| columns::read_bout(bout).map(Some))?,
        key: text(row, 19)?.and_then(|key| key.parse().ok()),
        undos: row.get::<_, Option<u32>>(21).ok()?.unwrap_or(0),
        state: text(row, 20)?.unwrap_or_default().to_owned(),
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

    pub(super) fn get(&mut self, id: i64) -> Result<Variant, DatabaseError> {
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
        let (palette, (terms, scoring)) = Palette::from_spelling(&palette)
            .zip(columns::read_terms(&terms))
            .ok_or(DatabaseError::Damaged)?;
        let variant = Variant::new(rules.scoring(scoring), palette, terms)
            .map_err(|_| DatabaseError::Damaged)?;
        self.read.insert(id, variant.clone());
        Ok(variant)
    }
}
