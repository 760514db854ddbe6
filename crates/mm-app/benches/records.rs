//! What the size of the database does to each command, as a whole process.

#[path = "support/process.rs"]
mod process;

use std::path::Path;

use mm_config::{BuiltIn, Registry};
use mm_core::{Dice, Row, Seed};
use mm_records::{Moves, Opponent, Outcome, Ranking, Record, Seat, SqliteStore, Store};
use process::{mastermind, median_of};

const DISTINCT: u32 = 500;
/// With no input, the first two end at their first prompt.
const COMMANDS: [&str; 6] = [
    "--player p0",
    "play --daily",
    "records stats",
    "records leaderboard",
    "records export",
    "records export --format csv",
];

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
        let (codes, length) = (variant.rules().codes(), 3 + dice.below(5));
        let secret = codes.draw(&mut dice);
        let misses = std::iter::repeat_with(|| codes.draw(&mut dice))
            .filter(|&guess| guess != secret)
            .take(length as usize);
        let moves = Moves::code(
            variant,
            misses
                .chain([secret])
                .map(|guess| Row::scored(secret, guess))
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
        (record.outcome, record.ranking, record.skill) = (Outcome::Won, Ranking::Ranked, Some(80));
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

fn main() {
    for games in [10_000, 100_000] {
        let home = tempfile::tempdir().expect("a temporary folder");
        fill(&home.path().join("records.db"), games);
        println!("{games} games");
        for command in COMMANDS {
            let run = median_of(9, mastermind(home.path(), command));
            assert!(!run.output.is_empty());
            println!("  {command:<30}{:>9.1?}{:>6.1} MB", run.time, run.megabytes);
        }
    }
}
