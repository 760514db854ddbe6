//! Which players of another file are which players of this one.

use std::collections::{HashMap, HashSet};

use mm_config::PlayerName;

use super::error::Result;
use super::merge::Contents;
use super::tables::Tables;
use crate::{Identity, Stored};

/// Each of their players who shares an id with one of ours, as the names there and here.
fn by_id<'a>(
    theirs: &'a [Identity],
    ours: &'a [Identity],
) -> Vec<(&'a PlayerName, &'a PlayerName)> {
    let owners: HashMap<_, _> = (ours.iter())
        .flat_map(|player| player.ids.iter().map(|id| (id, &player.name)))
        .collect();
    let pair = |other: &'a Identity| {
        Some((
            &other.name,
            *other.ids.iter().find_map(|id| owners.get(id))?,
        ))
    };
    theirs.iter().filter_map(pair).collect()
}

/// The same for those who share a game.
fn by_game<'a>(theirs: &'a [Stored], ours: &'a [Stored]) -> Vec<(&'a PlayerName, &'a PlayerName)> {
    let owners: HashMap<_, _> = (ours.iter())
        .filter_map(|it| Some((it.record.game_id()?, &it.record.player)))
        .collect();
    let pair = |it: &'a Stored| Some((&it.record.player, *owners.get(&it.record.game_id()?)?));
    theirs.iter().filter_map(pair).collect()
}

/// Who began each game or ended each puzzle, and at which second.
fn moments(contents: &Contents) -> impl Iterator<Item = (&PlayerName, i64)> {
    let games =
        (contents.games.iter()).map(|it| (&it.record.player, it.record.started.as_second()));
    games.chain((contents.attempts.iter()).map(|it| (&it.player, it.ended.as_second())))
}

/// The same for a file that has no ids at all: one of ours once had the name, and played at the same moment.
fn by_former_name<'a>(
    theirs: &'a Contents,
    ours: &'a Contents,
) -> Vec<(&'a PlayerName, &'a PlayerName)> {
    let renamed = Vec::from_iter(
        ours.players
            .iter()
            .filter(|it| it.old_names().next().is_some()),
    );
    if renamed.is_empty() || !theirs.players.is_empty() {
        return Vec::new();
    }
    let known: HashSet<_> = moments(ours).collect();
    let pair = |(name, second): (&'a PlayerName, i64)| {
        let is_them = |it: &&&Identity| it.answers_to(name) && known.contains(&(&it.name, second));
        Some((name, &renamed.iter().find(is_them)?.name))
    };
    moments(theirs).filter_map(pair).collect()
}

/// The name here of each of their players who is called something else.
pub(super) fn names_here(theirs: &Contents, ours: &Contents) -> HashMap<PlayerName, PlayerName> {
    // The surest evidence comes last, and so overrules the rest.
    let pairs = [
        by_former_name(theirs, ours),
        by_game(&theirs.games, &ours.games),
        by_id(&theirs.players, &ours.players),
    ];
    let names: HashMap<_, _> = pairs.into_iter().flatten().collect();
    (names.into_iter().filter(|(there, here)| there != here))
        .map(|(there, here)| (there.clone(), here.clone()))
        .collect()
}

impl Tables<'_> {
    /// If one of ours has been renamed there and someone else has taken the name, renames them here
    /// too, or the two would become one. It gives each old name with the new.
    pub(super) fn free_reused_names(
        &self,
        theirs: &[Identity],
    ) -> Result<Vec<(PlayerName, PlayerName)>> {
        let ours = self.identities()?;
        let (known, mut renamed) = (by_id(theirs, &ours), Vec::new());
        for &(there, here) in known.iter().filter(|(there, here)| there != here) {
            let is_reused =
                theirs.iter().any(|it| it.name == *here) && known.iter().all(|it| it.0 != here);
            if is_reused
                && ours.iter().all(|it| it.name != *there)
                && renamed.iter().all(|(old, _)| old != here)
            {
                self.rename_player(here, there)?;
                renamed.push((here.clone(), there.clone()));
            }
        }
        Ok(renamed)
    }
}
