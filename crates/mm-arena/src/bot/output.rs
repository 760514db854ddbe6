use std::io::{self, Read};
use std::process::ChildStdout;
use std::time::Duration;

use super::{Leash, TICK};

/// A bot's output. Stopping the bot usually ends it, but a program that has left the bot's group
/// may hold it open. So on Unix no read goes on waiting once the bot has been stopped.
pub(super) struct Output {
    pub(super) pipe: ChildStdout,
    pub(super) leash: Leash,
}

impl Read for Output {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while !is_ready(&self.pipe, TICK)? {
            if self.leash.is_stopped() && !is_ready(&self.pipe, Duration::ZERO)? {
                return Err(io::ErrorKind::TimedOut.into());
            }
        }
        self.pipe.read(buffer)
    }
}

#[cfg(unix)]
fn is_ready(pipe: &ChildStdout, patience: Duration) -> io::Result<bool> {
    use rustix::event::{PollFd, PollFlags, poll};
    let patience = patience.try_into().ok();
    Ok(poll(&mut [PollFd::new(pipe, PollFlags::IN)], patience.as_ref())? > 0)
}

#[cfg(not(unix))]
fn is_ready(_: &ChildStdout, _: Duration) -> io::Result<bool> {
    Ok(true)
}
