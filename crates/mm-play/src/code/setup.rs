use jiff::civil::Date;
use mm_coach::DeviousMaker;
use mm_config::Variant;
use mm_core::{Code, CodeError, Seed};
use mm_records::{Record, Seat};
use mm_solver::Effort;
use mm_words::{Text, ToText, say};

use crate::{Breaker, Maker};

/// Where the random maker's secret comes from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Source {
    /// A fresh draw.
    #[default]
    Drawn,
    /// This code, for the first game.
    Given(Code),
    /// A fixed sequence, which fixes the `easy` breaker too.
    Seeded(Seed),
    /// The code of this date.
    Daily(Date),
}

impl Source {
    pub(crate) fn seed(self) -> Option<Seed> {
        match self {
            Self::Seeded(seed) => Some(seed),
            _ => None,
        }
    }
}

/// What game to start.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[must_use]
pub struct Setup {
    /// The rules.
    pub variant: Variant,
    /// Who hides the code.
    pub maker: Maker,
    /// Who guesses.
    pub breaker: Breaker,
    /// Where the secret comes from.
    pub source: Source,
    /// How widely a `lookahead` breaker searches.
    pub effort: Effort,
}

/// Why a [`Setup`] cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[error("{}", self.to_text())]
pub enum SetupError {
    /// A given or daily secret needs the random maker, not this one.
    NeedsRandomMaker(Maker),
    /// The given secret is not legal.
    #[error(transparent)]
    Secret(#[from] CodeError),
    /// The rules have this many codes, which is too many for the devious maker.
    TooManyCodes(u64),
}

impl ToText for SetupError {
    fn to_text(&self) -> Text {
        match self {
            Self::NeedsRandomMaker(maker) => say!("needs-random-maker", maker),
            Self::Secret(error) => error.to_text(),
            Self::TooManyCodes(codes) => {
                say!("too-large-for-devious", codes, most = DeviousMaker::LIMIT)
            }
        }
    }
}

impl Setup {
    /// A person against a random secret.
    pub fn new(variant: Variant) -> Self {
        Self {
            variant,
            maker: Maker::Random,
            breaker: Breaker::Human,
            source: Source::Drawn,
            effort: Effort::default(),
        }
    }

    /// The rules and the seats of `record`; `None` if it is of no code, or this version lacks its opponent.
    pub(crate) fn of(record: &Record) -> Option<Self> {
        let (setup, opponent) = (
            Self::new(record.moves.variant()?.clone()),
            record.opponent.name(),
        );
        Some(match record.seat {
            Seat::Maker => setup.maker(Maker::Human).breaker(Breaker::named(opponent)?),
            _ => setup.maker(Maker::named(opponent)?),
        })
    }

    /// The same with another maker.
    pub fn maker(self, maker: Maker) -> Self {
        Self { maker, ..self }
    }

    /// The same with another breaker.
    pub fn breaker(self, breaker: Breaker) -> Self {
        Self { breaker, ..self }
    }

    /// The same with the secret from elsewhere.
    pub fn source(self, source: Source) -> Self {
        Self { source, ..self }
    }

    /// The same with another effort for a `lookahead` breaker.
    pub fn effort(self, effort: Effort) -> Self {
        Self { effort, ..self }
    }

    /// Checks that it can be played.
    ///
    /// # Errors
    /// Its parts do not go together.
    pub fn check(&self) -> Result<(), SetupError> {
        let (rules, codes) = (self.variant.rules(), self.variant.rules().codes().count());
        match (self.maker, self.source) {
            (Maker::Random, Source::Given(secret)) => Ok(rules.check(secret)?),
            (Maker::Human | Maker::Devious, Source::Given(_) | Source::Daily(_)) => {
                Err(SetupError::NeedsRandomMaker(self.maker))
            }
            (Maker::Devious, _) if codes > DeviousMaker::LIMIT => {
                Err(SetupError::TooManyCodes(codes))
            }
            _ => Ok(()),
        }
    }
}
