//! After a merge, two records may be of one ranked secret. Only one of them may stay ranked.

use std::cmp::Reverse;

use super::columns::write_moves;
use super::error::Result;
use super::likeness::{group_by, origin};
use super::tables::Tables;
use crate::{Filter, Outcome, Page, Ranking, Record};

/// A key that is equal for two continuations of one game, and for a player's tries at one daily code.
fn secret_played(record: &Record) -> String {
    match (record.daily, record.moves.variant()) {
        (Some(date), Some(variant)) => {
            format!("{}\n{date} {}", record.player.key(), variant.code_set())
        }
        _ => origin(record),
    }
}

/// The record that sorts first stays ranked, whichever way the merge goes. A win or a shorter
/// ending comes later, because it may have been played with the secret in sight.
fn precedence(record: &Record) -> impl Ord + use<> {
    (
        record.outcome == Outcome::Unfinished,
        record.started,
        record.outcome == Outcome::Won,
        Reverse(record.moves.count()),
        write_moves(&record.moves),
    )
}

impl Tables<'_> {
    /// Unranks all but the first record of each secret, and returns how many that was.
    pub(super) fn unrank_rivals(&self) -> Result<u64> {
        let mut ranked = self.games(&Filter::all(), Page::Every)?;
        ranked.retain(|stored| stored.record.ranking == Ranking::Ranked);
        // The new revision keeps a window that has the game open from saving it as ranked again.
        let unrank = "UPDATE games SET ranked = 0, skill = NULL, lost = NULL, lost_proven = NULL,
            revision = (SELECT max(revision) + 1 FROM games) WHERE id = ?";
        let mut count = 0;
        for mut rivals in group_by(&ranked, |stored| secret_played(&stored.record)).into_values() {
            rivals.sort_by_cached_key(|stored| precedence(&stored.record));
            for stored in &rivals[1..] {
                count += self.execute(unrank, [stored.receipt.id.0])?;
            }
        }
        Ok(count)
    }
}
