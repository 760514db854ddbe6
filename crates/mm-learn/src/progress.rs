//! What the records show of a player's habits and puzzles.

use mm_coach::Habit;
use mm_records::StoreError;
use mm_screen::ColumnKind::{Numbers, SmallBars, Words};
use mm_screen::Emphasis::{Faint, Good, Plain, Strong};
use mm_screen::{Block, Piece, Report, Table, after_a_colon, plain};
use mm_session::Context;
use mm_tutor::{Rating, Technique};
use mm_words::{Text, say};

use crate::course::{Course, Lesson};
use crate::habits::Habits;
use crate::mastery::{Grasp, Mastery};
use crate::practice::link_to_practice_of;

/// A habit is fading if it now costs less than this share of what it did.
const FADING: f64 = 0.75;
/// The most points in the chart of a rating.
const POINTS_DRAWN: usize = 60;

fn figure(guesses: f64) -> String {
    format!("{guesses:.2}")
}

fn verdict(habits: &Habits, habit: Habit) -> Block {
    let trend = habits.then_and_now(habit).map(|(then, now)| {
        let is_fading = now < FADING * then;
        say!(
            "habit-trend",
            is_fading,
            then = figure(then),
            now = figure(now)
        )
    });
    let (lost, games) = (figure(habits.lost(habit)), habits.games());
    Block::plain(say!("costliest-habit", habit, lost, games).then(trend))
}

/// The sections of the player's progress on their costliest habit, with the one next step, and
/// on their puzzles.
pub fn progress_sections(context: &Context) -> Result<Vec<Vec<Block>>, StoreError> {
    let (habits, course) = (Habits::own(context)?, Course(context));
    let on_habit = habits.costliest().map(|habit| {
        let lesson = Lesson::teaching(habit);
        let step = match course.has_done(lesson) {
            true => Block::Step(say!("step-practice"), link_to_practice_of(habit)),
            false => Block::Step(
                say!("step-lesson", title = lesson.title()),
                lesson.link(course.kind()),
            ),
        };
        let heading = Block::Heading(vec![Strong.text(say!("your-habit"))]);
        vec![heading, verdict(&habits, habit), step]
    });
    let masteries = Mastery::all(context, &context.own_filter())?;
    Ok(on_habit
        .into_iter()
        .chain(masteries.iter().map(on_mastery))
        .collect())
}

/// What each habit costs each player.
pub fn habits_report(all: &[Habits]) -> Report {
    let section = |habits: &Habits| {
        let most = habits.costliest().map_or(1.0, |habit| habits.lost(habit));
        let row = |&habit: &Habit| {
            let lost = habits.lost(habit);
            [
                plain(habit),
                plain(figure(lost)),
                Piece::Bar(Plain, lost / most),
            ]
        };
        let columns = [
            (say!("column-habit"), Words),
            (say!("column-lost"), Numbers),
            (Text::NOTHING, SmallBars),
        ];
        let games = after_a_colon(say!("habits-over", games = habits.games()));
        let mut blocks = vec![
            Block::Heading(vec![Strong.text(habits.player()), plain(games)]),
            Block::Table(Table::new(&columns, Habit::ALL.iter().map(row))),
        ];
        blocks.extend(habits.costliest().map(|habit| verdict(habits, habit)));
        blocks
    };
    let sections = all.iter().map(section);
    Report::of_sections(say!("column-habit"), sections, say!("honest-games"))
}

/// Each player's rating and best rushes, and the techniques that they have met and mastered.
pub fn mastery_report(all: &[Mastery]) -> Report {
    let sections = all.iter().map(on_mastery);
    Report::of_sections(say!("puzzles"), sections, say!("no-puzzles-yet"))
}

/// All of `ratings` as a line, at even steps that end with the newest.
fn rating_chart(ratings: &[Rating]) -> Block {
    let (lowest, highest) = (ratings.iter()).fold((u16::MAX, 0), |(low, high), it| {
        (it.0.min(low), it.0.max(high))
    });
    let drawn = ratings
        .iter()
        .rev()
        .step_by(ratings.len().div_ceil(POINTS_DRAWN))
        .rev();
    let height = |it: &Rating| f64::from(it.0 - lowest) / f64::from((highest - lowest).max(1));
    let (lowest, highest) = (Text::verbatim(lowest), Text::verbatim(highest));
    Block::Text(vec![
        Piece::Trend(drawn.map(height).collect()),
        plain(" "),
        Faint.text(say!("rating-chart-key", lowest, highest)),
    ])
}

fn on_mastery(mastery: &Mastery) -> Vec<Block> {
    let rating = Text::verbatim(mastery.strength.rating());
    let level = after_a_colon(say!(
        "mastery-heading",
        rating,
        level = mastery.level().get()
    ));
    let heading = vec![Strong.text(&mastery.player), plain(level)];
    let mut blocks = vec![Block::Heading(heading)];
    let row = |(technique, grasp): (&Technique, &Grasp)| {
        [
            plain(technique.title()),
            plain(technique.level().get()),
            plain(grasp.met),
            plain(grasp.clean),
            Good.text(grasp.is_mastered().then_some(say!("mastered"))),
        ]
    };
    let columns = [
        (say!("column-technique"), Words),
        (say!("level"), Numbers),
        (say!("column-met"), Numbers),
        (say!("column-clean"), Numbers),
        (Text::NOTHING, Words),
    ];
    if mastery.puzzles > 0 {
        let (solved, tried, clean) = (mastery.solved, mastery.puzzles, mastery.clean);
        blocks.extend([
            rating_chart(&mastery.ratings),
            Block::plain(say!("puzzles-solved", solved, tried, clean)),
            Block::Table(Table::new(&columns, mastery.techniques.iter().map(row))),
            Block::faint(say!("clean-means")),
        ]);
    }
    blocks.extend(
        mastery
            .rushes
            .iter()
            .filter(|best| best.solved > 0)
            .map(Block::plain),
    );
    if mastery.practised > 0 {
        let (well, tried) = (mastery.played_well, mastery.practised);
        blocks.push(Block::plain(say!("practice-record", well, tried)));
    }
    blocks
}
