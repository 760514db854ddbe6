//! A rush as an immutable value, which is told the time. A player's board and a room both use it.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use mm_config::Variant;
use mm_core::{Code, Dice, Row, Seed};
use mm_link::stable_hash;
use mm_session::{OpenError, Refusal};
use mm_tutor::{Puzzle, Rating};
use parking_lot::Mutex;

use crate::puzzles::no_puzzle;

/// The rating that is sought for the first puzzle, and how much that rises with each.
const FIRST: u16 = 500;
const RISE: u16 = 60;

/// The puzzles of one seed, each kept once it has been made.
pub(super) struct Series {
    pub(super) seed: Seed,
    made: Mutex<HashMap<u16, Arc<Puzzle>>>,
}

impl Series {
    pub(super) fn new(seed: Seed) -> Arc<Self> {
        Arc::new(Self {
            seed,
            made: Mutex::default(),
        })
    }

    pub(super) fn puzzle(&self, variant: &Variant, index: u16) -> Result<Arc<Puzzle>, OpenError> {
        if let Some(puzzle) = self.made.lock().get(&index) {
            return Ok(puzzle.clone());
        }
        let mut dice = Dice::seeded(Seed(stable_hash(&format!("rush {} {index}", self.seed.0))));
        let rating = Rating(FIRST.saturating_add(RISE.saturating_mul(index)));
        let puzzle = Arc::new(Puzzle::near(variant, rating, &mut dice).map_err(no_puzzle)?);
        self.made.lock().insert(index, puzzle.clone());
        Ok(puzzle)
    }
}

/// A wrong answer, with its puzzle.
#[derive(Clone)]
pub(super) struct Miss {
    pub(super) index: u16,
    pub(super) rows: Vec<Row>,
    pub(super) answer: Code,
}

/// One player's run through puzzles that grow harder, with one answer to each. Its copies share the puzzles.
#[derive(Clone)]
#[must_use]
pub struct Rush {
    pub(super) series: Arc<Series>,
    pub(super) length: Duration,
    /// The puzzle on show, and its place in the series.
    pub(super) puzzle: Arc<Puzzle>,
    pub(super) index: u16,
    pub(super) solved: u16,
    pub(super) misses: Vec<Miss>,
    pub(super) is_stopped: bool,
}

impl Rush {
    /// The usual length.
    pub const SECONDS: u64 = 180;
    /// The greatest length.
    pub const MOST_SECONDS: u64 = 3600;
    /// What a wrong answer costs.
    pub(super) const PENALTY: Duration = Duration::from_secs(10);

    /// A rush at its first puzzle. With no `seed`, nobody can know the puzzles.
    pub fn new(variant: &Variant, length: Duration, seed: Option<Seed>) -> Result<Self, OpenError> {
        let series = Series::new(seed.unwrap_or_else(|| Seed(Dice::new().below(u64::MAX))));
        Ok(Self {
            puzzle: series.puzzle(variant, 0)?,
            series,
            length,
            index: 0,
            solved: 0,
            misses: Vec::new(),
            is_stopped: false,
        })
    }

    /// The rules.
    pub fn variant(&self) -> &Variant {
        self.puzzle.variant()
    }

    /// The right answers so far.
    pub fn solved(&self) -> usize {
        self.solved.into()
    }

    /// The wrong answers so far.
    pub fn missed(&self) -> usize {
        self.misses.len()
    }

    /// All the answers so far.
    pub fn answers(&self) -> usize {
        self.solved() + self.missed()
    }

    /// What is left on the clock `elapsed` after the start; `None` once the rush is over.
    pub fn time_left(&self, elapsed: Duration) -> Option<Duration> {
        let left = self
            .length
            .checked_sub(elapsed + Self::PENALTY * self.missed() as u32);
        left.filter(|left| !left.is_zero() && !self.is_stopped)
    }

    /// The same, ended by its player.
    pub fn stopped(&self) -> Self {
        Self {
            is_stopped: true,
            ..self.clone()
        }
    }

    /// The rush once `answer` has been given, `elapsed` after the start. One that comes too late changes nothing.
    pub fn answered(&self, answer: Code, elapsed: Duration) -> Result<Self, Refusal> {
        self.variant().rules().check(answer)?;
        let mut next = self.clone();
        match self.time_left(elapsed) {
            None => {}
            Some(_) if answer == self.puzzle.answer() => {
                next.solved = self.solved.saturating_add(1)
            }
            Some(_) => next.misses.push(Miss {
                index: self.index,
                rows: self.puzzle.rows().to_vec(),
                answer,
            }),
        }
        if next.time_left(elapsed).is_some() {
            next.index = self.next_index();
            next.puzzle =
                (self.series.puzzle(self.variant(), next.index)).map_err(|_| Refusal::Stuck)?;
        }
        Ok(next)
    }

    fn next_index(&self) -> u16 {
        self.index.saturating_add(1)
    }

    /// Whether the next puzzle has been made.
    pub fn is_prepared(&self) -> bool {
        self.series.made.lock().contains_key(&self.next_index())
    }

    /// Makes the next puzzle.
    pub fn prepare(&self) {
        // Rules that have given one puzzle give any number.
        let _ = self.series.puzzle(self.variant(), self.next_index());
    }
}
