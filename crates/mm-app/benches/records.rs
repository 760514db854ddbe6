//! What the size of the database does to each command, as a whole process.

#[path = "support/process.rs"]
mod process;

use std::io::{Read, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use mm_config::{BuiltIn, Registry};
use mm_core::{Dice, Seed};
use mm_records::{Moves, Opponent, Outcome, Ranking, Record, Seat, SqliteStore, Store};
use process::{mastermind, median_of};

const DISTINCT: u32 = 500;
/// Each wait of a player: its name, the arguments, the input, and the text that ends it.
const WAITS: [(&str, &str, &str, &str); 3] = [
    ("to the menu's prompt", "--player p0", "", "Choose:"),
    ("to the daily code's prompt", "play --daily", "", "Guess 1:"),
    (
        "to the first feedback",
        "play --secret YRBY",
        "oooo
",
        "no pegs",
    ),
];
const COMMANDS: [&str; 4] = [
    "records stats",
    "records leaderboard",
    "records export",
    "records export --format csv",
];
const RUNS: usize = 9;

/// Saves some games of 20 players under every preset, and copies them up to `games`.
fn fill(path: &Path, games: u32) {
    let (store, presets, mut dice) = (
        SqliteStore::at(path),
        BuiltIn.presets(),
        Dice::seeded(Seed(1)),
    );
    for _ in 0..DISTINCT {
        let variant = dice
            .pick(presets.iter())
            .expect("there are presets")
            .variant
            .clone();
        let rules = variant.rules();
        let (codes, length) = (rules.codes(), 3 + dice.below(5));
        let secret = codes.draw(&mut dice);
        let misses = std::iter::repeat_with(|| codes.draw(&mut dice))
            .filter(|&guess| guess != secret)
            .take(length as usize);
        let moves = Moves::code(
            variant,
            misses
                .chain([secret])
                .map(|guess| rules.row(secret, guess))
                .collect(),
            Some(secret),
        );
        let player = format!("p{}", dice.below(20)).parse().expect("a name");
        let mut record = Record::new(
            player,
            jiff::Timestamp::now(),
            Seat::Breaker,
            Opponent::new("random"),
            moves,
        );
        // No game is judged, as just after an upgrade.
        (record.outcome, record.ranking) = (Outcome::Won, Ranking::Ranked);
        store.insert(&record).expect("the store is writable");
    }
    let columns = "player, player_key, game, variant, seat, opponent, outcome, length, hints, ranked, daily, skill, started, secret, board, moves";
    let copy = format!(
        "INSERT INTO games (revision, {columns}) SELECT revision + ?1, {columns} FROM games WHERE id <= {DISTINCT}"
    );
    let database = rusqlite::Connection::open(path).expect("the store opens");
    for copied in (DISTINCT..games).step_by(DISTINCT as usize) {
        database.execute(&copy, [copied]).expect("games copy");
    }
}

fn time_until(mut command: Command, input: &str, text: &str) -> Duration {
    let start = Instant::now();
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .expect("the binary is built");
    let (mut keys, mut out) = child
        .stdin
        .take()
        .zip(child.stdout.take())
        .expect("both are piped");
    keys.write_all(input.as_bytes())
        .expect("a pipe takes a line");
    let (mut seen, mut chunk) = (Vec::new(), [0; 4096]);
    while !String::from_utf8_lossy(&seen).contains(text) {
        let length = out.read(&mut chunk).expect("a pipe reads");
        assert!(length > 0, "{text} never came");
        seen.extend(&chunk[..length]);
    }
    let time = start.elapsed();
    drop(keys);
    child.wait().expect("a child can be waited for");
    time
}

fn main() {
    for games in [10_000, 100_000] {
        let home = tempfile::tempdir().expect("a temporary folder");
        fill(&home.path().join("records.db"), games);
        println!("{games} games");
        let mut imports = [(); 3].map(|()| {
            let fresh = tempfile::tempdir().expect("a temporary folder");
            let mut command = mastermind(fresh.path(), "records import");
            command.arg(home.path().join("records.db"));
            time_until(command, "", "Imported")
        });
        imports.sort();
        println!("  {:<30}{:>9.1?}", "records import", imports[1]);
        for (name, arguments, input, text) in WAITS {
            let mut times =
                [(); RUNS].map(|()| time_until(mastermind(home.path(), arguments), input, text));
            times.sort();
            println!("  {name:<30}{:>9.1?}", times[RUNS / 2]);
        }
        for command in COMMANDS {
            let run = median_of(RUNS, mastermind(home.path(), command));
            assert!(!run.output.is_empty());
            println!("  {command:<30}{:>9.1?}{:>6.1} MB", run.time, run.megabytes);
        }
    }
}
