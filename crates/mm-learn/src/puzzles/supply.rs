//! Where puzzles come from.

use mm_config::Variant;
use mm_core::{Dice, Row, Seed};
use mm_session::{Context, OpenError};
use mm_tutor::{Level, Puzzle, PuzzleError};
use mm_words::ToText;

use crate::mastery::{Mastery, own_attempts};

/// A supply of puzzles under one set of rules.
#[derive(Clone, Debug)]
#[must_use]
pub struct Puzzles {
    pub(super) variant: Variant,
    /// `None` is the player's own level, as it moves.
    pub(super) level: Option<Level>,
    /// The seed of the next puzzle.
    pub(super) seed: Seed,
}

pub(super) fn read_level(text: &str) -> Option<Level> {
    Level::new(text.parse().ok()?)
}

/// Rows that are well formed but have no one answer are no fault of the request.
pub(super) fn no_puzzle(error: PuzzleError) -> OpenError {
    match error {
        PuzzleError::NoAnswer | PuzzleError::SeveralAnswers(_) => {
            OpenError::Nothing(error.to_text())
        }
        _ => OpenError::refused(error),
    }
}

impl Puzzles {
    /// New puzzles, at the player's own level.
    pub fn new(variant: Variant) -> Self {
        Self {
            variant,
            level: None,
            seed: Seed(Dice::new().below(u64::MAX)),
        }
    }

    /// The same at one level; for `None`, at the player's own.
    pub fn level(self, level: Option<Level>) -> Self {
        Self { level, ..self }
    }

    /// The same, but the puzzles of `seed`, if there is one.
    pub fn seed(mut self, seed: Option<Seed>) -> Self {
        self.seed = seed.unwrap_or(self.seed);
        self
    }

    /// The next `count` puzzles, each made when it is asked for. Once the level has been sought in
    /// vain, the rest are of the nearest one.
    pub fn make(
        mut self,
        context: &Context,
        count: usize,
    ) -> impl Iterator<Item = Result<Puzzle, OpenError>> + use<> {
        let mut level = self.wanted_level(context);
        (0..count).map(move |_| self.draw(level).inspect(|puzzle| level = puzzle.level()))
    }

    /// The one puzzle that `rows` pose.
    pub fn posed_by(&self, rows: &[Row]) -> Result<Puzzle, OpenError> {
        Puzzle::pose(&self.variant, rows).map_err(no_puzzle)
    }

    pub(super) fn draw(&mut self, level: Level) -> Result<Puzzle, OpenError> {
        let mut dice = Dice::seeded(self.seed);
        self.seed = Seed(dice.below(u64::MAX));
        Puzzle::make(&self.variant, level, &mut dice).map_err(no_puzzle)
    }

    /// The level that is sought.
    pub fn wanted_level(&self, context: &Context) -> Level {
        (self.level).unwrap_or_else(|| Mastery::of(context.player(), &own_attempts(context)).level)
    }
}
