//! The command that serves the pages.

use std::io::{self, ErrorKind};

use clap::Args;
use mm_console::Failure;
use mm_screen::Surface;
use mm_server::Server;
use mm_session::Preferences;
use mm_web::Site;
use mm_words::{Text, say};

use super::games::Play;
use super::values::number;
use super::wiring::Wiring;

#[derive(Args)]
pub(super) struct Web {
    /// The port to listen on [default: a free one]
    #[arg(long, value_name = "N", value_parser = number::<u16>("from 0 to 65535"))]
    port: Option<u16>,
    /// Only print the address, and open no browser
    #[arg(long)]
    no_open: bool,
    #[command(flatten)]
    play: Play,
}

impl Web {
    pub(super) fn run(&self, wiring: &Wiring) -> Result<(), Failure> {
        let (game, lobby) = wiring.game_and_lobby(&self.play.who)?;
        let context = lobby.session().context().with_surface(Surface::Pages);
        if let Some(named) = &self.play.who.record.player {
            Preferences(&context).set_player(named);
        }
        let first_tab = context.with_player(Preferences(&context).player());
        let first = self.play.first_board(wiring, &first_tab)?;
        let language = wiring.asked_language.or(context.settings().language());
        let site = language
            .into_iter()
            .fold(Site::new(lobby), Site::with_language);
        let (console, port) = (game.console(), self.port.unwrap_or(0));
        let landing = first.map(|board| site.seat(board)).unwrap_or_default();
        let server = Server::bind(port, site, landing)
            .map_err(|error| Failure::Refused(no_port(port, &error)))?;
        console.write_data(&format!("{}\n", server.address()))?;
        wiring.warn(&say!("served-here"));
        let to_open = (!self.no_open).then(|| server.one_time_address());
        serve(wiring, to_open, || server.run())
    }
}

/// Opens any address `to_open` in a browser, and then has a server `run` until the program ends.
pub(super) fn serve(
    wiring: &Wiring,
    to_open: Option<String>,
    run: impl FnOnce() -> io::Result<()>,
) -> Result<(), Failure> {
    if to_open.is_some_and(|address| open::that_detached(address).is_err()) {
        wiring.warn(&say!("no-browser"));
    }
    run().map_err(|error| Failure::Refused(say!("server-failed", cause = error.to_string())))
}

pub(super) fn no_port(port: u16, error: &io::Error) -> Text {
    let cause = match error.kind() {
        ErrorKind::AddrInUse => say!("port-in-use"),
        kind => Text::verbatim(kind),
    };
    say!("no-port", port = Text::verbatim(port), cause)
}
