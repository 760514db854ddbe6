//! The course, played as a pupil would, and the habits that lead to it.

use std::sync::Arc;

use mm_coach::Habit;
use mm_codegame::Setup;
use mm_config::PaletteKind;
use mm_core::{CodeMaker, RandomMaker, Seed};
use mm_learn::{Course, CourseActivity, Habits, Lesson};
use mm_records::Filter;
use mm_screen::{Action, Command, Topic, Turn};
use mm_session::testing::{alone, classic, context, records};
use mm_session::{Context, Play, Start};
use rstest::rstest;

use crate::played;

/// The answer that the board itself gives away, or else the true marks.
fn right_answer(board: &Play) -> Action {
    if let Turn::Answer(guess) = board.scene().turn() {
        return Action::Answer(board.rows().secret.unwrap().score(guess));
    }
    let told = board
        .after(&[Action::Hint, Action::Hint])
        .said(Topic::Reply);
    let (_, code) = told.split_once("One answer is ").unwrap();
    Action::Guess(
        board
            .rows()
            .read_code(code.split('.').next().unwrap())
            .unwrap(),
    )
}

fn finish(context: &Context, lesson: Lesson, kind: PaletteKind) -> Play {
    let mut board = lesson.start(context, kind).unwrap();
    assert!(!board.said(Topic::Idea).is_empty());
    while !Course(context).has_done(lesson) {
        let exercise = board.next(Command::NextGame).unwrap();
        board = exercise.after(&[right_answer(&exercise)]);
    }
    board
}

#[rstest]
fn every_lesson_can_be_finished(
    #[values(PaletteKind::Colours, PaletteKind::Digits)] kind: PaletteKind,
) {
    let context = context();
    for lesson in Lesson::all() {
        assert_eq!(Course(&context).next_lesson(), lesson);
        let ending = finish(&context, lesson, kind).said(Topic::Win);
        assert!(ending.starts_with("Right!"), "{}: {ending}", lesson.name());
        assert_eq!(Course(&context).kind(), kind);
    }
    assert_eq!(records(&context), []);
}

#[test]
fn a_wrong_answer_is_shown_why_and_gets_another_try() {
    let lesson = Lesson::all().find(|it| it.name() == "fit").unwrap();
    let example = lesson.start(&context(), PaletteKind::Colours).unwrap();
    let exercise = example.next(Command::NextGame).unwrap();
    let wrong = exercise.after(&[Action::Guess(exercise.rows().rows[0].guess)]);
    let reply = wrong.said(Topic::Reply);
    assert!(
        reply.starts_with("Not quite.") && reply.to_lowercase().contains("row 1"),
        "{reply}"
    );
    assert_eq!(
        wrong.after(&[right_answer(&exercise)]).said(Topic::Ending),
        "Right!"
    );
}

#[test]
fn a_lesson_is_done_only_for_the_player_who_did_it() {
    let (context, first) = (context(), Lesson::all().next().unwrap());
    let is_welcomed = || alone(&context, CourseActivity).menu(None).welcome.is_some();
    assert!(is_welcomed());
    finish(&context, first, PaletteKind::Colours);
    assert!(!is_welcomed());
    assert!(!Course(&context.with_player("Ben".parse().unwrap())).has_done(first));
}

#[test]
fn every_habit_has_a_lesson() {
    for habit in Habit::ALL {
        assert!(Lesson::all().any(|lesson| lesson.habits().contains(habit)));
    }
}

#[test]
fn habits_are_what_honest_games_lost_on_average() {
    let context = context();
    played(&context, "OOPP", "BBBB OOPP");
    assert_eq!(Habits::all(&context, &Filter::all()).unwrap(), []);
    let (context, twin) = (
        context.with_maker(Arc::new(RandomMaker::seeded(Seed(1)))),
        RandomMaker::seeded(Seed(1)),
    );
    for opening in ["BBGG", "BBGO"] {
        let game = Setup::new(classic())
            .start(&context)
            .unwrap()
            .after_codes(opening);
        game.act(Action::Guess(twin.hide(classic().rules()).unwrap()))
            .unwrap();
    }
    let habits = Habits::all(&context, &Filter::all()).unwrap().remove(0);
    assert_eq!(habits.games(), 2);
    assert_eq!(format!("{:.3}", habits.lost(Habit::Opening) * 2.0), "0.059");
    assert_eq!(habits.lost(Habit::Misfit), 0.0);
}

fn exercise_of(context: &Context, name: &str) -> Play {
    let lesson = Lesson::all().find(|it| it.name() == name).unwrap();
    let example = lesson.start(context, PaletteKind::Colours).unwrap();
    example.next(Command::NextGame).unwrap()
}

#[test]
fn a_first_hint_is_a_nudge_in_every_lesson() {
    for lesson in Lesson::all() {
        let exercise = exercise_of(&context(), lesson.name());
        let [once, twice] = [1, 2].map(|count| exercise.after(&vec![Action::Hint; count]));
        let nudge = once.said(Topic::Reply);
        let names_a_colour = ["Blue", "Green", "Orange", "Purple", "Red", "Yellow"]
            .iter()
            .any(|it| nudge.contains(it));
        assert!(!nudge.contains("One answer") && !names_a_colour, "{nudge}");
        assert!(once.rows().findings.is_empty());
        assert_ne!(nudge, twice.said(Topic::Reply));
    }
}

#[rstest]
#[case("dead-colours")]
#[case("compare")]
fn a_wrong_answer_gives_no_conclusion_away(#[case] name: &str) {
    let exercise = exercise_of(&context(), name);
    let rows = exercise.rows().rows.iter();
    let worst = rows
        .min_by_key(|row| (row.feedback.black(), row.feedback.total()))
        .unwrap();
    let wrong = exercise.after(&[Action::Guess(worst.guess)]);
    let nudge = exercise.after(&[Action::Hint]).said(Topic::Reply);
    assert_eq!(
        wrong.said(Topic::Reply),
        format!("Not quite. {nudge} Try again.")
    );
    assert!(wrong.rows().findings.is_empty());
}

#[test]
fn a_right_split_is_praised_by_its_own_name() {
    let exercise = exercise_of(&context(), "split");
    let answer @ Action::Guess(guess) = right_answer(&exercise) else {
        panic!("the lesson asks for a guess")
    };
    let reply = exercise.after(&[answer]).said(Topic::Reply);
    assert!(reply.starts_with(&classic().write_code(guess)), "{reply}");
}

#[test]
fn the_course_ends_only_when_every_lesson_is_done() {
    let (context, last) = (context(), Lesson::all().last().unwrap());
    let ending = finish(&context, last, PaletteKind::Colours);
    assert_eq!(ending.said(Topic::Win), "Right! This lesson is done.");
    let next = ending.next(Command::Again).unwrap();
    assert_eq!(next.scene().title, Course(&context).next_lesson().title());
}

#[test]
fn a_habit_comes_from_the_guesses_that_had_no_help() {
    let context = context().with_maker(Arc::new(RandomMaker::seeded(Seed(1))));
    let game = Setup::new(classic()).start(&context).unwrap();
    let mut game = game.after_codes("BBBB").after(&[Action::Why]);
    while !game.scene().turn().is_over() {
        game = game.after_codes("BBBB");
    }
    let [habits] = &Habits::all(&context, &Filter::all()).unwrap()[..] else {
        panic!("one player has played")
    };
    // Of the eleven guesses that were wasted, the first had help.
    assert_eq!(habits.lost(Habit::Repeat).round(), 10.0);
    assert!(habits.lost(Habit::Opening) > 0.0);
}
