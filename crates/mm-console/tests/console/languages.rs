use mm_io::Audience;
use rstest::rstest;

use crate::{context, pseudo, talk_as};

#[rstest]
#[case(
    "1|help|BBGG|B|check BBBB|hint|why|hint|why|grid|quit|y|r|n|records|1|q|stats||leaderboard||help||q"
)]
#[case("2|123|456|hint|why|quit|y|n|puzzles|help|hint|why|BBBB|quit|y|n|practice|BGOP|q")]
#[case("assistant||help|1,0|why|list|9|0,4|fix|undo|quit|y|custom|own|||||||||knuth|quit|y|n")]
#[case("3|||help|5|hint|0|quit|y|n|match|||||BBGG|0|quit|y")]
fn no_dialogue_has_english_that_bypasses_the_catalogue(#[case] input: &str) {
    let context = context()
        .with_language(pseudo::language())
        .with_player("Ada".parse().unwrap());
    let script = talk_as(Audience::Program, &context, input, |host| {
        host.menu(&|_| Ok(()))
    });
    pseudo::assert_has_no_english(
        &script.transcript(),
        &(input.replace('|', " ") + " red white"),
    );
}
