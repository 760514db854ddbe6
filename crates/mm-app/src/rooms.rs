//! The server of rooms, for the command and for the menu.

use std::io;
use std::sync::Arc;
use std::thread::{self, JoinHandle};

use mm_config::Folders;
use mm_host::{Listener, Openers, PublicUrl, RoomServer};
use mm_play::{Hosted, RoomHost};
use mm_records::Durability;
use mm_room::{JournalError, SqliteJournal};
use mm_screen::Surface;
use mm_session::Context;
use mm_words::{Text, ToText, say};
use parking_lot::Mutex;

/// A server on `listener`. Its rooms outlive the program if the records of `owner` do.
pub(crate) fn room_server(
    listener: Listener,
    owner: &Context,
    url: Option<PublicUrl>,
    openers: Openers,
) -> Result<RoomServer, Text> {
    let file = match owner.archive().durability() {
        Durability::InMemory => None,
        _ => Some(
            Folders::discover()
                .ok_or(say!("no-home-folder"))?
                .records()
                .with_file_name("rooms.db"),
        ),
    };
    let unusable = |error: JournalError| match error {
        JournalError::Failed(cause) => say!(
            "host-no-journal",
            file = file.as_ref().map(|file| Text::verbatim(file.display())),
            cause
        ),
        JournalError::PortTaken(_) => error.to_text(),
    };
    let journal = (file.as_ref()).map_or_else(SqliteJournal::in_memory, |file| {
        SqliteJournal::at(file, listener.address().port())
    });
    let owner = owner.with_surface(Surface::Pages);
    RoomServer::new(
        listener,
        &owner,
        Arc::new(journal.map_err(unusable)?),
        url,
        openers,
    )
    .map_err(unusable)
}

/// Serves rooms on a thread of its own, until the program ends.
#[derive(Default)]
pub(crate) struct BackgroundHost {
    hosted: Mutex<Option<(Hosted, JoinHandle<io::Result<()>>)>>,
}

impl RoomHost for BackgroundHost {
    fn serve(&self, context: &Context) -> Result<Hosted, Text> {
        let mut known = self.hosted.lock();
        if let Some((hosted, _)) = known.as_ref().filter(|(_, server)| !server.is_finished()) {
            return Ok(hosted.clone());
        }
        let failed = |error: io::Error| say!("server-failed", cause = error.to_string());
        let server = room_server(
            Listener::bind(None, None).map_err(failed)?,
            context,
            None,
            Openers::Owner,
        )?;
        let server = server.with_language(Some(context.language()));
        let hosted = Hosted {
            address: server.owners_address(),
            is_reachable: !server.addresses().is_only_for_this_computer(),
        };
        let once = server.one_time_address();
        *known = Some((
            hosted.clone(),
            thread::Builder::new()
                .spawn(|| server.run())
                .map_err(failed)?,
        ));
        if context.surface() != Surface::Pages {
            // The address is shown too, for where there is no browser.
            let _ = open::that_detached(once);
        }
        Ok(hosted)
    }
}
