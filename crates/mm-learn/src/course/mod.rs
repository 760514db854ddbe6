//! The course: ten lessons, each an idea and some exercises on it.

mod board;
mod exercise;
mod lesson;
mod progress;
mod setters;

use mm_link::{Link, LinkKind};
use mm_records::Bookmark;
use mm_rows::ask_for_pieces;
use mm_screen::{Choice, FieldId, Group, Icon, Item, MenuEntry, Picture, Prominence, Surface};
use mm_session::{
    Activity, Asker, Context, Destination, Entry, Form, OpenError, Play, Ready, Slot,
};
use mm_words::{Text, ToText, say};

use self::board::{LESSONS, LessonBoard};
use self::lesson::LESSON_LINK;

pub use self::lesson::Lesson;
pub use self::progress::Course;
const COURSE: Item = Item("course");

/// The activity of the course.
#[derive(Clone, Copy, Debug)]
pub struct CourseActivity;

impl Activity for CourseActivity {
    fn entries(&self) -> Vec<Entry> {
        let next = |context: &Context| {
            let lesson = Course(context).next_lesson();
            lesson
                .left_half_way(context)
                .map_or_else(|| lesson.start(context, Course(context).kind()), Ok)
        };
        let choose = |context: &Context| Ok(Form::new(context, say!("lessons"), ask_for_a_lesson));
        let standing = |context: &Context, entry: MenuEntry| {
            let about = Text::join([Course(context).standing(), entry.about.clone()], " · ");
            Some(MenuEntry { about, ..entry })
        };
        vec![
            Entry::new(COURSE.0, say!("course"), Text::NOTHING, next)
                .in_group(Group::Learn)
                .with_icon(Icon::Bulb)
                .with_button(LESSONS, say!("lessons"), Icon::List)
                .resuming(LESSON_LINK)
                .described_by(standing),
            Entry::new(LESSONS.0, say!("lessons"), Text::NOTHING, choose).unlisted(),
            Entry::new("new-here", say!("new-here"), say!("new-here-about"), next)
                .shown_as(Prominence::Welcome)
                .with_icon(Icon::Bulb)
                .described_by(welcome),
        ]
    }

    fn link_kinds(&self) -> &'static [LinkKind] {
        &[LESSON_LINK]
    }

    fn follow(&self, context: &Context, link: &Link) -> Result<Destination, OpenError> {
        let (lesson, kind) = Lesson::read(link)?;
        Ok(lesson.start(context, kind)?.into())
    }

    fn count_bookmarks(&self, bookmarks: &[Bookmark]) -> Vec<(usize, Text)> {
        let count = bookmarks
            .iter()
            .filter(|it| it.state == progress::DONE)
            .count();
        vec![(count, say!("held-lessons", count))]
    }

    fn restore(&self, slot: Slot) -> Result<Play, OpenError> {
        Ok(Play::new(LessonBoard::restore(slot)?))
    }
}

fn welcome(context: &Context, mut entry: MenuEntry) -> Option<MenuEntry> {
    entry.link = COURSE.link();
    if context.surface() != Surface::Pages {
        entry.about = say!("new-here-pointer");
    }
    Course(context).is_a_newcomer().then_some(entry)
}

fn ask_for_a_lesson(context: &Context, ask: &mut Asker) -> Result<Ready, Text> {
    let (course, all) = (Course(context), Vec::from_iter(Lesson::all()));
    let kind = ask_for_pieces(context, ask, course.kind());
    let describe = |it: Lesson| {
        let about = course.has_done(it).then_some(say!("done")).to_text();
        Choice::new(it.name(), it.title(), about).pictured(Picture::Number(it.number()))
    };
    let (id, default) = (FieldId("lesson"), course.next_lesson());
    let lesson = ask.choice(id, say!("lesson"), &all, describe, default);
    Ok(Ready::new(move |it| Ok(lesson.start(it, kind)?.into())))
}
