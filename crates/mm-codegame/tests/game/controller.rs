//! The controller at a board of rows.

use mm_records::Outcome;
use mm_screen::{Action, Command, Turn};
use mm_session::testing::{classic, context, records};
use mm_session::{Change, Context, Controller, Edit, Input};

use crate::{start, usual, with_secret};

fn playing(context: &Context) -> Controller {
    Controller::new(with_secret(context, "YRBY"))
}

fn guess(text: &str) -> Input {
    Input::Move(Action::Guess(classic().read_code(text).unwrap()))
}

fn type_keys(controller: &mut Controller, keys: &str) {
    keys.chars()
        .for_each(|key| controller.take(Edit::Symbol(key)));
}

fn run(controller: &mut Controller) {
    while let Some(work) = controller.next_work() {
        assert!(controller.next_work().is_none(), "one at a time");
        controller.settle(work.run());
    }
}

fn filled(controller: &Controller) -> Vec<bool> {
    let holes = controller.editor().draft().holes();
    holes.iter().map(|hole| hole.peg.is_some()).collect()
}

#[test]
fn what_was_asked_for_is_done_in_order_before_giving_up() {
    let context = context();
    let mut controller = playing(&context);
    controller.take(guess("BBGG"));
    controller.take(guess("OOOO"));
    controller.take(Command::GiveUp);
    controller.take(Command::GiveUp);
    assert!(records(&context).is_empty(), "taking input saves nothing");
    run(&mut controller);
    let record = &records(&context)[0];
    assert_eq!(
        (record.outcome, record.moves.count()),
        (Outcome::Abandoned, 2)
    );
    controller.take(Command::Leave);
    assert!(controller.has_left());
}

#[test]
fn a_question_takes_only_its_answers() {
    let mut controller = playing(&context());
    controller.take(Command::Leave);
    type_keys(&mut controller, "b");
    controller.take(Command::Hint);
    assert_eq!(controller.question().unwrap().yes, Command::Leave);
    controller.take(Command::Stay);
    assert!(controller.question().is_none() && !controller.has_requests());
    assert_eq!(filled(&controller), [false; 4]);
}

#[test]
fn leaving_waits_for_the_move_that_is_being_saved() {
    let mut controller = playing(&context());
    controller.take(guess("BBGG"));
    let work = controller.next_work().unwrap();
    controller.take(Command::Leave);
    controller.take(Command::Leave);
    assert!(!controller.has_left());
    assert_eq!(controller.settle(work.run()), Change::Moved);
    assert!(controller.has_left());
}

#[test]
fn a_hint_states_its_price_unless_it_is_free() {
    let mut controller = Controller::new(start(&context(), usual()));
    let mut prices = Vec::new();
    for _ in 0..3 {
        prices.push(
            controller
                .entry(Command::Hint)
                .unwrap()
                .cost
                .map(|it| it.to_string()),
        );
        controller.take(Command::Hint);
        assert_eq!(controller.work(), Change::Answered);
    }
    let ranked = Some("A turn with help counts as an extra guess on the leaderboard.".to_owned());
    assert_eq!(prices, [None, ranked, None]);
}

#[test]
fn a_held_peg_stays_for_the_next_row() {
    let mut controller = playing(&context());
    type_keys(&mut controller, "bg");
    controller.take(Command::Hold);
    type_keys(&mut controller, "op");
    controller.take(Command::Submit);
    run(&mut controller);
    assert_eq!(filled(&controller), [false, true, false, false]);
    assert_eq!(controller.editor().draft().cursor(), 0);
}

#[test]
fn a_recap_that_comes_late_is_not_given_to_the_next_game() {
    let mut controller = playing(&context());
    controller.take(guess("YRBY"));
    controller.work();
    let recap = controller.next_work().unwrap();
    controller.take(Command::Again);
    assert_eq!(controller.settle(recap.run()), Change::Nothing);
    assert!(controller.recap().is_none() && controller.scene().turn() == Turn::Guess);
}
