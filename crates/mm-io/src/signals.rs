//! Cleans up on Ctrl-C or SIGTERM. Signals belong to the whole process, so
//! this is global.

use std::sync::Once;

use parking_lot::Mutex;
use signal_hook::consts::SIGINT;

type Action = Box<dyn FnOnce() + Send>;

static ACTIONS: Mutex<Vec<Option<Action>>> = Mutex::new(Vec::new());

/// From now on Ctrl-C exits with 130, and a file that outgrows its limit fails like a full disk.
pub fn exit_on_signals() {
    static ONCE: Once = Once::new();
    // If they cannot be watched, the system's own handling stands.
    ONCE.call_once(|| drop(watch()));
}

#[cfg(unix)]
static WATCHED: std::sync::OnceLock<signal_hook::iterator::Handle> = std::sync::OnceLock::new();

/// What the owner of the terminal has to do on a signal.
#[cfg(unix)]
pub(crate) struct TerminalHooks {
    pub(crate) suspend: fn(),
    pub(crate) restore: fn(),
}

/// Empty until the terminal's state has been changed.
#[cfg(unix)]
pub(crate) static TERMINAL: std::sync::OnceLock<TerminalHooks> = std::sync::OnceLock::new();

/// Also handles `signals`, so that they restore the terminal.
#[cfg(unix)]
pub(crate) fn also_watch(signals: &[i32]) {
    exit_on_signals();
    if let Some(watched) = WATCHED.get() {
        (signals.iter()).for_each(|&signal| drop(watched.add_signal(signal)));
    }
}

#[cfg(unix)]
fn watch() -> std::io::Result<()> {
    use signal_hook::consts::{SIGTERM, SIGTSTP, SIGXFSZ};

    let mut signals = signal_hook::iterator::Signals::new([SIGINT, SIGTERM, SIGXFSZ])?;
    WATCHED.get_or_init(|| signals.handle());
    let wait = move || {
        for signal in signals.forever() {
            match signal {
                SIGXFSZ => {}
                SIGTSTP => TERMINAL.get().map_or((), |hooks| (hooks.suspend)()),
                _ => end(signal),
            }
        }
    };
    std::thread::Builder::new().spawn(wait).map(drop)
}

/// `nohup` has SIGHUP ignored, and watching it would undo that. Asking the system takes unsafe code,
/// but a child inherits the setting, so one is sent the signal.
#[cfg(unix)]
fn is_hang_up_ignored() -> bool {
    let mut probe = std::process::Command::new("/bin/sh");
    (probe.args(["-c", "kill -HUP $$"]).output()).is_ok_and(|it| it.status.success())
}

#[cfg(unix)]
fn end(signal: i32) -> ! {
    let mut actions = ACTIONS.lock();
    actions.drain(..).flatten().for_each(|action| action());
    if let Some(hooks) = TERMINAL.get() {
        (hooks.restore)();
    }
    if signal != SIGINT {
        let _ = signal_hook::low_level::emulate_default_handler(signal);
    }
    signal_hook::low_level::exit(128 + signal)
}

#[cfg(not(unix))]
fn watch() -> std::io::Result<()> {
    signal_hook::flag::register_conditional_shutdown(SIGINT, 130, std::sync::Arc::new(true.into()))
        .map(drop)
}

/// A guard whose action runs if a signal ends the program before it is dropped. Unix only.
#[must_use]
pub struct Cleanup(usize);

impl Cleanup {
    /// Registers `action` for SIGINT and SIGTERM. This starts [`exit_on_signals`].
    pub fn on_signal(action: impl FnOnce() + Send + 'static) -> Self {
        exit_on_signals();
        let mut actions = ACTIONS.lock();
        actions.push(Some(Box::new(action)));
        Self(actions.len() - 1)
    }

    /// As [`Cleanup::on_signal`], and also when the terminal closes or Ctrl-\ is pressed. It is for
    /// stopping a program that gets no signal from the terminal itself.
    pub fn on_any_ending(action: impl FnOnce() + Send + 'static) -> Self {
        #[cfg(unix)]
        {
            use signal_hook::consts::{SIGHUP, SIGQUIT};
            also_watch(match is_hang_up_ignored() {
                true => &[SIGQUIT],
                false => &[SIGQUIT, SIGHUP],
            });
        }
        Self::on_signal(action)
    }
}

impl Drop for Cleanup {
    fn drop(&mut self) {
        ACTIONS.lock().get_mut(self.0).map(Option::take);
    }
}
