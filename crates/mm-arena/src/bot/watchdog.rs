//! The timeout on each answer. The referee reads the pipe itself, since handing each line between
//! threads would halve its pace. So a bot that is late or has died is stopped, and that ends the read.

use std::sync::Arc;
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::time::Duration;
use std::{io, thread};

use parking_lot::Mutex;

use super::{Leash, TICK};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Watch {
    Idle,
    Asked,
    /// An answer has been awaited for at least this long.
    Waited(Duration),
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
        let (shared, tick) = (watch.clone(), TICK.min(timeout));
        thread::Builder::new().spawn(move || {
            while dropped.recv_timeout(tick) == Err(RecvTimeoutError::Timeout) {
                let mut watch = shared.lock();
                *watch = match *watch {
                    Watch::Asked => Watch::Waited(Duration::ZERO),
                    Watch::Waited(time) if time + tick < timeout => Watch::Waited(time + tick),
                    Watch::Waited(_) => Watch::RanOut,
                    other => other,
                };
                let has_died = leash.wait(Duration::ZERO).is_some_and(|it| !it.success());
                if *watch == Watch::RanOut || has_died {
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
        *self.watch.lock() = Watch::Asked;
    }

    /// Stops the timer, and returns whether it had run out.
    pub(super) fn disarm(&self) -> bool {
        std::mem::replace(&mut *self.watch.lock(), Watch::Idle) == Watch::RanOut
    }
}
