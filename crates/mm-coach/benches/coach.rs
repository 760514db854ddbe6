//! How long hints and reviews take, and how the computer fares on boards too large to list.

use std::time::{Duration, Instant};

use mm_coach::{Advice, Adviser, Coach, Review};
use mm_config::{BuiltIn, Registry};
use mm_core::{Code, Dice, Row, Rules, Seed};
use mm_solver::Strategy;

const GAMES: u64 = 30;

fn timed<T>(slowest: &mut Duration, work: impl FnOnce() -> T) -> T {
    let start = Instant::now();
    let result = work();
    *slowest = start.elapsed().max(*slowest);
    result
}

/// A seeded game. By turns its player draws any legal code for two guesses, draws only codes that
/// fit, or opens with the least varied codes.
fn game(rules: Rules, seed: u64) -> Vec<Row> {
    let mut dice = Dice::seeded(Seed(seed));
    let (secret, mut rows) = (rules.codes().draw(&mut dice), Vec::<Row>::new());
    while rows.len() < rules.guesses() && !rows.last().is_some_and(|row| row.wins()) {
        let fitting = |dice: &mut Dice| {
            let survey = Coach::default().survey(rules, &rows).ok()?;
            dice.pick(survey.codes().iter().copied())
        };
        let guess: Option<Code> = match (seed % 3, rows.len()) {
            (0, ..2) => Some(rules.codes().draw(&mut dice)),
            (2, 0) => rules.codes().get(0),
            (2, 1) => rules.codes().get(rules.codes().count() - 1),
            _ => fitting(&mut dice),
        };
        rows.push(rules.row(secret, guess.unwrap_or(secret)));
    }
    rows
}

/// Ponders each game as it is played, and then asks for each hint and the review.
fn pondered(name: &str, rules: Rules) {
    let ([mut slice, mut hint, mut whole], mut slices, mut unproven) = ([Duration::ZERO; 3], 0, 0);
    for seed in 0..GAMES / 5 {
        let (coach, rows) = (Coach::default(), game(rules, seed));
        for earlier in (0..rows.len()).map(|length| &rows[..length]) {
            coach.ponder(rules, earlier);
            while timed(&mut slice, || coach.ponder_on()) {
                slices += 1;
            }
            timed(&mut hint, || coach.ask(Adviser::Best, rules, earlier))
                .expect("a hint ends in time");
        }
        unproven += review(&coach, &mut whole, rules, &rows)
            .moves
            .iter()
            .filter(|played| !played.is_proven())
            .count();
    }
    println!(
        "{name}, pondered: hint {hint:.1?}, review {whole:.1?}, {unproven} moves unproven, {slices} slices of up to {slice:.1?}"
    );
}

fn review(coach: &Coach, slowest: &mut Duration, rules: Rules, rows: &[Row]) -> Review {
    timed(slowest, || coach.review(rules, rows)).expect("a review ends in time")
}

/// The slowest hint before any row of `games` seeded games, and their slowest review.
fn coaching(name: &str, rules: Rules, games: u64) {
    let [mut survey, mut hint, mut assist, mut whole] = [Duration::ZERO; 4];
    let (mut moves, mut proven) = (0, 0);
    for seed in 0..games {
        let (coach, rows) = (Coach::default(), game(rules, seed));
        // The opening is the same in every game.
        for earlier in (usize::from(seed > 0)..rows.len()).map(|length| &rows[..length]) {
            timed(&mut survey, || coach.survey(rules, earlier)).expect("a survey ends in time");
            // A new coach has an empty cache, so that the hint is timed from nothing.
            let coach = Coach::default();
            timed(&mut hint, || coach.ask(Adviser::Best, rules, earlier))
                .expect("a hint ends in time");
            timed(&mut assist, || coach.ask(Adviser::Usual, rules, earlier))
                .expect("advice ends in time");
        }
        let review = review(&Coach::default(), &mut whole, rules, &rows);
        moves += review.moves.len();
        proven += review
            .moves
            .iter()
            .filter(|played| played.is_proven())
            .count();
    }
    println!(
        "{name:<16}{survey:>10.1?}{assist:>10.1?}{hint:>10.1?}{whole:>10.1?}{proven:>7} of {moves}"
    );
}

/// Reviews 99 rows that each tell as little as they can: one colour, with one peg changed.
fn longest_review(name: &str, rules: Rules) {
    let secret = (rules.codes().get(rules.codes().count() - 1)).expect("there is a last code");
    let guesses = rules.codes().iter().take(rules.guesses());
    let rows: Vec<Row> = guesses.map(|guess| rules.row(secret, guess)).collect();
    let mut time = Duration::ZERO;
    let moves = review(&Coach::default(), &mut time, rules, &rows)
        .moves
        .len();
    println!("{name}: a review of {moves} rows takes {time:.1?}");
}

/// Follows the advice against seeded secrets.
fn breaking(name: &str, rules: Rules) {
    let (mut slowest, mut lengths) = (Duration::ZERO, Vec::new());
    for seed in 1..=GAMES {
        let secret = rules.codes().draw(&mut Dice::seeded(Seed(seed)));
        let mut rows = Vec::new();
        while rows.len() < rules.guesses()
            && let Ok(Advice::Play(plan)) = timed(&mut slowest, || {
                Coach::default().advise(rules, &rows, Strategy::Knuth)
            })
        {
            rows.push(rules.row(secret, plan.guess));
        }
        lengths.extend(rows.last().filter(|row| row.wins()).map(|_| rows.len()));
    }
    let mean = lengths.iter().sum::<usize>() as f64 / lengths.len() as f64;
    let par = Coach::default()
        .review(rules, &[])
        .expect("par is found in time")
        .par;
    println!(
        "{name}: broke {} of {GAMES} in {mean:.2} guesses on average (par {par}); slowest advice {slowest:.1?}",
        lengths.len()
    );
}

fn board(pegs: usize, colours: usize) -> (String, Rules) {
    let rules = Rules::builder().pegs(pegs).colours(colours).guesses(99);
    (
        format!("{pegs}x{colours}"),
        rules.build().expect("legal rules"),
    )
}

fn print_peak_memory() {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    if let Some(peak) = status.lines().find_map(|line| line.strip_prefix("VmHWM:")) {
        println!("peak memory so far: {}", peak.trim());
    }
}

fn main() {
    println!(
        "{:<16}{:>10}{:>10}{:>10}{:>10}{:>14}",
        "slowest", "survey", "assist", "hint", "review", "moves proven"
    );
    for preset in BuiltIn.presets() {
        coaching(&preset.name, preset.variant.rules(), GAMES);
        if ["eight-colour", "bulls-and-cows"].contains(&&*preset.name) {
            pondered(&preset.name, preset.variant.rules());
        }
    }
    print_peak_memory();
    for (name, rules) in [board(6, 8), board(8, 5), board(8, 12), board(10, 26)] {
        coaching(&name, rules, 3);
    }
    for (name, rules) in [board(5, 8), board(4, 26), board(10, 26)] {
        longest_review(&name, rules);
    }
    for (name, rules) in [board(8, 12), board(10, 26)] {
        breaking(&name, rules);
    }
    print_peak_memory();
}
