//! Requests that no page would send.

use mm_web::{Request, Status};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rstest::rstest;

use crate::tab::Tab;
use crate::{PUZZLE, context};

#[rstest]
#[case("go=nowhere", "There is no page")]
#[case("game=x", "There is no page")]
#[case("game=9", "There is no game 9.")]
#[case("open=saved&id=9", "There is no game 9.")]
#[case("open=puzzle&rules=classic", "1,296")]
#[case("open=game&rules=chess", "\"rules\" cannot be read")]
fn an_address_that_leads_nowhere_says_why(#[case] query: &str, #[case] said: &str) {
    Tab::new(&context(), query).says(said);
}

#[test]
fn a_request_past_the_limit_is_refused() {
    let (tab, long) = (
        Tab::new(&context(), ""),
        "a".repeat(Request::FORM_LIMIT + 1),
    );
    assert_eq!(
        (tab.visit(&long).status, tab.post(&long).status),
        (Status::TooLong, Status::TooLong)
    );
}

fn input() -> impl Strategy<Value = String> {
    let number = "([0-5]|26|255|18446744073709551615)";
    let patterns = [
        "\"(submit|stay|leave|hint|give-up|erase|clear|hold|left|up|undo|own-guess|all-right|why|grid|list|due|change-pegs|cancel|again|next-game|practise|swap-sides|cross-off)\"".to_owned(),
        format!("\\{{\"(choose|cross|move-to|clear-at|hold-at|copy-row|black|white|number|fix-row|square)\":{number}\\}}"),
        format!("\\{{\"place\":\\[{number},{number}\\]\\}}"),
        "\\{\"symbol\":\"\\PC\"\\}|\\PC{0,9}".to_owned(),
    ];
    proptest::string::string_regex(&patterns.join("|")).unwrap()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 32, rng_seed: RngSeed::Fixed(16), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_inputs_leave_a_board_that_its_address_opens(
        query in prop::sample::select(vec!["go=mastermind", PUZZLE, "open=assistant&rules=lock", "open=tictactoe", "open=game&rules=lock&maker=human&breaker=easy"]),
        inputs in prop::collection::vec(input(), 0..20),
    ) {
        let context = context();
        // Random inputs alone would seldom fill a row, so every fifth is followed by a whole move.
        let a_move = [r#"{"place":[0,0]}"#, r#"{"place":[1,1]}"#, r#"{"place":[2,2]}"#, r#"{"place":[3,3]}"#, r#""submit""#];
        let inputs = inputs.chunks(5).flat_map(|some| some.iter().map(String::as_str).chain(a_move));
        let tab = inputs.fold(Tab::new(&context, query), |tab, input| tab.send(input));
        prop_assert_eq!(tab.texts("#table").len(), 1);
        prop_assert_eq!(Tab::new(&context, &tab.address()).rows(), tab.rows());
    }
}
