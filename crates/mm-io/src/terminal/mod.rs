//! Owns the terminal's state. Code that changes the state calls `save_modes` first, and it is
//! restored on every way out: a return, a panic or a signal.

#[cfg(unix)]
mod unix;

use std::io::{self, Write, stdout};
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::cursor::{Hide, Show};
use crossterm::event::{DisableBracketedPaste, EnableBracketedPaste};
use crossterm::event::{DisableMouseCapture, EnableMouseCapture};
use crossterm::execute;
use crossterm::terminal::{
    EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode, enable_raw_mode,
};

#[cfg(unix)]
pub(crate) use self::unix::{discard_typing, save_modes};

static IS_FULL_SCREEN: AtomicBool = AtomicBool::new(false);

/// Elsewhere than on Unix, no signal interrupts a program that reads raw keys.
#[cfg(not(unix))]
pub(crate) fn save_modes() {}

#[cfg(not(unix))]
pub(crate) fn discard_typing() {}

fn enter(out: &mut impl Write) -> io::Result<()> {
    execute!(out, EnterAlternateScreen, EnableMouseCapture, Hide)?;
    // An old console of Windows cannot mark a paste, and works without.
    let _ = execute!(out, EnableBracketedPaste);
    Ok(())
}

fn leave(out: &mut impl Write) {
    // A terminal that has gone needs nothing back.
    let _ = execute!(out, DisableMouseCapture, LeaveAlternateScreen, Show);
    let _ = execute!(out, DisableBracketedPaste);
}

/// A guard that holds the alternate screen, raw mode and mouse capture until it is dropped.
#[must_use]
pub struct FullScreen(());

impl FullScreen {
    /// Enters the full screen.
    ///
    /// # Errors
    /// The terminal fails.
    pub fn take() -> io::Result<Self> {
        save_modes();
        #[cfg(unix)]
        unix::watch_over_full_screen();
        // A panic's message must be written on the screen that stays.
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            drop(Self(()));
            report(panic);
        }));
        let screen = Self(());
        IS_FULL_SCREEN.store(true, Ordering::SeqCst);
        enable_raw_mode()?;
        enter(&mut stdout())?;
        Ok(screen)
    }

    /// Whether the screen is taken, so that nothing else may be written on it.
    pub fn is_taken() -> bool {
        IS_FULL_SCREEN.load(Ordering::SeqCst)
    }

    /// Does what Ctrl-Z does in a shell that has jobs. The program is told of a resize once it
    /// is back, and should then draw everything afresh.
    pub fn stop_job(&self) {
        #[cfg(unix)]
        unix::stop_job();
    }

    /// Writes `lines` on the usual screen, where the terminal wraps them itself and the mouse can select
    /// them, and comes back after `wait`.
    ///
    /// # Errors
    /// The terminal fails.
    pub fn step_out(
        &self,
        lines: &[String],
        wait: impl FnOnce() -> io::Result<()>,
    ) -> io::Result<()> {
        let out = &mut stdout();
        execute!(out, DisableMouseCapture, LeaveAlternateScreen)?;
        write!(out, "\r\n{}\r\n", lines.join("\r\n"))?;
        out.flush()?;
        wait()?;
        enter(out)
    }
}

impl Drop for FullScreen {
    fn drop(&mut self) {
        if IS_FULL_SCREEN.swap(false, Ordering::SeqCst) {
            #[cfg(unix)]
            unix::stop_at_once(true);
            leave(&mut stdout());
            let _ = disable_raw_mode();
        }
    }
}
