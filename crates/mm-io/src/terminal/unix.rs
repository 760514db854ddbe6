//! Restores the terminal on a signal.

use std::io::{IsTerminal, stdin, stdout};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock, Once, OnceLock};

use rustix::event::{PollFd, PollFlags, poll};
use rustix::io::retry_on_intr;
use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};
use rustix::termios::{OptionalActions, QueueSelector, Termios, tcflush, tcgetattr, tcsetattr};
use signal_hook::consts::{SIGHUP, SIGQUIT, SIGTSTP, SIGWINCH};
use signal_hook::low_level::{emulate_default_handler, raise};

use super::{FullScreen, enter, leave};
use crate::signals;

/// The terminal's modes before the program changed them.
static ORIGINAL_MODES: OnceLock<Option<Termios>> = OnceLock::new();
/// Whether SIGTSTP stops the program there and then, as the line editor expects.
static STOPS_AT_ONCE: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

fn set_modes(modes: Option<&Termios>) {
    if let Some(modes) = modes {
        let _ = tcsetattr(stdin(), OptionalActions::Now, modes);
    }
}

/// Notes the terminal's modes before they are changed. SIGHUP is watched only from now on, so
/// that `nohup` still shields a command that asks nothing.
pub(crate) fn save_modes() {
    ORIGINAL_MODES.get_or_init(|| {
        signals::TERMINAL.get_or_init(|| signals::TerminalHooks { suspend, restore });
        signals::also_watch(&[SIGHUP, SIGQUIT]);
        tcgetattr(stdin()).ok()
    });
}

/// Restores the terminal just before the program exits.
fn restore() {
    if FullScreen::is_taken() {
        let mut out = stdout().lock();
        leave(&mut out);
        // The lock is kept, so that no frame is drawn on the restored screen.
        std::mem::forget(out);
    } else if stdout().is_terminal() {
        // The line editor may have been waiting for a paste.
        let _ = crossterm::execute!(stdout(), crossterm::event::DisableBracketedPaste);
    }
    set_modes(ORIGINAL_MODES.get().and_then(Option::as_ref));
}

/// Leaves the full screen, stops until the shell resumes the program, and enters it again.
fn suspend() {
    if FullScreen::is_taken() {
        let (mut out, raw) = (stdout().lock(), tcgetattr(stdin()).ok());
        leave(&mut out);
        set_modes(ORIGINAL_MODES.get().and_then(Option::as_ref));
        let _ = emulate_default_handler(SIGTSTP);
        set_modes(raw.as_ref());
        let _ = enter(&mut out).and_then(|()| raise(SIGWINCH));
    }
}

/// Where the program leads its session there is no shell to bring it back.
pub(super) fn stop_job() {
    if getsid(None).is_ok_and(|session| session != getpgrp()) {
        let _ = kill_current_process_group(Signal::TSTP);
    }
}

pub(super) fn stop_at_once(at_once: bool) {
    STOPS_AT_ONCE.store(at_once, Ordering::SeqCst);
}

pub(super) fn watch_over_full_screen() {
    static ONCE: Once = Once::new();
    stop_at_once(false);
    ONCE.call_once(|| {
        signals::also_watch(&[SIGTSTP]);
        let _ = signal_hook::flag::register_conditional_default(SIGTSTP, STOPS_AT_ONCE.clone());
        let _ = std::thread::Builder::new().spawn(end_on_hang_up);
    });
}

/// The reader of keys spins on a terminal that has closed, and no SIGHUP need come to end it.
fn end_on_hang_up() {
    let input = stdin();
    let mut watched = [PollFd::new(&input, PollFlags::empty())];
    if retry_on_intr(|| poll(&mut watched, None)).is_ok()
        && watched[0]
            .revents()
            .intersects(PollFlags::HUP | PollFlags::ERR)
    {
        let _ = raise(SIGHUP);
    }
}

/// Drops a line that has been begun and not entered. It does nothing to a pipe.
pub(crate) fn discard_typing() {
    let _ = tcflush(stdin(), QueueSelector::IFlush);
}
