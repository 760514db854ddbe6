//! Whether two records are of one game, and which of them is further on.

use super::columns::{write_code, write_moves};
use crate::{Evidence, Moves, Outcome, Record, Seat, Stored};
use std::collections::HashMap;
use std::hash::Hash;

/// How another file's record of a game stands to ours.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Likeness {
    /// Ours has all that it has.
    Known,
    /// It is a later state of ours.
    Later,
    /// Each has guesses that the other lacks, so the game was played on in two ways.
    Forked,
}

pub(super) fn is_unfinished(record: &Record) -> bool {
    record.outcome == Outcome::Unfinished
}

/// Compares two records that have one id.
pub(super) fn compare(theirs: &Stored, ours: &Stored) -> Likeness {
    let (new, old) = (&theirs.record, &ours.record);
    let later_if = |is_later: bool| {
        if is_later {
            Likeness::Later
        } else {
            Likeness::Known
        }
    };
    if (&new.moves, new.outcome) == (&old.moves, old.outcome) {
        return later_if(new.hints > old.hints);
    }
    match (&new.moves, &old.moves) {
        (Moves::Code { rows: new_rows, .. }, Moves::Code { rows: old_rows, .. })
            if old.seat == Seat::Breaker =>
        {
            match () {
                () if is_unfinished(old) && new_rows.starts_with(old_rows) => Likeness::Later,
                () if is_unfinished(new) && old_rows.starts_with(new_rows) => Likeness::Known,
                () => Likeness::Forked,
            }
        }
        // Any other move can be taken back, so the last save is the game.
        _ => {
            let order = |Stored { record, saved, .. }: &Stored| {
                (
                    saved.microseconds,
                    record.undos,
                    !is_unfinished(record),
                    record.moves.count(),
                )
            };
            later_if(order(theirs) > order(ours))
        }
    }
}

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
pub(super) fn states(record: &Record) -> Vec<String> {
    let (origin, moves) = (origin(record), write_moves(&record.moves) + " ");
    let ends = moves.match_indices(' ').map(|(end, _)| end);
    ends.map(|end| origin.clone() + &moves[..end]).collect()
}

pub(super) fn last_state(record: &Record) -> String {
    origin(record) + &write_moves(&record.moves)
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
