use mm_screen::Difficulty;
use mm_tictactoe::{Casual, Greedy, MASTER, Perfect, STRATEGIES, STRONG, Shape, Steady, Strategy};
use mm_words::{Text, ToText, say};

/// Who has a seat at a grid.
#[derive(Clone, Copy, Debug)]
pub enum Contender {
    /// A person.
    Human,
    /// The computer, with this strategy.
    Computer(&'static dyn Strategy),
}

impl Contender {
    /// A person, then every strategy.
    pub fn all() -> Vec<Self> {
        let computers = STRATEGIES.iter().copied().map(Self::Computer);
        [Self::Human].into_iter().chain(computers).collect()
    }

    /// What options and records call it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Human => "human",
            Self::Computer(strategy) => strategy.name(),
        }
    }

    /// The contender that has this name.
    pub fn named(name: &str) -> Option<Self> {
        Self::all().into_iter().find(|seat| seat.name() == name)
    }

    /// The computer at this difficulty, on a board of `shape`.
    pub(crate) fn at(level: Difficulty, shape: Shape) -> Self {
        Self::Computer(match (level, shape) {
            (Difficulty::Easy, _) => &Casual,
            (Difficulty::Medium, Shape::CLASSIC) => &Greedy,
            (Difficulty::Medium, _) => &Steady,
            (Difficulty::Hard, Shape::CLASSIC) => &Perfect,
            (Difficulty::Hard, _) => &STRONG,
        })
    }

    /// How hard it is to beat on a board of `shape`, if the screens offer it there.
    pub(crate) fn level(self, shape: Shape) -> Option<Difficulty> {
        (Difficulty::ALL.into_iter()).find(|&level| Self::at(level, shape) == self)
    }

    /// `Easy`, `Medium`, `Hard` or `Master`, or else its name.
    pub(crate) fn level_or_name(self, shape: Shape) -> Text {
        match self.level(shape) {
            Some(level) => level.to_text(),
            None if self == Self::Computer(&MASTER) => say!("level-master"),
            None => self.to_text(),
        }
    }
}

impl ToText for Contender {
    fn to_text(&self) -> Text {
        say!("opponent", name = Text::key(self.name()))
    }
}

impl PartialEq for Contender {
    fn eq(&self, other: &Self) -> bool {
        self.name() == other.name()
    }
}
