use mm_io::Audience;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::{context, talk_as};

const OPENINGS: [&str; 8] = [
    "custom|own|",
    "7|",
    "",
    "1|",
    "2|",
    "3|||",
    "assist||",
    "custom||human|easy|",
];

const LINE: &str = "[BGOP]{4}|[0-4],[0-2]|[1-9]{1,3}|y|n|r|s|hint|help|quit|board|undo|list|fix ?[0-9]{0,21}[ :=]?[0-9,a-z=]{0,6}|\\PC{0,6}|[\\x00-\\x1f\\x7f-\\x9f]{1,3}";

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn no_typing_breaks_a_dialogue_or_steers_the_terminal(opening in 0..OPENINGS.len(), lines in prop::collection::vec(LINE, 0..25)) {
        let input = OPENINGS[opening].to_owned() + &lines.join("|");
        let transcript = talk_as(Audience::Person, &context(), &input, |host| host.menu(&|_| Ok(()))).transcript();
        prop_assert!(transcript.contains("Choose:") && !transcript.contains(|c: char| c.is_control() && c != '\n'));
    }
}
