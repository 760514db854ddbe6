//! Links to a code-breaking game. They describe how it starts, and nothing that has happened in it.

use mm_core::Seed;
use mm_solver::Effort;

use super::daily;
use super::opponents::Opponents;
use crate::link::Kind;
use crate::saving::{Ledger, Slot};
use crate::{Breaker, CodeGame, Link, LinkError, Lobby, Maker, Setup, Source};

impl Link {
    /// A link that starts a game with the rules and the seats of `setup`.
    pub(crate) fn to_new_game(setup: &Setup) -> Self {
        Self::to(Kind::NewGame).with_setup(setup)
    }

    fn with_setup(self, setup: &Setup) -> Self {
        let daily = match setup.source {
            Source::Daily(date) => Some(date),
            _ => None,
        };
        (self.with_unless("maker", setup.maker, Maker::default()))
            .with_unless("breaker", setup.breaker, Breaker::default())
            .with_position(&setup.variant, &[])
            .with_any("daily", daily)
    }

    pub(super) fn source(&self) -> Result<Source, LinkError> {
        Ok(match (self.optional("daily")?, self.optional("seed")?) {
            (Some(date), _) => Source::Daily(date),
            (None, Some(seed)) => Source::Seeded(Seed(seed)),
            (None, None) => Source::Drawn,
        })
    }

    pub(crate) fn is_daily(&self) -> bool {
        matches!(self.source(), Ok(Source::Daily(_)))
    }

    pub(crate) fn effort(&self) -> Result<Effort, LinkError> {
        let effort = self.read("effort", |text| Effort::new(text.parse().ok()?))?;
        Ok(effort.unwrap_or_default())
    }

    pub(super) fn setup(&self) -> Result<Setup, LinkError> {
        let setup = Setup::new(self.variant()?)
            .maker(self.read("maker", Maker::named)?.unwrap_or_default())
            .breaker(self.read("breaker", Breaker::named)?.unwrap_or_default())
            .source(self.source()?)
            .effort(self.effort()?);
        setup.check()?;
        Ok(setup)
    }
}

impl CodeGame {
    /// The rules and the seats.
    pub(super) fn opening(&self) -> Link {
        let link = match &self.in_match {
            Some(game) => game.link(),
            None => Link::to(Kind::NewGame),
        };
        link.with_setup(&self.setup)
    }

    pub(super) fn link(&self) -> Link {
        let link = self.with_series(self.opening()).without("picks");
        // A match's seed would give its players the computer's secrets.
        let link = (self.in_match.iter()).fold(link, |link, _| link.without("seed"));
        self.ledger.link(link)
    }

    /// The game that `link` describes or, for a daily code that the player has tried, that try.
    pub(crate) fn follow_new(lobby: &Lobby, link: &Link) -> Result<Self, LinkError> {
        let setup = link.setup()?;
        if let Source::Daily(date) = setup.source {
            let result = daily::result(lobby, &setup.variant, date);
            let result = result.filter(|_| setup.breaker == Breaker::Human);
            return Ok(result.unwrap_or_else(|| daily::start(lobby, setup, date)));
        }
        // Each earlier secret of a seed has to be drawn, so their number is held to a limit.
        link.optional::<u16>("earlier")?;
        let opponents = Opponents::new(lobby, &setup, link);
        let ledger = Ledger::new(lobby.clone(), Slot::drawn());
        Ok(Self::deal(ledger, setup, opponents))
    }
}
