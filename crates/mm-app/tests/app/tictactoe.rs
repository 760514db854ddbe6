use rstest::rstest;
use serde_json::json;

use crate::Home;

#[rstest]
#[case("--board XX./OO./...", json!({"winner": "x", "proven": true, "move": 3}))]
#[case("--board XXX./OO../O.../.... --line 4", json!({"winner": "x", "proven": true, "move": 4}))]
#[case("--size 15 --timeout 0.01", json!({"winner": null, "proven": false, "move": null}))]
fn a_position_is_solved_or_said_not_to_be(
    #[case] options: &str,
    #[case] answer: serde_json::Value,
) {
    let (home, arguments) = (Home::new(), format!("tictactoe --solve --json {options}"));
    assert_eq!(home.json(&arguments), answer);
    assert_eq!(
        home.run(&arguments, "").code,
        Some(i32::from(answer["proven"] == false))
    );
}

#[rstest]
#[case("--size 16", "3 to 15")]
#[case("--size 4x5 --line 6", "from 3 to 5")]
#[case("--size 4 --board .../.../...", "Leave --size out")]
#[case("--board ..../...", "rows of one length")]
#[case("--timeout 3", "--solve")]
fn a_board_that_cannot_be_is_refused(#[case] options: &str, #[case] reason: &str) {
    Home::new()
        .run(&format!("tictactoe {options}"), "")
        .fails(2, reason);
}

#[test]
fn a_large_game_takes_names_numbers_and_undo_and_is_kept() {
    let home = Home::new();
    let input = "undo\nh8\nH 8\np1\n1\nundo\n225\n";
    let run = home.run("tictactoe --size 15 --line 6 --x human --o human", input);
    run.says("no move to take back")
        .says("Square h8 is taken by X")
        .says("from a1 to o15");
    let record = &home.json("records list --json")[0];
    assert_eq!(
        (&record["moves"], &record["undos"]),
        (&json!(["113", "225"]), &json!(1))
    );
    home.run("resume", "").says("6 in a row on 15 × 15");
}

#[test]
fn a_seed_repeats_and_perfect_names_its_stand_in() {
    let play = || {
        Home::new().run(
            "tictactoe --size 9 --x perfect --o casual --seed 3 --json",
            "",
        )
    };
    assert_eq!(
        play().fails(0, "strong stands in").says("\"x_wins\":1").out,
        play().out
    );
}
