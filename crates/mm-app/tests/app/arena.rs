//! The `arena` command. `mm-arena` has the tests of each foul.

use std::fs;

use rstest::rstest;
use serde_json::{Value, json};

use crate::Home;

fn with_tree(options: &str) -> Home {
    let home = Home::new();
    home.run(&format!("solve --tree tree.json {options}"), "")
        .says("Total");
    home
}

#[test]
fn a_tree_of_the_solver_has_the_solvers_figures_and_a_log() {
    let home = with_tree("");
    let printed = home
        .run("arena --tree tree.json --json --log games.jsonl", "")
        .out;
    let promised = r#"{"games":1296,"won":1296,"total":5801,"average":4.476,"worst":5,"histogram":[1,6,62,533,694],"par":4.340,"#;
    assert!(printed.starts_with(promised), "{printed}");
    let log = fs::read_to_string(home.file("games.jsonl")).unwrap();
    let games: Vec<Value> = log
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    assert_eq!(
        games
            .iter()
            .map(|game| game["moves"].as_array().unwrap().len())
            .sum::<usize>(),
        5801
    );
    let lucky = games.iter().find(|game| game["secret"] == "BBGG").unwrap();
    assert_eq!(
        (&lucky["won"], &lucky["feedback"]),
        (&json!(true), &json!([[4, 0]]))
    );
}

#[rstest]
#[case("")]
#[case("--rules lock --hard")]
#[case("--pegs 3 --colours 'Red, Black=K' --add-colour Émeraude --blanks")]
fn each_command_of_the_report_shows_the_loss(#[case] rules: &str) {
    let home = with_tree(&format!("--strategy simple {rules}"));
    let report = home.json(&format!("arena --tree tree.json --json {rules}"));
    let positions = report["costliest"].as_array().unwrap();
    assert!(!positions.is_empty());
    for position in positions {
        let command = position["command"]
            .as_str()
            .unwrap()
            .strip_prefix("mastermind ")
            .unwrap();
        let review = home.json(&format!("{command} --json"));
        assert_eq!(
            review["moves"].as_array().unwrap().last().unwrap()["lost"],
            position["lost"]
        );
    }
}

#[rstest]
#[case("arena", 2, "Give a bot")]
#[case("arena -- no-such-bot", 2, "There is no such program")]
#[case("arena -- 'python3 bot.py'", 2, "leave out the quotes")]
#[case("arena -- tree.json", 2, "name its interpreter first")]
#[case("arena --timeout nan -- bot", 2, "a number of seconds")]
#[case("arena --pegs 10 --colours 26 -- bot", 2, "Play a sample")]
#[case("arena --tree missing.json", 2, "missing.json cannot be read")]
#[case("arena --tree -", 2, "Standard input is not a strategy tree")]
#[case("arena --tree tree.json --log ./tree.json", 2, "would overwrite it")]
#[case("arena --tree tree.json --log no/log", 2, "no/log cannot be written")]
#[case(
    "arena --tree tree.json --rules super",
    1,
    "In game 1, move 1: The tree's guess \"BBGG\" is not legal."
)]
#[case(
    "arena --tree tree.json --hard",
    1,
    "in hard mode a guess must fit every row"
)]
#[case("arena --tree tree.json --colours 7", 1, "The tree has no answer")]
fn a_refusal_has_its_exit_code(#[case] command: &str, #[case] code: i32, #[case] said: &str) {
    with_tree("").run(command, "").fails(code, said);
}

#[test]
fn a_trees_huge_guess_is_refused_unread() {
    let tree = format!(r#"{{"guess":"{}"}}"#, "b".repeat(4 << 20));
    Home::new()
        .run("arena --tree -", tree)
        .fails(1, "far too long");
}

#[test]
fn a_tree_file_past_the_limit_is_refused_unread() {
    let home = Home::new();
    fs::File::create(home.file("big.json"))
        .unwrap()
        .set_len((256 << 20) + 1)
        .unwrap();
    home.run("arena --tree big.json", "")
        .fails(2, "larger than the limit of 256 MiB");
}

#[cfg(unix)]
mod processes {
    use std::io::{BufRead, BufReader, Read};
    use std::process::Command;

    use super::*;

    #[test]
    fn a_bot_is_sent_exactly_the_lines_of_the_protocol() {
        let bot = r#"while read -r line; do echo "$line" >&2; case $line in *over*) ;; *) echo BBGG;; esac; done"#;
        let run = Home::new().run(
            &format!("arena --games 1 --seed 1 --guesses 2 --json -- sh -c '{bot}'"),
            "",
        );
        let [game, feedback, over] = run.err.lines().collect::<Vec<_>>()[..] else {
            panic!("{}", run.err);
        };
        assert_eq!(
            game,
            r#"{"type":"game","rules":{"pegs":4,"symbols":"BGOPRY","guesses":2,"repeats":true,"leading_zero":null,"hard":false,"feedback":"counts"}}"#
        );
        let secret = over
            .strip_prefix(r#"{"type":"over","won":false,"secret":""#)
            .unwrap()
            .strip_suffix("\"}")
            .unwrap();
        let marks = Home::new().json(&format!("score {secret} BBGG --json"));
        assert_eq!(
            feedback,
            format!(
                r#"{{"type":"feedback","black":{},"white":{}}}"#,
                marks["black"], marks["white"]
            )
        );
        run.says(r#"{"games":1,"won":0,"total":0,"average":null,"worst":null,"histogram":[],"#);
    }

    #[test]
    fn a_bot_that_answers_over_is_out_of_step() {
        let run = Home::new().run(
            "arena --games 1 --guesses 1 -- sh -c 'while read -r line; do echo BBGG; done'",
            "",
        );
        run.fails(1, "none for over");
    }

    #[test]
    fn a_bot_that_dies_is_reported_though_its_child_holds_the_pipe() {
        let run = Home::new().run(
            "arena --timeout 900 -- sh -c 'sleep 900 & read x; exit 3'",
            "",
        );
        run.fails(1, "The bot has died (exit status: 3)");
    }

    /// The bot stops the arena for longer than its timeout, and answers only after that.
    #[test]
    fn time_spent_stopped_is_not_held_against_the_bot() {
        let bot = "read x; kill -STOP $PPID; sleep 4; kill -CONT $PPID; sleep 0.2; echo BBGG; cat >/dev/null";
        let command = format!("arena --games 1 --guesses 1 --timeout 3 -- sh -c '{bot}'");
        Home::new().run(&command, "").says("the bot");
    }

    #[test]
    fn under_nohup_a_hang_up_stops_nothing() {
        let (home, bot) = (
            Home::new(),
            "read x; kill -HUP $PPID; sleep 0.2; echo BBGG; cat >/dev/null",
        );
        let mut command = home.prepare(Command::new("nohup"));
        command.args([
            crate::BINARY,
            "arena",
            "--games=1",
            "--guesses=1",
            "--",
            "sh",
            "-c",
            bot,
        ]);
        crate::Run::of(command.spawn().unwrap(), "").says("the bot");
    }

    /// Whatever the bot has started shares its standard error, which therefore ends only when all have gone.
    #[rstest]
    #[case("--timeout 1", None, Some(1))]
    #[case("--timeout 900", Some("-INT"), Some(130))]
    #[case("--timeout 900", Some("-TERM"), None)]
    #[case("--timeout 900", Some("-QUIT"), None)]
    #[case("--timeout 900", Some("-HUP"), None)]
    fn nothing_that_a_bot_starts_is_left_running(
        #[case] options: &str,
        #[case] signal: Option<&str>,
        #[case] code: Option<i32>,
    ) {
        // A program inherits a signal that is ignored, as under nohup, but not one that is handled.
        signal_hook::flag::register(signal_hook::consts::SIGHUP, std::sync::Arc::default())
            .unwrap();
        let bot = r#"trap "" INT TERM; (sleep 30; echo survived >&2) & echo started >&2; wait"#;
        let home = Home::new();
        let mut child = home
            .command(&format!("arena {options} -- sh -c '{bot}'"))
            .spawn()
            .unwrap();
        let (mut errors, mut said) = (BufReader::new(child.stderr.take().unwrap()), String::new());
        errors.read_line(&mut said).unwrap();
        if let Some(signal) = signal {
            Command::new("kill")
                .args([signal, &child.id().to_string()])
                .status()
                .unwrap();
        }
        errors.read_to_string(&mut said).unwrap();
        assert!(
            !said.contains("survived") && (signal.is_none() || said == "started\n"),
            "{said}"
        );
        assert_eq!(child.wait().unwrap().code(), code);
    }
}
