//! The limit on each answer. The referee reads the pipe itself, since handing each line between
//! threads would halve its pace. So a bot that is late is stopped, and that ends the read.

use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};
use std::{io, thread};

use super::{Leash, lock};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Watch {
    Idle,
    Since(Instant),
    RanOut,
}

pub(super) struct Watchdog {
    watch: Arc<Mutex<Watch>>,
    /// Its thread ends when this is dropped.
    _alive: Sender<()>,
}

impl Watchdog {
    pub(super) fn start(timeout: Duration, leash: Leash) -> io::Result<Self> {
        let (watch, (alive, dropped)) = (Arc::new(Mutex::new(Watch::Idle)), mpsc::channel());
        let shared = watch.clone();
        thread::Builder::new().spawn(move || {
            let mut wait = timeout;
            while dropped.recv_timeout(wait) == Err(RecvTimeoutError::Timeout) {
                let mut watch = lock(&shared);
                wait = match *watch {
                    Watch::Since(asked) => timeout.saturating_sub(asked.elapsed()),
                    _ => timeout,
                };
                if wait.is_zero() {
                    *watch = Watch::RanOut;
                    return leash.pull();
                }
            }
        })?;
        Ok(Self {
            watch,
            _alive: alive,
        })
    }

    pub(super) fn arm(&self) {
        *lock(&self.watch) = Watch::Since(Instant::now());
    }

    /// Whether the time had run out.
    pub(super) fn disarm(&self) -> bool {
        std::mem::replace(&mut *lock(&self.watch), Watch::Idle) == Watch::RanOut
    }
}
