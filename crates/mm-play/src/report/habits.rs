//! A player's costliest habit, and the one next step.

use mm_coach::Habit;
use mm_words::{Text, say};

use super::ColumnKind::{Numbers, SmallBars, Words};
use super::Emphasis::{Plain, Strong};
use super::{Block, Piece, Report, Table, after_a_colon, plain};
use crate::{Habits, Link, Lobby, Unit};

/// A habit is fading if it now costs less than this share of what it did.
const FADING: f64 = 0.75;

fn figure(guesses: f64) -> String {
    format!("{guesses:.2}")
}

fn verdict(habits: &Habits, habit: Habit) -> Text {
    let trend = habits.then_and_now(habit).map(|(then, now)| {
        say!(
            "habit-trend",
            is_fading = now < FADING * then,
            then = figure(then),
            now = figure(now)
        )
    });
    say!(
        "costliest-habit",
        habit,
        lost = figure(habits.lost(habit)),
        games = habits.games()
    )
    .then(trend)
}

impl Lobby {
    /// The section of the player's progress on their costliest habit, if they have one.
    pub(crate) fn habit_section(&self, habits: &Habits) -> Option<Vec<Block>> {
        let habit = habits.costliest()?;
        let unit = Unit::teaching(habit);
        let step = match self.has_done(unit) {
            true => Block::Step(say!("step-practice"), Link::to_practice_of(habit)),
            false => Block::Step(
                say!("step-lesson", title = unit.title()),
                Link::to_lesson(unit, self.course_kind()),
            ),
        };
        Some(vec![
            Block::Heading(vec![Strong.text(say!("your-habit"))]),
            Block::text(Plain, verdict(habits, habit)),
            step,
        ])
    }
}

impl Report {
    /// What each habit costs each player.
    pub fn habits(all: &[Habits]) -> Self {
        let section = |habits: &Habits| {
            let most = habits.costliest().map_or(1.0, |habit| habits.lost(habit));
            let row = |&habit: &Habit| {
                [
                    plain(habit),
                    plain(figure(habits.lost(habit))),
                    Piece::Bar(Plain, habits.lost(habit) / most),
                ]
            };
            let columns = [
                (say!("column-habit"), Words),
                (say!("column-lost"), Numbers),
                (Text::NOTHING, SmallBars),
            ];
            let heading = vec![
                Strong.text(habits.player()),
                plain(after_a_colon(say!("habits-over", games = habits.games()))),
            ];
            let blocks = [
                Block::Heading(heading),
                Block::Table(Table::new(&columns, Habit::ALL.iter().map(row))),
            ];
            blocks
                .into_iter()
                .chain(
                    habits
                        .costliest()
                        .map(|habit| Block::text(Plain, verdict(habits, habit))),
                )
                .collect()
        };
        Self::of_sections(
            say!("column-habit"),
            all.iter().map(section),
            say!("honest-games"),
        )
    }
}
