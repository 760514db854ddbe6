use std::sync::Arc;

use mm_coach::{Adviser, MockCoaching, Notebook, OutOfTime};
use mm_core::{Feedback, Row, RowNumber};
use mm_learn::Assistant;
use mm_records::Outcome;
use mm_screen::{Action, Topic, Turn};
use mm_session::testing::{classic, context};
use mm_session::{Context, Play, Start};

fn row(text: &str) -> Row {
    classic().read_row(text).unwrap()
}

fn assistant(context: &Context) -> Play {
    let assistant = Assistant::new(Notebook::new(classic()), Adviser::Usual);
    assistant.start(context).unwrap()
}

#[test]
fn rows_can_be_reported_changed_listed_and_taken_back() {
    let changed = Action::Replace(RowNumber::from_index(0), row("BBGG=0,3"));
    let board = assistant(&context()).after(&[Action::Report(row("BBGG=0,0")), changed]);
    assert!(
        board
            .after(&[Action::List])
            .said(Topic::Reply)
            .starts_with("Left: GGBO GGBP")
    );
    assert!(
        board
            .after(&[Action::Hint])
            .said(Topic::Reply)
            .ends_with("(16 codes still fit.)")
    );
    assert_eq!(
        board.after(&[Action::Undo]).scene().turn(),
        Turn::Answer(row("BBGG=0,0").guess)
    );
}

#[test]
fn it_takes_a_guess_of_your_own() {
    let own = row("RRYY=1,0");
    let board =
        assistant(&context()).after(&[Action::Guess(own.guess), Action::Answer(own.feedback)]);
    assert_eq!(board.rows().rows, [own]);
}

#[test]
fn it_marks_suspects_and_ends_when_the_code_is_found() {
    let slip = ["BBGG=0,0", "BBBB=1,0", "BOPR=0,0"].map(|text| Action::Report(row(text)));
    let (board, second) = (assistant(&context()).after(&slip), RowNumber::from_index(1));
    assert_eq!(
        (board.scene().turn(), &board.rows().suspects[..]),
        (Turn::Mend, &[second][..])
    );
    let board = board.after(&[
        Action::Correct(second, Feedback::NOTHING),
        Action::Answer(Feedback::new(4, 0)),
    ]);
    assert_eq!(board.scene().turn(), Turn::Over(Outcome::Won));
    assert_eq!(board.said(Topic::Win), "Solved: the code is YYYY.");
}

#[test]
fn out_of_time_it_asks_for_a_row() {
    let mut coach = MockCoaching::new();
    coach.expect_diagnose().return_const(None);
    coach.expect_ask().returning(|_, _, _| Err(OutOfTime));
    let board = assistant(&context().with_coach(Arc::new(coach))).after(&[]);
    assert!(
        board.scene().turn() == Turn::Guess && board.said(Topic::Turn).starts_with("Time ran out")
    );
    assert_eq!(
        board.after(&[Action::Report(row("BBGG=0,0"))]).rows().rows,
        [row("BBGG=0,0")]
    );
}
