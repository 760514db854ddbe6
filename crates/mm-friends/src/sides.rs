//! Who plays whom, in a match or a duel.

use mm_codegame::{Breaker, Source};
use mm_config::text::{fold, quoted};
use mm_config::{PlayerName, Variant};
use mm_core::Seed;
use mm_session::Context;
use mm_solver::Strategy;
use mm_words::{Text, ToText, say};

/// A match that is yet to start.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Match {
    pub(crate) variant: Variant,
    pub(crate) sides: [PlayerName; 2],
    /// How each side breaks codes, which also tells whether it is a person.
    pub(crate) breakers: [Breaker; 2],
    pub(crate) games: u8,
    pub(crate) source: Source,
    /// Whether hints have been asked for. Against the computer they need not be.
    pub(crate) wants_help: bool,
}

/// Why there can be no such match.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.to_text())]
pub enum MatchError {
    /// Both sides have this name.
    OneName(PlayerName),
    /// The number of games is odd, or out of range.
    Games,
}

impl ToText for MatchError {
    fn to_text(&self) -> Text {
        match self {
            Self::OneName(name) => say!("match-one-name", name = quoted(name.as_str())),
            Self::Games => say!("match-games", most = Match::MOST_GAMES),
        }
    }
}

impl Match {
    /// The number of games unless another is asked for.
    pub const USUAL_GAMES: usize = 4;
    const MOST_GAMES: u8 = 100;

    /// A match in which the first of `sides` hides first. A side that has the name of a computer
    /// [`Breaker`], or is called `computer`, is the computer.
    pub fn new(variant: Variant, sides: [PlayerName; 2], games: usize) -> Result<Self, MatchError> {
        let is_fair =
            |games: &u8| (2..=Self::MOST_GAMES).contains(games) && games.is_multiple_of(2);
        let games = u8::try_from(games).ok().filter(is_fair);
        let games = games.ok_or(MatchError::Games)?;
        if sides[0] == sides[1] {
            return Err(MatchError::OneName(sides[1].clone()));
        }
        Ok(Self {
            variant,
            breakers: sides.each_ref().map(breaker_called),
            sides,
            games,
            source: Source::Drawn,
            wants_help: false,
        })
    }

    /// The same with the computer's secrets fixed by `seed`, if there is one.
    pub fn seed(mut self, seed: impl Into<Option<Seed>>) -> Self {
        self.source = seed.into().map_or(Source::Drawn, Source::Seeded);
        self
    }

    /// The same with hints allowed even between two people, if they are `wanted`.
    pub fn with_help(mut self, wanted: bool) -> Self {
        self.wants_help = wanted;
        self
    }

    pub(crate) fn allows_help(&self) -> bool {
        self.wants_help || self.breakers != [Breaker::Human; 2]
    }

    /// The same in which a side that is a player of the context's records is a person, whatever they are called.
    pub fn among_players_of(mut self, context: &Context) -> Self {
        for (name, breaker) in self.sides.iter().zip(&mut self.breakers) {
            if name == context.player() || context.people().has(name) {
                *breaker = Breaker::Human;
            }
        }
        self
    }

    /// Keeps its people from being taken for players who once had their names.
    pub(crate) fn reuse_names(&self, context: &Context) {
        let people = self
            .sides
            .iter()
            .zip(self.breakers)
            .filter(|it| it.1 == Breaker::Human);
        people.for_each(|(name, _)| context.people().reuse_name(name));
    }

    /// The same with the other side hiding first.
    pub(crate) fn swapped(mut self) -> Self {
        self.sides.reverse();
        self.breakers.reverse();
        self
    }
}

/// How the side called `name` breaks codes, unless it is known to be a person.
pub(crate) fn breaker_called(name: &PlayerName) -> Breaker {
    match &*fold(name.as_str()) {
        "computer" => Breaker::Strategy(Strategy::default()),
        name => Breaker::named(name).unwrap_or_default(),
    }
}
