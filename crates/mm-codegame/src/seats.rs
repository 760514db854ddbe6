use mm_coach::Answers;
use mm_screen::Difficulty;
use mm_session::Context;
use mm_solver::Strategy;
use mm_words::{Text, ToText, say};

/// Who hides the code.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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
    pub const ALL: [Self; 3] = [Self::Random, Self::Human, Self::Devious];

    /// What options and records call it.
    pub fn name(self) -> &'static str {
        ["random", "human", "devious"][self as usize]
    }

    /// The maker that has this name.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|maker| maker.name() == name)
    }

    /// How its feedback comes about.
    pub fn answers(self) -> Answers {
        match self {
            Self::Random | Self::Human => Answers::Honest,
            Self::Devious => Answers::Dodging,
        }
    }
}

/// Who guesses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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
        let strategies = Strategy::ALL.iter().copied().map(Self::Strategy);
        [Self::Human, Self::Easy]
            .into_iter()
            .chain(strategies)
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

    /// The breaker that has this name.
    pub fn named(name: &str) -> Option<Self> {
        Self::all().into_iter().find(|it| it.name() == name)
    }

    /// The computer at this difficulty.
    pub fn at(level: Difficulty) -> Self {
        match level {
            Difficulty::Easy => Self::Easy,
            Difficulty::Medium => Self::Strategy(Strategy::Simple),
            Difficulty::Hard => Self::Strategy(Strategy::MostParts),
        }
    }

    /// How hard it is to beat, if the screens offer it.
    pub fn level(self) -> Option<Difficulty> {
        Difficulty::ALL.into_iter().find(|&it| Self::at(it) == self)
    }

    /// What the player chose it by: on a screen its difficulty, and otherwise its name.
    pub fn name_in(self, context: &Context) -> Text {
        let level = self.level().filter(|_| context.is_on_a_screen());
        level.map_or(self.to_text(), |level| level.to_text())
    }
}

impl ToText for Maker {
    fn to_text(&self) -> Text {
        say!("opponent", name = Text::key(self.name()))
    }
}

impl ToText for Breaker {
    fn to_text(&self) -> Text {
        say!("opponent", name = Text::key(self.name()))
    }
}
