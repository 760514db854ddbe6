use mm_core::{Feedback, Repeats, Rules};
use mm_notation::{Terms, Variant};
use proptest::prelude::*;
use rstest::rstest;

use crate::{COLOURS, coloured, first_colours, preset, seeded};

#[rstest]
#[case("BBGR")]
#[case("bbgr")]
#[case(" b b g r\r")]
#[case("B,B,G,R")]
#[case("b-b-g-r")]
#[case("b–b–g–r")]
#[case("blue Blue GREEN, red")]
#[case("bb green r")]
#[case("ＢＢＧＲ")]
#[case("1125")]
#[case("１ １ ２ ５")]
#[case("\u{feff}bbgr")]
fn a_code_reads_as_people_type_it(#[case] text: &str) {
    let classic = preset("classic");
    assert_eq!(classic.write_code(classic.read_code(text).unwrap()), "BBGR");
}

#[rstest]
#[case(coloured(COLOURS, 3), "red", "RED")]
#[case(coloured(COLOURS, 3), "red red red", "RRR")]
#[case(coloured(COLOURS, 1), "red", "R")]
#[case(coloured(COLOURS, 4), "Q U I T", "QUIT")]
#[case(coloured("Émeraude,빨강", 3), "e\u{301} 빨강 emeraude", "É빨É")]
#[case(coloured("Émeraude,Ebony", 2), "eé", "EÉ")]
fn unusual_palettes_read_too(#[case] variant: Variant, #[case] text: &str, #[case] code: &str) {
    assert_eq!(variant.write_code(variant.read_code(text).unwrap()), code);
}

#[test]
fn a_bare_letter_that_two_accents_share_is_not_guessed_at() {
    assert!(coloured("Émeraude,Èbe", 1).read_code("e").is_err());
}

#[rstest]
#[case(
    "classic",
    "BBG",
    "That is too short: 3 pegs. A code has 4, such as BGOP."
)]
#[case(
    "classic",
    "BBGGR",
    "That is too long: 5 pegs. A code has 4, such as BGOP."
)]
#[case("classic", "", "That is empty. Type 4 pegs, such as BGOP.")]
#[case(
    "classic",
    "BBGX",
    r#""X" is not a colour here. Use B, G, O, P, R or Y."#
)]
#[case(
    "classic",
    "BB GX",
    r#""X" is not a colour here. Use B, G, O, P, R or Y."#
)]
#[case(
    "classic",
    "1127",
    r#""7" is not a colour here. Use B, G, O, P, R or Y."#
)]
#[case(
    "classic",
    "1120",
    r#""0" is not a colour here. Use B, G, O, P, R or Y."#
)]
#[case(
    "classic",
    "🎉",
    r#""🎉" is not a colour here. Use B, G, O, P, R or Y."#
)]
#[case(
    "classic",
    "\x1b[2J",
    r#""\u{1b}" is not a colour here. Use B, G, O, P, R or Y."#
)]
#[case(
    "classic",
    "red gren b b",
    r#""gren" is not a colour here. Use B, G, O, P, R or Y. Did you mean "Green"?"#
)]
#[case("baseball", "112", "1 is there twice. Use each digit at most once.")]
#[case(
    "baseball",
    "012",
    "A code cannot start with 0. Put another digit first."
)]
#[case(
    "baseball",
    "12",
    "That is too short: 2 digits. A code has 3, such as 123."
)]
#[case(
    "baseball-9",
    "12a",
    r#""a" is not a digit here. Use 1, 2, 3, 4, 5, 6, 7, 8 or 9."#
)]
fn a_bad_code_is_explained(#[case] name: &str, #[case] text: &str, #[case] message: &str) {
    assert_eq!(
        preset(name).read_code(text).unwrap_err().to_string(),
        message
    );
}

#[rstest]
#[case("classic", "1,2", 1, 2, "1 black, 2 white")]
#[case("classic", " 1 2 ", 1, 2, "1 black, 2 white")]
#[case("classic", "10", 1, 0, "1 black, 0 white")]
#[case("classic", "12", 1, 2, "1 black, 2 white")]
#[case("classic", "2W1B", 1, 2, "1 black, 2 white")]
#[case("classic", "３ｗ", 0, 3, "0 black, 3 white")]
#[case("classic", "out", 0, 0, "no pegs")]
#[case("baseball", "1s2b", 1, 2, "1 strike, 2 balls")]
#[case("baseball", "1b", 0, 1, "0 strikes, 1 ball")]
#[case("baseball", "0,0", 0, 0, "out")]
#[case("bulls-and-cows", "1b2c", 1, 2, "1 bull, 2 cows")]
#[case("bulls-and-cows", "0", 0, 0, "nothing")]
fn feedback_reads_and_is_described(
    #[case] name: &str,
    #[case] text: &str,
    #[case] black: u8,
    #[case] white: u8,
    #[case] words: &str,
) {
    let (variant, feedback) = (preset(name), Feedback::new(black, white));
    assert_eq!(variant.read_feedback(text), Ok(feedback));
    assert_eq!(variant.terms().in_words(feedback).to_string(), words);
    assert_eq!(variant.read_feedback(words), Ok(feedback));
}

#[rstest]
#[case("BBGG=3,1", "No guess can earn 3 black, 1 white: the last peg")]
#[case("BBGG=3,2", "a code has only 4 pegs")]
#[case(
    "BBGG=1",
    "is not feedback. Give the black count and then the white count, such as 1,2 or 1b2w"
)]
#[case("BBGG=1b1b", "is not feedback")]
#[case("BBGG=1x", "is not feedback")]
#[case("BBGG=-1,2", "is not feedback")]
#[case("BBGG=999,0", "is not feedback")]
#[case("BBGG", "is not a row")]
fn a_bad_row_is_explained(#[case] text: &str, #[case] reason: &str) {
    let error = preset("classic").read_row(text).unwrap_err().to_string();
    assert!(error.contains(reason), "{error}");
}

#[test]
fn ten_is_not_read_as_one_and_nought_on_ten_pegs() {
    let wide = Variant::new(Rules::builder().pegs(10), first_colours(6), Terms::Pegs).unwrap();
    assert!(wide.read_feedback("10").is_err());
    assert_eq!(wide.read_feedback("10,0"), Ok(Feedback::new(10, 0)));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn what_is_written_reads_back(pegs in 1..=10usize, count in 10..=26usize, repeats: bool, a: u64, b: u64) {
        let repeats = if repeats { Repeats::Allowed } else { Repeats::Forbidden };
        let variant = Variant::new(Rules::builder().pegs(pegs).repeats(repeats), first_colours(count), Terms::Pegs).unwrap();
        let codes = variant.rules().codes();
        let [secret, guess] = [a, b].map(|n| codes.get(n % codes.count()).unwrap());
        let row = mm_core::Row::scored(secret, guess);
        prop_assert_eq!(variant.read_row(&variant.write_row(row)), Ok(row));
        prop_assert_eq!(variant.rules().check(variant.example()), Ok(()));
    }

    #[test]
    fn any_text_is_a_legal_row_or_a_harmless_message(text in "[bgopBG1-7 ,-]{0,6}=?[0-4bw, ]{0,4}|(?s).{0,12}") {
        let classic = preset("classic");
        match classic.read_row(&text) {
            Ok(row) => prop_assert!(classic.rules().check(row.guess).is_ok() && classic.rules().allows(row.feedback)),
            Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
        }
    }

    #[test]
    fn labelled_counts_mean_the_same_in_any_order_case_and_spacing(
        rules in prop::sample::select(vec!["super", "bulls-and-cows", "1a2b"]),
        (exact, misplaced) in prop::sample::select(vec![
            ("black", "white"), ("red", "white"), ("a", "b"), ("strikes", "balls"), ("bulls", "cows"),
            ("hit", "blow"), ("eat", "bite"), ("스트라이크", "볼"), ("ヒット", "ブロー"),
        ]),
        (black, white) in (0..=2u8, 0..=2u8),
        (inner, between) in (" ?", " |, |  "),
        (swapped, shouted) in any::<(bool, bool)>(),
    ) {
        let mut counts = [format!("{black}{inner}{exact}"), format!("{white}{inner}{misplaced}")];
        counts.rotate_left(swapped.into());
        let text = counts.join(&between);
        let text = if shouted { text.to_uppercase() } else { text };
        prop_assert_eq!(preset(rules).read_feedback(&text), Ok(Feedback::new(black, white)), "{}", text);
    }

    #[test]
    fn any_jumble_of_notations_is_possible_feedback_or_a_harmless_message(
        rules in prop::sample::select(vec!["classic", "baseball", "1a2b"]),
        text in "([0-9]{1,3}|[-+ ,:·●○abrsw]|black|white|bulls|cow|pico|볼|one|no|pegs|(?s).){0,6}",
    ) {
        let variant = preset(rules);
        match variant.read_feedback(&text) {
            Ok(feedback) => prop_assert!(variant.rules().allows(feedback)),
            Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
        }
    }
}

#[test]
fn a_symbol_is_not_taken_for_a_one_letter_name_with_an_accent() {
    let variant = coloured("É,Ecru", 1);
    assert_eq!(variant.write_code(variant.read_code("e").unwrap()), "E");
}

#[test]
fn a_code_built_by_hand_is_checked_in_the_variants_words() {
    let twice = preset("classic")
        .rules()
        .to_builder()
        .pegs(3)
        .build()
        .unwrap()
        .code([1, 1, 2])
        .unwrap();
    assert!(
        preset("baseball")
            .check(twice)
            .unwrap_err()
            .to_string()
            .starts_with("1 is there twice")
    );
}

#[test]
fn two_digits_run_together_are_black_and_white() {
    assert_eq!(
        ["20", "03"].map(|text| preset("classic").read_feedback(text)),
        [Ok(Feedback::new(2, 0)), Ok(Feedback::new(0, 3))]
    );
}

#[rstest]
fn every_notation_is_read_under_any_rules(
    #[values("original", "baseball", "bulls-and-cows", "1a2b")] rules: &str,
    #[values(
        "1A2B",
        "A1 B2",
        "1 red 2 white",
        "2 white pegs, 1 red peg",
        "1r2w",
        "white: 2, black: 1",
        "one black and two whites",
        "BWW",
        "●○○",
        "●○○·",
        "⚫⚪⚪",
        "1-2",
        "+1 −2",
        "-2 +1",
        "1스트라이크 2볼",
        "2볼 1스트라이크",
        "1 hit 2 blow",
        "1ヒット2ブロー",
        "1EAT-2BITE",
        "Fermi Pico Pico",
        "2 cows 1 bull"
    )]
    text: &str,
) {
    assert_eq!(
        preset(rules).read_feedback(text),
        Ok(mm_core::Feedback::new(1, 2))
    );
}

#[rstest]
fn nothing_has_many_names(#[values("낫싱", "아웃", "Bagels", "0A0B", "····")] text: &str) {
    assert_eq!(
        preset("baseball").read_feedback(text),
        Ok(mm_core::Feedback::NOTHING)
    );
}

#[rstest]
fn a_muddle_of_notations_is_refused(
    #[values("1 black 2 red", "-1,0", "1b 2b 0", "-", "pegs", "1 a 2 a")] text: &str,
) {
    assert!(preset("classic").read_feedback(text).is_err());
}

#[rstest]
#[case(
    "bulls-and-cows",
    "1052=2B",
    Some("was read as 2 bulls, 0 cows. If you meant 0 bulls, 2 cows, write 0,2.")
)]
#[case("bulls-and-cows", "1052=0A2B", None)]
#[case("bulls-and-cows", "1052 2 bulls", None)]
#[case("1a2b", "1052=2B", None)]
#[case("classic", "BBGG: 2b", None)]
fn only_a_doubtful_reading_is_remarked_on(
    #[case] rules: &str,
    #[case] row: &str,
    #[case] remark: Option<&str>,
) {
    let variant = preset(rules);
    assert!(variant.read_row(row).is_ok());
    assert_eq!(
        variant.how_read(row).map(|said| said.to_string()),
        remark.map(|remark| format!("\"2B\" {remark}"))
    );
}
