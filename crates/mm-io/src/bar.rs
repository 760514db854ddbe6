//! A progress bar on standard error, if that is a terminal.

use std::io::{IsTerminal, stderr};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use parking_lot::Mutex;

use crate::Progress;

const STEPS: u64 = 1 << 40;
/// Shorter work shows no bar.
const DELAY: Duration = Duration::from_secs(1);
const REDRAW: Duration = Duration::from_millis(200);

#[derive(Default)]
pub(crate) struct Bar(Mutex<Option<Running>>);

struct Running {
    bar: ProgressBar,
    /// Dropping this sender stops the painter thread.
    alive: Sender<()>,
    painter: JoinHandle<()>,
}

impl Progress for Bar {
    fn begin(&self, label: &str) {
        let style = ProgressStyle::with_template("{msg} [{bar:30}] {percent}% {elapsed}")
            .ok()
            .filter(|_| stderr().is_terminal());
        let Some(style) = style else { return };
        let bar = ProgressBar::with_draw_target(Some(STEPS), ProgressDrawTarget::hidden())
            .with_style(style.progress_chars("=> "))
            .with_message(label.to_owned());
        let ((alive, ended), painted) = (mpsc::channel(), bar.clone());
        let paint = move || {
            if ended.recv_timeout(DELAY) == Err(RecvTimeoutError::Timeout) {
                painted.set_draw_target(ProgressDrawTarget::stderr());
                painted.tick();
                while ended.recv_timeout(REDRAW) == Err(RecvTimeoutError::Timeout) {
                    painted.tick();
                }
                painted.finish_and_clear();
            }
        };
        let painter = thread::Builder::new().spawn(paint).ok();
        *self.0.lock() = painter.map(|painter| Running {
            bar,
            alive,
            painter,
        });
    }

    fn advance(&self, fraction: f64) {
        if let Some(running) = &*self.0.lock() {
            running.bar.inc((fraction * STEPS as f64) as u64);
        }
    }

    fn end(&self) {
        if let Some(Running { alive, painter, .. }) = self.0.lock().take() {
            drop(alive);
            let _ = painter.join();
        }
    }
}

/// Shows nothing.
impl Progress for () {
    fn begin(&self, _: &str) {}

    fn advance(&self, _: f64) {}

    fn end(&self) {}
}
