use mm_notation::{Relaxation, Terms};
use rstest::rstest;

use crate::{COLOURS, coloured, preset};

#[rstest]
#[case(Terms::Pegs, "pegs")]
#[case(Terms::Baseball, "baseball")]
#[case(Terms::BullsAndCows, "bulls-and-cows")]
#[case(Terms::AB, "1a2b")]
fn stored_keywords_never_change(#[case] terms: Terms, #[case] keyword: &str) {
    assert_eq!(terms.keyword(), keyword);
    assert_eq!(Terms::from_keyword(keyword), Some(terms));
}

#[test]
fn each_relaxation_loosens_one_rule() {
    let relaxed = preset("baseball").relaxations().into_iter();
    let boards: Vec<_> = relaxed
        .map(|(rule, looser)| (rule, looser.board().to_string()))
        .collect();
    let expected = [
        (
            Relaxation::LeadingZero,
            "3 digits of 0123456789, no repeats",
        ),
        (Relaxation::Repeats, "3 digits of 0123456789, no leading 0"),
        (
            Relaxation::Blanks,
            "3 digits of 0123456789_, no repeats, no leading 0",
        ),
    ];
    assert_eq!(
        boards,
        expected.map(|(rule, board)| (rule, board.to_owned()))
    );
}

#[test]
fn a_full_palette_has_no_room_for_a_blank() {
    assert_eq!(coloured(COLOURS, 4).relaxations(), []);
}
