//! The referee.

use std::io;
use std::num::NonZeroU64;

use mm_core::{Code, Dice, Mode, Row, RowNumber, Seed};
use mm_notation::Variant;
use mm_notation::text::grouped;

use crate::report::Positions;
use crate::{Entrant, EntrantError, Length, Tally, secrets};

/// Which secrets are played, and in what order.
#[derive(Clone, Debug)]
#[must_use]
pub struct Arena {
    pub(crate) variant: Variant,
    pub(crate) games: u64,
    pub(crate) seed: Seed,
}

/// One game that has just ended.
#[derive(Clone, Copy, Debug)]
pub struct PlayedGame<'a> {
    /// The number of the game in the run, counted from 1.
    pub number: u64,
    /// The code that the entrant had to find.
    pub secret: Code,
    /// The entrant's guesses, with their feedback.
    pub rows: &'a [Row],
}

impl PlayedGame<'_> {
    /// Whether the secret was found.
    pub fn is_won(self) -> bool {
        self.rows.last().is_some_and(|row| row.wins())
    }
}

/// A run that has reached its end.
pub struct Run {
    pub(crate) arena: Arena,
    pub(crate) tally: Tally,
    pub(crate) positions: Positions,
    /// The guesses after which a game was lost.
    pub(crate) allowed: usize,
    remark: Option<String>,
}

/// Why a run has no result.
#[derive(Debug, thiserror::Error)]
pub enum ArenaError {
    /// This many games exceed the limit of 16,777,216.
    #[error(
        "That would be {} games, and the limit is {}. Play a sample, with --games.",
        grouped(*.0), grouped(Arena::MOST_GAMES)
    )]
    TooManyGames(u64),
    /// The entrant has broken the rules or the protocol. The text names the game and the move.
    #[error("{0}")]
    Foul(String),
    /// The spectator failed, as when a log cannot be written.
    #[error(transparent)]
    Spectator(#[from] io::Error),
}

impl Arena {
    /// The most games in a run.
    pub(crate) const MOST_GAMES: u64 = 1 << 24;

    /// An arena with `games` of the secrets of `variant`, or with all of them if that is no more.
    ///
    /// # Errors
    /// That is too many games.
    pub fn new(variant: Variant, games: Option<NonZeroU64>) -> Result<Self, ArenaError> {
        let codes = variant.rules().codes().count();
        let games = games.map_or(codes, |games| games.get().min(codes));
        if games > Self::MOST_GAMES {
            return Err(ArenaError::TooManyGames(games));
        }
        Ok(Self {
            variant,
            games,
            // The seed is short, since a person may want to type it.
            seed: Seed(Dice::new().below(1_000_000)),
        })
    }

    /// Plays the secrets in the order of `seed`, if there is one.
    pub fn seed(mut self, seed: impl Into<Option<Seed>>) -> Self {
        self.seed = seed.into().unwrap_or(self.seed);
        self
    }

    /// The rules of its games.
    pub fn variant(&self) -> &Variant {
        &self.variant
    }

    /// How many games a run has.
    pub fn games(&self) -> u64 {
        self.games
    }

    pub(crate) fn secrets(&self) -> impl Iterator<Item = Code> + use<> {
        secrets::shuffled(self.variant.rules(), self.seed).take(self.games as usize)
    }

    /// Plays `entrant` against each secret, and shows each game to `spectator`.
    ///
    /// # Errors
    /// The entrant commits a foul, or the spectator fails.
    pub fn referee(
        &self,
        entrant: &mut dyn Entrant,
        spectator: &mut dyn FnMut(PlayedGame<'_>) -> io::Result<()>,
    ) -> Result<Run, ArenaError> {
        let rules = self.variant.rules();
        let allowed = match entrant.length() {
            Length::ByTheRules => rules.guesses(),
            Length::Unbounded => usize::MAX,
        };
        let (mut tally, mut positions) = (Tally::default(), Positions::default());
        let mut rows = Vec::new();
        for (secret, number) in self.secrets().zip(1..) {
            rows.clear();
            while rows.len() < allowed && !rows.last().is_some_and(|row: &Row| row.wins()) {
                let guess = entrant.guess(&rows).and_then(|it| self.check(it, &rows));
                let guess = guess.map_err(|error| self.foul(number, secret, &rows, &error))?;
                rows.push(rules.row(secret, guess));
            }
            entrant.game_over(secret, &rows);
            let game = PlayedGame {
                number,
                secret,
                rows: &rows,
            };
            tally.add(game.is_won().then_some(rows.len()));
            positions.add(rules, game);
            spectator(game)?;
        }
        let remark = (entrant.finish()).map_err(|error| ArenaError::Foul(error.0))?;
        Ok(Run {
            arena: self.clone(),
            tally,
            positions,
            allowed,
            remark,
        })
    }

    fn check(&self, guess: Code, rows: &[Row]) -> Result<Code, EntrantError> {
        let (variant, rules) = (&self.variant, self.variant.rules());
        rules
            .check(guess)
            .map_err(|error| EntrantError(format!("The guess is not legal. {error}")))?;
        if rules.mode() == Mode::Hard
            && let Some(row) = RowNumber::ruling_out(guess, rows)
        {
            let guess = variant.write_code(guess);
            return Err(EntrantError(format!(
                "Row {row} rules {guess} out, and in hard mode a guess must fit every row."
            )));
        }
        Ok(guess)
    }

    fn foul(&self, game: u64, secret: Code, rows: &[Row], error: &EntrantError) -> ArenaError {
        let written = Vec::from_iter(rows.iter().map(|&row| self.variant.write_row(row)));
        let so_far = match rows {
            [] => String::new(),
            _ => format!(", after {}", written.join(" ")),
        };
        let (turn, secret, seed) = (rows.len() + 1, self.variant.write_code(secret), self.seed.0);
        ArenaError::Foul(format!(
            "In game {game}, move {turn}{so_far}: {error} The secret was {secret}, and --seed {seed} gives the same games again."
        ))
    }
}

impl Run {
    /// The results of its games.
    pub fn tally(&self) -> &Tally {
        &self.tally
    }

    /// A warning about the entrant that did not affect the games.
    pub fn remark(&self) -> Option<&str> {
        self.remark.as_deref()
    }
}
