//! The statements that change records.

use mm_config::Variant;
use mm_core::{LeadingZero, Mode, Repeats};
use rusqlite::{Connection, OptionalExtension, ToSql, params, params_from_iter};

use super::columns;
use super::error::DatabaseError;
use super::read::conditions;
use super::schema::Format;
use crate::{Filter, Moves, Ranking, Receipt, Record, RecordId, Revision};

const COLUMNS: &str = "(revision, player, player_key, game, variant, seat, opponent, outcome, length, hints, ranked, daily, skill, lost, lost_proven, started, secret, board, moves, bout, board_key, state, undos)";
/// Revisions rise across all games, so they also tell which was played last.
const VALUES: &str = "((SELECT coalesce(max(revision), 0) + 1 FROM games), ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";

pub(super) fn insert(connection: &Connection, record: &Record) -> Result<Receipt, DatabaseError> {
    save(
        connection,
        &format!("INSERT INTO games {COLUMNS} VALUES {VALUES}"),
        record,
        &[],
    )?
    .ok_or(DatabaseError::Damaged)
}

/// `None` if `receipt` is out of date.
pub(super) fn update(
    connection: &Connection,
    receipt: Receipt,
    record: &Record,
) -> Result<Option<Receipt>, DatabaseError> {
    let statement = format!("UPDATE games SET {COLUMNS} = {VALUES} WHERE id = ? AND revision = ?");
    save(
        connection,
        &statement,
        record,
        params![receipt.id.0, receipt.revision.0],
    )
}

pub(super) fn annotate(
    connection: &Connection,
    receipt: Receipt,
    record: &Record,
) -> Result<(), DatabaseError> {
    let statement =
        "UPDATE games SET skill = ?, lost = ?, lost_proven = ? WHERE id = ? AND revision = ?";
    connection.prepare_cached(statement)?.execute(params![
        record.skill,
        record.lost.map(|lost| lost.thousandths),
        record.lost.map(|lost| lost.proven),
        receipt.id.0,
        receipt.revision.0
    ])?;
    Ok(())
}

pub(super) fn delete(connection: &Connection, filter: &Filter) -> Result<u64, DatabaseError> {
    let (conditions, values) = conditions(Format::CURRENT, filter);
    Ok(connection.execute(
        &format!("DELETE FROM games WHERE {conditions}"),
        params_from_iter(values),
    )? as u64)
}

fn save(
    connection: &Connection,
    statement: &str,
    record: &Record,
    more: &[&dyn ToSql],
) -> Result<Option<Receipt>, DatabaseError> {
    let (variant, secret, board, moves) = match &record.moves {
        Moves::Code {
            variant,
            rows,
            secret,
        } => (
            Some(variant_id(connection, variant)?),
            secret.map(columns::write_code),
            None,
            columns::write_rows(rows),
        ),
        Moves::TicTacToe { start, squares } => (
            None,
            None,
            Some(start.to_string()),
            columns::write_squares(squares),
        ),
    };
    let values = params![
        record.player.as_str(),
        record.player.key(),
        record.moves.game().name(),
        variant,
        record.seat.name(),
        record.opponent.name(),
        record.outcome.name(),
        record.moves.count() as u32,
        record.hints,
        record.ranking == Ranking::Ranked,
        record.daily.map(|date| date.to_string()),
        record.skill,
        record.lost.map(|lost| lost.thousandths),
        record.lost.map(|lost| lost.proven),
        record.started.as_second(),
        secret,
        board,
        moves,
        record.bout.as_ref().and_then(columns::write_bout),
        record.key.map(|key| key.to_string()),
        record.state,
        record.undos,
    ];
    let mut statement =
        connection.prepare_cached(&format!("{statement} RETURNING id, revision"))?;
    let receipt = |row: &rusqlite::Row<'_>| {
        Ok(Receipt {
            id: RecordId(row.get(0)?),
            revision: Revision(row.get(1)?),
        })
    };
    Ok(statement
        .query_row(params_from_iter(values.iter().chain(more)), receipt)
        .optional()?)
}

pub(super) fn variant_id(connection: &Connection, variant: &Variant) -> Result<i64, DatabaseError> {
    const COLUMNS: &str = "(terms, palette, pegs, guesses, repeats, leading_zero, hard)";
    let rules = variant.rules();
    let values = params![
        columns::write_terms(variant),
        variant.palette().spelling(),
        rules.pegs() as u32,
        rules.guesses() as u32,
        rules.repeats() == Repeats::Allowed,
        rules.leading_zero() == LeadingZero::Allowed,
        rules.mode() == Mode::Hard,
    ];
    connection
        .prepare_cached(&format!(
            "INSERT INTO variants {COLUMNS} VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING"
        ))?
        .execute(values)?;
    let mut find = connection.prepare_cached(&format!(
        "SELECT id FROM variants WHERE {COLUMNS} = (?, ?, ?, ?, ?, ?, ?)"
    ))?;
    Ok(find.query_row(values, |row| row.get(0))?)
}
