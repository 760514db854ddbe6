use std::time::{Duration, Instant};

use mm_candidates::Survey;
use mm_config::Variant;
use mm_core::{Code, Dice, Row, Seed};
use mm_tutor::{Findings, Hint, Hinter};
use mm_words::Text;
use rstest::rstest;

use crate::{fitting, preset, rows};

pub(crate) fn hint(
    variant: &Variant,
    rows: &[Row],
    told: Findings,
    notes: Findings,
) -> Option<Hint> {
    let survey = Survey::of(
        variant.rules(),
        rows,
        Instant::now() + Duration::from_secs(600),
    )
    .unwrap();
    Hinter::new(variant, rows, &survey)
        .after(told)
        .beyond(notes)
        .find()
}

fn first_hint(variant: &Variant, rows: &[Row]) -> Option<Hint> {
    let nothing = Findings::new(variant.rules());
    hint(variant, rows, nothing, nothing)
}

pub(crate) fn position(variant: &Variant, seed: u64) -> Vec<Row> {
    let (codes, mut dice) = (variant.rules().codes(), Dice::seeded(Seed(seed)));
    let secret = codes.draw(&mut dice);
    (0..=seed % 4)
        .map(|_| variant.rules().row(secret, codes.draw(&mut dice)))
        .collect()
}

fn words(text: &Text) -> usize {
    text.to_string().split_whitespace().count()
}

fn admits(findings: Findings, variant: &Variant, code: Code) -> bool {
    let count = |colour| code.pegs().iter().filter(|&&peg| peg == colour).count();
    findings
        .grid()
        .iter()
        .zip(code.pegs())
        .all(|(colours, peg)| colours.contains(peg))
        && (variant.rules().palette()).all(|colour| count(colour) >= findings.least(colour).into())
}

#[rstest]
#[case("classic", 60)]
#[case("baseball", 30)]
#[case("super", 6)]
#[case("junior", 20)]
fn every_hint_is_true_short_and_new(#[case] name: &str, #[case] positions: u64) {
    let variant = preset(name);
    let nothing = Findings::new(variant.rules());
    for seed in 0..positions {
        let (rows, mut told) = (position(&variant, seed), nothing);
        let codes = fitting(&variant, &rows);
        for _ in 0..4 {
            let Some(hint) = hint(&variant, &rows, told, nothing) else {
                break;
            };
            // The game adds the count of the codes, in up to eight words.
            assert!(words(&hint.summary.text) <= 32, "{}", hint.summary.text);
            assert_ne!(hint.summary.findings, told, "{}", hint.summary.text);
            for line in hint.lines.iter().chain([&hint.summary]) {
                let is_true = codes
                    .iter()
                    .all(|&code| admits(line.findings, &variant, code));
                assert!(line.is_supposed || is_true, "seed {seed}: {}", line.text);
            }

            told = hint.summary.findings;
        }
    }
}

#[test]
fn nine_arguments_in_ten_have_at_most_four_lines() {
    let classic = preset("classic");
    let hints: Vec<Hint> = (0..100)
        .filter_map(|seed| first_hint(&classic, &position(&classic, seed)))
        .collect();
    let short = hints.iter().filter(|hint| hint.lines.len() <= 4).count();
    assert!(
        hints.len() > 80 && 10 * short >= 9 * hints.len(),
        "{short} of {}",
        hints.len()
    );
}

#[test]
fn a_hint_follows_from_the_rows_that_it_cites() {
    let classic = preset("classic");
    for rows in (0..60).map(|seed| position(&classic, seed)) {
        let Some(Hint { summary, .. }) =
            first_hint(&classic, &rows).filter(|it| !it.summary.rows.is_empty())
        else {
            continue;
        };
        let cited: Vec<Row> = summary.rows.iter().map(|row| rows[row.index()]).collect();
        assert!(fitting(&classic, &cited).into_iter().all(|code| admits(
            summary.findings,
            &classic,
            code
        )));
    }
}

#[test]
fn two_rows_that_find_every_peg_rule_out_the_rest() {
    let classic = preset("classic");
    let Hint {
        conclusion,
        summary,
        ..
    } = first_hint(&classic, &rows(&classic, "BBGG=1,0 OOPP=2,0 BBRY=2,0")).unwrap();
    assert_eq!(conclusion.to_string(), "There is no Green.");
    assert_eq!(Text::all_of(&summary.rows).to_string(), "2 and 3");
}

#[rstest]
fn a_bound_that_changes_nobodys_play_is_no_hint(#[values("OPYB=1,0", "OPYB=0,1")] row: &str) {
    let classic = preset("classic");
    let said = first_hint(&classic, &rows(&classic, row)).map(|hint| hint.conclusion.to_string());
    assert!(
        said.as_ref()
            .is_none_or(|said| !said.contains("at most three")),
        "{said:?}"
    );
}

#[test]
fn a_right_note_is_skipped_and_a_wrong_one_is_not_believed() {
    let classic = preset("classic");
    let (rows, nothing) = (
        rows(&classic, "BBGG=1,0 OOPP=2,0 BBRY=2,0"),
        Findings::new(classic.rules()),
    );
    let without = |symbol| nothing.without(classic.palette().peg(symbol).unwrap());
    let said = |notes| {
        hint(&classic, &rows, nothing, notes)
            .unwrap()
            .conclusion
            .to_string()
    };
    assert!(!said(without('G')).contains("no Green"));
    assert_eq!(said(without('B')), "There is no Green.");
}

#[test]
fn findings_are_read_back_as_they_are_spelt() {
    let classic = preset("classic");
    for hint in (0..20).filter_map(|seed| first_hint(&classic, &position(&classic, seed))) {
        let findings = hint.summary.findings;
        assert_eq!(
            Findings::from_spelling(classic.rules(), &findings.spelling()),
            findings
        );
    }
    assert!(Findings::from_spelling(classic.rules(), "9m0.0i7.é.1é2.").is_empty());
}
