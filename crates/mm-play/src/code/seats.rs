use std::fmt;

use crate::{Difficulty, Lobby};
use mm_coach::Answers;
use mm_solver::Strategy;
use mm_words::{Text, ToText, say};

/// Who hides the code.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Maker {
    /// The computer, fairly.
    #[default]
    Random,
    /// A person: typed for another person, or in their head against the computer.
    Human,
    /// The computer, without ever committing to a secret.
    Devious,
}

impl Maker {
    /// Every maker, the default first.
    pub fn all() -> Vec<Self> {
        vec![Self::Random, Self::Human, Self::Devious]
    }

    /// What options and records call it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Human => "human",
            Self::Devious => "devious",
        }
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::all().into_iter().find(|maker| maker.name() == name)
    }

    /// How its feedback comes about.
    pub(crate) fn answers(self) -> Answers {
        match self {
            Self::Random | Self::Human => Answers::Honest,
            Self::Devious => Answers::Dodging,
        }
    }

    /// A few words for a menu.
    pub(crate) fn about_text(self) -> Text {
        match self {
            Self::Random => say!("maker-random"),
            Self::Human => say!("maker-human"),
            Self::Devious => say!("maker-devious"),
        }
    }
}

/// Who guesses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Breaker {
    /// A person.
    #[default]
    Human,
    /// The computer, forgetting some of what it has seen.
    Easy,
    /// The computer, at full strength.
    Strategy(Strategy),
}

impl Breaker {
    /// Every breaker, the default first.
    pub fn all() -> Vec<Self> {
        [Self::Human, Self::Easy]
            .into_iter()
            .chain(Strategy::ALL.iter().copied().map(Self::Strategy))
            .collect()
    }

    /// What options and records call it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Human => "human",
            Self::Easy => "easy",
            Self::Strategy(strategy) => strategy.name(),
        }
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::all()
            .into_iter()
            .find(|breaker| breaker.name() == name)
    }

    /// A few words for a menu.
    pub(crate) fn about_text(self) -> Text {
        match self {
            Self::Human => say!("breaker-human"),
            Self::Easy => say!("breaker-easy"),
            Self::Strategy(Strategy::Simple) => say!("breaker-simple"),
            Self::Strategy(Strategy::Optimal) => {
                say!("breaker-optimal")
            }
            Self::Strategy(Strategy::Knuth) => say!("breaker-knuth"),
            Self::Strategy(Strategy::MostParts) => say!("breaker-most-parts"),
            Self::Strategy(Strategy::ExpectedSize) => {
                say!("breaker-expected-size")
            }
            Self::Strategy(Strategy::Entropy) => say!("breaker-entropy"),
            Self::Strategy(Strategy::Lookahead) => {
                say!("breaker-lookahead")
            }
            Self::Strategy(_) => say!("breaker-other"),
        }
    }
}

impl fmt::Display for Maker {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Display for Breaker {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl ToText for Maker {
    fn to_text(&self) -> Text {
        say!("opponent", name = Text::key(self.name()))
    }
}

impl Breaker {
    /// How hard it is to beat, if the screens offer it.
    pub(crate) fn level(self) -> Option<Difficulty> {
        Difficulty::ALL
            .into_iter()
            .find(|level| level.breaker() == self)
    }

    /// `Easy`, `Medium` or `Hard` on a screen, if it is one of those; otherwise its name.
    pub(crate) fn name_in(self, lobby: &Lobby) -> Text {
        let level = self.level().filter(|_| lobby.is_on_a_screen());
        level.map_or(self.to_text(), |level| level.to_text())
    }
}

impl ToText for Breaker {
    fn to_text(&self) -> Text {
        say!("opponent", name = Text::key(self.name()))
    }
}
