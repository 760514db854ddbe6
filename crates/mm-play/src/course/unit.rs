//! The lessons of the course, in one table.

use mm_coach::Habit;
use mm_config::Variant;
use mm_words::{Text, say};

use super::exercise::Exercise;
use super::setters::{self, Setter};

/// One lesson of the course: an idea, and exercises on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unit(usize);

struct Listed {
    name: &'static str,
    habits: &'static [Habit],
    exercises: usize,
    /// Sets an exercise, or `None` if the dice gave no good one.
    set: fn(&mut Setter<'_>) -> Option<Exercise>,
}

const fn listed(
    name: &'static str,
    habits: &'static [Habit],
    exercises: usize,
    set: fn(&mut Setter<'_>) -> Option<Exercise>,
) -> Listed {
    Listed {
        name,
        habits,
        exercises,
        set,
    }
}

/// Records hold the names, so those never change.
const UNITS: &[Listed] = &[
    listed("marks", &[], 3, setters::marks),
    listed("repeats", &[], 3, setters::repeats),
    listed(
        "dead-colours",
        &[Habit::DeadColour],
        2,
        setters::dead_colours,
    ),
    listed("colours-first", &[], 2, setters::colours_first),
    listed("fit", &[Habit::Misfit, Habit::Repeat], 3, setters::fit),
    listed("opening", &[Habit::Opening], 1, setters::opening),
    listed("compare", &[], 3, setters::compare),
    listed("split", &[Habit::WeakSplit], 3, setters::split),
    listed("probe", &[Habit::MissedProbe], 2, setters::probe),
    listed("last-guess", &[], 2, setters::last_guess),
];

impl Unit {
    pub(super) const FIRST: Self = Self(0);

    /// Every lesson, in order.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..UNITS.len()).map(Self)
    }

    /// What the command line and links call it.
    pub fn name(self) -> &'static str {
        UNITS[self.0].name
    }

    pub(super) fn named(name: &str) -> Option<Self> {
        Self::all().find(|unit| unit.name() == name)
    }

    /// Its place in the course, from 1.
    pub(crate) fn number(self) -> usize {
        self.0 + 1
    }

    /// What a player sees it called.
    pub fn title(self) -> Text {
        say!("lesson-title", name = Text::key(self.name()))
    }

    /// The habits that it is the cure for.
    pub fn habits(self) -> &'static [Habit] {
        UNITS[self.0].habits
    }

    pub(crate) fn teaching(habit: Habit) -> Self {
        Self::all()
            .find(|unit| unit.habits().contains(&habit))
            .unwrap_or(Self::FIRST)
    }

    pub(super) fn next(self) -> Option<Self> {
        Self::all().nth(self.0 + 1)
    }

    pub(super) fn exercises(self) -> usize {
        UNITS[self.0].exercises
    }

    pub(super) fn has_repeats(self) -> bool {
        self.name() == "repeats"
    }

    pub(super) fn idea(self, variant: &Variant) -> Text {
        say!(
            "lesson-idea",
            name = Text::key(self.name()),
            kind = variant.kind(),
            terms = variant.terms()
        )
    }

    pub(super) fn set(self, setter: &mut Setter<'_>) -> Option<Exercise> {
        (UNITS[self.0].set)(setter)
    }
}
