//! Where puzzles come from.

use mm_config::Variant;
use mm_core::{Dice, Row, Seed};
use mm_session::{Context, OpenError};
use mm_tutor::{Level, Puzzle, PuzzleError, Rating};
use mm_words::ToText;

use crate::mastery::{Mastery, own_attempts};

/// A supply of puzzles under one set of rules.
#[derive(Clone, Debug)]
#[must_use]
pub struct Puzzles {
    pub(super) variant: Variant,
    /// With none, each puzzle suits the player's rating, as that moves.
    pub(super) level: Option<Level>,
    /// The seed of the next puzzle.
    pub(super) seed: Seed,
    /// Whether the seed was given. Its puzzles then depend on the level alone, and not on the exact rating.
    is_seeded: bool,
}

pub(super) fn read_level(text: &str) -> Option<Level> {
    Level::new(text.parse().ok()?)
}

/// Rows that are well formed but have no one answer are no fault of the request.
pub(crate) fn no_puzzle(error: PuzzleError) -> OpenError {
    match error {
        PuzzleError::NoAnswer | PuzzleError::SeveralAnswers(_) => {
            OpenError::Nothing(error.to_text())
        }
        _ => OpenError::refused(error),
    }
}

fn aim_of(context: &Context) -> Rating {
    Mastery::of(context.player(), &own_attempts(context))
        .strength
        .aim()
}

impl Puzzles {
    /// New puzzles, at the player's own level.
    pub fn new(variant: Variant) -> Self {
        Self {
            variant,
            level: None,
            seed: Seed(Dice::new().below(u64::MAX)),
            is_seeded: false,
        }
    }

    /// The same at one level; for `None`, at the player's own.
    pub fn level(self, level: Option<Level>) -> Self {
        Self { level, ..self }
    }

    /// The same, but the puzzles of `seed`, if there is one.
    pub fn seed(mut self, seed: Option<Seed>) -> Self {
        (self.seed, self.is_seeded) = (seed.unwrap_or(self.seed), seed.is_some());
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

    fn dice(&mut self) -> Dice {
        let mut dice = Dice::seeded(self.seed);
        self.seed = Seed(dice.below(u64::MAX));
        dice
    }

    fn draw(&mut self, level: Level) -> Result<Puzzle, OpenError> {
        let mut dice = self.dice();
        Puzzle::make(&self.variant, level, &mut dice).map_err(no_puzzle)
    }

    /// The next puzzle for the player to solve, and the level that it was meant to have.
    pub(super) fn next_for(&mut self, context: &Context) -> Result<(Puzzle, Level), OpenError> {
        if self.level.is_some() || self.is_seeded {
            let level = self.wanted_level(context);
            return Ok((self.draw(level)?, level));
        }
        let (aim, mut dice) = (aim_of(context), self.dice());
        Ok((
            Puzzle::near(&self.variant, aim, &mut dice).map_err(no_puzzle)?,
            aim.level(),
        ))
    }

    /// The level that is sought.
    pub fn wanted_level(&self, context: &Context) -> Level {
        self.level.unwrap_or_else(|| aim_of(context).level())
    }
}
