//! Records that are backed up, carried, damaged and migrated.

use std::fs;
use std::io::Write;
use std::time::Duration;

use rstest::rstest;

use crate::Home;

#[test]
fn records_are_carried_to_another_home_once() {
    let (home, other) = (Home::new(), Home::new());
    home.run("play --secret BBBB", "bbbb\n");
    home.run("play --maker devious", "bbbb\n");
    home.run("play --maker human --breaker knuth", "0\n");
    home.run("tictactoe --o perfect", "5\n");
    home.run("puzzle", "quit\ny\n");
    home.run("records backup copy.db", "")
        .says("copied to copy.db");
    assert_eq!(home.run("records backup copy.db", "").code, Some(2));
    fs::copy(home.file("copy.db"), other.file("copy.db")).unwrap();
    other
        .run("records import copy.db", "")
        .says("Imported 4 records, 1 attempt");
    other
        .run("records import copy.db", "")
        .says("Imported 0 records.");
    assert_eq!(other.json("records export"), home.json("records export"));
    assert_eq!(other.run("records import nothing.db", "").code, Some(2));
    fs::write(other.file("games.json"), home.run("records export", "").out).unwrap();
    assert!(
        other
            .run("records import games.json", "")
            .err
            .contains("an export cannot be imported")
    );
}

#[test]
fn a_spreadsheet_gets_its_zeros_and_accents() {
    let home = Home::new();
    home.run(
        "play --rules bulls-and-cows --secret 0123 --player 007",
        "0123\n",
    );
    let sheet = home.run("records export --format spreadsheet", "").out;
    assert!(
        sheet.starts_with("\u{feff}id,") && sheet.contains(r#","=""007""","#),
        "{sheet}"
    );
    assert!(sheet.contains(r#","=""0123""","=""0123""","#), "{sheet}");
    home.run("records export --format csv", "")
        .says(",0123,0123,");
}

/// Kills a game in its first save, and says whether that left a journal to roll back.
fn kill_in_the_migration(home: &Home) -> bool {
    // While this reads, the migration can begin but cannot be committed.
    let reader = rusqlite::Connection::open(home.file("records.db")).unwrap();
    reader
        .execute_batch("BEGIN; SELECT count(*) FROM games")
        .unwrap();
    let mut child = home.command("play --secret BBBB").spawn().unwrap();
    child.stdin.take().unwrap().write_all(b"gggg\n").unwrap();
    let journal = home.file("records.db-journal");
    while !journal.exists() && child.try_wait().unwrap().is_none() {
        std::thread::sleep(Duration::from_millis(1));
    }
    child.kill().unwrap();
    child.wait().unwrap();
    journal.exists()
}

#[rstest]
#[case(include_bytes!("../../../mm-records/tests/data/format-1.db"))]
#[case(include_bytes!("../../../mm-records/tests/data/format-2-played.db"))]
fn a_kill_in_the_middle_of_the_migration_leaves_every_game(#[case] sample: &[u8]) {
    let home = Home::new();
    fs::write(home.file("records.db"), sample).unwrap();
    let before = home.json("records export");
    // The game rolls back between its two tries at the lock, and a kill may fall just there.
    assert!((0..5).any(|_| kill_in_the_migration(&home)));
    assert_eq!(home.json("records export"), before);
    assert_eq!(home.run("play --secret BBBB", "bbbb\n").err, "");
}

#[test]
fn statistics_leave_an_older_file_as_it_is() {
    let home = Home::new();
    let path = home.file("records.db");
    std::fs::write(
        &path,
        include_bytes!("../../../mm-records/tests/data/format-1.db"),
    )
    .unwrap();
    let honest = "UPDATE games SET ranked = 1, hints = 0 WHERE seat = 'breaker'";
    rusqlite::Connection::open(&path)
        .unwrap()
        .execute_batch(honest)
        .unwrap();
    let before = std::fs::read(&path).unwrap();
    home.run("records stats", "")
        .says("Still to be judged")
        .says("records judge");
    assert_eq!(std::fs::read(&path).unwrap(), before);
}

#[cfg(unix)]
#[test]
fn a_backup_that_runs_out_of_room_names_the_copy() {
    let home = Home::new();
    home.run("play --secret RRRR", "RRRR\n");
    let mut command = home.prepare(std::process::Command::new("sh"));
    command.args([
        "-c",
        "ulimit -f 8; exec \"$0\" records backup copy.db",
        crate::BINARY,
    ]);
    let run = crate::Run::of(command.spawn().unwrap(), "");
    run.fails(2, "copy.db cannot be written");
    assert!(!run.err.contains("records.db") && !home.file("copy.db").exists());
}

#[test]
fn clearing_everything_takes_a_hidden_secret_too() {
    let home = Home::new();
    home.run("play --maker human", "RRRR\n");
    home.run("records clear --all --yes", "").says("Deleted");
    home.run("resume", "").fails(1, "no unfinished game");
}
