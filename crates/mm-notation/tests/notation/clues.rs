//! Rows as lock puzzles give them. The phrasings are of the kinds that puzzle sites use.

use mm_core::Feedback;
use mm_notation::Wording;
use rstest::rstest;

use crate::preset;

#[rstest]
#[case("nothing is correct", 0, 0)]
#[case("No numbers are correct", 0, 0)]
#[case("None of the digits are right.", 0, 0)]
#[case("All numbers are incorrect", 0, 0)]
#[case("all four digits are wrong", 0, 0)]
#[case("no digit is in the code", 0, 0)]
#[case("None of these numbers are in the code ❌", 0, 0)]
#[case("Both numbers correct but wrong place", 0, 2)]
#[case("1 well placed", 1, 0)]
#[case("One number is correct and well-placed.", 1, 0)]
#[case("one number is correct and correctly placed", 1, 0)]
#[case("One number is correct and placed correctly", 1, 0)]
#[case("One digit is right and in its place", 1, 0)]
#[case("one digit is right and in its right place", 1, 0)]
#[case("One digit is right and in the right spot", 1, 0)]
#[case("A number is also correct in its place.", 1, 0)]
#[case("one is right and well placed, the others are wrong", 1, 0)]
#[case("one number is right but in the wrong place", 0, 1)]
#[case("One number is correct but wrongly placed", 0, 1)]
#[case("One Number is correct but wrong placed", 0, 1)]
#[case("one number is correct but wrong place", 0, 1)]
#[case("one is correct but placed wrongly", 0, 1)]
#[case("one is correct, but it is placed in a wrong position", 0, 1)]
#[case("A number is correct, but in the wrong place.", 0, 1)]
#[case("One number is correct but not in the correct position.", 0, 1)]
#[case("one digit is correct but isn’t well placed", 0, 1)]
#[case("one digit is right but out of place", 0, 1)]
#[case("1 correct digit but in the wrong place", 0, 1)]
#[case("(two numbers are correct but in the wrong positions)", 0, 2)]
#[case("Two digits right but both are at wrong positions.", 0, 2)]
#[case("Two numbers are correct but both are misplaced", 0, 2)]
#[case("two are correct but both are not in the correct position", 0, 2)]
#[case("two are correct, but neither is well placed", 0, 2)]
#[case("Three digits are right but all are at wrong place.", 0, 3)]
#[case("all digits are correct but in the wrong order", 0, 4)]
#[case("two digits are correct, one well placed", 1, 1)]
#[case("Two Numbers are Correct. Only one is well placed", 1, 1)]
#[case("two numbers are correct but one of them is correctly placed", 1, 1)]
#[case("two digits are correct but one is in the wrong place", 1, 1)]
#[case("2 correct digits but only 1 in the correct place", 1, 1)]
#[case(
    "two are correct, one is well placed and another is wrongly placed",
    1,
    1
)]
#[case("two are correct; one well placed & the other misplaced", 1, 1)]
#[case(
    "One digit right and in the right place. Another digit right but in wrong place.",
    1,
    1
)]
#[case("3 correct digits, only 1 in the correct place", 1, 2)]
#[case("2 correct digits and both in the correct place", 2, 0)]
#[case("2 well placed, 1 misplaced, 1 wrong", 2, 1)]
fn a_clue_is_read_and_the_reading_is_shown(
    #[case] clue: &str,
    #[case] exact: u8,
    #[case] misplaced: u8,
) {
    let (game, feedback) = (preset("bulls-and-cows"), Feedback::new(exact, misplaced));
    let row = format!("3150: {clue}");
    assert_eq!(game.read_row(&row).unwrap().feedback, feedback);
    let said = game.how_read(&row).unwrap().to_string();
    let reading = format!("as {exact} in the right place and {misplaced} in a wrong one.");
    assert!(said.ends_with(&reading), "{said}");
}

#[rstest]
#[case("one number is correct", "does not make plain")]
#[case(
    "two are correct, one is well placed and the other is wrong",
    "does not make plain"
)]
#[case("all correct", "does not make plain")]
#[case("1 correct, 1 misplaced", "does not make plain")]
#[case("none is well placed", "does not make plain")]
#[case("two digits are wrong", "does not make plain")]
#[case("all are in the wrong place", "does not make plain")]
#[case("one is not in the right place", "does not make plain")]
#[case("at least one is well placed", "\"least\" is not understood")]
#[case("the first digit is well placed", "\"first\" is not understood")]
#[case("one or two are well placed", "\"or\" is not understood")]
#[case(
    "one is corect and well placed",
    "is not understood. Did you mean \"correct\"?"
)]
#[case("not all are well placed", "is not feedback")]
#[case("one is correct, two well placed", "is not feedback")]
#[case("one well placed, two correct", "is not feedback")]
#[case("one is well placed and misplaced", "is not feedback")]
#[case("one well placed and one wrong", "is not feedback")]
#[case("five are correct and well placed", "No guess can earn")]
fn a_clue_in_doubt_is_refused(#[case] clue: &str, #[case] reason: &str) {
    let error = preset("bulls-and-cows").read_feedback(clue).unwrap_err();
    assert!(error.to_string().contains(reason), "{error}");
}

#[rstest]
#[case("789 : 낫싱", "789=0,0")]
#[case("789 : nothing", "789=0,0")]
#[case("789 - 1,0", "789=1,0")]
#[case("789 – 1 well placed", "789=1,0")]
#[case("789-1,0", "789=1,0")]
#[case("682 = 1, 0", "682=1,0")]
#[case("682 => 1 0", "682=1,0")]
#[case("682\t1\t0", "682=1,0")]
#[case("682 - 1", "682=0,1")]
#[case("• 682 — nothing is correct", "682=0,0")]
#[case("1. 682 -> nothing is correct", "682=0,0")]
#[case("[6][8][2] 0,1", "682=0,1")]
#[case("Third clue: 6|8|2 0,1", "682=0,1")]
#[case(
    "6\u{fe0f}\u{20e3}8\u{fe0f}\u{20e3}2\u{fe0f}\u{20e3} 👉 one misplaced",
    "682=0,1"
)]
#[case("2) 682=0,1", "682=0,1")]
#[case("[6, 8, 2] nothing is correct", "682=0,0")]
#[case("6 8 2 (nothing is correct)", "682=0,0")]
#[case("Hint #1: 682 - 1,1", "682=1,1")]
#[case("Clue 1: Code 6 8 2 : nothing is correct", "682=0,0")]
fn a_row_may_have_a_label_and_any_usual_separator(#[case] text: &str, #[case] row: &str) {
    let lock = preset("lock");
    assert_eq!(lock.write_row(lock.read_row(text).unwrap()), row);
}

#[test]
fn a_dash_that_is_taken_for_a_sign_is_remarked_on() {
    let said = preset("lock").how_read("682 - 1").unwrap().to_string();
    assert!(
        said.starts_with("\"- 1\" was read as") && said.ends_with("write 1,0."),
        "{said}"
    );
}

#[rstest]
#[case("682=1,0 614=0,1", 0)]
#[case("682=1,0, 614=0,1,", 0)]
#[case("6 8 2 = 1,0; 6 1 4 = 0,1", 0)]
#[case("682 = 1, 0 614 = 0, 1", 0)]
#[case(
    "Crack the lock #103\r\n3 digits, 2 clues\r\n\r\n682 1,0\r\n614 0,1\r\n",
    2
)]
#[case(
    "Puzzle 12\n682: two digits are wrong; one is well placed\n614: one misplaced",
    1
)]
#[case(
    "99% fail this\nFigure it out\nFind the right 3 digits\n682 1,0\n614 0,1",
    3
)]
#[case("Open it! 682 one well placed 614 one misplaced", 1)]
#[case(
    "1st Hint:\n6 8 2\nOne well placed\n2nd Hint:\n6 1 4\nOne misplaced",
    0
)]
fn a_whole_puzzle_is_cut_into_its_rows(#[case] text: &str, #[case] lines_of_title: usize) {
    let lock = preset("lock");
    let pasted = lock.cut_into_rows(text);
    let rows = pasted.rows.iter().map(|row| lock.read_row(row).unwrap());
    let rows: Vec<String> = rows.map(|row| lock.write_row(row)).collect();
    assert_eq!(
        (rows.join(" ").as_str(), pasted.title.len()),
        ("682=1,0 614=0,1", lines_of_title)
    );
}

#[rstest]
#[case("68 one is corect\n614=0,1")]
#[case("6B2 0\n614=0,1")]
#[case("Nothing is correct in 738\n614=0,1")]
#[case("7, 3 and 8 are not in the code\n614=0,1")]
#[case("6B2 one well placed\n614=0,1")]
#[case("682 one is corect\n614=0,1")]
#[case("614=0,1\nThe digits add up to six")]
fn no_line_that_may_be_a_clue_is_passed_over(#[case] text: &str) {
    assert_eq!(preset("lock").cut_into_rows(text).rows.len(), 2);
}

#[rstest]
#[case("1a2b", "1234=1A2B", Wording::Own)]
#[case("bulls-and-cows", "1234=1A2B", Wording::Usual)]
#[case("classic", "1234=1A2B", Wording::Foreign)]
#[case("classic", "1234: one number is well placed", Wording::Foreign)]
#[case("classic", "1234=1,2", Wording::Usual)]
fn wording_tells_which_game_was_meant(
    #[case] name: &str,
    #[case] row: &str,
    #[case] wording: Wording,
) {
    assert_eq!(preset(name).wording(row), wording);
}

#[test]
fn a_code_of_any_length_is_refused_without_being_read() {
    let error = preset("classic")
        .read_code(&"?".repeat(4 << 20))
        .unwrap_err();
    assert_eq!(
        error.to_string(),
        "That is far too long. A code has 4 pegs."
    );
}
