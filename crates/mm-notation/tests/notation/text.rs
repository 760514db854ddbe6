use mm_notation::text::{counted, grouped, quoted, suggestion};
use mm_words::Text;
use rstest::rstest;

fn did_you_mean<const N: usize>(typed: &str, choices: [&str; N]) -> String {
    suggestion(typed, choices).unwrap_or_default().to_string()
}

#[test]
fn sentences_are_put_together_properly() {
    assert_eq!(
        quoted(&"x".repeat(41)),
        format!("\"{}...\"", "x".repeat(40))
    );
    assert_eq!(
        [
            Text::any_of(["1"]),
            Text::any_of(["1", "2"]),
            Text::all_of(["1", "2", "3"])
        ]
        .map(|list| list.to_string()),
        ["1", "1 or 2", "1, 2 and 3"]
    );
    assert_eq!(grouped(16_007_216), "16,007,216");
    assert_eq!(
        [counted(1, "guess"), counted(2, "guess"), counted(0, "peg")],
        ["1 guess", "2 guesses", "0 pegs"]
    );
}

#[rstest]
#[case("hlep", r#"Did you mean "help"?"#)]
#[case("COLUORZ", r#"Did you mean "colours"?"#)]
#[case("hxxp", "")]
fn only_a_close_word_is_offered(#[case] typed: &str, #[case] offer: &str) {
    assert_eq!(did_you_mean(typed, ["help", "colours"]), offer);
}

#[test]
fn a_slip_may_be_a_third_of_a_word_and_no_more() {
    assert_eq!(
        did_you_mean("yelXXw", ["yellow"]),
        "Did you mean \"yellow\"?"
    );
    assert_eq!(did_you_mean("yeXXXw", ["yellow"]), "");
}
