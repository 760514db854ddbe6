use rstest::rstest;
use serde_json::json;

use crate::Home;

#[rstest]
#[case("--moves 'a1 b1 a2 b2 a3 b3 a4 b4'", json!({"turn": "black", "winner": null, "forbidden": [], "best": "a5", "win": ["a5"]}))]
#[case("--moves a1b1a2b2a3b3a4b4a5", json!({"turn": null, "winner": "black", "forbidden": [], "best": null, "win": null}))]
#[case("--rule renju --moves g8o1i8o3h7o5h9o7a1o9a2o11a3o13a4o15", json!({"turn": "black", "winner": null, "forbidden": ["h8"], "best": "a5", "win": ["a5"]}))]
fn a_position_is_analysed(#[case] options: &str, #[case] answer: serde_json::Value) {
    assert_eq!(
        Home::new().json(&format!("gomoku --analyse --json {options}")),
        answer
    );
}

#[rstest]
#[case("--moves a1b5a2b6a3b7a4b8a5 --games 2", "That game is over")]
#[case("--size 21", "5 to 20")]
#[case("--moves h8h8", "--moves: Move 2: h8 is taken")]
#[case("--file none.sgf", "none.sgf: It cannot be read")]
#[case("--file game.psq --size 15", "Leave --size out")]
fn a_game_that_cannot_be_is_refused(#[case] options: &str, #[case] reason: &str) {
    let home = Home::new();
    std::fs::write(
        home.file("game.psq"),
        "Piskvorky 20x20, 11:11, 0\n10,10,0\n",
    )
    .unwrap();
    home.run(&format!("gomoku {options}"), "").fails(2, reason);
}

#[test]
fn a_game_is_played_shared_saved_as_sgf_and_opened_again() {
    let home = Home::new();
    let input = "g8\na1\ni8\na2\nh7\na3\nh9\na4\nh8\nshare\no15\na5\n";
    let run = home.run("gomoku --rule renju --black human --white human", input);
    run.says("h8 is forbidden to Black")
        .says("moves=g8-a1-i8-a2-h7-a3-h9-a4&")
        .says("White wins.");
    let record = &home.json("records list --game gomoku --json")[0];
    assert_eq!(
        (&record["rule"], &record["moves"][0]),
        (&json!("renju"), &json!("g8"))
    );
    let sgf = home.run("records show 1 --sgf", "").out;
    let in_utf16 = Vec::from_iter(
        format!("\u{feff}{sgf}")
            .encode_utf16()
            .flat_map(u16::to_le_bytes),
    );
    std::fs::write(home.file("game.sgf"), in_utf16).unwrap();
    home.run("gomoku --file game.sgf", "")
        .says("Renju")
        .says("White wins.");
    assert_eq!(
        home.json("records list --json").as_array().unwrap().len(),
        1
    );
}

#[test]
fn a_seed_repeats_a_game_and_another_does_not() {
    let play = |seed: u8| {
        Home::new().json(&format!(
            "gomoku --black strong --white steady --seed {seed} --json"
        ))
    };
    assert_eq!(play(1), play(1));
    assert_ne!(play(1)["last_game"], play(2)["last_game"]);
}

#[test]
fn the_brain_says_only_what_the_protocol_allows() {
    let input = "START 15\r\nINFO rule 4\r\nBOARD\r\n0,0,2\r\n9,9,1\r\n0,1,2\r\n9,11,1\r\n0,2,2\r\n5,12,1\r\n0,3,2\r\nDONE\r\nEND\r\nBEGIN\r\n";
    assert_eq!(Home::new().run("gomoku --brain", input).out, "OK\n0,4\n");
}

#[test]
fn an_analysis_says_when_the_game_is_lost() {
    let run = Home::new().run("gomoku --analyse --moves h8a1i8a2j8a3k8", "");
    run.says("every move loses");
}
