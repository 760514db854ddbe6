//! Hints and scoring by hand, with no board around them.

use mm_coach::{Coach, NoteError};
use mm_core::{Feedback, Row, RowNumber};
use mm_link::Link;
use mm_rows::{HintState, HintStyle, Position, Scoresheet};
use mm_screen::{Action, RowsView, Turn};
use mm_session::Refusal;
use mm_session::testing::classic;

fn rows(texts: &[&str]) -> Vec<Row> {
    texts
        .iter()
        .map(|text| classic().read_row(text).unwrap())
        .collect()
}

fn after(style: HintStyle, state: HintState, questions: &[Action]) -> HintState {
    let (coach, variant, rows) = (Coach::default(), classic(), rows(&["BBGG=0,0"]));
    let ask = |state: HintState, &question| {
        state
            .asked(question, Position::new(&coach, &variant, &rows, style))
            .unwrap()
    };
    questions.iter().fold(state, ask)
}

fn replies(state: &HintState) -> Vec<String> {
    let mut view = RowsView::new(&classic(), &rows(&["BBGG=0,0"]), Turn::Guess);
    state.show(&mut view);
    view.replies
        .iter()
        .map(|reply| reply.text.to_string())
        .collect()
}

#[test]
fn a_game_hints_at_once_and_a_puzzle_nudges_first() {
    let first = |style| {
        replies(&after(
            style,
            HintState::new(classic().rules()),
            &[Action::Hint],
        ))
        .remove(0)
    };
    assert!(first(HintStyle::Game).contains("There is no Blue or Green"));
    assert!(first(HintStyle::Puzzle).contains("Look at row 1"));
}

#[test]
fn the_questions_of_a_turn_are_saved_and_get_the_same_answers_again() {
    let asked = after(
        HintStyle::Game,
        HintState::new(classic().rules()),
        &[Action::Hint, Action::Why, Action::Hint],
    );
    let (blank, questions) =
        HintState::restore(&asked.added_to(Link::default(), &classic()), &classic());
    let again = after(HintStyle::Game, blank, &questions);
    assert_eq!((replies(&again), again.price()), (replies(&asked), 2));
}

#[test]
fn undoing_a_correction_that_ended_the_game_brings_back_the_rows_before_it() {
    let played = rows(&["BBGG=1,0", "OOPP=0,0"]);
    let sheet = Scoresheet {
        rows: played.clone(),
        before_win: None,
    };
    let won = sheet
        .after(
            &classic(),
            None,
            Action::Correct(RowNumber::from_index(0), Feedback::new(4, 0)),
        )
        .unwrap();
    assert!(won.rows[0].wins());
    assert_eq!(
        won.after(&classic(), None, Action::Undo).unwrap().rows,
        played
    );
}

#[test]
fn a_sheet_refuses_feedback_that_no_code_gives_and_a_row_that_is_not_there() {
    let refusal = |action| {
        Scoresheet::default()
            .after(&classic(), classic().read_code("BBBB").ok(), action)
            .unwrap_err()
    };
    assert!(matches!(
        refusal(Action::Answer(Feedback::new(0, 1))),
        Refusal::Note(NoteError::Impossible(_))
    ));
    assert_eq!(
        refusal(Action::Correct(RowNumber::from_index(0), Feedback::NOTHING)),
        NoteError::NoSuchRow(0).into()
    );
}
