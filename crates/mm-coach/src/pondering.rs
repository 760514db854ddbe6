//! Proving a game's positions while its player thinks, so that a hint and the review find them cached.

use std::sync::Arc;
use std::thread;

use mm_core::{Row, Rules};
use mm_solver::{Budget, Method, SolveError, Steps};
use parking_lot::Mutex;

use crate::Coach;
use crate::appraisal::{StudyCache, is_mid_sized};

/// The most work in one slice. A browser's worker takes no request during it.
const SLICE: Steps = Steps(100_000_000);
/// A game is abandoned after this many slices have run out of steps.
const MOST_UNFINISHED_SLICES: usize = 120;

/// The queue of background work, which a coach shares with its thread.
#[derive(Default)]
pub(crate) struct Ponderer(Mutex<Queue>);

#[derive(Default)]
struct Queue {
    game: Option<Game>,
    has_thread: bool,
}

/// A game, and how far its proofs have come.
#[derive(Clone)]
struct Game {
    rules: Rules,
    rows: Vec<Row>,
    /// The proofs that are finished. Each row has two: its position, and then its guess.
    proofs: usize,
    unfinished_slices: usize,
}

impl Game {
    fn leads_to(&self, rules: Rules, rows: &[Row]) -> bool {
        self.rules == rules && rows.starts_with(&self.rows)
    }

    fn has_work(&self) -> bool {
        self.proofs <= 2 * self.rows.len() && self.unfinished_slices < MOST_UNFINISHED_SLICES
    }

    /// Spends one slice on the next proof. The result stays in the study's cache.
    fn prove_next(&self, studies: &StudyCache) -> Result<(), SolveError> {
        let Some(study) = studies.get(self.rules) else {
            return Ok(());
        };
        let (row, budget) = (self.proofs / 2, Budget::of(SLICE));
        let position = study.analysis.position(&self.rows[..row], Method::Proof)?;
        if self.proofs % 2 == 1 {
            return position.value_of(self.rows[row].guess, &budget).map(drop);
        }
        position.value(&budget)?;
        if row == 0 {
            study.set_warm();
        }
        Ok(())
    }
}

impl Ponderer {
    /// Does one slice of work, and returns whether there was any.
    fn work(&self, studies: &StudyCache) -> bool {
        let mut queue = self.0.lock();
        let Some(game) = queue.game.clone().filter(Game::has_work) else {
            queue.has_thread = false;
            return false;
        };
        drop(queue);
        let result = game.prove_next(studies);
        // Meanwhile the game may have been replaced, or another thread may have finished this proof.
        if let Some(current) = &mut self.0.lock().game
            && game.leads_to(current.rules, &current.rows)
            && current.proofs == game.proofs
        {
            match result {
                Err(SolveError::Stopped) => current.unfinished_slices += 1,
                _ => current.proofs += 1,
            }
        }
        true
    }
}

impl Coach {
    /// Starts to prove the game of `rows` in the background, in place of any other game, and returns
    /// at once. It starts nothing on a board where that would not help.
    pub fn ponder(&self, rules: Rules, rows: &[Row]) {
        let mut queue = self.ponderer.0.lock();
        if !is_mid_sized(rules) {
            queue.game = None;
            return;
        }
        match &mut queue.game {
            Some(game) if game.leads_to(rules, rows) => game.rows = rows.to_vec(),
            other => {
                *other = Some(Game {
                    rules,
                    rows: rows.to_vec(),
                    proofs: 0,
                    unfinished_slices: 0,
                })
            }
        }
        // The pointer is weak, so that the thread ends when the last clone of the coach is dropped.
        let (ponderer, studies) = (Arc::downgrade(&self.ponderer), self.studies.clone());
        let work = move || while ponderer.upgrade().is_some_and(|it| it.work(&studies)) {};
        queue.has_thread = queue.has_thread || thread::Builder::new().spawn(work).is_ok();
    }

    /// Does a little of the work of [`Coach::ponder`], and returns whether there was any. Only a
    /// host with no threads needs to call it, whenever it is idle.
    pub fn ponder_on(&self) -> bool {
        self.ponderer.work(&self.studies)
    }
}
