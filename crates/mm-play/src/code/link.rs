//! Links to a code-breaking game. One that has a record is found by that; one that has none has
//! had no move, and so is simply started again.

use mm_core::Seed;
use mm_records::Bout;

use crate::link::Kind;
use crate::{Action, Breaker, CodeGame, Link, LinkError, Lobby, Maker, Match, Setup, Source};

fn source(link: &Link) -> Result<Source, LinkError> {
    Ok(match (link.optional("daily")?, link.optional("seed")?) {
        (Some(date), _) => Source::Daily(date),
        (None, Some(seed)) => Source::Seeded(Seed(seed)),
        (None, None) => Source::Drawn,
    })
}

fn with_source(link: Link, source: Source) -> Link {
    match source {
        Source::Daily(date) => link.with("daily", date),
        Source::Seeded(Seed(seed)) => link.with("seed", seed),
        Source::Drawn | Source::Given(_) => link,
    }
}

impl CodeGame {
    pub(super) fn link(&self) -> Link {
        let setup = &self.setup;
        let unsaved = match (self.ledger.id(), &self.ledger.bout) {
            (Some(id), _) => return Link::to_game(id),
            (None, Some(bout)) => Link::to(Kind::Match)
                .with("match", bout.id)
                .with("first", &bout.sides[0])
                .with("second", &bout.sides[1])
                .with("games", bout.games)
                .with("number", bout.number)
                .with("first-points", bout.points[0])
                .with("second-points", bout.points[1]),
            (None, None) => Link::to(Kind::NewGame)
                .with_unless("maker", setup.maker, Maker::default())
                .with_unless("breaker", setup.breaker, Breaker::default())
                .with_unless("earlier", self.earlier, 0),
        };
        with_source(unsaved.with_position(&setup.variant, &[]), setup.source)
    }

    pub(crate) fn follow_new(lobby: &Lobby, link: &Link) -> Result<Self, LinkError> {
        let setup = Setup::new(link.variant()?)
            .maker(link.read("maker", Maker::named)?.unwrap_or_default())
            .breaker(link.read("breaker", Breaker::named)?.unwrap_or_default())
            .source(source(link)?);
        // Only a seed's secrets depend on the games before.
        let earlier: u16 = match setup.source {
            Source::Seeded(_) => link.optional("earlier")?.unwrap_or(0),
            _ => 0,
        };
        Ok((0..earlier).fold(lobby.start(setup)?, |game, _| game.again().unwrap_or(game)))
    }

    pub(crate) fn follow_match(lobby: &Lobby, link: &Link) -> Result<Self, LinkError> {
        let (variant, games) = (link.variant()?, link.needed::<u8>("games")?);
        let sides = [link.needed("first")?, link.needed("second")?];
        let mut bout = Bout::first(link.needed("match")?, lobby.player().clone(), sides, games);
        bout.number = link.needed("number")?;
        bout.points = [link.needed("first-points")?, link.needed("second-points")?];
        let is_a_match = Match::new(variant.clone(), bout.sides.clone(), games.into()).is_ok();
        match source(link)? {
            Source::Daily(_) => Err(LinkError::Damaged("daily")),
            _ if !is_a_match || !(1..=games).contains(&bout.number) => {
                Err(LinkError::Damaged("match"))
            }
            source => Ok(Self::of_bout(lobby, variant, source, bout)),
        }
    }

    /// The game with the answers to `questions`, unless its record has not paid for them.
    pub(super) fn asked_again(&self, questions: &[Action]) -> Self {
        let ask = |game: Self, &question: &Action| game.step(question).unwrap_or(game);
        let mut asked = questions.iter().fold(self.clone(), ask);
        if self.ledger.id().is_some() {
            let paid = self.ledger.hints;
            if asked.ledger.hints - paid > paid {
                return self.clone();
            }
            asked.ledger.hints = paid;
        }
        asked
    }
}
