//! Queries on the table of games.

use jiff::Timestamp;
use mm_core::Round;
use rusqlite::types::Value;
use rusqlite::{Row, params_from_iter};

use super::columns::{self, text};
use super::error::{DatabaseError, Result};
use super::tables::Tables;
use super::variants::VariantCache;
use crate::{
    Evidence, Filter, GuessesLost, Moves, Opponent, Outcome, Page, PlayKind, Ranking, Receipt,
    Record, RecordId, Revision, Rival, SaveTime, Seat, Stage, Stored,
};

/// The columns that are selected. They are read by index, since a look-up by name is slow.
const COLUMNS: &str = "id revision variant secret board moves player started seat opponent outcome \
    hints undos ranked daily skill lost lost_proven bout board_key state kind against against_key saved";

impl Tables<'_> {
    /// The text of a `WHERE` clause, and the values for its placeholders.
    pub(super) fn conditions(&self, filter: &Filter) -> (String, Vec<Value>) {
        let column = |name| self.format.column(name);
        let player = filter.player.as_ref().map(|it| it.key().to_owned());
        let wanted: [(_, Value); _] = [
            ("board_key", filter.key.map(|key| key.to_string()).into()),
            ("id", filter.id.map(|id| id.0).into()),
            ("revision", filter.revision.map(|it| it.0).into()),
            ("player_key", player.into()),
            ("daily", filter.daily.map(|date| date.to_string()).into()),
        ];
        let (mut tests, mut values) = (vec!["true".to_owned()], Vec::new());
        for (name, value) in wanted.into_iter().filter(|it| it.1 != Value::Null) {
            tests.push(format!("{} = ?", column(name)));
            values.push(value);
        }
        if !filter.games.is_empty() {
            let names: Vec<_> = filter.games.iter().map(|game| game.name()).collect();
            tests.push(format!("game IN ('{}')", names.join("', '")));
        }
        tests.extend(filter.stage.map(|stage| match stage {
            Stage::Unfinished => "outcome = 'unfinished'".to_owned(),
            Stage::Over => "outcome <> 'unfinished'".to_owned(),
            Stage::Unjudged => format!(
                "{} IS NULL AND seat = 'breaker' AND outcome IN ('won', 'lost') AND hints = 0 \
                 AND (ranked OR opponent = '{}')",
                column("lost"),
                Evidence::SECRETLESS_MAKER
            ),
            Stage::InAMatch => format!("{} IS NOT NULL", column("bout")),
        }));
        (tests.join(" AND "), values)
    }

    pub(super) fn count_games(&self, filter: &Filter) -> Result<u64> {
        let (conditions, values) = self.conditions(filter);
        let query = format!("SELECT count(*) FROM games WHERE {conditions}");
        let mut statement = self.connection.prepare(&query)?;
        let count: i64 = statement.query_row(params_from_iter(values), |row| row.get(0))?;
        Ok(count.unsigned_abs())
    }

    pub(super) fn games(&self, filter: &Filter, page: Page) -> Result<Vec<Stored>> {
        let mut games = Vec::new();
        self.for_each_game(filter, page, |stored| games.push(stored))?;
        Ok(games)
    }

    /// The end of the query for `page`, and the most games that it has.
    fn order(&self, filter: &Filter, page: Page) -> (String, u32) {
        // These filters have indexes of their own, which the plus sign leaves SQLite to use.
        let is_narrow = filter.daily.is_some()
            || filter.key.is_some()
            || matches!(filter.stage, Some(Stage::Unfinished | Stage::InAMatch));
        let (started, last_played) = match (self.format.has_times(), is_narrow) {
            (false, _) => (None, "ORDER BY revision DESC"),
            (true, is_narrow) => (
                Some(if is_narrow { "+started" } else { "started" }),
                "ORDER BY coalesce(saved, started * 1000000) DESC, revision DESC",
            ),
        };
        let by_start = |past: Option<RecordId>, sign: &str, direction: &str| {
            let after = past.map(|RecordId(id)| {
                let time =
                    format!("SELECT started FROM games WHERE id <= {id} ORDER BY id DESC LIMIT 1");
                match started {
                    Some(started) => format!("AND ({started}, id) {sign} (({time}), {id})"),
                    None => format!("AND id {sign} {id}"),
                }
            });
            let first = started.map(|started| format!("{started} {direction},"));
            format!(
                "{} ORDER BY {} id {direction}",
                after.unwrap_or_default(),
                first.unwrap_or_default()
            )
        };
        match page {
            Page::Newest { past, size } => (by_start(past, "<", "DESC"), size),
            Page::Oldest { past, size } => (by_start(past, ">", "ASC"), size),
            Page::LastPlayed => (last_played.to_owned(), 1),
            Page::RecentlyPlayed(size) => (last_played.to_owned(), size),
            Page::Every => ("ORDER BY id".to_owned(), u32::MAX),
        }
    }

    /// Streams a page of games to `visit`. Damaged rows are skipped, and noted as lost.
    pub(super) fn for_each_game(
        &self,
        filter: &Filter,
        page: Page,
        mut visit: impl FnMut(Stored),
    ) -> Result<()> {
        let (conditions, values) = self.conditions(filter);
        // The query has no `LIMIT`, so that a damaged row does not shorten the page.
        let (order, mut room) = self.order(filter, page);
        let columns = COLUMNS.split(' ').map(|name| self.format.column(name));
        let columns = Vec::from_iter(columns).join(", ");
        let query = format!("SELECT {columns} FROM games WHERE {conditions} {order}");
        let mut statement = self.connection.prepare(&query)?;
        let mut rows = statement.query(params_from_iter(values))?;
        let mut variants = VariantCache::default();
        while room > 0
            && let Some(row) = rows.next()?
        {
            let id = RecordId(row.get(0)?);
            // A row that was overwritten with zeros has the id 0. Only salvage can tell which it was.
            if id.0 <= 0 {
                return Err(DatabaseError::Damaged);
            }
            let record = self
                .moves(row, &mut variants)
                .and_then(|it| record(row, it));
            if let (Ok(revision), Some(record)) = (row.get(1).map(Revision), record) {
                let started = record.started.as_microsecond() * i64::from(self.format.has_times());
                let saved = SaveTime {
                    microseconds: row.get(24).unwrap_or(started),
                    revision: revision.0,
                };
                visit(Stored {
                    receipt: Receipt { id, revision },
                    record,
                    saved,
                });
                room -= 1;
            } else {
                self.notices.losses().games.insert(id.0);
            }
        }
        Ok(())
    }

    fn moves(&self, row: &Row<'_>, variants: &mut VariantCache) -> Option<Moves> {
        let Some(id) = row.get(2).ok()? else {
            let start = text(row, 4)?.parse().ok()?;
            let squares = columns::read_squares(start, text(row, 5)?)?;
            return Some(Moves::tictactoe(start, squares));
        };
        let variant = self.variant(id, variants)?;
        let secret = nullable(row, 3, |text| columns::read_code(variant.rules(), text))?;
        let rows = columns::read_rows(variant.rules(), text(row, 5)?)?;
        Round::replay(variant.rules(), rows.iter().copied()).ok()?;
        Some(Moves::code(variant, rows, secret))
    }
}

/// Parses a text column that may be null. The outer `None` means that it is damaged.
fn nullable<T>(
    row: &Row<'_>,
    column: usize,
    parse: impl Fn(&str) -> Option<T>,
) -> Option<Option<T>> {
    let text = row.get_ref(column).ok()?.as_str_or_null().ok()?;
    text.map_or(Some(None), |text| parse(text).map(Some))
}

fn record(row: &Row<'_>, moves: Moves) -> Option<Record> {
    let lost: Option<(u32, bool)> = Option::zip(row.get(16).ok()?, row.get(17).ok()?);
    let mut record = Record {
        moves,
        kind: PlayKind::Solo,
        against: None,
        player: text(row, 6)?.parse().ok()?,
        started: Timestamp::from_second(row.get(7).ok()?).ok()?,
        seat: Seat::named(text(row, 8)?)?,
        opponent: Opponent::new(text(row, 9)?),
        outcome: Outcome::named(text(row, 10)?)?,
        hints: row.get(11).ok()?,
        undos: row.get::<_, Option<u32>>(12).ok()?.unwrap_or(0),
        ranking: match row.get(13).ok()? {
            true => Ranking::Ranked,
            false => Ranking::Unranked,
        },
        daily: nullable(row, 14, |date| date.parse().ok())?,
        skill: row.get(15).ok()?,
        lost: lost.map(|(thousandths, proven)| GuessesLost {
            thousandths,
            proven,
        }),
        in_match: nullable(row, 18, columns::read_match)?,
        key: text(row, 19).and_then(|key| key.parse().ok()),
        state: row.get::<_, Option<String>>(20).ok()?.unwrap_or_default(),
    };
    let name = nullable(row, 22, |name| name.parse().ok())?;
    record.against = name.map(|name| Rival {
        name,
        is_here: text(row, 23).is_some(),
    });
    match text(row, 21).and_then(PlayKind::named) {
        Some(kind) => record.kind = kind,
        // Before format 4, a record did not say what kind it was or against whom.
        None => record = record.with_inferred_kind(),
    }
    Some(record)
}
