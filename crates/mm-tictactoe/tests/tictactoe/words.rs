use std::fmt::Display;

use mm_tictactoe::{BoardError, Mark, MoveError, Outcome, ShapeError, Square, SquareError};
use mm_words::{Language, ToText};
use rstest::rstest;

#[rstest]
#[case(
    SquareError::OffBoard,
    "That is off the board. Use 1 to 9, or a1 to c3."
)]
#[case(
    SquareError::Unreadable,
    "That is not a square. Type 1 to 9, or a column and a row such as b2."
)]
#[case(MoveError::Over, "The game is over.")]
#[case(
    MoveError::Taken(Square::CENTRE, Mark::X),
    "Square 5 is taken by X. Choose a free one."
)]
#[case(
    ShapeError::Size,
    "A board has 3 to 15 columns and rows. Give one number, or two such as 6x5."
)]
#[case(
    BoardError::Line(ShapeError::Line(4)),
    "On this board, the line that wins is from 3 to 4 marks long."
)]
#[case(
    BoardError::Symbol('Q'),
    "'Q' is not a square. Use X, O, and a dot for a free square, such as XXO/OX./O.."
)]
#[case(
    BoardError::Shape,
    "A board is 3 to 15 rows of one length, such as three rows of three squares: XXO/OX./O.."
)]
#[case(
    BoardError::Turns(2, 0),
    "No game reaches 2 X and 0 O. X goes first, so it has as many marks as O or one more."
)]
#[case(
    BoardError::PlayedOn(Mark::X),
    "No game reaches that board: play went on after X had a winning line."
)]
#[case(
    BoardError::Over(Outcome::Win(Mark::X)),
    "That game is already over: X wins. Take a mark off the board."
)]
fn an_error_displays_as_english_and_has_a_translation(
    #[case] error: impl Display + ToText,
    #[case] english: &str,
) {
    assert_eq!(error.to_string(), english);
    let korean: Language = "ko".parse().unwrap();
    assert!(!korean.write(&error).is_ascii());
}
