//! The loop that draws the screen and reads events.

use std::io::{self, IsTerminal, stdin, stdout};
use std::thread;
use std::time::Duration;

use crossterm::event::{self, Event};
use mm_io::{FullScreen, Look};
use mm_session::{Play, Session};
use mm_words::{Text, ToText, say};
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;
use ratatui::layout::Rect;

use crate::app::App;
use crate::input::is_control;

/// How often work in the background is looked in on. With none, the loop sleeps until an event.
const POLL: Duration = Duration::from_millis(8);
/// How often a screen with a clock is drawn.
const TICK: Duration = Duration::from_millis(200);

/// Why the full screen closed other than by the player's leaving it.
#[derive(Debug, thiserror::Error)]
#[error("{}", self.to_text())]
pub enum TuiError {
    /// Input or output is not a terminal.
    NoTerminal,
    /// The player pressed Ctrl-C.
    Interrupted,
    /// The terminal failed.
    Terminal(#[from] io::Error),
}

impl ToText for TuiError {
    fn to_text(&self) -> Text {
        match self {
            Self::NoTerminal => say!("needs-a-terminal"),
            Self::Interrupted => say!("interrupted"),
            Self::Terminal(error) => say!("terminal-failed", cause = error.to_string()),
        }
    }
}

fn wait_for_a_key() -> io::Result<()> {
    while !event::read()?.is_key_press() {}
    Ok(())
}

/// Opens `board`, or else the home screen, and returns when the player leaves it.
///
/// # Errors
/// There is no terminal, it fails, or the player presses Ctrl-C.
pub fn run(session: impl AsRef<Session>, look: Look, board: Option<Play>) -> Result<(), TuiError> {
    if !stdin().is_terminal()
        || !stdout().is_terminal()
        || std::env::var("TERM").is_ok_and(|term| term == "dumb")
    {
        return Err(TuiError::NoTerminal);
    }
    let screen = FullScreen::take()?;
    // The look has already weighed NO_COLOR against --color.
    crossterm::style::force_color_output(true);
    let mut terminal = Terminal::new(CrosstermBackend::new(stdout()))?;
    let mut app = App::new(session.as_ref(), look, board, thread::sleep);
    let mut stale = false;
    loop {
        stale |= app.advance();
        if app.has_closed() {
            return Ok(());
        }
        if let Some(lines) = app.take_lines_to_copy() {
            screen.step_out(&lines, wait_for_a_key)?;
            terminal.resize(terminal.size()?.into())?;
        }
        // Keys that come in a rush are drawn once.
        if stale && !event::poll(Duration::from_millis(1))? {
            stale = false;
            terminal.draw(|frame| app.draw(frame.buffer_mut()))?;
        }
        if app.is_busy() && !event::poll(POLL)? {
            continue;
        }
        if app.is_ticking() && !event::poll(TICK)? {
            stale = true;
            continue;
        }
        let event = event::read()?;
        match event {
            Event::Key(key) if is_control(&key, 'z') => screen.stop_job(),
            // A click needs to know what has been drawn where.
            Event::Mouse(_) if stale => {
                terminal.draw(|frame| app.draw(frame.buffer_mut()))?;
            }
            // The size may be as it was, but the screen is not, after the program has been stopped.
            Event::Resize(columns, rows) => terminal.resize(Rect::new(0, 0, columns, rows))?,
            _ => {}
        }
        app.handle(&event)?;
    }
}
