//! Which lessons a player has done.

use mm_config::{PaletteKind, Variant};
use mm_link::Link;
use mm_records::{GameKind, Retention};
use mm_session::{Context, Saved, Slot};
use mm_words::{Text, say};

use super::lesson::Lesson;

/// The state of the bookmark of a lesson that is done.
pub(super) const DONE: &str = "done=true";

/// The course, as far as a context's player has got.
#[derive(Clone, Copy)]
pub struct Course<'a>(pub &'a Context);

impl Course<'_> {
    /// A lesson that is done is a lasting bookmark in this slot, so backups and imports carry it.
    fn slot(self, lesson: Lesson) -> Slot {
        Slot::personal(self.0, |player| {
            format!("lesson {}\n{player}", lesson.name())
        })
    }

    fn done_with(self, lesson: Lesson) -> Option<GameKind> {
        match self.slot(lesson).saved()? {
            Saved::Bookmark(bookmark) => bookmark.game,
            Saved::Record(_) => None,
        }
    }

    /// Whether the player has done `lesson`.
    pub fn has_done(self, lesson: Lesson) -> bool {
        self.done_with(lesson).is_some()
    }

    pub(super) fn mark_done(self, lesson: Lesson, variant: &Variant) {
        // There is no conflict to have, since a lesson is only ever done.
        let _ = self.slot(lesson).bookmark(
            GameKind::of(variant),
            Retention::Lasting,
            &Link::from(DONE),
        );
    }

    /// The first lesson that the player has not done, or else the first of all.
    pub fn next_lesson(self) -> Lesson {
        (Lesson::all().find(|&it| !self.has_done(it))).unwrap_or(Lesson::FIRST)
    }

    /// What the player did their furthest lesson with, or else what they usually play with.
    pub fn kind(self) -> PaletteKind {
        match Lesson::all().filter_map(|it| self.done_with(it)).last() {
            Some(GameKind::Baseball) => PaletteKind::Digits,
            Some(_) => PaletteKind::Colours,
            None => (self.0.variant(None)).map_or(PaletteKind::Colours, |usual| usual.kind()),
        }
    }

    /// `2 of 10 lessons done; next: …`.
    pub(super) fn standing(self) -> Text {
        let done = Lesson::all().filter(|&it| self.has_done(it)).count();
        let (all, title) = (Lesson::all().count(), self.next_lesson().title());
        say!("course-standing", done, all, is_over = done == all, title)
    }

    /// Whether the player has neither played nor done a lesson, and so is to be offered the first.
    pub(super) fn is_a_newcomer(self) -> bool {
        let last_game = self.0.archive().newest(&self.0.own_filter(), 1);
        last_game.is_ok_and(|games| games.is_empty())
            && !self.has_done(Lesson::FIRST)
            && Lesson::FIRST.left_half_way(self.0).is_none()
    }
}
