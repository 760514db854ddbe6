//! Merges in the contents of another file, without duplicates.

use std::collections::{HashMap, HashSet};
use std::hash::Hash;

use super::columns::{write_code, write_moves};
use super::error::Result;
use super::read::EVERY_PAGE;
use super::tables::Tables;
use crate::{
    Attempt, Bookmark, Evidence, Filter, Imported, Moves, Outcome, Record, Retention, Revision,
    Seat,
};

/// A key made of everything that is fixed from a game's first move on.
pub(super) fn origin(record: &Record) -> String {
    let (player, started) = (record.player.key(), record.started.as_second());
    let (seat, opponent) = (record.seat, record.opponent.name());
    let start = match &record.moves {
        Moves::Code {
            variant, secret, ..
        } => {
            let is_fixed = seat == Seat::Breaker && opponent != Evidence::SECRETLESS_MAKER;
            let secret = secret.filter(|_| is_fixed).map(write_code);
            format!("{:?} {variant} {secret:?}", variant.terms())
        }
        Moves::TicTacToe { start, .. } => start.to_string(),
    };
    format!("{player}\n{started} {seat} {opponent}\n{start}\n")
}

/// A key for the game as it stood after each of its moves, without its outcome.
fn states(record: &Record) -> Vec<String> {
    let (origin, moves) = (origin(record), write_moves(&record.moves) + " ");
    let ends = moves.match_indices(' ').map(|(end, _)| end);
    ends.map(|end| origin.clone() + &moves[..end]).collect()
}

fn last_state(record: &Record) -> String {
    origin(record) + &write_moves(&record.moves)
}

fn is_unfinished(record: &Record) -> bool {
    record.outcome == Outcome::Unfinished
}

pub(super) fn group_by<T, K: Eq + Hash>(
    items: impl IntoIterator<Item = T>,
    key: impl Fn(&T) -> K,
) -> HashMap<K, Vec<T>> {
    let mut groups = HashMap::<K, Vec<T>>::new();
    for item in items {
        groups.entry(key(&item)).or_default().push(item);
    }
    groups
}

impl Tables<'_> {
    /// Each of our games matches at most one of theirs, so identical games are all kept. If a game
    /// is unfinished on one side and has gone further on the other, the later state wins.
    pub(super) fn merge_games(&self, theirs: &[Record]) -> Result<Imported> {
        let ours = self.games(&Filter::all(), EVERY_PAGE)?;
        let key = |record: &Record| (last_state(record), record.outcome);
        let mut unmatched = group_by(&ours, |stored| key(&stored.record));
        let mut new: Vec<&Record> = theirs.iter().collect();
        new.retain(|record| unmatched.get_mut(&key(record)).and_then(Vec::pop).is_none());

        // Skip their unfinished games that have gone further here.
        let unfinished = new.iter().filter(|record| is_unfinished(record));
        let origins: HashSet<String> = unfinished.map(|record| origin(record)).collect();
        let passed: HashSet<String> = (ours.iter())
            .filter(|stored| !origins.is_empty() && origins.contains(&origin(&stored.record)))
            .flat_map(|stored| states(&stored.record))
            .collect();
        new.retain(|record| !is_unfinished(record) || !passed.contains(&last_state(record)));

        // Only our unfinished games can have been continued there.
        unmatched
            .retain(|(_, outcome), games| *outcome == Outcome::Unfinished && !games.is_empty());
        let mut imported = Imported::default();
        for record in new {
            let earlier = (!unmatched.is_empty()).then(|| states(record));
            let take = |state| unmatched.get_mut(&(state, Outcome::Unfinished))?.pop();
            if let Some(stored) = earlier.into_iter().flatten().find_map(take) {
                self.update_game(stored.receipt, record)?;
                imported.continued += 1;
            } else {
                if let Some(key) = record.key {
                    self.remove_bookmark(key)?;
                }
                self.insert_game(record)?;
                imported.games += 1;
            }
        }
        imported.known = theirs.len() as u64 - imported.games - imported.continued;
        Ok(imported)
    }

    /// Adds the attempts that are new, and returns their number.
    pub(super) fn merge_attempts(&self, theirs: &[Attempt]) -> Result<u64> {
        let key = |attempt: &Attempt| {
            let it = attempt.clone();
            (it.player, it.ended, it.variant, it.rows, it.grade)
        };
        let mut unmatched = group_by(self.attempts(&Filter::all())?, |(_, it)| key(it));
        (theirs.iter())
            .filter(|it| unmatched.get_mut(&key(it)).and_then(Vec::pop).is_none())
            .map(|attempt| self.insert_attempt(attempt).map(|()| 1))
            .sum()
    }

    /// Adds the lasting bookmarks of boards that have no progress here, and returns their number.
    /// Other bookmarks would change who is playing, or which game is resumed.
    pub(super) fn merge_bookmarks(&self, newest_first: &[(Revision, Bookmark)]) -> Result<u64> {
        (newest_first.iter().rev())
            .filter(|(_, it)| it.retention == Retention::Lasting && it.game.is_some())
            .map(|(_, it)| self.put_bookmark(None, it).map(u64::from))
            .sum()
    }
}
