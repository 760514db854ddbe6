use mm_core::{
    Code, CodeError, Feedback, LeadingZero, Peg, Repeats, Rules, RulesBuilder, RulesError,
};
use proptest::prelude::*;
use rstest::rstest;

use crate::{baseball, code, seeded};

#[rstest]
#[case(Rules::builder().pegs(0), RulesError::Pegs(0))]
#[case(Rules::builder().pegs(11), RulesError::Pegs(11))]
#[case(Rules::builder().colours(1), RulesError::Colours(1))]
#[case(Rules::builder().colours(27), RulesError::Colours(27))]
#[case(Rules::builder().guesses(0), RulesError::Guesses(0))]
#[case(Rules::builder().guesses(100), RulesError::Guesses(100))]
#[case(Rules::builder().pegs(7).repeats(Repeats::Forbidden), RulesError::TooFewColours { pegs: 7, colours: 6 })]
fn impossible_rules_are_refused(#[case] builder: RulesBuilder, #[case] error: RulesError) {
    assert_eq!(builder.build(), Err(error));
}

#[rstest]
#[case(Rules::builder(), 1296)]
#[case(baseball().to_builder(), 648)]
#[case(Rules::builder().colours(10).repeats(Repeats::Forbidden), 5040)]
#[case(Rules::builder().pegs(6).repeats(Repeats::Forbidden), 720)]
#[case(Rules::builder().pegs(10).colours(26).guesses(99), 141_167_095_653_376)]
fn the_count_of_codes_follows_from_the_rules(#[case] builder: RulesBuilder, #[case] count: u64) {
    assert_eq!(builder.build().unwrap().codes().count(), count);
}

#[rstest]
#[case(&[1, 2], CodeError::Length { expected: 3, found: 2 })]
#[case(&[1, 1, 2], CodeError::Repeat(Peg::new(1).unwrap()))]
#[case(&[0, 1, 2], CodeError::LeadingZero)]
#[case(&[1, 2, 10], CodeError::Colour(10))]
#[case(&[1, 2, 26], CodeError::Colour(26))]
fn an_illegal_code_names_the_rule_it_breaks(#[case] indices: &[usize], #[case] error: CodeError) {
    assert_eq!(baseball().code(indices.iter().copied()), Err(error));
}

#[test]
fn a_code_has_one_to_ten_pegs_of_26_colours() {
    assert_eq!(Code::new(&[]), Err(CodeError::Size(0)));
    assert_eq!(Code::new(&[Peg::ZERO; 11]), Err(CodeError::Size(11)));
    assert_eq!(Peg::new(25).map(Peg::index), Some(25));
    assert_eq!(Peg::new(26), None);
}

#[test]
fn a_code_maps_hole_by_hole() {
    let shifted = code("135").map(|position, peg| Peg::new(peg.index() + position).unwrap());
    assert_eq!(format!("{shifted:?}"), "Code[1, 4, 7]");
}

#[rstest]
#[case(3, 1, false)]
#[case(3, 2, false)]
#[case(255, 255, false)]
#[case(2, 2, true)]
#[case(4, 0, true)]
fn feedback_must_fit_the_board(#[case] black: u8, #[case] white: u8, #[case] allowed: bool) {
    assert_eq!(
        Rules::default().allows(Feedback::new(black, white)),
        allowed
    );
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn the_space_is_the_legal_codes_in_order(pegs in 1..=4usize, colours in 4..=6usize, repeats: bool, zero: bool) {
        let loose = Rules::builder().pegs(pegs).colours(colours);
        let rules = loose
            .repeats(if repeats { Repeats::Allowed } else { Repeats::Forbidden })
            .leading_zero(if zero { LeadingZero::Allowed } else { LeadingZero::Forbidden })
            .build()?;
        let legal: Vec<Code> = loose.build()?.codes().iter().filter(|&c| rules.check(c).is_ok()).collect();
        let indexed: Vec<Code> = (0..=1296).map_while(|index| rules.codes().get(index)).collect();
        prop_assert!(legal.is_sorted_by(|a, b| a < b));
        prop_assert_eq!(legal.len() as u64, rules.codes().count());
        prop_assert_eq!(&legal, &indexed);
        prop_assert_eq!(legal, rules.codes().iter().collect::<Vec<_>>());
    }
}
