//! Starting a bot so that it can be stopped from any thread.

use std::io;
use std::process::{Child, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use super::lock;

/// A hold on one bot's process. It is made before the bot, so that a handler of signals can have it in time.
#[derive(Clone, Default)]
pub struct Leash(Arc<Mutex<Option<Child>>>);

impl Leash {
    pub(super) fn start(&self, mut command: Command) -> io::Result<(ChildStdin, ChildStdout)> {
        // In a group of its own, whatever it starts can be stopped with it.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut held = lock(&self.0);
        let child = held.insert(
            command
                .stdin(Stdio::piped())
                .stdout(Stdio::piped())
                .spawn()?,
        );
        (child.stdin.take().zip(child.stdout.take()))
            .ok_or_else(|| io::ErrorKind::BrokenPipe.into())
    }

    /// How it has ended, if it does so within `patience`.
    pub(super) fn wait(&self, patience: Duration) -> Option<ExitStatus> {
        let began = Instant::now();
        loop {
            let status = lock(&self.0).as_mut()?.try_wait().ok()?;
            if status.is_some() || began.elapsed() >= patience {
                return status;
            }
            thread::sleep(Duration::from_millis(2));
        }
    }

    /// Stops the bot at once, and on Unix every program that it has started.
    pub fn pull(&self) {
        // The lock is held to the end, so that nobody who pulls returns before the bot has gone.
        let mut held = lock(&self.0);
        let Some(mut child) = held.take() else {
            return;
        };
        #[cfg(unix)]
        {
            use rustix::process::{Pid, Signal, kill_process_group};
            let _ = kill_process_group(Pid::from_child(&child), Signal::KILL);
        }
        let _ = (child.kill(), child.wait());
    }
}
