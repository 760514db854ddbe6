use mm_core::RowNumber;
use mm_tutor::{Explanation, Reach};
use rstest::rstest;

use crate::{preset, rows};

const LOCK: &str = "682=1,0 614=0,1 206=0,2 738=0,0 780=0,1";

fn explained(rules: &str, text: &str) -> Explanation {
    let variant = preset(rules);
    Explanation::of(&variant, &rows(&variant, text))
}

#[rstest]
#[case(
    "empty-row",
    "lock",
    LOCK,
    "Row 4, 738, earned nothing, so there is no 3, 7 or 8."
)]
#[case(
    "only-ones-left",
    "classic",
    "BBBB=1,0",
    "so there is exactly one Blue."
)]
#[case(
    "nothing-in-place",
    "classic",
    "GGOR=0,1",
    "has nothing in place, so Green is not in peg 1 or 2"
)]
#[case(
    "accounted-for",
    "classic",
    "BYGY=2,1 RORY=1,0",
    "There is a Yellow, which accounts for it. Nothing else in that row scored, so there is no Orange or Red."
)]
#[case(
    "separate-rows",
    "lock",
    "718=0,1 369=0,2",
    "have no digit in common, and earned three marks between them"
)]
#[case(
    "similar-rows",
    "classic",
    "OYGB=0,3 GGOR=0,1",
    "row 1 has a Blue and a Yellow where row 2 has a second Green and a Red"
)]
#[case(
    "supposing",
    "classic",
    "BGBR=3,0 BGOP=2,0",
    "Suppose that peg 2 is not Green. Row 1, BGBR, has three pegs in place"
)]
#[case(
    "supposing",
    "classic",
    "BBGO=1,1",
    "at least four Blues. Then pegs 1, 2, 3 and 4 are Blue."
)]
#[case(
    "clash",
    "classic",
    "BBGG=0,0 BGOP=3,0",
    "yet there is no Blue or Green, which leaves only two in place. So no code fits these rows."
)]
fn a_step_gives_the_argument_itself(
    #[case] technique: &str,
    #[case] rules: &str,
    #[case] text: &str,
    #[case] argument: &str,
) {
    let explanation = explained(rules, text);
    let mut steps = explanation.steps().iter();
    assert!(
        steps.any(|step| step.technique.name() == technique && step.text.contains(argument)),
        "{:#?}",
        explanation.steps()
    );
}

#[test]
fn the_lock_puzzle_needs_no_supposing() {
    let explanation = explained("lock", LOCK);
    assert_eq!(
        (explanation.reach(), explanation.level().get()),
        (Reach::Everything, 1)
    );
    assert!(
        explanation
            .steps()
            .last()
            .unwrap()
            .text
            .ends_with("The code is 042.")
    );
}

#[test]
fn the_most_useful_steps_draw_on_the_newest_row() {
    let explanation = explained("classic", "BBGG=0,0 OOPP=0,2");
    let newest = RowNumber::from_index(1);
    let mut useful = explanation.most_useful(newest).iter();
    assert!(useful.any(|step| explanation.steps()[step.index()].rows.contains(&newest)));
    assert!(explained("classic", "").most_useful(newest).is_empty());
}

#[rstest]
#[case(
    "classic",
    "YPOY=0,1 ROOP=0,0 GPBB=3,0",
    "Without Yellow it could earn nothing"
)]
#[case("lock", "345=1,0 015=2,0 025=1,1", "to be one bull ahead")]
#[case(
    "classic",
    "YORG=1,1 PBPY=0,0 OOGO=3,0",
    "a second Orange has no match there"
)]
#[case("classic", "BBGO=0,1 RRYY=1,0", "Red is not in peg 3 or 4")]
fn a_step_says_what_it_counts(#[case] rules: &str, #[case] text: &str, #[case] words: &str) {
    let steps = explained(rules, text).steps().to_vec();
    let texts: Vec<_> = steps.into_iter().map(|step| step.text).collect();
    assert!(texts.concat().contains(words), "{texts:#?}");
}
