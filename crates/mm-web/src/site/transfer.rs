//! The records as a file, to and from the browser.

use mm_play::{GameList, Item, Report};
use mm_records::{Filter, StoreError};

use super::Site;
use crate::{Page, route, view};

impl Site {
    /// The most bytes in a file to import.
    pub const IMPORT_LIMIT: usize = view::IMPORT_LIMIT;

    /// A sound copy of the records, as `mastermind records import` takes it.
    ///
    /// # Errors
    /// The records cannot be read.
    pub fn download(&self) -> Result<Vec<u8>, StoreError> {
        self.lobby.archive().snapshot()
    }

    /// Adds what the records `file` has, and gives the page of records, which says how that went.
    pub fn import(&self, file: Vec<u8>) -> Page {
        self.import_for("", file)
    }

    /// As [`Site::import`], for the tab that has sent `query` with the file.
    pub fn import_for(&self, query: &str, file: Vec<u8>) -> Page {
        let visit = self.visit(query);
        let (lobby, address) = (&visit.lobby, route::entry(Item::Records));
        let imported = lobby.archive().import_bytes(file);
        if let Some(warning) = imported.as_ref().ok().and_then(|it| it.warning.as_ref()) {
            self.warn(warning);
        }
        let outcome = imported.map(|imported| Report::imported(&imported));
        let view = match lobby.archive().games(Filter::all(), GameList::SCREENFUL) {
            Ok(games) => view::games(lobby, &games, &address, Some(&outcome)),
            Err(error) => visit.refusal(Item::Records, error),
        };
        visit.framed(view.with_id(address.to_string()).at(address))
    }
}
