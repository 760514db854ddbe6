//! Starting a bot so that it can be stopped from any thread.

use std::io;
use std::process::{Child, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use parking_lot::Mutex;

use super::TICK;

/// A handle that can kill one bot's process. It is made before the bot starts, so that a signal
/// handler can be given it first.
#[derive(Clone, Default)]
pub struct Leash(Arc<Mutex<Process>>);

#[derive(Default)]
struct Process {
    child: Option<Child>,
    /// Its exit status, if it had already exited when it was stopped.
    status: Option<ExitStatus>,
}

impl Leash {
    pub(super) fn start(&self, mut command: Command) -> io::Result<(ChildStdin, ChildStdout)> {
        // In a group of its own, whatever it starts can be stopped with it.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        command.stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut process = self.0.lock();
        let child = process.child.insert(command.spawn()?);
        (child.stdin.take().zip(child.stdout.take()))
            .ok_or_else(|| io::ErrorKind::BrokenPipe.into())
    }

    /// Its exit status, if it exits within `patience`.
    pub(super) fn wait(&self, patience: Duration) -> Option<ExitStatus> {
        let mut waited = Duration::ZERO;
        loop {
            let status = match &mut *self.0.lock() {
                Process {
                    child: Some(child), ..
                } => child.try_wait().ok()?,
                Process { status, .. } => return *status,
            };
            if status.is_some() || waited >= patience {
                return status;
            }
            thread::sleep(TICK);
            waited += TICK;
        }
    }

    pub(super) fn is_stopped(&self) -> bool {
        self.0.lock().child.is_none()
    }

    /// Stops the bot at once, with every program that it has started.
    pub fn pull(&self) {
        // The lock is held to the end, so that no caller returns before the bot is dead.
        let mut process = self.0.lock();
        let Some(mut child) = process.child.take() else {
            return;
        };
        process.status = child.try_wait().ok().flatten();
        if cfg!(windows) && process.status.is_none() {
            let tree = ["/T", "/F", "/PID", &child.id().to_string()];
            let _ = Command::new("taskkill").args(tree).output();
        }
        #[cfg(unix)]
        {
            use rustix::process::{Pid, Signal, kill_process_group};
            let _ = kill_process_group(Pid::from_child(&child), Signal::KILL);
        }
        let _ = (child.kill(), child.wait());
    }
}
