use std::fmt;

use mm_coach::Answers;
use mm_solver::Strategy;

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
    pub fn about(self) -> &'static str {
        match self {
            Self::Random => "the computer draws a secret",
            Self::Human => "a person thinks of one",
            Self::Devious => "the computer dodges, but never lies",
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
    pub fn about(self) -> &'static str {
        match self {
            Self::Human => "a person guesses",
            Self::Easy => "the computer, with a short memory",
            Self::Strategy(Strategy::Simple) => "the computer plays the first code that fits",
            Self::Strategy(Strategy::Optimal) => {
                "the computer, perfect where it can prove it in 5 s"
            }
            Self::Strategy(Strategy::Knuth) => "the computer keeps its worst case small",
            Self::Strategy(Strategy::MostParts) => "the computer seeks the most varied feedback",
            Self::Strategy(Strategy::ExpectedSize) => {
                "the computer leaves the fewest codes on average"
            }
            Self::Strategy(Strategy::Entropy) => "the computer seeks the most information",
            Self::Strategy(Strategy::Lookahead) => {
                "the computer plays its best ideas out to the end"
            }
            Self::Strategy(_) => "the computer, at full strength",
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
