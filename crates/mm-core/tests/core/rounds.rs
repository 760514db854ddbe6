use mm_core::{CodeError, Feedback, Mode, PlayError, Round, Row, RowNumber, Rules, Status};
use rstest::rstest;

use crate::code;

fn rows(guesses: &[&str]) -> Vec<Row> {
    guesses
        .iter()
        .map(|guess| Row::scored(code("YRBY"), code(guess)))
        .collect()
}

#[rstest]
#[case(&[], Status::Open { guesses_left: 2 })]
#[case(&["OOOO"], Status::Open { guesses_left: 1 })]
#[case(&["YRBY"], Status::Won)]
#[case::the_last_guess_can_win(&["OOOO", "YRBY"], Status::Won)]
#[case(&["OOOO", "YRBB"], Status::Lost)]
fn the_rows_decide_the_status(#[case] guesses: &[&str], #[case] status: Status) {
    let round = Round::replay(Rules::builder().guesses(2).build().unwrap(), rows(guesses)).unwrap();
    assert_eq!(round.status(), status);
    assert_eq!(
        round.check(code("BBBB")) == Err(PlayError::Over),
        !matches!(status, Status::Open { .. })
    );
}

#[test]
fn a_move_leaves_the_old_round_alone() {
    let start = Round::new(Rules::default());
    let next = start.play(code("OOOO"), Feedback::NOTHING).unwrap();
    assert_eq!(start.rows(), []);
    assert_eq!(next.rows(), rows(&["OOOO"]));
    assert!(next.admits(code("YRBY")) && !next.admits(code("YRBO")));
}

#[test]
fn illegal_moves_are_refused() {
    let round = Round::new(Rules::default());
    let short = CodeError::Length {
        expected: 4,
        found: 3,
    };
    assert_eq!(
        round.play(code("BBG"), Feedback::NOTHING),
        Err(short.into())
    );
    let odd = Feedback::new(3, 1);
    assert_eq!(round.play(code("BBGG"), odd), Err(PlayError::Feedback(odd)));
    assert_eq!(
        Round::replay(round.rules(), rows(&["YRBY", "OOOO"])),
        Err(PlayError::Over)
    );
}

#[test]
fn hard_mode_names_the_row_that_rules_a_guess_out() {
    let hard = Rules::builder().mode(Mode::Hard).build().unwrap();
    let round = Round::replay(hard, rows(&["OOOO", "PPPP", "OOOO"])).unwrap();
    let row = RowNumber::from_index(1);
    assert_eq!(
        round.play(code("PBBB"), Feedback::NOTHING),
        Err(PlayError::RuledOut(row))
    );
    assert_eq!(
        (row.index(), row.get(), row.to_string().as_str()),
        (1, 2, "2")
    );
    assert_eq!(round.check(code("BBBB")), Ok(()));
    let normal = Round::replay(Rules::default(), rows(&["PPPP"])).unwrap();
    assert_eq!(normal.check(code("PBBB")), Ok(()));
}

#[test]
fn a_row_is_indexed_from_0_and_shown_from_1() {
    let row = RowNumber::from_index(4);
    assert_eq!(
        (row.index(), row.get(), row.to_string()),
        (4, 5, "5".to_owned())
    );
}
