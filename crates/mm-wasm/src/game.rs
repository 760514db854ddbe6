//! The site, as the worker's script calls it.

use std::sync::Arc;

use mm_coach::Coach;
use mm_play::{Lobby, activities};
use mm_records::SqliteStore;
use mm_session::{Context, Session};
use mm_web::{Keeping, Request, Site};
use wasm_bindgen::prelude::*;

use crate::Storage;
use crate::clock::BrowserClock;

/// Every page, for one tab.
#[wasm_bindgen]
pub struct Game {
    site: Site,
    session: Session,
    coach: Coach,
}
impl Game {
    fn new(store: Arc<SqliteStore>, player: &str) -> Self {
        let coach = Coach::default();
        let context = (Context::new(store).with_clock(Arc::new(BrowserClock)))
            .with_coach(Arc::new(coach.clone()))
            .with_player(player.parse().unwrap_or_default());
        let session = Lobby::with(context, activities()).session().clone();
        Self {
            site: Site::new(&session),
            session,
            coach,
        }
    }
}
#[wasm_bindgen]
impl Game {
    /// The game with its records in `storage`. `player` is the name to start with, until another is chosen.
    pub fn stored(storage: &Storage, player: &str) -> Self {
        Self::new(storage.store(), player)
    }

    /// Adds what records of an older format lack. It must come before the first page.
    pub fn upgrade(&self) {
        self.session.upgrade_older_records();
    }

    /// Warns that the last snapshot could not be kept.
    pub fn warn_of_failed_save(&self) {
        self.site.warn_of_full_storage();
    }

    /// Lets the coach think ahead for a moment, and says whether it had anything to think about.
    pub fn ponder(&self) -> bool {
        self.coach.ponder_on()
    }

    /// The game with its records in memory, and a warning of that.
    pub fn unstored(player: &str) -> Self {
        let game = Self::new(Arc::new(SqliteStore::in_memory()), player);
        game.site.warn_of_no_storage();
        game
    }

    /// The page at `query`, after `form` if there is one.
    pub fn ask(&self, query: &str, form: Option<String>) -> String {
        let request = match &form {
            Some(body) => Request::post(query, body),
            None => Request::get(query),
        };
        self.site.respond(request).html
    }

    /// The page after `form`, if that can be had without taking the files.
    pub fn ask_without_storage(&self, query: &str, form: &str) -> Option<String> {
        Some(
            self.site
                .respond_without_records(Request::post(query, form))?
                .html,
        )
    }

    /// Says whether the browser has promised to keep the storage.
    pub fn set_persisted(&self, is_persisted: bool) {
        self.site.set_keeping(if is_persisted {
            Keeping::Promised
        } else {
            Keeping::AtRisk
        });
    }

    /// Says which languages the browser asks for, with commas between.
    pub fn set_languages(&self, list: &str) {
        self.site.set_browser_languages(list);
    }

    /// Says where the site is published.
    pub fn set_address(&self, address: &str) {
        self.site.set_address(address);
    }

    /// The page of records, after importing `file` for the tab that has sent `query` with it.
    pub fn upload(&self, query: &str, file: Vec<u8>) -> String {
        self.site.import(query, file).html
    }

    /// A copy of the records.
    ///
    /// # Errors
    /// The records cannot be read.
    pub fn download(&self) -> Result<Vec<u8>, JsError> {
        (self.site.download()).map_err(|error| JsError::new(&self.site.language().write(&error)))
    }
}
