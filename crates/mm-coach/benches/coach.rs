//! How long advice takes, and how the computer fares on boards too large to list.

use std::time::{Duration, Instant};

use mm_coach::{Advice, Coach};
use mm_config::{BuiltIn, Registry};
use mm_core::{Dice, Row, Rules, Seed};
use mm_solver::Strategy;

const SECRETS: u64 = 100;

fn timed<T>(slowest: &mut Duration, work: impl FnOnce() -> T) -> T {
    let start = Instant::now();
    let result = work();
    *slowest = start.elapsed().max(*slowest);
    result
}

/// The slowest hint and advice over the first four rows of games of random guesses.
fn presets() {
    println!(
        "{:<16}{:>14}{:>16}",
        "preset", "slowest clue", "slowest advice"
    );
    for preset in BuiltIn.presets() {
        let (rules, mut dice) = (preset.variant.rules(), Dice::seeded(Seed(1)));
        let (mut clue, mut advice) = (Duration::ZERO, Duration::ZERO);
        for _ in 0..SECRETS {
            let secret = rules.codes().draw(&mut dice);
            let rows: Vec<Row> = (0..4)
                .map(|_| Row::scored(secret, rules.codes().draw(&mut dice)))
                .collect();
            for rows in (0..=rows.len()).map(|length| &rows[..length]) {
                timed(&mut clue, || Coach::default().clue(rules, rows))
                    .expect("a preset is listed");
                for &strategy in Strategy::ALL
                    .iter()
                    .filter(|&&strategy| strategy != Strategy::Optimal)
                {
                    timed(&mut advice, || {
                        Coach::default().advise(rules, rows, strategy)
                    })
                    .expect("a preset is listed");
                }
            }
        }
        println!("{:<16}{clue:>14.1?}{advice:>16.1?}", preset.name);
    }
}

/// Follows the advice against seeded secrets.
fn large(pegs: usize, colours: usize) {
    let rules = Rules::builder()
        .pegs(pegs)
        .colours(colours)
        .guesses(99)
        .build()
        .expect("legal rules");
    let (mut slowest, mut lengths) = (Duration::ZERO, Vec::new());
    for seed in 1..=SECRETS {
        let (secret, mut rows) = (
            rules.codes().draw(&mut Dice::seeded(Seed(seed))),
            Vec::new(),
        );
        while rows.len() < rules.guesses()
            && let Ok(Advice::Play(plan)) = timed(&mut slowest, || {
                Coach::default().advise(rules, &rows, Strategy::Knuth)
            })
        {
            rows.push(Row::scored(secret, plan.guess));
        }
        lengths.extend(rows.last().filter(|row| row.wins()).map(|_| rows.len()));
    }
    let (mean, worst) = (
        lengths.iter().sum::<usize>() as f64 / lengths.len() as f64,
        lengths.iter().max().unwrap_or(&0),
    );
    println!(
        "{pegs}x{colours}: broke {} of {SECRETS}, in {mean:.2} guesses on average and {worst} at worst; slowest advice {slowest:.1?}",
        lengths.len()
    );
}

fn main() {
    presets();
    large(8, 12);
    large(10, 26);
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    if let Some(peak) = status.lines().find_map(|line| line.strip_prefix("VmHWM:")) {
        println!("peak memory: {}", peak.trim());
    }
}
