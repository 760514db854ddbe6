use mm_coach::{DeviousMaker, EasyBreaker, StrategyBreaker};
use mm_core::{
    CodeBreaker, CodeMaker, Dice, Feedback, Mode, RandomMaker, Round, Rules, Seed, Status,
};
use mm_solver::Strategy;

fn play(rules: Rules, maker: &dyn CodeMaker, breaker: &dyn CodeBreaker) -> Round {
    let (secret, mut round) = (maker.hide(rules), Round::new(rules));
    while matches!(round.status(), Status::Open { .. }) {
        let guess = breaker.guess(&round).unwrap();
        round = round
            .play(guess, maker.judge(&round, secret, guess).unwrap())
            .unwrap();
    }
    round
}

#[test]
fn the_devious_maker_leaves_the_most_codes_and_never_lies() {
    let round = play(
        Rules::default(),
        &DeviousMaker,
        &StrategyBreaker::new(Strategy::Knuth),
    );
    assert_eq!(
        (round.rows().len(), round.rows()[0].feedback),
        (5, Feedback::NOTHING)
    );
    assert!(round.admits(round.rows()[4].guess));
}

#[test]
fn the_devious_maker_concedes_only_when_it_must() {
    let rules = Rules::builder().pegs(1).colours(5).build().unwrap();
    assert_eq!(
        play(
            rules,
            &DeviousMaker,
            &StrategyBreaker::new(Strategy::Simple)
        )
        .rows()
        .len(),
        5
    );
}

#[test]
fn easy_is_weaker_than_a_strategy_but_keeps_to_hard_mode() {
    let total = |mode: Mode, breaker: &dyn CodeBreaker| {
        let (rules, maker) = (
            Rules::builder().guesses(99).mode(mode).build().unwrap(),
            RandomMaker::seeded(Seed(1)),
        );
        (0..30)
            .map(|_| play(rules, &maker, breaker).rows().len())
            .sum::<usize>()
    };
    let easy = EasyBreaker::new(Dice::seeded(Seed(2)));
    assert!(
        total(Mode::Normal, &easy)
            > total(Mode::Normal, &StrategyBreaker::new(Strategy::Knuth)) + 30
    );
    assert!(total(Mode::Hard, &easy) < 30 * 6);
}
