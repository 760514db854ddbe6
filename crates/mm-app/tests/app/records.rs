use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout};

use serde_json::json;

use crate::{Home, Run};

/// A game that is kept waiting for more input.
struct Open(Child, BufReader<ChildStdout>);

impl Open {
    fn new(home: &Home, arguments: &str) -> Self {
        let mut child = home.command(arguments).spawn().unwrap();
        let out = BufReader::new(child.stdout.take().unwrap());
        Self(child, out)
    }

    fn until(mut self, input: &str, phrase: &str) -> Self {
        self.0
            .stdin
            .as_mut()
            .unwrap()
            .write_all(input.as_bytes())
            .unwrap();
        assert!(
            (&mut self.1)
                .lines()
                .any(|line| line.unwrap().contains(phrase)),
            "no {phrase:?}"
        );
        self
    }
}

#[test]
fn a_killed_game_resumes_with_every_row_that_was_seen() {
    let home = Home::new();
    let mut game = Open::new(&home, "play --secret YRBY --player Ada")
        .until("oooo\nyyyr\n", "1 black, 2 white");
    game.0.kill().unwrap();
    game.0.wait().unwrap();

    let record = &home.json("records --player ADA show 1 --json");
    assert_eq!(
        (&record["outcome"], &record["secret"], &record["moves"]),
        (&json!("unfinished"), &json!(null), &json!(["OOOO", "YYYR"]))
    );
    home.run("review 1", "").fails(2, "unfinished");
    home.run("resume", "")
        .fails(1, "tester has no unfinished game");
    home.run("resume --player ada", "yrby\n")
        .says("1 black, 2 white")
        .says("You win in 3 guesses");
    assert_eq!(
        home.json("review --player Ada --json")["moves"]
            .as_array()
            .unwrap()
            .len(),
        3
    );
}

#[test]
fn the_slower_of_two_windows_is_told() {
    let home = Home::new();
    home.run("play --secret YRBY", "oooo\n").says("no pegs");
    let Open(slow, _out) = Open::new(&home, "resume").until("", "11 guesses left");
    home.run("resume", "bbbb\n").says("1 black");
    Run::of(slow, "gggg\n").fails(1, "another window");
    assert_eq!(
        home.json("records export")[0]["moves"],
        json!(["OOOO", "BBBB"])
    );
}

#[test]
fn several_copies_may_start_at_once_on_first_use() {
    let home = Home::new();
    std::thread::scope(|scope| {
        for _ in 0..8 {
            scope.spawn(|| {
                assert_eq!(
                    home.run("play --secret YRBY", "oooo\nyrby\n")
                        .says("You win")
                        .err,
                    ""
                )
            });
        }
    });
    assert_eq!(home.json("records stats --json")[0]["won"], 8);
}

#[test]
fn a_damaged_database_is_warned_of_once_and_left_alone() {
    let home = Home::new();
    fs::write(home.file("records.db"), "not a database ".repeat(99)).unwrap();
    let run = home.run("play --secret YRBY", "oooo\nyrby\ny\nbbbb\n");
    assert_eq!(
        (
            run.says("You win").err.lines().count(),
            run.err.contains("records.db is damaged")
        ),
        (1, true)
    );
    home.run("records", "").fails(2, "records.db");
    assert_eq!(
        fs::read_to_string(home.file("records.db")).unwrap(),
        "not a database ".repeat(99)
    );
}

#[cfg(unix)]
#[test]
fn when_no_more_can_be_written_play_goes_on_and_earlier_records_are_whole() {
    let home = Home::new();
    home.run("play --secret YRBY", "yrby\n").says("You win");
    let mut limited = home.prepare(std::process::Command::new("sh"));
    limited.args([
        "-c",
        "ulimit -f 8; exec \"$0\" play --secret YRBY",
        crate::BINARY,
    ]);
    let run = Run::of(limited.spawn().unwrap(), "oooo\nyrby\n");
    assert!(
        run.says("You win")
            .says("Not saved")
            .err
            .contains("records.db")
    );
    assert_eq!(home.json("records export").as_array().unwrap().len(), 1);
}

#[test]
fn a_home_that_cannot_be_made_still_lets_a_person_play() {
    let home = Home::new();
    fs::write(home.file("a file"), "").unwrap();
    let child = home
        .command("play --secret YRBY")
        .env("MASTERMIND_HOME", home.file("a file/below"))
        .spawn()
        .unwrap();
    assert!(
        Run::of(child, "yrby\n")
            .says("You win")
            .err
            .contains("unsaved")
    );
}

#[test]
fn no_save_and_two_computers_write_nothing() {
    let home = Home::new();
    home.run("play --no-save --secret YRBY", "yrby\nn\n")
        .says("1 record will be deleted");
    home.run("tictactoe --x random --o greedy --games 20", "")
        .says("Tally");
    home.run("play", "hint\nquit\ny\n").says("You gave up");
    assert_eq!(fs::read_dir(home.file("")).unwrap().count(), 0);
}

#[test]
fn clearing_takes_only_what_the_filters_match_and_asks_first() {
    let home = Home::new();
    home.run("play --secret YRBY", "yrby\n").says("Game 1");
    home.run("play --rules bulls-and-cows --secret 1234", "1234\n")
        .says("Game 2");
    home.run("records clear --game baseball", "n\n")
        .says("Deleted 0");
    home.run("records clear --game baseball", "y\n")
        .says("Deleted 1 record");
    home.run("records clear --all --yes", "")
        .says("Deleted 1 record");
    home.run("play --secret YRBY", "yrby\n").says("Game 3");
}

#[test]
fn a_date_may_follow_daily_as_a_word_of_its_own() {
    (Home::new().run("play --daily 2026-03-29 --guesses 1", "bbbb\n")).says("2026-03-29 X/1");
}

#[test]
fn the_farewell_gives_the_command_that_resumes_the_game() {
    let home = Home::new();
    let resume = r#"resume --player="O'Neil""#;
    home.run(r#"play --secret YRBY --player "O'Neil""#, "bbgg\n")
        .says("O'Neil's last unfinished game is saved: game 1")
        .says(&format!("To go on: mastermind {resume}\n"));
    home.run(resume, "yrby\n").says("You win");
}

#[test]
fn a_dated_daily_code_is_the_same_in_any_time_zone() {
    let secret = |zone: &str| {
        let home = Home::new();
        Run::of(
            home.command("play --daily=2026-03-29 --guesses 1")
                .env("TZ", zone)
                .spawn()
                .unwrap(),
            "bbbb\n",
        )
        .says("2026-03-29 X/1");
        home.json("records export")[0]["secret"]
            .as_str()
            .unwrap()
            .to_owned()
    };
    assert_eq!(secret("AAA-14"), secret("BBB11"));
}
