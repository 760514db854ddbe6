use mm_tictactoe::{Board, BoardError, Mark, Outcome, Square, SquareError};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use rstest::rstest;

#[rstest]
#[case("5", Ok(5))]
#[case("a1", Ok(1))]
#[case(" A3 ", Ok(7))]
#[case("c 2", Ok(6))]
#[case("3,b", Ok(8))]
#[case("0", Err(SquareError::OffBoard))]
#[case("-1", Err(SquareError::OffBoard))]
#[case("1000", Err(SquareError::OffBoard))]
#[case("d1", Err(SquareError::OffBoard))]
#[case("a4", Err(SquareError::OffBoard))]
#[case("", Err(SquareError::Unreadable))]
#[case("middle", Err(SquareError::Unreadable))]
fn squares_read_by_number_or_by_column_and_row(
    #[case] text: &str,
    #[case] number: Result<u16, SquareError>,
) {
    assert_eq!(text.parse().map(Square::number), number);
}

#[rstest]
fn a_board_reads_as_people_type_it(
    #[values("XXO/OX./O..", "xxoox.o..", " xxo | ox- | o__ ")] board: Board,
) {
    assert_eq!(board.to_string(), "XXO/OX./O..");
}

#[rstest]
#[case("XXQ/.../...", BoardError::Symbol('Q'))]
#[case("XO./...", BoardError::Shape)]
#[case("XO/..../...", BoardError::Shape)]
#[case("O../.../...", BoardError::Turns(0, 1))]
#[case("XX./.../...", BoardError::Turns(2, 0))]
#[case("XXX/OOO/...", BoardError::PlayedOn(Mark::X))]
#[case("XXX/OO./...", BoardError::Over(Outcome::Win(Mark::X)))]
#[case("XOX/XOO/OXX", BoardError::Over(Outcome::Draw))]
fn a_board_that_cannot_be_played_is_refused(#[case] text: &str, #[case] error: BoardError) {
    assert_eq!(text.parse::<Board>(), Err(error));
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_text_is_playable_or_a_harmless_message(text in "[XO.]{9}|[a-d0-9 ,-]{0,3}|(?s).{0,12}") {
        match text.parse::<Board>() {
            Ok(board) => prop_assert!(mm_tictactoe::Advice::on(board).is_some()),
            Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
        }
        prop_assert!(text.parse::<Square>().iter().all(|square| (1..=9).contains(&square.number())));
    }
}
