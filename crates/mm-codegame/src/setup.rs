use jiff::civil::Date;
use mm_coach::DeviousMaker;
use mm_config::Variant;
use mm_core::{Code, CodeError, Seed};
use mm_link::{BadLink, Link, LinkKind};
use mm_records::{Record, Seat};
use mm_rows::read_effort;
use mm_session::OpenError;
use mm_solver::Effort;
use mm_words::{Text, ToText, say};

use crate::seats::{Breaker, Maker};

/// The kind of a link that starts a game, and of a game's bookmark.
pub const GAME_LINK: LinkKind = LinkKind("game");

/// Where the random maker's secret comes from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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
    /// The source that `link` gives.
    pub fn read(link: &Link) -> Result<Self, BadLink> {
        Ok(match (link.optional("daily")?, link.optional("seed")?) {
            (Some(date), _) => Self::Daily(date),
            (None, Some(seed)) => Self::Seeded(Seed(seed)),
            (None, None) => Self::Drawn,
        })
    }

    /// The date, if it is a daily code.
    pub fn daily(self) -> Option<Date> {
        match self {
            Self::Daily(date) => Some(date),
            _ => None,
        }
    }

    /// The seed, if it has one.
    pub fn seed(self) -> Option<Seed> {
        match self {
            Self::Seeded(seed) => Some(seed),
            _ => None,
        }
    }
}

/// What game to start.
#[derive(Clone, Debug, PartialEq, Eq)]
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
#[error("{}", self.to_text())]
pub enum SetupError {
    /// A given or daily secret needs the random maker, not this one.
    NeedsRandomMaker(Maker),
    /// The given secret is not legal.
    #[error(transparent)]
    Secret(#[from] CodeError),
    /// The rules have this many codes, which is too many for the devious maker.
    TooManyCodes(u64),
    /// The computer would show a daily code that the player is still breaking.
    DailyIsUnfinished,
}

impl ToText for SetupError {
    fn to_text(&self) -> Text {
        match self {
            Self::NeedsRandomMaker(maker) => say!("needs-random-maker", maker),
            Self::Secret(error) => error.to_text(),
            Self::DailyIsUnfinished => say!("daily-is-unfinished"),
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
    pub fn of(record: &Record) -> Option<Self> {
        let (setup, opponent) = (
            Self::new(record.moves.variant()?.clone()),
            record.opponent.name(),
        );
        let setup = match record.seat {
            Seat::Maker => setup.maker(Maker::Human).breaker(Breaker::named(opponent)?),
            _ => setup.maker(Maker::named(opponent)?),
        };
        Some(setup)
    }

    /// The game that `link` describes.
    pub fn read(link: &Link) -> Result<Self, OpenError> {
        let setup = Self::new(link.variant()?)
            .maker(link.read("maker", Maker::named)?.unwrap_or_default())
            .breaker(link.read("breaker", Breaker::named)?.unwrap_or_default())
            .source(Source::read(link)?)
            .effort(read_effort(link)?);
        setup.check().map_err(OpenError::refused)?;
        Ok(setup)
    }

    /// A link that starts a game with these rules and seats. It holds no secret and no seed.
    pub fn link(&self) -> Link {
        (Link::to(GAME_LINK).with_unless("maker", self.maker.name(), Maker::default().name()))
            .with_unless("breaker", self.breaker.name(), Breaker::default().name())
            .with_position(&self.variant, &[])
            .with_any("daily", self.source.daily())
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

    /// Checks that its parts go together.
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
