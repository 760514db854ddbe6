//! The lessons of the course, in one table.

use mm_coach::Habit;
use mm_config::{PaletteKind, Variant};
use mm_link::{BadLink, Link, LinkKind};
use mm_words::{Text, say};

use super::exercise::Exercise;
use super::setters;
use super::setters::Setter;

/// The kind of a link to a lesson, and of its bookmark.
pub(super) const LESSON_LINK: LinkKind = LinkKind("lesson");

/// One lesson of the course: an idea, and exercises on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lesson(usize);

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
const LESSONS: &[Listed] = &[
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

impl Lesson {
    pub(super) const FIRST: Self = Self(0);

    /// Every lesson, in order.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..LESSONS.len()).map(Self)
    }

    /// What the command line and links call it.
    pub fn name(self) -> &'static str {
        LESSONS[self.0].name
    }

    /// The link that starts it, played with colours or with digits.
    pub(crate) fn link(self, kind: PaletteKind) -> Link {
        let digits = (kind == PaletteKind::Digits).then_some("digits");
        (Link::to(LESSON_LINK).with("lesson", self.name())).with_any("pieces", digits)
    }

    /// The lesson that `link` names, and what it is played with.
    pub(super) fn read(link: &Link) -> Result<(Self, PaletteKind), BadLink> {
        let lesson = link.read("lesson", Self::named)?;
        let kind = match link.get("pieces") {
            Some("digits") => PaletteKind::Digits,
            _ => PaletteKind::Colours,
        };
        Ok((lesson.ok_or(BadLink::Damaged("lesson"))?, kind))
    }

    fn named(name: &str) -> Option<Self> {
        Self::all().find(|lesson| lesson.name() == name)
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
        LESSONS[self.0].habits
    }

    pub(crate) fn teaching(habit: Habit) -> Self {
        Self::all()
            .find(|lesson| lesson.habits().contains(&habit))
            .unwrap_or(Self::FIRST)
    }

    pub(super) fn next(self) -> Option<Self> {
        Self::all().nth(self.0 + 1)
    }

    pub(super) fn exercises(self) -> usize {
        LESSONS[self.0].exercises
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
        (LESSONS[self.0].set)(setter)
    }
}
