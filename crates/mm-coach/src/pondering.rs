//! Proving a game's positions while its player thinks, so that a hint and the review find them ready.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;

use mm_core::{Row, Rules};
use mm_solver::{Budget, Method, SolveError, Steps};

use crate::Coach;
use crate::appraisal::{Study, is_middling};

/// The work between two looks at the agenda. A browser's worker takes no request meanwhile.
const SLICE: Steps = Steps(100_000_000);
/// A game is given up after so many slices that were stopped short.
const MOST_SLICES: usize = 120;

static AGENDA: Mutex<Agenda> = Mutex::new(Agenda {
    game: None,
    done: 0,
    slices: 0,
    has_a_thread: false,
});

struct Agenda {
    game: Option<(Rules, Vec<Row>)>,
    /// The questions that are answered. Each row has two: its position, and then its guess.
    done: usize,
    slices: usize,
    has_a_thread: bool,
}

fn agenda() -> MutexGuard<'static, Agenda> {
    AGENDA.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Agenda {
    fn is_at_or_before(&self, rules: Rules, rows: &[Row]) -> bool {
        self.game
            .as_ref()
            .is_some_and(|(known, earlier)| *known == rules && rows.starts_with(earlier))
    }

    fn next(&self) -> Option<(Rules, Vec<Row>, usize)> {
        let (rules, rows) = self.game.clone()?;
        (self.done <= 2 * rows.len() && self.slices < MOST_SLICES)
            .then_some((rules, rows, self.done))
    }
}

fn answer(rules: Rules, rows: &[Row], question: usize) -> Result<(), SolveError> {
    let Some(study) = Study::of(rules) else {
        return Ok(());
    };
    let (position, budget) = (
        study
            .analysis
            .position(&rows[..question / 2], Method::Proof)?,
        Budget::of(SLICE),
    );
    if question % 2 == 1 {
        return position
            .value_of(rows[question / 2].guess, &budget)
            .map(drop);
    }
    position.value(&budget)?;
    if question == 0 {
        study.note_the_opening_proven();
    }
    Ok(())
}

impl Coach {
    /// Starts to prove the game that has come to `rows`, in place of any other, and returns at once.
    /// It starts nothing on a board where that would not help.
    pub fn ponder(self, rules: Rules, rows: &[Row]) {
        let mut agenda = agenda();
        if !is_middling(rules) {
            agenda.game = None;
            return;
        }
        if !agenda.is_at_or_before(rules, rows) {
            (agenda.done, agenda.slices) = (0, 0);
        }
        agenda.game = Some((rules, rows.to_vec()));
        let think = || while Self::ponder_on() {};
        agenda.has_a_thread = agenda.has_a_thread || thread::Builder::new().spawn(think).is_ok();
    }

    /// Does a little of the work of [`Coach::ponder`], and says whether there was any. Only a host
    /// with no threads needs to call it, whenever it is idle.
    pub fn ponder_on() -> bool {
        let mut held = agenda();
        let Some((rules, rows, question)) = held.next() else {
            held.has_a_thread = false;
            return false;
        };
        drop(held);
        let is_stopped = answer(rules, &rows, question) == Err(SolveError::Stopped);
        let mut held = agenda();
        let is_the_same_game = held
            .game
            .as_ref()
            .is_some_and(|(known, later)| *known == rules && later.starts_with(&rows));
        if is_the_same_game && held.done == question {
            *if is_stopped {
                &mut held.slices
            } else {
                &mut held.done
            } += 1;
        }
        true
    }
}
