use mm_solver::Strategy;
use mm_tictactoe::{Casual, Greedy, Perfect, Shape, Steady, Strong};
use mm_words::{Text, ToText, say};

use crate::{Breaker, Contender};

/// What the screens offer in place of the names of presets and strategies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Difficulty {
    Easy = 1,
    Medium = 2,
    Hard = 3,
}

impl Difficulty {
    pub(crate) const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// What addresses call it.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }

    pub(crate) fn breaker(self) -> Breaker {
        match self {
            Self::Easy => Breaker::Easy,
            Self::Medium => Breaker::Strategy(Strategy::Simple),
            Self::Hard => Breaker::Strategy(Strategy::MostParts),
        }
    }

    pub(crate) fn contender(self, shape: Shape) -> Contender {
        Contender::Computer(match (self, shape) {
            (Self::Easy, _) => &Casual,
            (Self::Medium, Shape::CLASSIC) => &Greedy,
            (Self::Medium, _) => &Steady,
            (Self::Hard, Shape::CLASSIC) => &Perfect,
            (Self::Hard, _) => &Strong,
        })
    }
}

impl ToText for Difficulty {
    fn to_text(&self) -> Text {
        say!("difficulty", name = Text::key(self.name()))
    }
}
