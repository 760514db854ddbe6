use std::time::Duration;

use mm_coach::{Advice, Basis, Coach, NoteError, Notebook, Plan};
use mm_solver::Strategy;
use mm_words::{Text, ToText};
use rstest::rstest;

use crate::{patient, preset, rows};

fn advise(name: &str, text: &str) -> Advice {
    let variant = preset(name);
    patient()
        .advise(variant.rules(), &rows(&variant, text), Strategy::Knuth)
        .unwrap()
}

fn plan(name: &str, text: &str) -> Plan {
    match advise(name, text) {
        Advice::Play(plan) => plan,
        other => panic!("{other:?}"),
    }
}

#[rstest]
#[case("classic", "", 1296)]
#[case("classic", "BBGG=0,0", 256)]
#[case("bulls-and-cows", "4089=0,0", 360)]
fn the_codes_left_are_counted(#[case] name: &str, #[case] text: &str, #[case] left: u64) {
    assert_eq!(plan(name, text).survey.count(), left);
}

#[rstest]
#[case(
    "BBGG=0,3",
    "Play BGBO. It cannot be the secret, but it leaves 4 codes at worst and 2.9 on average."
)]
#[case(
    "BBGG=1,0 BOPP=0,1 ORGY=1,2",
    "Play BPYG. It cannot be the secret, but whatever it scores, you will know the code."
)]
#[case("BBGG=0,4", "Play GGBB. It is the only code left.")]
fn a_plan_says_why(#[case] text: &str, #[case] words: &str) {
    assert_eq!(crate::describe(&plan("classic", text)), words);
}

#[test]
fn a_winning_row_ends_the_advice() {
    assert_eq!(
        advise("classic", "BBBB=4,0"),
        Advice::Solved(preset("classic").read_code("BBBB").unwrap())
    );
}

#[rstest]
#[case(
    "BBGG=0,0 BBBB=1,0 BOPR=0,0",
    "Row 2 may be mis-scored. Row 2, BBBB=1,0, could have been 0,0."
)]
#[case("BBGG=0,0 OOPP=0,0 RRYY=0,0", "Row 1, 2 or 3 may be mis-scored.")]
#[case("BBBB=0,0 BBBB=4,0", "Row 1 or 2 may be mis-scored.")]
#[case("BBBB=0,0 BBBB=1,0 BBBB=2,0", "No single row explains it")]
fn a_contradiction_names_its_suspects(#[case] text: &str, #[case] words: &str) {
    let Advice::Mend(diagnosis) = advise("classic", text) else {
        panic!("no code fits")
    };
    let said = Text::join(diagnosis.lines(&preset("classic")), " ").to_string();
    assert!(said.contains(words), "{said}");
}

#[rstest]
#[case("", "1,296 codes still fit.")]
#[case("RRRR=0,0 RGRR=1,0 BBBB=1,0", "48 codes still fit.")]
fn a_survey_says_how_many_codes_fit(#[case] text: &str, #[case] words: &str) {
    let classic = preset("classic");
    let survey = patient().survey(classic.rules(), &rows(&classic, text));
    assert_eq!(survey.unwrap().to_text().to_string(), words);
}

#[test]
fn with_no_time_the_guess_is_marked_as_the_best_of_a_sample() {
    let advice = Coach::with_patience(Duration::ZERO).advise(
        preset("super").rules(),
        &[],
        Strategy::Optimal,
    );
    assert!(matches!(
        advice,
        Ok(Advice::Play(Plan {
            basis: Basis::Sample,
            ..
        }))
    ));
}

#[test]
fn a_notebook_takes_rows_until_it_is_full() {
    let classic = preset("classic");
    let [first, second] = rows(&classic, "BBGG=0,3 BBBB=0,0 ")[..] else {
        panic!("two rows")
    };
    let notebook = Notebook::new(classic)
        .add(first)
        .unwrap()
        .add(second)
        .unwrap();

    assert_eq!(notebook.rows(), [first, second]);
    assert_eq!(
        (0..98).try_fold(notebook, |notebook, _| notebook.add(first)),
        Err(NoteError::Full)
    );
}

#[rstest]
#[case("BBBB=0,1")]
#[case("BBBG=0,3")]
fn feedback_that_its_guess_cannot_earn_is_refused(#[case] text: &str) {
    let classic = preset("classic");
    assert!(matches!(
        Notebook::check(&classic, rows(&classic, text)[0]),
        Err(NoteError::Impossible { .. })
    ));
}

#[test]
fn expected_size_stands_in_for_an_optimum_that_is_out_of_reach() {
    // These 78,125 codes are past the limit of `optimal`, so no clock decides that.
    let rules = mm_core::Rules::builder()
        .pegs(7)
        .colours(5)
        .build()
        .unwrap();
    let play = |strategy| match patient().advise(rules, &[], strategy) {
        Ok(Advice::Play(plan)) => (plan.basis, plan.guess),
        other => panic!("every code fits: {other:?}"),
    };
    let (basis, guess) = play(Strategy::ExpectedSize);
    assert_eq!(basis, Basis::Strategy);
    assert_eq!(play(Strategy::Optimal), (Basis::StandIn, guess));
}
