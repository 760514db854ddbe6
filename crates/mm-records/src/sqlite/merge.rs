//! Adding the games and attempts of another file, and none of them twice.

use std::collections::{HashMap, HashSet};

use rusqlite::Connection;

use super::error::DatabaseError;
use super::notices::Notices;
use super::schema::Format;
use super::{attempts, bookmarks, columns, read, write};
use crate::{
    Attempt, Bookmark, Evidence, Filter, Imported, Moves, Outcome, Record, Retention, Revision,
    Seat, Stored,
};

/// What stays the same from a game's first move on.
pub(super) fn origin(record: &Record) -> String {
    let (seat, opponent) = (record.seat.name(), record.opponent.name());
    let start = match &record.moves {
        Moves::Code {
            variant, secret, ..
        } => {
            let is_fixed = record.seat == Seat::Breaker && opponent != Evidence::SECRETLESS_MAKER;
            let secret = secret.filter(|_| is_fixed).map(columns::write_code);
            format!(
                "{} {variant} {}",
                variant.terms().title(),
                secret.unwrap_or_default()
            )
        }
        Moves::TicTacToe { start, .. } => start.to_string(),
    };
    format!(
        "{}\n{} {seat} {opponent}\n{start}\n",
        record.player.key(),
        record.started.as_second()
    )
}

/// The game as it stood after each of its moves, whatever came of it.
fn states(record: &Record) -> impl Iterator<Item = String> + use<> {
    let (origin, moves) = (origin(record), moves(record) + " ");
    let ends: Vec<usize> = moves.match_indices(' ').map(|(end, _)| end).collect();
    ends.into_iter()
        .map(move |end| origin.clone() + &moves[..end])
}

pub(super) fn moves(record: &Record) -> String {
    match &record.moves {
        Moves::Code { rows, .. } => columns::write_rows(rows),
        Moves::TicTacToe { squares, .. } => columns::write_squares(squares),
    }
}

fn last_state(record: &Record) -> String {
    origin(record) + &moves(record)
}

fn is_unfinished(record: &Record) -> bool {
    record.outcome == Outcome::Unfinished
}

pub(super) fn by_key<T, K: Eq + std::hash::Hash>(
    items: impl IntoIterator<Item = T>,
    key: impl Fn(&T) -> K,
) -> HashMap<K, Vec<T>> {
    let mut found = HashMap::<K, Vec<T>>::new();
    for item in items {
        found.entry(key(&item)).or_default().push(item);
    }
    found
}

/// Each game here stands for at most one from there, so that twins stay twins. A game that is
/// unfinished on one side and has gone on on the other is one game, and the later state wins.
pub(super) fn games(
    connection: &Connection,
    theirs: &[Record],
    notices: &Notices,
) -> Result<Imported, DatabaseError> {
    let ours = read::every_game(connection, notices)?;
    let whole = |record: &Record| (last_state(record), record.outcome.name());
    let mut same = by_key(&ours, |stored| whole(&stored.record));
    let new: Vec<&Record> = (theirs.iter())
        .filter(|record| same.get_mut(&whole(record)).and_then(Vec::pop).is_none())
        .collect();

    let unmatched: Vec<&Stored> = same.into_values().flatten().collect();
    let open = unmatched
        .iter()
        .filter(|stored| is_unfinished(&stored.record));
    let mut behind = by_key(open, |stored| last_state(&stored.record));
    let begun: HashSet<String> = new
        .iter()
        .filter(|it| is_unfinished(it))
        .map(|it| origin(it))
        .collect();
    let passed: HashSet<String> = (ours.iter())
        .filter(|stored| !begun.is_empty() && begun.contains(&origin(&stored.record)))
        .flat_map(|stored| states(&stored.record))
        .collect();

    let mut imported = Imported::default();
    for record in new
        .into_iter()
        .filter(|it| !is_unfinished(it) || !passed.contains(&last_state(it)))
    {
        let earlier = (!behind.is_empty())
            .then(|| states(record).find_map(|state| behind.get_mut(&state)?.pop()));
        if let Some(stored) = earlier.flatten() {
            write::update(connection, stored.receipt, record)?;
            imported.continued += 1;
        } else {
            (record.key).map_or(Ok(()), |key| bookmarks::remove(connection, key))?;
            write::insert(connection, record)?;
            imported.games += 1;
        }
    }
    imported.known = theirs.len() as u64 - imported.games - imported.continued;
    Ok(imported)
}

/// Adds the attempts that are not here yet, and counts them.
pub(super) fn attempts(
    connection: &Connection,
    theirs: &[Attempt],
    notices: &Notices,
) -> Result<u64, DatabaseError> {
    let key = |attempt: &Attempt| {
        let Attempt {
            player,
            ended,
            variant,
            rows,
            grade,
            ..
        } = attempt.clone();
        (player, ended, variant, rows, grade.name())
    };
    let ours = attempts::select(connection, Format::CURRENT, &Filter::all(), notices)?;
    let mut same = by_key(ours, |(_, attempt)| key(attempt));
    (theirs.iter())
        .filter(|attempt| same.get_mut(&key(attempt)).and_then(Vec::pop).is_none())
        .map(|attempt| attempts::insert(connection, attempt).map(|()| 1))
        .sum()
}

/// Adds the bookmarks that last, but for boards at which something has happened here. An import
/// must not change who is playing, or which game is resumed. It gives their number.
pub(super) fn bookmarks(
    connection: &Connection,
    newest_first: &[(Revision, Bookmark)],
) -> Result<u64, DatabaseError> {
    (newest_first.iter().rev())
        .filter(|(_, it)| it.retention == Retention::Lasting && it.game.is_some())
        .map(|(_, it)| bookmarks::put(connection, None, it).map(|put| put.map_or(0, |()| 1)))
        .sum()
}
