//! Merges in the contents of another file, without duplicates.

use super::bookmarks::Which;
use super::error::Result;
use super::likeness::{Likeness, compare, group_by, is_unfinished, last_state, origin, states};
use super::recognition::names_here;
use super::tables::Tables;
use crate::{
    Attempt, Bookmark, Filter, Identity, Imported, Outcome, Page, Receipt, Retention, SaveTime,
    Stored,
};
use mm_config::PlayerName;
use std::collections::HashSet;

/// All that a file holds.
pub(super) struct Contents {
    pub(super) players: Vec<Identity>,
    pub(super) games: Vec<Stored>,
    pub(super) attempts: Vec<Attempt>,
    pub(super) bookmarks: Vec<(SaveTime, Bookmark)>,
}

/// One of their games, and the one of ours that it replaces, if it is not new.
type Change<'a> = (&'a Stored, Option<Receipt>);

/// Matches games by their ids, and by their moves where one side has no id.
fn changes<'a>(theirs: &'a [Stored], ours: &[Stored]) -> Vec<Change<'a>> {
    let by_id = group_by(ours, |it| it.record.game_id());
    let (mut changes, mut with_ids, mut without_ids, mut matched) =
        (Vec::new(), Vec::new(), Vec::new(), HashSet::new());
    for game in theirs {
        let id = game.record.game_id();
        match by_id.get(&id) {
            _ if id.is_none() => without_ids.push(game),
            None => with_ids.push(game),
            Some(same) => {
                matched.insert(id);
                let that_is = |likeness| same.iter().find(|it| compare(game, it) == likeness);
                if that_is(Likeness::Known).is_none() {
                    changes.push((game, that_is(Likeness::Later).map(|it| it.receipt)));
                }
            }
        }
    }
    let unmatched = ours
        .iter()
        .filter(|it| !matched.contains(&it.record.game_id()));
    changes.extend(changes_by_moves(without_ids, &Vec::from_iter(unmatched)));
    changes.extend(changes_by_moves(
        with_ids,
        by_id.get(&None).map_or(&[], Vec::as_slice),
    ));
    changes.sort_by_key(|(game, _)| game.receipt.id);
    changes
}

/// Each of our games matches at most one of theirs, so identical games are all kept. If a game
/// is unfinished on one side and has gone further on the other, the later state wins.
fn changes_by_moves<'a>(mut new: Vec<&'a Stored>, ours: &[&Stored]) -> Vec<Change<'a>> {
    if new.is_empty() || ours.is_empty() {
        return new.into_iter().map(|game| (game, None)).collect();
    }
    let key = |it: &Stored| (last_state(&it.record), it.record.outcome);
    let mut unmatched = group_by(ours, |stored| key(stored));
    new.retain(|game| unmatched.get_mut(&key(game)).and_then(Vec::pop).is_none());

    // Skip their unfinished games that have gone further here.
    let unfinished = new.iter().filter(|it| is_unfinished(&it.record));
    let origins: HashSet<String> = unfinished.map(|it| origin(&it.record)).collect();
    let passed: HashSet<String> = (ours.iter())
        .filter(|it| !origins.is_empty() && origins.contains(&origin(&it.record)))
        .flat_map(|it| states(&it.record))
        .collect();
    new.retain(|it| !is_unfinished(&it.record) || !passed.contains(&last_state(&it.record)));

    // Only our unfinished games can have been continued there.
    unmatched.retain(|(_, outcome), games| *outcome == Outcome::Unfinished && !games.is_empty());
    let change = |game: &'a Stored| {
        let earlier = (!unmatched.is_empty()).then(|| states(&game.record));
        let take = |state| unmatched.get_mut(&(state, Outcome::Unfinished))?.pop();
        (
            game,
            earlier
                .into_iter()
                .flatten()
                .find_map(take)
                .map(|it| it.receipt),
        )
    };
    new.into_iter().map(change).collect()
}

impl Tables<'_> {
    pub(super) fn merge(&self, theirs: &Contents) -> Result<Imported> {
        let mut imported = Imported {
            renamed: self.free_reused_names(&theirs.players)?,
            ..Imported::default()
        };
        let attempts = self.attempts(&Filter::all())?.into_iter();
        let ours = Contents {
            players: self.identities()?,
            games: self.games(&Filter::all(), Page::Every)?,
            attempts: attempts.map(|(_, attempt)| attempt).collect(),
            bookmarks: Vec::new(),
        };
        let names = names_here(theirs, &ours);
        let here = |name: &PlayerName| names.get(name).unwrap_or(name).clone();
        let rename = |game: &Stored| Stored {
            record: game.record.clone().renamed(here),
            ..*game
        };
        let renamed = (!names.is_empty()).then(|| Vec::from_iter(theirs.games.iter().map(rename)));
        let mut owners = HashSet::new();

        for (Stored { record, saved, .. }, replaced) in
            changes(renamed.as_ref().unwrap_or(&theirs.games), &ours.games)
        {
            match replaced {
                Some(receipt) => {
                    self.update_game(receipt, record, *saved)?;
                    imported.continued += 1;
                }
                None => {
                    self.insert_game(record, *saved)?;
                    imported.games += 1;
                }
            }
            if !owners.contains(&record.player) {
                owners.insert(record.player.clone());
            }
        }
        self.execute("DELETE FROM bookmarks WHERE EXISTS (SELECT 1 FROM games WHERE games.board_key = bookmarks.board_key)", [])?;
        imported.known = theirs.games.len() as u64 - imported.games - imported.continued;
        imported.unranked = self.unrank_rivals()?;

        for (saved, bookmark) in theirs.bookmarks.iter().rev() {
            let bookmark = Bookmark {
                player: here(&bookmark.player),
                ..bookmark.clone()
            };
            if self.merge_bookmark(&bookmark, *saved, &mut imported.set_aside)? {
                imported.bookmarks += 1;
                owners.insert(bookmark.player.clone());
                imported
                    .to_upgrade
                    .extend(theirs.players.is_empty().then_some(bookmark));
            }
        }

        let key = |it: Attempt| (it.player, it.ended, it.variant, it.rows, it.grade);
        let mut unmatched = group_by(&ours.attempts, |&it| key(it.clone()));
        for attempt in &theirs.attempts {
            let attempt = Attempt {
                player: here(&attempt.player),
                ..attempt.clone()
            };
            if unmatched
                .get_mut(&key(attempt.clone()))
                .and_then(Vec::pop)
                .is_none()
            {
                self.insert_attempt(&attempt)?;
                imported.attempts += 1;
                owners.insert(attempt.player);
            }
        }

        let mut without_ids = owners.clone();
        for player in &theirs.players {
            let name = here(&player.name);
            without_ids.remove(&name);
            self.add_identity(&Identity {
                ids: player.ids.clone(),
                names_elsewhere: player.old_names().chain([&player.name]).cloned().collect(),
                ..Identity::named(name)
            })?;
        }
        for owner in without_ids {
            self.add_identity(&Identity::named(owner))?;
        }
        imported.players = owners.into_iter().collect();
        imported.players.sort();
        Ok(imported)
    }

    /// Saves `theirs` if it holds more progress than ours. Of two that differ, the other is `set_aside`.
    /// A bookmark of no game is a choice of name or language, which is each device's own.
    fn merge_bookmark(
        &self,
        theirs: &Bookmark,
        saved: SaveTime,
        set_aside: &mut Vec<Bookmark>,
    ) -> Result<bool> {
        if theirs.game.is_none()
            || theirs.retention == Retention::Passing
            || self.has_game(theirs.key)?
        {
            return Ok(false);
        }
        // A board that has been finished is never opened again, however late the other was played on.
        let progress = |it: &Bookmark, time: SaveTime| {
            (
                it.retention == Retention::Lasting,
                time.microseconds,
                it.state.len(),
            )
        };
        let ours = self.bookmarks(Which::Of(theirs.key))?.pop();
        let is_taken = match ours.filter(|(_, ours)| ours.retention != Retention::Passing) {
            None => true,
            Some((_, ours)) if ours.state == theirs.state => false,
            Some((time, ours)) => {
                let is_further = progress(theirs, saved) > progress(&ours, time);
                set_aside.push(if is_further { ours } else { theirs.clone() });
                is_further
            }
        };
        if is_taken {
            self.replace_bookmark(theirs, saved)?;
        }
        Ok(is_taken)
    }
}
