//! An argument is a proof that a person would write.

use std::collections::HashSet;

use mm_config::Variant;
use mm_core::Row;
use mm_tutor::{Explanation, Fact, Findings, Hint, Line};
use rstest::rstest;

use crate::hints::{hint, position};
use crate::{preset, rows};

/// What Why gives, again and again, until nothing more follows.
fn every_hint(variant: &Variant, rows: &[Row]) -> Vec<Hint> {
    let nothing = Findings::new(variant.rules());
    let first = hint(variant, rows, nothing, nothing);
    let next = |last: &Hint| {
        hint(
            variant,
            rows,
            last.lines.last()?.findings.and(last.summary.findings),
            nothing,
        )
    };
    std::iter::successors(first, next).collect()
}

fn texts(lines: &[Line]) -> Vec<String> {
    lines.iter().map(|line| line.text.to_string()).collect()
}

/// The numbers that `text` gives in brackets after `word`, as in "(lines 1 and 3, supposed)".
fn references(text: &str, word: &str) -> Vec<usize> {
    let opening = format!("({word}");
    let brackets = text.split(&opening).skip(1);
    let numbers = brackets.flat_map(|rest| rest.split(')').next().unwrap().split([' ', ',']));
    numbers.filter_map(|number| number.parse().ok()).collect()
}

#[rstest]
#[case("classic", 48)]
#[case("baseball", 12)]
#[case("junior", 12)]
fn an_argument_is_short_repeats_nothing_and_uses_every_line(
    #[case] name: &str,
    #[case] positions: u64,
) {
    let variant = preset(name);
    for hint in (0..positions).flat_map(|seed| every_hint(&variant, &position(&variant, seed))) {
        let lines = texts(&hint.lines);
        assert!(lines.len() < 12, "{lines:#?}");
        assert_eq!(
            lines.iter().collect::<HashSet<_>>().len(),
            lines.len(),
            "{lines:#?}"
        );
        for (index, (line, text)) in hint.lines.iter().zip(&lines).enumerate() {
            assert!(
                references(text, "line").iter().all(|&it| it <= index),
                "{lines:#?}"
            );
            let is_a_frame = text.starts_with("Suppose") || text.starts_with("That cannot be");
            assert!(
                is_a_frame || !line.rows.is_empty() || text.contains('('),
                "no grounds: {lines:#?}"
            );
            // The last line of a supposition is its clash, or one of its cases.
            let is_an_end = index + 1 == lines.len() || (line.is_supposed && !text.contains("So "));
            let is_used = lines
                .iter()
                .any(|later| references(later, "line").contains(&(index + 1)));
            assert!(
                is_an_end || is_used,
                "line {} is idle: {lines:#?}",
                index + 1
            );
        }
    }
}

#[test]
fn a_step_that_only_limits_a_count_is_used_or_makes_it_exact() {
    let classic = preset("classic");
    for seed in 0..150 {
        let explanation = Explanation::of(&classic, &position(&classic, seed));
        let steps = explanation.steps();
        for (index, step) in steps.iter().enumerate() {
            let text = step.text().to_string();
            assert!(
                step.lines.len() < 12 && references(&text, "step").iter().all(|&it| it <= index),
                "{text}"
            );
            let last = step.lines.last().unwrap().text.to_string();
            let is_open = |fact: &Fact| matches!(*fact, Fact::Count { min, max, .. } if min < max);
            if step.facts.iter().all(is_open)
                && last
                    .rsplit_once("o there ")
                    .is_some_and(|it| it.1.contains("at most"))
            {
                let is_used = steps
                    .iter()
                    .any(|later| later.uses.iter().any(|it| it.index() == index));
                assert!(is_used, "seed {seed}: {text}");
            }
        }
    }
}

#[rstest]
#[case("classic", "BBBB=0,0 OGRY=1,1 YPPG=0,1", "There is no Blue.")]
#[case("junior", "BGOP=--W-", "There is no Blue, Green or Purple.")]
#[case(
    "classic",
    "BGOP=0,1",
    "These are all ruled out: Blue in place 1, Green in place 2, Orange in place 3, Purple in place 4."
)]
fn all_that_a_row_shows_is_said_at_once(
    #[case] name: &str,
    #[case] text: &str,
    #[case] words: &str,
) {
    let variant = preset(name);
    let hints = every_hint(&variant, &rows(&variant, text));
    assert_eq!(hints[0].conclusion.to_string(), words);
}

#[test]
fn why_again_and_again_repeats_no_line() {
    let classic = preset("classic");
    let hints = every_hint(&classic, &rows(&classic, "BGOP=0,1 RYBG=2,0 OORY=1,1"));
    let lines: Vec<String> = hints.iter().flat_map(|hint| texts(&hint.lines)).collect();
    assert_eq!(
        lines.iter().collect::<HashSet<_>>().len(),
        lines.len(),
        "{lines:#?}"
    );
    assert_eq!(
        lines
            .iter()
            .filter(|line| line.contains("Row 1 has no black"))
            .count(),
        1
    );
    assert!(
        hints
            .last()
            .unwrap()
            .lines
            .last()
            .unwrap()
            .findings
            .code()
            .is_some()
    );
}
