//! Statements that change the table of games.

use jiff::Timestamp;
use rusqlite::{OptionalExtension, Row, ToSql, params, params_from_iter};

use super::columns;
use super::error::{DatabaseError, Result};
use super::tables::Tables;
use crate::{Filter, Moves, Ranking, Receipt, Record, RecordId, Revision, SaveTime};

const COLUMNS: &str = "(revision, player, player_key, game, variant, seat, opponent, outcome, length, hints, ranked, daily, skill, lost, lost_proven, started, secret, board, moves, bout, board_key, state, undos, kind, against, against_key, saved)";
/// Revisions rise across all games.
const VALUES: &str = "((SELECT coalesce(max(revision), 0) + 1 FROM games), ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";

/// The time of a save that is made now.
pub(super) fn now() -> SaveTime {
    SaveTime {
        microseconds: Timestamp::now().as_microsecond(),
        revision: 0,
    }
}

/// The columns `against` and `against_key`.
fn rival(record: &Record) -> (Option<&str>, Option<&str>) {
    let rival = record.against.as_ref();
    (
        rival.map(|it| it.name.as_str()),
        rival.filter(|it| it.is_here).map(|it| it.name.key()),
    )
}

impl Tables<'_> {
    pub(super) fn insert_game(&self, record: &Record, at: SaveTime) -> Result<Receipt> {
        let insert = format!("INSERT INTO games {COLUMNS} VALUES {VALUES}");
        self.save(&insert, record, at, &[])?
            .ok_or(DatabaseError::Damaged)
    }

    /// Returns `None` if `receipt` is out of date.
    pub(super) fn update_game(
        &self,
        receipt: Receipt,
        record: &Record,
        at: SaveTime,
    ) -> Result<Option<Receipt>> {
        let update = format!("UPDATE games SET {COLUMNS} = {VALUES} WHERE id = ? AND revision = ?");
        self.save(
            &update,
            record,
            at,
            params![receipt.id.0, receipt.revision.0],
        )
    }

    pub(super) fn annotate_game(&self, receipt: Receipt, record: &Record) -> Result<()> {
        let update = "UPDATE games SET skill = ?, lost = ?, lost_proven = ?, kind = ?, against = ?, against_key = ? WHERE id = ? AND revision = ?";
        let (lost, proven) = record.lost.map(|it| (it.thousandths, it.proven)).unzip();
        let (against, key) = rival(record);
        let values = (
            record.skill,
            lost,
            proven,
            record.kind.name(),
            against,
            key,
            receipt.id.0,
            receipt.revision.0,
        );
        self.execute(update, values).map(drop)
    }

    pub(super) fn delete_games(&self, filter: &Filter) -> Result<u64> {
        let (conditions, values) = self.conditions(filter);
        let delete = format!("DELETE FROM games WHERE {conditions}");
        self.execute(&delete, params_from_iter(values))
    }

    /// Runs `sql` with the columns of `record`, followed by the values in `more`.
    fn save(
        &self,
        sql: &str,
        record: &Record,
        at: SaveTime,
        more: &[&dyn ToSql],
    ) -> Result<Option<Receipt>> {
        let variant = record.moves.variant().map(|it| self.variant_id(it));
        let (secret, board) = match &record.moves {
            Moves::Code { secret, .. } => (secret.map(columns::write_code), None),
            Moves::TicTacToe { start, .. } => (None, Some(start.to_string())),
        };
        let (against, against_key) = rival(record);
        let values = params![
            record.player.as_str(),
            record.player.key(),
            record.moves.game().name(),
            variant.transpose()?,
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
            columns::write_moves(&record.moves),
            record.in_match.as_ref().map(columns::write_match),
            record.key.map(|key| key.to_string()),
            record.state,
            record.undos,
            record.kind.name(),
            against,
            against_key,
            at.microseconds,
        ];
        let receipt = |row: &Row<'_>| {
            let (id, revision) = (RecordId(row.get(0)?), Revision(row.get(1)?));
            Ok(Receipt { id, revision })
        };
        let sql = format!("{sql} RETURNING id, revision");
        let mut statement = self.connection.prepare_cached(&sql)?;
        let values = params_from_iter(values.iter().chain(more));
        Ok(statement.query_row(values, receipt).optional()?)
    }
}
