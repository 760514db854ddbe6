//! What a player has chosen on the pages, which have no settings file to keep it in.

use mm_config::PlayerName;
use mm_records::{BoardKey, Bookmark, Retention};
use mm_words::Language;

use super::{Saved, key_of};
use crate::Lobby;

const LANGUAGE: &str = "language";

impl Lobby {
    /// The name that was last [remembered](Lobby::remember_player) in place of this lobby's own,
    /// or else its own.
    pub fn remembered_player(&self) -> PlayerName {
        let saved = Saved::find(self, self.player_key());
        saved.as_ref().map_or(self.player(), Saved::player).clone()
    }

    /// Notes in the records that whoever starts as this lobby's player has chosen to be `chosen`.
    /// A store that fails only leaves a [warning](Lobby::take_warning).
    pub fn remember_player(&self, chosen: &PlayerName) {
        if chosen.as_str() != self.remembered_player().as_str() {
            self.remember(self.player_key(), chosen, "", "");
        }
    }

    /// The language that was last [remembered](Lobby::remember_language), if any was.
    pub fn remembered_language(&self) -> Option<Language> {
        self.language_tag()?.parse().ok()
    }

    /// Notes in the records that the player has chosen `language`.
    pub fn remember_language(&self, language: Language) {
        let before = self.language_tag().unwrap_or_default();
        if before != language.tag() {
            self.remember(key_of(LANGUAGE), self.player(), &before, language.tag());
        }
    }

    fn language_tag(&self) -> Option<String> {
        Some(
            self.store()
                .bookmarks()?
                .bookmark(key_of(LANGUAGE))
                .ok()??
                .state,
        )
    }

    fn player_key(&self) -> BoardKey {
        key_of(&format!("player\n{}", self.player().key()))
    }

    fn remember(&self, key: BoardKey, player: &PlayerName, before: &str, state: &str) {
        if let Some(bookmarks) = self.store().bookmarks() {
            let bookmark = Bookmark::new(
                key,
                player.clone(),
                None,
                Retention::Lasting,
                state.to_owned(),
            );
            // A conflict means that another window has just made the choice, which may stand.
            let _ = self
                .save_warning()
                .note(bookmarks.put(Some(before), &bookmark));
        }
    }
}
