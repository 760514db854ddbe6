use mm_config::PlayerName;
use mm_records::{BoardKey, Bookmark, Retention};
use mm_words::Language;

use crate::context::Context;
use crate::saving::key_of;

const LANGUAGE: &str = "language";

/// What a player has chosen on the pages. They have no settings file, so it is kept in the records.
#[derive(Clone, Copy)]
pub struct Preferences<'a>(pub &'a Context);

impl Preferences<'_> {
    /// The name that was last [chosen](Preferences::set_player) in place of the context's own, or
    /// else its own.
    pub fn player(self) -> PlayerName {
        self.chosen_player()
            .unwrap_or_else(|| self.0.people().now_called(self.0.player()))
    }

    /// The name that was last chosen, if any was.
    pub fn chosen_player(self) -> Option<PlayerName> {
        Some(self.read(self.player_key())?.player)
    }

    /// Notes that whoever starts as the context's player has chosen to be `chosen`.
    pub fn set_player(self, chosen: &PlayerName) {
        self.write(self.player_key(), chosen, "", "");
    }

    /// The language that was last chosen, if any was.
    pub fn language(self) -> Option<Language> {
        self.read(key_of(LANGUAGE))?.state.parse().ok()
    }

    /// Notes that the player has chosen `language`.
    pub fn set_language(self, language: Language) {
        let key = key_of(LANGUAGE);
        let before = self.read(key).map(|it| it.state).unwrap_or_default();
        if before != language.tag() {
            self.write(key, &self.player(), &before, language.tag());
        }
    }

    fn player_key(self) -> BoardKey {
        key_of(&format!("player\n{}", self.0.player().key()))
    }

    fn read(self, key: BoardKey) -> Option<Bookmark> {
        self.0.store().bookmark(key).ok()?
    }

    fn write(self, key: BoardKey, player: &PlayerName, before: &str, state: &str) {
        let bookmark = Bookmark::new(key, player.clone(), None, Retention::Lasting, state.into());
        // A conflict means that another window has just made a choice, which may stand.
        let _ = self.0.write(|store| store.put(Some(before), &bookmark));
    }
}
