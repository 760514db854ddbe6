//! The course, played as a pupil would, and the habits that lead to it.

use std::sync::Arc;

use mm_coach::Habit;
use mm_config::PaletteKind;
use mm_core::{CodeMaker, RandomMaker, Seed};
use mm_play::{Action, CodeBoard, FollowUp, Lobby, Need, Playable, Topic, Unit};
use mm_records::Filter;
use rstest::rstest;

use crate::{classic, guess, lobby, records, said, with_secret};

/// The answer that the board itself gives away, or else the true marks.
fn right_answer(board: &CodeBoard) -> Action {
    let scene = board.scene();
    if let Need::Feedback(guess) = scene.need {
        return Action::Answer(scene.secret.unwrap().score(guess));
    }
    let hinted = board.perform(Action::Hint).unwrap();
    let told = said(&hinted.perform(Action::Hint).unwrap(), Topic::Reply);
    let code = told.strip_prefix("One answer is ").unwrap();
    Action::Guess(scene.read_code(code.split('.').next().unwrap()).unwrap())
}

fn finish(lobby: &Lobby, unit: Unit, kind: PaletteKind) -> CodeBoard {
    let mut board = lobby.lesson(unit, kind).unwrap();
    assert!(!said(&board, Topic::Idea).is_empty());
    while board.scene().sequels == [FollowUp::NextGame] {
        assert!(!lobby.has_done(unit));
        let exercise = board.follow(FollowUp::NextGame).unwrap();
        board = exercise.perform(right_answer(&exercise)).unwrap();
    }
    board
}

#[rstest]
fn every_lesson_can_be_finished(
    #[values(PaletteKind::Colours, PaletteKind::Digits)] kind: PaletteKind,
) {
    let lobby = lobby();
    for unit in Unit::all() {
        assert_eq!(lobby.next_unit(), unit);
        let ending = said(&finish(&lobby, unit, kind), Topic::Win);
        assert!(ending.starts_with("Right!"), "{}: {ending}", unit.name());
        assert!(lobby.has_done(unit) && lobby.course_kind() == kind);
    }
    assert_eq!(records(&lobby), []);
}

#[test]
fn a_wrong_answer_is_shown_why_and_gets_another_try() {
    let (lobby, unit) = (lobby(), Unit::all().find(|it| it.name() == "fit").unwrap());
    let example = lobby.lesson(unit, PaletteKind::Colours).unwrap();
    let exercise = example.follow(FollowUp::NextGame).unwrap();
    let played_before = Action::Guess(exercise.scene().rows[0].guess);
    let wrong = exercise.perform(played_before).unwrap();
    let reply = said(&wrong, Topic::Reply);
    assert!(
        reply.starts_with("Not quite.") && reply.to_lowercase().contains("row 1"),
        "{reply}"
    );
    let right = wrong.perform(right_answer(&exercise)).unwrap();
    assert_eq!(said(&right, Topic::Ending), "Right!");
}

#[test]
fn a_lesson_is_done_only_for_the_player_who_did_it() {
    let (lobby, first) = (lobby(), Unit::all().next().unwrap());
    assert!(lobby.is_new_here());
    finish(&lobby, first, PaletteKind::Colours);
    assert!(!lobby.is_new_here());
    assert!(!lobby.with_player("Ben".parse().unwrap()).has_done(first));
}

#[test]
fn every_habit_has_a_lesson() {
    for habit in Habit::ALL {
        assert!(Unit::all().any(|unit| unit.habits().contains(habit)));
    }
}

#[test]
fn habits_are_what_honest_games_lost_on_average() {
    let lobby = lobby();
    guess(&guess(&with_secret(&lobby, "OOPP"), "BBBB"), "OOPP");
    assert_eq!(lobby.habits(&Filter::all()).unwrap(), []);
    let maker = Arc::new(RandomMaker::seeded(Seed(1)));
    let (lobby, twin) = (lobby.with_maker(maker), RandomMaker::seeded(Seed(1)));
    for opening in ["BBGG", "BBGO"] {
        let game = guess(&lobby.start(classic()).unwrap(), opening);
        let secret = twin.hide(game.variant().rules()).unwrap();
        game.act(Action::Guess(secret)).unwrap();
    }
    let habits = lobby.habits(&Filter::all()).unwrap().remove(0);
    assert_eq!(habits.games(), 2);
    assert_eq!(format!("{:.3}", habits.lost(Habit::Opening) * 2.0), "0.059");
    assert_eq!(habits.lost(Habit::Misfit), 0.0);
}
