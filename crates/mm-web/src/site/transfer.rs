//! The records as a file, to and from the browser.

use mm_records::{Filter, StoreError};
use mm_screen::Item;
use mm_session::GameList;
use mm_words::say;

use super::Site;
use crate::{Page, view};

impl Site {
    /// The most bytes in a file to import.
    pub const IMPORT_LIMIT: usize = view::IMPORT_LIMIT;

    /// A sound copy of the records, as `mastermind records import` takes it.
    ///
    /// # Errors
    /// The records cannot be read.
    pub fn download(&self) -> Result<Vec<u8>, StoreError> {
        self.session.context().archive().snapshot()
    }

    /// Adds what the records `file` has, and gives the page of records, which says how that went.
    /// `query` is that of the tab which has sent it.
    pub fn import(&self, query: &str, file: Vec<u8>) -> Page {
        let visit = self.visit(query);
        let (archive, address) = (visit.session.context().archive(), Item::RECORDS.link());
        let imported = archive.import(file);
        if let Some(warning) = imported.as_ref().ok().and_then(|it| it.warning.as_ref()) {
            self.warn(warning);
        }
        let outcome = imported.map(|imported| visit.session.finish_import(&imported));
        // The import may have shown that the player has a name.
        let visit = self.visit(query);
        let view = match archive.games(Filter::all(), GameList::SCREENFUL) {
            Ok(games) => view::games(&visit.session, &games, &address, Some(&outcome)),
            Err(error) => visit.refusal(say!("records"), error),
        };
        visit.framed(view.with_id(address.to_string()).at(address))
    }
}
