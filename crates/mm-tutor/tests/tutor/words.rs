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
    "Row 4 has no right digit at all. So there is no 3, 7 or 8."
)]
#[case(
    "only-ones-left",
    "classic",
    "BBBB=1,0",
    "So there is exactly one Blue."
)]
#[case(
    "nothing-in-place",
    "classic",
    "GGOR=0,1",
    "nothing in it is in place. So these are all ruled out: Green in place 1 or 2, Orange in place 3"
)]
#[case(
    "accounted-for",
    "classic",
    "BYGY=2,1 RORY=1,0",
    "Yellow is in the code (step 1). That uses up row 2's one mark. So there is no Orange or Red."
)]
#[case(
    "separate-rows",
    "lock",
    "718=0,1 369=0,2",
    "share no digit, and together found all three digits"
)]
#[case(
    "similar-rows",
    "classic",
    "OYGB=0,3 GGOR=0,1",
    "row 1 swaps Red and an extra Green for Blue and Yellow, keeps the other colours in some order, and gains two marks"
)]
#[case(
    "supposing",
    "classic",
    "BGBR=3,0 BGOP=2,0",
    "Suppose that Green is not in place 2. Green is not in place 2 (supposed). Row 1 has three blacks"
)]
#[case(
    "supposing",
    "classic",
    "BGOP=0,1 RYBG=2,0",
    "Then row 2 could have only one black, but it has two blacks."
)]
#[case(
    "clash",
    "classic",
    "BBGG=0,0 BGOP=3,0",
    "could have only two blacks, but it has three blacks. So no code fits these rows."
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
        steps
            .any(|step| step.technique.name() == technique
                && step.text().to_string().contains(argument)),
        "{:#?}",
        explanation.steps()
    );
}

#[test]
fn a_place_that_is_settled_is_said_to_be_before_it_is_relied_on() {
    let variant = mm_config::Changes::new().colours(mm_config::ColourChoice::First(4));
    let variant = variant
        .apply(&preset("classic"), &mm_config::BuiltIn)
        .unwrap();
    let explanation = Explanation::of(&variant, &rows(&variant, "BOPB=0,2 BGOP=1,2 PPGO=1,2"));
    for text in explanation
        .steps()
        .iter()
        .map(|step| step.text().to_string())
    {
        if let Some((before, _)) = text.split_once("Green is in place 2 (above)") {
            assert!(
                before.contains("only Green for place 2")
                    || before.contains("So Green is in place 2"),
                "{text}"
            );
        }
    }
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
            .text()
            .to_string()
            .ends_with("The code is 042.")
    );
}

#[rstest]
#[case(
    "classic",
    "YPOY=0,1 ROOP=0,0 GPBB=3,0",
    "without Yellow the row could earn none"
)]
#[case("lock", "345=1,0 015=2,0 025=1,1", "and gains one bull")]
#[case(
    "classic",
    "YORG=1,1 PBPY=0,0 OOGO=3,0",
    "What was missed includes an extra Orange"
)]
#[case("classic", "BBGO=0,1 RRYY=1,0", "Red is not in place 3 or 4")]
fn a_step_says_what_it_counts(#[case] rules: &str, #[case] text: &str, #[case] words: &str) {
    let steps = explained(rules, text).steps().to_vec();
    let texts: Vec<_> = steps
        .into_iter()
        .map(|step| step.text().to_string())
        .collect();
    assert!(texts.concat().contains(words), "{texts:#?}");
}
