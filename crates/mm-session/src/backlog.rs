//! Judging honest games for the statistics, once they have been saved and shown.

use std::sync::Arc;
use std::thread;
use std::thread::JoinHandle;
use std::time::Duration;

use mm_records::{Filter, GuessesLost, Moves, Page, Record, Stage, Store, StoreError, Stored};
use mm_solver::Watcher;
use parking_lot::Mutex;
use web_time::Instant;

use crate::reviewer::Reviewer;

/// The games that are fetched at a time, and the most that one run in the background judges.
const BATCH: u32 = 200;
/// Where no thread can be started, as in a browser, the caller judges for this long instead.
const WITHOUT_A_THREAD: Duration = Duration::from_millis(300);

/// The thread that judges in the background, for as long as a context is in use.
#[derive(Default)]
pub(crate) struct Backlog {
    worker: Mutex<Option<JoinHandle<()>>>,
    /// The worker holds this lock during each write, so that a program which ends leaves none half done.
    is_closed: Arc<Mutex<bool>>,
}

impl Drop for Backlog {
    fn drop(&mut self) {
        *self.is_closed.lock() = true;
    }
}

/// `record` with its figures; `None` if the coach runs out of time.
fn judged(reviewer: &Reviewer, record: &Record) -> Option<Record> {
    let Moves::Code { variant, rows, .. } = &record.moves else {
        return None;
    };
    let review = reviewer.review(variant.rules(), rows).ok()?;
    let (mut record, lost) = (record.clone(), review.lost());
    record.skill = review.skill().map(|skill| skill.get());
    record.lost = Some(match lost.proven {
        true => GuessesLost::proven(lost.guesses),
        false => GuessesLost::estimated(lost.guesses),
    });
    Some(record)
}

/// The next games of `filter` to judge, newest first, after `last`.
fn waiting(
    store: &dyn Store,
    filter: &Filter,
    last: Option<&Stored>,
) -> Result<Vec<Stored>, StoreError> {
    let past = last.map(|last| last.receipt.id);
    let unjudged = filter.clone().stage(Stage::Unjudged);
    store.select(&unjudged, Page::Newest { past, size: BATCH })
}

/// Judges the games of `filter` until `watcher` says to stop, and counts them.
pub(crate) fn judge(
    store: &dyn Store,
    reviewer: &Reviewer,
    filter: &Filter,
    watcher: &dyn Watcher,
) -> Result<u64, StoreError> {
    let all = store.count(&filter.clone().stage(Stage::Unjudged))?;
    let (mut batch, mut count) = (waiting(store, filter, None)?, 0);
    while !batch.is_empty() {
        for stored in &batch {
            if watcher.should_stop() {
                return Ok(count);
            }
            if let Some(record) = judged(reviewer, &stored.record) {
                store.annotate(stored.receipt, &record)?;
                count += 1;
            }
            watcher.advance(1.0 / all.max(1) as f64);
        }
        batch = waiting(store, filter, batch.last())?;
    }
    Ok(count)
}

impl Backlog {
    /// Starts on a batch of the games of `filter`, unless one is under way. Whatever is left when
    /// the program ends waits for the next time.
    pub(crate) fn start(&self, store: Arc<dyn Store>, reviewer: Arc<Reviewer>, filter: Filter) {
        let mut worker = self.worker.lock();
        if worker.as_ref().is_some_and(|worker| !worker.is_finished()) {
            return;
        }
        let work = {
            let (store, reviewer, filter) = (store.clone(), reviewer.clone(), filter.clone());
            let is_closed = self.is_closed.clone();
            move || {
                for stored in waiting(&*store, &filter, None).unwrap_or_default() {
                    let Some(record) = judged(&reviewer, &stored.record) else {
                        continue;
                    };
                    let is_closed = is_closed.lock();
                    if *is_closed || store.annotate(stored.receipt, &record).is_err() {
                        return;
                    }
                }
            }
        };
        *worker = thread::Builder::new().spawn(work).ok();
        if worker.is_none() {
            let deadline = Instant::now() + WITHOUT_A_THREAD;
            let _ = judge(&*store, &reviewer, &filter, &deadline);
        }
    }
}
