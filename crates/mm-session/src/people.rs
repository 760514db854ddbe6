//! Who the players of the records are.

use crate::OpenError;
use crate::context::Context;
use mm_config::PlayerName;
use mm_records::{Filter, Identity, Page, PlayerId, Rival, Stage};
use mm_words::say;

/// The players of a context's records. A name is only a label, and an id tells who someone is.
///
/// Records that cannot be read have no players. The failure is reported when something is saved.
#[derive(Clone, Copy)]
pub struct People<'a>(&'a Context);

impl Context {
    /// The players of its records.
    pub fn people(&self) -> People<'_> {
        People(self)
    }
}

impl People<'_> {
    /// Every player for whom anything has been saved.
    pub fn identities(self) -> Vec<Identity> {
        self.0.store().identities().unwrap_or_default()
    }

    /// The id of the context's player, which their links carry.
    pub fn own_id(self) -> PlayerId {
        self.0.store().id_of(self.0.player())
    }

    /// The context's player, with every id and name that they have had.
    pub fn own_identity(self) -> Identity {
        let known = self
            .identities()
            .into_iter()
            .find(|it| it.name == *self.0.player());
        known.unwrap_or_else(|| Identity {
            ids: vec![self.own_id()],
            ..Identity::named(self.0.player().clone())
        })
    }

    /// The player of these records who has `id`.
    pub fn with_id(self, id: PlayerId) -> Option<PlayerName> {
        let known = self
            .identities()
            .into_iter()
            .find(|it| it.ids.contains(&id));
        known.map(|it| it.name)
    }

    /// What the player who was called `name` is called now. A name that is in use is unchanged.
    pub fn now_called(self, name: &PlayerName) -> PlayerName {
        let all = self.identities();
        let renamed = || all.iter().rfind(|it| it.former_names.contains(name));
        match all.iter().any(|it| it.name == *name) {
            true => name.clone(),
            false => renamed().map_or(name, |it| &it.name).clone(),
        }
    }

    /// Makes `name` mean a new player from now on, if until now it has meant one who was renamed.
    pub fn reuse_name(self, name: &PlayerName) {
        if self.now_called(name) != *name {
            // A failure has left a warning.
            let _ = self.0.write(|store| store.enrol(name));
        }
    }

    /// Every player, in the order of their names.
    pub fn all(self) -> Vec<PlayerName> {
        let mut names = Vec::from_iter(self.identities().into_iter().map(|it| it.name));
        // A file of an older format has its players only in its games.
        if names.is_empty() {
            let totals = self.0.archive().players(&Filter::all()).unwrap_or_default();
            names.extend(totals.into_iter().map(|it| it.player));
        }
        names.sort();
        names
    }

    /// Whether anything has been saved for a player called `name`.
    pub fn has(self, name: &PlayerName) -> bool {
        let (store, theirs) = (self.0.store(), Filter::all().player(name.clone()));
        self.identities().iter().any(|it| it.name == *name)
            || store.count(&theirs).is_ok_and(|games| games > 0)
            || store.attempts(&theirs).is_ok_and(|all| !all.is_empty())
            || store.covered_by(&theirs).is_ok_and(|all| !all.is_empty())
    }

    /// Gives all that is `old`'s to `new`. If there is a player called `new`, the two become one,
    /// unless they are in the middle of a game against each other.
    pub fn rename(self, old: &PlayerName, new: &PlayerName) -> Result<(), OpenError> {
        let store = self.0.store();
        for (player, other) in [(old, new), (new, old)].into_iter().filter(|_| old != new) {
            let rival = Some(Rival {
                name: other.clone(),
                is_here: true,
            });
            let open = Filter::all()
                .player(player.clone())
                .stage(Stage::Unfinished);
            if store
                .select(&open, Page::Every)?
                .iter()
                .any(|it| it.record.against == rival)
            {
                return Err(OpenError::Refused(say!("merge-in-mid-game", old, new)));
            }
        }
        Ok(store.rename(old, new)?)
    }

    /// If the context's player has no name yet, gives them `name` with all that they have done. If
    /// that is another player's name, nothing changes.
    pub fn name_newcomer(self, name: &PlayerName) {
        if *self.0.player() == PlayerName::default() && !self.has(name) && self.has(self.0.player())
        {
            // A failure has left a warning, and the player goes on under the new name.
            let _ = self.0.write(|store| store.rename(self.0.player(), name));
        }
    }
}
