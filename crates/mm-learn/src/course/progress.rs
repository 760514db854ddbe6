//! Which lessons a player has done.

use mm_config::{PaletteKind, Variant};
use mm_records::{BoardKey, Bookmark, GameKind, Retention};
use mm_session::{Context, key_of};
use mm_words::{Text, say};

use super::lesson::Lesson;

/// The course, as far as a context's player has got.
#[derive(Clone, Copy)]
pub struct Course<'a>(pub &'a Context);

impl Course<'_> {
    /// A lesson that is done is a lasting bookmark under this key, so backups and imports carry it.
    fn key(self, lesson: Lesson) -> BoardKey {
        let player = self.0.player().key();
        key_of(&format!("lesson {}\n{player}", lesson.name()))
    }

    fn done_with(self, lesson: Lesson) -> Option<GameKind> {
        self.0.store().bookmark(self.key(lesson)).ok()??.game
    }

    /// Whether the player has done `lesson`.
    pub fn has_done(self, lesson: Lesson) -> bool {
        self.done_with(lesson).is_some()
    }

    pub(super) fn mark_done(self, lesson: Lesson, variant: &Variant) {
        const DONE: &str = "done=true";
        let (player, game) = (self.0.player().clone(), Some(GameKind::of(variant)));
        let done = Bookmark::new(
            self.key(lesson),
            player,
            game,
            Retention::Lasting,
            DONE.into(),
        );
        // There is no conflict to have, since a lesson is only ever done.
        let _ = self.0.write(|store| store.put(Some(DONE), &done));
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
        let last_game = self.0.archive().last_played(&self.0.own_filter());
        last_game.is_ok_and(|game| game.is_none()) && !self.has_done(Lesson::FIRST)
    }
}
