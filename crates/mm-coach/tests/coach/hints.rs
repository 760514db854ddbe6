use mm_coach::{Advice, Adviser, Basis, Plan};
use mm_core::{Dice, LeadingZero, Mode, Repeats, Row, Rules, Seed};
use mm_solver::Strategy;
use rstest::rstest;

use crate::{patient, preset, rows};

const SEVEN_LEFT: &str = "BBGG=1,0 BOPP=0,1 ORGY=1,2";

fn plan(adviser: Adviser, rules: Rules, rows: &[Row]) -> Plan {
    match patient().ask(adviser, rules, rows) {
        Ok(Advice::Play(plan)) => plan,
        other => panic!("{other:?}"),
    }
}

fn classic_plan(adviser: Adviser, guesses: usize, text: &str) -> Plan {
    let rules = Rules::builder().guesses(guesses).build().unwrap();
    plan(adviser, rules, &rows(&preset("classic"), text))
}

#[rstest]
#[case(
    Adviser::Best,
    4,
    SEVEN_LEFT,
    "Play OYOG. This is the last guess, so it has to be a code that fits. Its chance of winning is 1 in 7."
)]
#[case(Adviser::Usual, 4, SEVEN_LEFT, "Play OYOG. This is the last guess")]
#[case(Strategy::Knuth.into(), 4, SEVEN_LEFT, "Play BPYG.")]
#[case(Adviser::Usual, 5, SEVEN_LEFT, "Play BPYG.")]
#[case(Adviser::Usual, 3, SEVEN_LEFT, "Play BPYG.")]
#[case(Adviser::Usual, 5, "", "Play BBGG.")]
#[case(
    Adviser::Best,
    5,
    SEVEN_LEFT,
    "With 2 guesses left, it makes sure of the win."
)]
#[case(
    Adviser::Best,
    4,
    "BBGG=1,0",
    "With 3 guesses left, it has the best chance of winning: 44.9%."
)]
#[case(
    Adviser::Best,
    12,
    "",
    "No guess is quicker: from here it takes 4.34 guesses on average."
)]
fn winning_in_time_comes_first(
    #[case] adviser: Adviser,
    #[case] guesses: usize,
    #[case] text: &str,
    #[case] words: &str,
) {
    let said = crate::describe(&classic_plan(adviser, guesses, text));
    assert!(said.contains(words), "{said}");
}

#[test]
fn among_equal_guesses_the_hint_is_one_that_can_win() {
    let hint = classic_plan(Adviser::Best, 12, SEVEN_LEFT);
    assert_eq!(
        (hint.could_win, hint.basis, hint.chance),
        (true, Basis::Quickest, None)
    );
}

#[rstest]
fn the_last_three_guesses_of_a_classic_game_have_exact_chances(
    #[values("", "BBBB=0,0", "BBBB=1,0", "BBBG=1,0", "BGOP=0,2")] text: &str,
) {
    let guesses = 3 + text.split_whitespace().count();
    assert!(
        classic_plan(Adviser::Best, guesses, text)
            .chance
            .unwrap()
            .proven
    );
}

#[test]
fn the_last_guess_on_a_board_too_large_to_list_is_a_code_that_fits() {
    let rules = Rules::builder()
        .pegs(8)
        .colours(12)
        .guesses(2)
        .build()
        .unwrap();
    let row = Row::scored(rules.code(0..8).unwrap(), rules.code(4..12).unwrap());
    let hint = plan(Adviser::Best, rules, &[row]);
    assert!(hint.could_win && !hint.chance.unwrap().proven);
}

#[test]
fn a_review_finds_no_fault_with_a_hint() {
    let mut dice = Dice::seeded(Seed(1));
    let small = (0..40).filter_map(|case: usize| {
        Rules::builder()
            .pegs(2 + case % 3)
            .colours(3 + case % 4)
            .guesses(2 + case % 5)
            .repeats([Repeats::Allowed, Repeats::Forbidden][case / 2 % 2])
            .leading_zero([LeadingZero::Allowed, LeadingZero::Forbidden][case / 4 % 2])
            .mode([Mode::Normal, Mode::Hard][case / 8 % 2])
            .build()
            .ok()
    });
    let unproven = [
        preset("bulls-and-cows").rules(),
        Rules::builder().pegs(8).build().unwrap(),
    ];
    for rules in small.chain(unproven) {
        let (secret, mut rows) = (rules.codes().draw(&mut dice), Vec::<Row>::new());
        while rows.len() < rules.guesses() && !rows.last().is_some_and(|row| row.wins()) {
            rows.push(Row::scored(secret, plan(Adviser::Best, rules, &rows).guess));
        }
        let review = patient().review(rules, &rows).unwrap();
        assert_eq!(review.costliest(), None, "{rules:?} {rows:?}");
    }
}
