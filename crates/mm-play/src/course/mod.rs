//! The course: its lessons, which of them a player has done, and the habits that they cure.

mod exercise;
mod habits;
mod learning;
mod setters;
mod unit;

use mm_config::{PaletteKind, Variant};
use mm_records::{BoardKey, Bookmark, GameKind, Retention};
use mm_words::{Text, say};

pub use self::habits::Habits;
pub(crate) use self::learning::Learning;
pub use self::unit::Unit;
use crate::link::Kind;
use crate::saving::{Saved, key_of};
use crate::{CodeBoard, Link, Lobby, OpenError};

/// What links call `kind`.
pub(crate) fn kind_name(kind: PaletteKind) -> &'static str {
    if kind == PaletteKind::Digits {
        "digits"
    } else {
        "colours"
    }
}

impl Link {
    pub(crate) fn to_lesson(unit: Unit, kind: PaletteKind) -> Self {
        Self::to(Kind::Lesson)
            .with("lesson", unit.name())
            .with_unless("pieces", kind_name(kind), "colours")
    }
}

impl Lobby {
    /// The start of `unit`, played with colours or with digits.
    ///
    /// # Errors
    /// The coach could set no exercise.
    pub fn lesson(&self, unit: Unit, kind: PaletteKind) -> Result<CodeBoard, OpenError> {
        Learning::board(self, (unit, kind), 0).ok_or(OpenError::NoExercise)
    }

    /// A lesson that is done is a lasting bookmark under this key, so backups and imports carry it.
    fn done_key(&self, unit: Unit) -> BoardKey {
        key_of(&format!("lesson {}\n{}", unit.name(), self.player().key()))
    }

    fn done_with(&self, unit: Unit) -> Option<GameKind> {
        match Saved::find(self, self.done_key(unit))? {
            Saved::Bookmark(bookmark) => bookmark.game,
            Saved::Record(_) => None,
        }
    }

    /// Whether the player has done `unit`.
    pub fn has_done(&self, unit: Unit) -> bool {
        self.done_with(unit).is_some()
    }

    fn mark_done(&self, unit: Unit, variant: &Variant) {
        const DONE: &str = "done=true";
        let done = Bookmark::new(
            self.done_key(unit),
            self.player().clone(),
            Some(GameKind::of(variant)),
            Retention::Lasting,
            DONE.to_owned(),
        );
        if let Some(bookmarks) = self.store().bookmarks() {
            // There is no conflict to have, since a lesson is only ever done.
            let _ = self.save_warning().note(bookmarks.put(Some(DONE), &done));
        }
    }

    /// The first lesson that the player has not done, or else the first of all.
    pub fn next_unit(&self) -> Unit {
        Unit::all()
            .find(|&unit| !self.has_done(unit))
            .unwrap_or(Unit::FIRST)
    }

    /// What the player did their furthest lesson with, or else what they usually play with.
    pub fn course_kind(&self) -> PaletteKind {
        match Unit::all().filter_map(|unit| self.done_with(unit)).last() {
            Some(GameKind::Baseball) => PaletteKind::Digits,
            Some(_) => PaletteKind::Colours,
            None => self
                .variant(None)
                .map_or(PaletteKind::Colours, |usual| usual.kind()),
        }
    }

    /// `2 of 10 lessons done; next: …`, for a menu.
    pub(crate) fn course_standing(&self) -> Text {
        let (done, all) = (
            Unit::all().filter(|&unit| self.has_done(unit)).count(),
            Unit::all().count(),
        );
        say!(
            "course-standing",
            done,
            all,
            is_over = done == all,
            title = self.next_unit().title()
        )
    }

    /// Whether the player has neither played nor done a lesson, and so is to be offered the first.
    pub fn is_new_here(&self) -> bool {
        self.last_played(&self.own())
            .is_ok_and(|game| game.is_none())
            && !self.has_done(Unit::FIRST)
    }
}
