//! The JSON of `learn` and `records habits`.

use mm_coach::Habit;
use mm_learn::{Course, Habits, Lesson};
use mm_session::Context;
use serde::{Serialize, Serializer};

use crate::json::Decimal;

#[derive(Serialize)]
pub(crate) struct LessonObject {
    name: &'static str,
    title: String,
    done: bool,
    habits: Vec<&'static str>,
}

impl LessonObject {
    pub(crate) fn new(context: &Context, lesson: Lesson) -> Self {
        Self {
            name: lesson.name(),
            title: context.language().write(&lesson.title()),
            done: Course(context).has_done(lesson),
            habits: lesson.habits().iter().map(|habit| habit.name()).collect(),
        }
    }
}

#[derive(Serialize)]
pub(crate) struct HabitsObject<'a> {
    player: &'a str,
    games: usize,
    #[serde(serialize_with = "by_habit")]
    lost: &'a Habits,
}

fn by_habit<S: Serializer>(habits: &Habits, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(
        Habit::ALL
            .iter()
            .map(|&habit| (habit.name(), Decimal(habits.lost(habit)))),
    )
}

impl<'a> From<&'a Habits> for HabitsObject<'a> {
    fn from(habits: &'a Habits) -> Self {
        Self {
            player: habits.player().as_str(),
            games: habits.games(),
            lost: habits,
        }
    }
}
