//! Taking the terminal, running the loop, and giving the terminal back whatever happens.

use std::io::{self, IsTerminal, stdin, stdout};
use std::time::Duration;

use crossterm::cursor::Show;
use crossterm::event::{self, DisableMouseCapture, EnableMouseCapture};
use crossterm::execute;
use mm_io::{Cleanup, Look};
use mm_play::{CodeBoard, CodeGame, Lobby};

use crate::app::App;

/// How often work in the background is looked in on. With none, the loop sleeps until an event.
const POLL: Duration = Duration::from_millis(8);

/// Why the full screen closed other than by the player's leaving it.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum TuiError {
    /// Input or output is not a terminal.
    #[error("The full screen needs a terminal. To play line by line, use: mastermind play")]
    NoTerminal,
    /// The player pressed Ctrl-C.
    #[error("Interrupted.")]
    Interrupted,
    /// The terminal failed.
    #[error("The terminal cannot be used: {0}.")]
    Terminal(#[from] io::Error),
}

/// Restores the terminal when dropped, and so on an error or a panic too.
struct Taken;

impl Drop for Taken {
    fn drop(&mut self) {
        let _ = execute!(stdout(), DisableMouseCapture, Show);
        let _ = ratatui::try_restore();
    }
}

/// Opens `game`, or else the home screen, and returns when the player leaves it.
///
/// # Errors
/// There is no terminal, it fails, or the player presses Ctrl-C.
pub fn run(lobby: &Lobby, look: Look, game: Option<CodeGame>) -> Result<(), TuiError> {
    run_board(lobby, look, game.map(CodeBoard::from))
}

/// As [`run`], for any board.
///
/// # Errors
/// Those of [`run`].
pub fn run_board(lobby: &Lobby, look: Look, board: Option<CodeBoard>) -> Result<(), TuiError> {
    if !stdin().is_terminal()
        || !stdout().is_terminal()
        || std::env::var("TERM").is_ok_and(|term| term == "dumb")
    {
        return Err(TuiError::NoTerminal);
    }
    let _on_signal = Cleanup::on_signal(|| {
        // The lock is never given back, so that no frame is drawn on the restored screen.
        std::mem::forget(stdout().lock());
        drop(Taken);
    });
    let _taken = Taken;
    // The look has already weighed NO_COLOR against --color.
    crossterm::style::force_color_output(true);
    let mut terminal = ratatui::try_init()?;
    execute!(stdout(), EnableMouseCapture)?;
    let mut app = App::new(lobby.clone(), look, board);
    loop {
        let stale = app.advance();
        if app.has_closed() {
            return Ok(());
        }
        if stale {
            terminal.draw(|frame| app.draw(frame.buffer_mut()))?;
        }
        if app.is_busy() && !event::poll(POLL)? {
            continue;
        }
        app.handle(&event::read()?)?;
    }
}
