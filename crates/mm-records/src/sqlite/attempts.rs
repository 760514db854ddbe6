//! The table of attempts at puzzles and practice.

use jiff::Timestamp;
use rusqlite::Row;

use super::columns::{self, text};
use super::error::Result;
use super::tables::Tables;
use super::variants::VariantCache;
use crate::{Attempt, Exercise, Filter, Grade, TechniqueName};

impl Tables<'_> {
    pub(super) fn insert_attempt(&self, attempt: &Attempt) -> Result<()> {
        let techniques = match &attempt.exercise {
            Exercise::Puzzle(names) => {
                Some(Vec::from_iter(names.iter().map(TechniqueName::as_str)))
            }
            Exercise::Practice => None,
        };
        let insert =
            "INSERT INTO attempts (player, ended, techniques, variant, moves, grade, rating)
            VALUES (?, ?, ?, ?, ?, ?, ?)";
        let values = (
            attempt.player.as_str(),
            attempt.ended.as_second(),
            techniques.map(|names| names.join(" ")),
            self.variant_id(&attempt.variant)?,
            columns::write_rows(&attempt.rows),
            attempt.grade.name(),
            attempt.rating,
        );
        self.execute(insert, values).map(drop)
    }

    /// The attempts that `filter` covers, oldest first, each with its id.
    pub(super) fn attempts(&self, filter: &Filter) -> Result<Vec<(i64, Attempt)>> {
        if !self.format.has_attempts() {
            return Ok(Vec::new());
        }
        let query = "SELECT * FROM attempts ORDER BY ended, id";
        let mut statement = self.connection.prepare_cached(query)?;
        let mut rows = statement.query([])?;
        let (mut found, mut variants) = (Vec::new(), VariantCache::default());
        while let Some(row) = rows.next()? {
            let id = row.get("id")?;
            match self.attempt(row, &mut variants) {
                Some(attempt) => found.extend(filter.covers(&attempt).then_some((id, attempt))),
                None => self.notices.losses().attempts.extend([id]),
            }
        }
        Ok(found)
    }

    pub(super) fn delete_attempts(&self, filter: &Filter) -> Result<()> {
        for (id, _) in self.attempts(filter)? {
            self.execute("DELETE FROM attempts WHERE id = ?", [id])?;
        }
        Ok(())
    }

    fn attempt(&self, row: &Row<'_>, variants: &mut VariantCache) -> Option<Attempt> {
        let variant = self.variant(row.get("variant").ok()?, variants)?;
        Some(Attempt {
            player: text(row, "player")?.parse().ok()?,
            ended: Timestamp::from_second(row.get("ended").ok()?).ok()?,
            exercise: text(row, "techniques").map_or(Exercise::Practice, |names| {
                Exercise::Puzzle(names.split_whitespace().map(TechniqueName::new).collect())
            }),
            rows: columns::read_rows(variant.rules(), text(row, "moves")?)?,
            grade: Grade::named(text(row, "grade")?)?,
            rating: row.get("rating").ok(),
            variant,
        })
    }
}
