use std::time::Duration;

use mm_coach::{Answers, Coach, Review, Reviewed};
use mm_config::{BuiltIn, Changes, Variant};
use mm_core::Row;
use mm_words::Text;
use rstest::rstest;

use crate::{patient, preset};

fn classic(guesses: usize) -> Variant {
    let changes = Changes::new().guesses(guesses);
    changes.apply(&preset("classic"), &BuiltIn).unwrap()
}

/// `game` is the secret, and then the guesses.
fn review_by(coach: Coach, variant: &Variant, game: &str) -> Review {
    let mut codes = game.split(' ').map(|text| variant.read_code(text).unwrap());
    let secret = codes.next().unwrap();
    let rows: Vec<Row> = codes.map(|guess| Row::scored(secret, guess)).collect();
    coach.review(variant.rules(), &rows).unwrap()
}

fn review(guesses: usize, game: &str) -> Review {
    review_by(patient(), &classic(guesses), game)
}

#[rstest]
#[case(
    "GYGO BBGO GGGO OGGO GYGO",
    "0.000 0.429 0.250 0.000",
    "0.102 0.292 -0.375 1.000"
)]
#[case(
    "OYOG BBGG BOPP ORGY OYOG",
    "0.059 0.020 0.068 0.000",
    "-0.108 -0.154 -0.250 1.000"
)]
#[case("OYOG BBGG OYOG", "0.059 0.000", "-0.108 2.508")]
fn the_figures_are_those_of_an_independent_search(
    #[case] game: &str,
    #[case] lost: &str,
    #[case] fortune: &str,
) {
    let review = review(12, game);
    let written = |figure: fn(&mm_coach::ReviewedMove) -> f64| {
        let figures = review
            .moves
            .iter()
            .map(|played| format!("{:.3}", figure(played)));
        figures.collect::<Vec<_>>().join(" ")
    };
    assert_eq!(review.par.guesses, 5625.0 / 1296.0);
    assert_eq!(written(|played| played.lost.guesses), lost);
    assert_eq!(written(|played| played.fortune.guesses), fortune);
    assert!(
        review
            .moves
            .iter()
            .all(|played| played.is_proven() && played.chance.is_none())
    );
}

#[rstest]
#[case(
    12,
    "GYGO BBGO GGGO OGGO GYGO",
    "Your choices cost 0.68, luck gave you 1.02, so you took 4."
)]
#[case(
    12,
    "BBGO BBGO",
    "Your choices cost nothing, luck gave you 3.34, so you took 1."
)]
#[case(
    4,
    "OYOG BBGG BOPP ORGY BPYG",
    "Your choices cost 0.15, luck cost you 0.51, so after 4 guesses you still needed 1.00 more."
)]
fn the_card_adds_up(#[case] guesses: usize, #[case] game: &str, #[case] words: &str) {
    let card = review(guesses, game)
        .card(Reviewed::Player)
        .unwrap()
        .to_string();
    assert_eq!(card, format!("Par 4.34. {words}"));
}

#[test]
fn the_card_does_not_call_a_dodging_maker_luck() {
    let review = review(12, "OYOG BBGG").with_answers(Answers::Dodging);
    let card = review.card(Reviewed::Computer).unwrap().to_string();
    assert!(
        card.contains("The computer's choices cost 0.06, the maker's dodging cost it 0.11"),
        "{card}"
    );
}

#[rstest]
#[case::confusion(12, "GYGO BBGO GGGO OGGO GYGO", &["Guess 2, GGGO, cost the most", "could not tell 50 of the 105 codes apart", "BGPR is better"])]
#[case::clash(12, "OYOG BBGG BOPP BBBB OYOG", &["Guess 3, BBBB", "row 1 would then have earned 2 black, 0 white, and not 1 black, 0 white"])]
#[case::ruled_out(12, "RRYP BBGO BBRY", &["Guess 2, BBRY", "It used Blue, which the rows above had already ruled out"])]
#[case::repeated(12, "OYOG BBGG BBGG", &["a whole guess", "It had been played in row 1"])]
#[case::one_code_left(12, "GGBB BBGG OOOO GGBB", &["Guess 2, OOOO", "By then only GGBB fitted"])]
#[case::few_codes(12, "OYOG BBGG BOPP ORGY RROG", &["Guess 4, RROG", "could not tell", "were OYOG, OYYG, PRYG, PYGR, RROG, YPGR and YYGO"])]
#[case::last_guess(4, "OYOG BBGG BOPP ORGY BPYG", &["Guess 4, BPYG", "no chance of winning", "had a chance of 1 in 7"])]
#[case::long_shot(12, "OYOG BBGG OYOG", &["The weakest was guess 1", "Guess 2 was a 1-in-256 shot"])]
#[case::perfect(12, "BBGO BBGO", &["No guess could be bettered"])]
fn the_verdict_says_what_was_wrong_with_the_costliest_guess(
    #[case] guesses: usize,
    #[case] game: &str,
    #[case] phrases: &[&str],
) {
    let verdict = Text::join(review(guesses, game).advice(&preset("classic")), " ").to_string();
    assert!(
        phrases.iter().all(|phrase| verdict.contains(phrase)),
        "{verdict}"
    );
}

#[test]
fn a_probe_on_the_last_guess_throws_the_game_away() {
    let last = review(4, "OYOG BBGG BOPP ORGY BPYG").moves[3];
    let found = [last.chance, last.best_chance].map(|chance| chance.unwrap().found);
    assert_eq!((found, last.before, last.skill.get()), ([0, 1], 7, 0));
    assert!(!last.remark().unwrap().to_string().contains("good guess"));
}

#[test]
fn on_the_last_guess_every_code_that_fits_is_as_good_as_the_best() {
    let last = review(4, "OYOG BBGG BOPP ORGY RROG").moves[3];
    assert!(last.lost.guesses > 0.0);
    assert_eq!((last.skill.get(), last.better()), (100, None));
}

#[test]
fn the_choice_of_expected_size_stays_best_but_is_not_offered_over_its_equal() {
    let first = review(12, "OYOG RRYP").moves[0];
    assert_eq!(preset("classic").write_code(first.best), "BBGO");
    assert_eq!((first.skill.get(), first.better()), (100, None));
}

#[rstest]
fn what_a_guess_lost_ignores_the_secret(#[values("OYOG", "BBBB", "RRRR")] secret: &str) {
    let first = review(12, &format!("{secret} BBBB")).moves[0];
    assert_eq!(
        (first.lost.to_string(), first.skill.get()),
        ("0.53".to_owned(), 46)
    );
}

#[test]
fn luck_is_50_without_fortune_and_rises_with_it() {
    let review = review(12, "GGBB BBBB BBGG OOOO GGBB");
    let luck: Vec<u8> = review
        .moves
        .iter()
        .map(|played| played.luck.get())
        .collect();
    assert!(
        luck[0] > 50 && luck[1] > luck[0] && luck[2..] == [50, 50],
        "{luck:?}"
    );
}

#[test]
fn a_probe_that_loses_nothing_is_no_mistake() {
    let probe = review(12, "OYOG BBGG BOPP ORGY BPYG").moves[3];
    assert_eq!(
        probe.remark().unwrap().to_string(),
        "a good guess, though it does not fit row 1"
    );
    assert_eq!(probe.skill.get(), 100);
}

#[rstest]
#[case::lookahead(patient(), "super", "BGOPR BBGGO PPRRY PPRRY MMCCB BGOPR")]
#[case::out_of_time(
    Coach::with_patience(Duration::ZERO),
    "classic",
    "OYOG BBGG BOPP ORGY OYOG"
)]
fn figures_that_are_not_proven_are_marked_and_still_add_up(
    #[case] coach: Coach,
    #[case] name: &str,
    #[case] game: &str,
) {
    let review = review_by(coach, &preset(name), game);
    let taken = review.par.guesses + review.lost().guesses - review.fortune().guesses;
    assert!((taken - review.moves.len() as f64).abs() < 1e-9);
    assert!(!review.moves[0].is_proven());
    assert!(
        review
            .card(Reviewed::Player)
            .unwrap()
            .to_string()
            .starts_with("Par ~")
    );
}

#[test]
fn a_guess_is_not_blamed_for_what_the_better_one_shares() {
    let (review, classic) = (review(12, "OGBB BBGG BGBO OGBB"), preset("classic"));
    let advice = Text::join(review.advice(&classic), " ").to_string();
    assert!(
        advice.ends_with(
            "BOBP is better: the codes that it leaves are easier to tell apart afterwards."
        ),
        "{advice}"
    );
    assert!(!advice.contains("secret") && review.moves[1].remark().is_none());
    assert!(
        review
            .tip(&classic)
            .unwrap()
            .to_string()
            .contains("one guess further")
    );
}

#[test]
fn the_headline_of_a_lost_game_names_the_guess_that_threw_it_away() {
    let game = format!("BOPY BBGG OOPP BBRY {}BBGG BOPR", "BBGG ".repeat(7));
    let headline = review(12, &game).headline(Reviewed::Player).to_string();
    assert!(
        headline.ends_with("Guess 11 cut your chance of winning from 100% to 1 in 4."),
        "{headline}"
    );
}

#[test]
fn a_game_that_obeys_the_hints_has_no_fault() {
    let (rules, coach) = (preset("classic").rules(), patient());
    for secret in rules.codes().iter().step_by(97) {
        let mut rows = Vec::new();
        while let Ok(mm_coach::Advice::Play(plan)) =
            coach.ask(mm_coach::Adviser::Best, rules, &rows)
        {
            let rated = &coach.rate(rules, &rows, &[plan.guess]).unwrap()[0];
            assert_eq!(
                (rated.lost.guesses, rated.partition.worst()),
                (0.0, plan.worst)
            );
            rows.push(mm_core::Row::scored(secret, plan.guess));
        }
        assert_eq!(coach.review(rules, &rows).unwrap().costliest(), None);
    }
}

#[test]
fn a_mid_sized_board_is_proven_throughout_and_pondering_changes_no_figure() {
    let variant = crate::preset("bulls-and-cows");
    let (rules, rows) = (
        variant.rules(),
        crate::rows(&variant, "0123=0,1 1456=1,1 7408=0,1 2596=0,2 9457=1,2"),
    );
    let hint = || {
        patient()
            .ask(mm_coach::Adviser::Best, rules, &rows[..1])
            .unwrap()
    };
    let advice = hint();
    assert!(matches!(&advice, mm_coach::Advice::Play(plan) if plan.needs.unwrap().proven));
    let review = patient().review(rules, &rows).unwrap();
    assert!(review.moves.iter().all(|played| played.is_proven()));
    assert_eq!((review.par.guesses * 5040.0).round(), 26274.0);
    patient().ponder(rules, &rows);
    while patient().ponder_on() {}
    assert_eq!(hint(), advice);
    assert_eq!(patient().review(rules, &rows).unwrap(), review);
}
