//! Which language the pages are in: the one that was chosen, or else the browser's.

use mm_link::Link;
use mm_session::Preferences;
use mm_words::Language;

use super::Site;
use crate::route::LANGUAGE;

#[derive(Clone, Copy, Default)]
pub(super) struct Languages {
    chosen: Option<Language>,
    browser: Option<Language>,
}

impl Site {
    /// The same site in `language`, until the player chooses another.
    #[must_use]
    pub fn with_language(self, language: Language) -> Self {
        self.languages.lock().chosen = Some(language);
        self
    }

    /// Says which languages the browser asks for, as its `Accept-Language` header lists them.
    pub fn set_browser_languages(&self, list: &str) {
        self.languages.lock().browser = Language::first_of(list);
    }

    /// The language of the next page, unless its address chooses one. It reads no records.
    pub fn language(&self) -> Language {
        let Languages { chosen, browser } = *self.languages.lock();
        chosen.or(browser).unwrap_or_default()
    }

    /// Takes in the choice that `address` makes, or else one that the records remember.
    pub(super) fn settle_language(&self, address: &Link) {
        let named = address.optional(LANGUAGE).ok().flatten();
        let preferences = Preferences(self.session.context());
        named.inspect(|&language| preferences.set_language(language));
        let chosen = named.or(self.languages.lock().chosen);
        self.languages.lock().chosen = chosen.or_else(|| preferences.language());
    }
}
