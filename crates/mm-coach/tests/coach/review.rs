use mm_coach::{Coach, Review};
use mm_core::Row;
use rstest::rstest;

use crate::preset;

fn review(secret: &str, guesses: &str) -> Review {
    let classic = preset("classic");
    let code = |text| classic.read_code(text).unwrap();
    let rows: Vec<Row> = guesses
        .split(' ')
        .map(|guess| Row::scored(code(secret), code(guess)))
        .collect();
    Coach::default().review(classic.rules(), &rows).unwrap()
}

#[test]
fn a_guess_is_set_beside_the_best_one() {
    let first = review("OYOG", "BBGG").moves[0];
    assert_eq!(
        (
            first.before,
            first.after,
            preset("classic").write_code(first.best)
        ),
        (1296, 256, "BBGO".to_owned())
    );
    assert_eq!(
        format!("{:.3} {:.3}", first.expected, first.best_expected),
        "204.535 185.269"
    );
    assert_eq!((first.skill.get(), first.luck.get()), (94, 29));
}

#[rstest]
fn skill_ignores_the_secret_and_is_full_for_the_best_guess(
    #[values("OYOG", "BBGO", "RRRR")] secret: &str,
) {
    assert_eq!(review(secret, "BBGO").moves[0].skill.get(), 100);
    assert_eq!(review(secret, "BBBB").moves[0].skill.get(), 47);
}

#[test]
fn a_probe_that_splits_well_is_no_mistake() {
    let review = review("GGBO", "BBGG BGBO");
    assert_eq!(
        review.moves[1].remark().unwrap(),
        "a good probe; does not fit row 1"
    );
    assert!(review.advice(&preset("classic"))[0].starts_with("Well played"));
}

#[test]
fn a_repeated_guess_earns_nothing_and_names_its_row() {
    let review = review("OYOG", "BBGG BBGG");
    assert_eq!(
        (
            review.moves[1].skill.get(),
            review.moves[1].remark().unwrap()
        ),
        (0, "ignores row 1".to_owned())
    );
    assert_eq!(review.skill().unwrap().get(), 47);
}

#[test]
fn with_one_code_left_only_that_code_is_skilful() {
    let review = review("GGBB", "BBGG OOOO GGBB");
    assert_eq!(
        [1, 2].map(|index| review.moves[index].skill.get()),
        [0, 100]
    );
    assert!(review.advice(&preset("classic"))[0].contains("only GGBB fitted"));
}
