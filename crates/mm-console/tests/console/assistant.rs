use mm_coach::{Adviser, Notebook};
use mm_learn::Assistant;
use mm_solver::Strategy;
use rstest::rstest;

use crate::{assert_says, preset, talk};

#[rstest]
#[case::undo("0,3|undo|undo", &["16 codes", "Play BGBO. It cannot be the secret", "1,296 codes", "no row to take back"])]
#[case::own_guesses("1b|BOPP=0,1|orgy|1 2|list", &["256 codes", "7 codes", "Play BPYG", "Left: "])]
#[case::a_row_with_a_space("BOPP 0,0", &["81 codes"])]
#[case::impossible("3,1|BBBB=0,1|0,0", &["No guess can earn", "No code gives", "256 codes"])]
#[case::mending("0|BBBB=1,0|BOPR=0,0|2|0,0", &["Row 2 may be mis-scored", "could have been 0,0", "Only 1 code"])]
#[case::a_whole_new_row("0|fix 1 OOOO=1,0|fix|fix 5 0", &["256 codes", "500 codes", "Say which row", "no such row"])]
#[case::solved("4,0|0", &["Solved: the code is BBGG", "That took 1 guess"])]
fn the_assistant_follows_a_real_board(#[case] input: &str, #[case] phrases: &[&str]) {
    assert_says(
        &talk(input, |host| {
            host.play(Assistant::new(
                Notebook::new(preset("classic")),
                Adviser::Strategy(Strategy::Knuth, Default::default()),
            ))
        }),
        phrases,
    );
}
