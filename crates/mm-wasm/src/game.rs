//! The site, as the worker's script calls it.

use std::sync::Arc;

use mm_play::Lobby;
use mm_records::SqliteStore;
use mm_web::{Keeping, Request, Site};
use wasm_bindgen::prelude::*;

use crate::Storage;
use crate::clock::BrowserClock;

/// Every page, for one tab.
#[wasm_bindgen]
pub struct Game(Site);

fn site(store: Arc<SqliteStore>, player: &str) -> Site {
    let lobby = Lobby::new(store).with_clock(Arc::new(BrowserClock));
    Site::new(lobby.with_player(player.parse().unwrap_or_default()))
}

#[wasm_bindgen]
impl Game {
    /// The game with its records in `storage`. `player` is the name to start with, until another is chosen.
    pub fn stored(storage: &Storage, player: &str) -> Self {
        Self(site(storage.store(), player))
    }

    /// Lets the coach think ahead for a moment, and says whether it had anything to think about.
    pub fn ponder() -> bool {
        mm_coach::Coach::ponder_on()
    }

    /// The game with its records in memory, and a warning of that.
    pub fn unstored(player: &str) -> Self {
        let site = site(Arc::new(SqliteStore::in_memory()), player);
        site.warn_of_no_storage();
        Self(site)
    }

    /// The page at `query`, after `form` if there is one.
    pub fn ask(&self, query: &str, form: Option<String>) -> String {
        let request = match &form {
            Some(body) => Request::post(query, body),
            None => Request::get(query),
        };
        self.0.respond(request).html
    }

    /// The page after `form`, if that can be had without taking the files.
    pub fn ask_without_storage(&self, query: &str, form: &str) -> Option<String> {
        Some(
            self.0
                .respond_without_records(Request::post(query, form))?
                .html,
        )
    }

    /// Says whether the browser has promised to keep the storage.
    pub fn set_persisted(&self, is_persisted: bool) {
        self.0.set_keeping(if is_persisted {
            Keeping::Promised
        } else {
            Keeping::AtRisk
        });
    }

    /// Says which languages the browser asks for, with commas between.
    pub fn set_languages(&self, list: &str) {
        self.0.set_browser_languages(list);
    }

    /// Says where the site is published.
    pub fn set_address(&self, address: &str) {
        self.0.set_address(address);
    }

    /// The page of records, after importing `file`.
    pub fn upload(&self, file: Vec<u8>) -> String {
        self.upload_for("", file)
    }

    /// The same, for the tab that has sent `query` with the file.
    pub fn upload_for(&self, query: &str, file: Vec<u8>) -> String {
        self.0.import_for(query, file).html
    }

    /// A copy of the records.
    ///
    /// # Errors
    /// The records cannot be read.
    pub fn download(&self) -> Result<Vec<u8>, JsError> {
        Ok(self.0.download()?)
    }
}
