//! The solver as a whole process: against `mmstrat` if that is on the PATH, at each vector level,
//! on growing boards, and on every known result.

#[path = "../tests/support/known.rs"]
mod known;
#[path = "support/process.rs"]
mod process;

use std::path::Path;
use std::process::Command;

use known::Known;
use mm_solver::VectorLevel;
use process::{Measured, mastermind, measure, median, median_of};

/// Each race: our options, the peer's, and the rounds to run.
const RACES: [(&str, &str, usize); 5] = [
    (
        "--pegs 5 --colours 8 --strategy most-parts",
        "-r p5c8r -s parts",
        9,
    ),
    (
        "--pegs 5 --colours 8 --strategy expected-size",
        "-r p5c8r -s minavg",
        9,
    ),
    ("--colours 7 --strategy optimal", "-r p4c7r -s optimal", 3),
    (
        "--pegs 6 --colours 7 --strategy most-parts",
        "-r p6c7r -s parts",
        1,
    ),
    (
        "--pegs 6 --colours 7 --strategy expected-size",
        "-r p6c7r -s minavg",
        1,
    ),
];

fn total(run: &Measured) -> String {
    serde_json::from_str::<serde_json::Value>(&run.output).expect("solve prints JSON")["total"]
        .to_string()
}

fn solve(home: &Path, options: &str) -> Command {
    mastermind(home, &format!("solve --json --threads 2 {options}"))
}

/// The two take turns, so that a noisy machine weighs on both alike.
fn race(home: &Path, (options, theirs, rounds): (&str, &str, usize)) {
    let (mut ours, mut peers) = (Vec::new(), Vec::new());
    for _ in 0..rounds {
        ours.extend(measure(&mut solve(home, options)));
        peers.extend(measure(
            Command::new("mmstrat")
                .args(["-S", "-q", "-mt", "2"])
                .args(theirs.split(' ')),
        ));
    }
    let ours = median(ours);
    print!(
        "{options:<48}{:>9.1?}{:>6.0} MB  total {}",
        ours.time,
        ours.megabytes,
        total(&ours)
    );
    if peers.is_empty() {
        return println!("  (no mmstrat on the PATH)");
    }
    let peer = median(peers);
    assert_eq!(
        peer.output.split(':').next(),
        Some(total(&ours).as_str()),
        "the totals differ"
    );
    println!(
        "  mmstrat {:.2?}, ratio {:.1}",
        peer.time,
        peer.time.div_duration_f64(ours.time)
    );
}

fn main() {
    let folder = tempfile::tempdir().expect("a temporary folder");
    let home = folder.path();
    println!("On two threads, medians");
    RACES.into_iter().for_each(|each| race(home, each));

    println!("\nThe same at each vector level");
    for level in VectorLevel::available() {
        let times = RACES.map(|(options, _, rounds)| {
            median_of(rounds, solve(home, &format!("{options} --vectors {level}"))).time
        });
        println!("{level:<8}{times:>9.1?}");
    }

    println!("\nKnuth's strategy as the board grows");
    for (pegs, colours) in [(4, 6), (4, 8), (5, 6), (5, 8), (6, 6), (6, 7), (6, 8)] {
        let run = median_of(
            3,
            solve(home, &format!("--pegs {pegs} --colours {colours}")),
        );
        println!(
            "{pegs}x{colours}{:>10.1?}{:>6.0} MB  total {}",
            run.time,
            run.megabytes,
            total(&run)
        );
    }

    println!("\nThe plain path");
    for options in [
        "--rules junior",
        "--feedback blacks",
        "--rules super --feedback places",
    ] {
        let run = median_of(1, solve(home, options));
        println!(
            "{options:<36}{:>9.1?}{:>6.0} MB total {}",
            run.time,
            run.megabytes,
            total(&run)
        );
    }

    println!("\nKnown results, each checked");
    for row in Known::all() {
        let run = median_of(1, solve(home, row.options));
        row.check(&run.output);
        println!(
            "{:<56}{:>9.1?}{:>6.0} MB{}",
            row.options,
            run.time,
            run.megabytes,
            if row.is_quick {
                ""
            } else {
                "  (not in the tests)"
            }
        );
    }
}
