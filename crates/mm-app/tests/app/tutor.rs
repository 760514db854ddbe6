//! `explain`, `puzzle` and `practice`, and the tutor in the menu.

use rstest::rstest;
use serde_json::json;

use crate::Home;

const LOCK: &str = "--rules lock 682=1,0 614=0,1 206=0,2 738=0,0 780=0,1";

#[test]
fn an_explanation_counts_rows_steps_and_pegs_from_one() {
    let explanation = Home::new().json(&format!("explain {LOCK} --json"));
    let first = &explanation["steps"][0];
    assert_eq!(explanation["remaining"], 1);
    assert_eq!(
        (&first["technique"], &first["rows"]),
        (&json!("empty-row"), &json!([4]))
    );
    let facts = first["facts"].as_array().unwrap();
    assert!(facts.contains(&json!({"colour": "7", "min": 0, "max": 0})));
    assert!(facts.contains(&json!({"peg": 3, "in": "0124569"})));
    assert_eq!(explanation["steps"][1]["uses"], json!([1]));
}

#[rstest]
#[case("explain BBGG=0,0 BGOP=3,0", 1, "contradict")]
#[case("explain BBGG=9", 2, "row 1")]
#[case("puzzle BBGG=0,0", 1, "several answers: 256 codes")]
#[case("puzzle BBGG=0,0 BGOP=3,0 --json", 1, "no answer")]
#[case("puzzle --pegs 10", 2, "Use fewer pegs")]
#[case("puzzle --level 6", 2, "from 1 to 5")]
#[case("puzzle --json --count 0", 2, "from 1 to")]
#[case("practice", 1, "nothing to practise")]
fn what_cannot_be_done_is_named(#[case] arguments: &str, #[case] code: i32, #[case] cause: &str) {
    let run = Home::new().run(arguments, "");
    assert!(
        run.code == Some(code) && run.err.contains(cause),
        "{}",
        run.err
    );
}

#[test]
fn the_daily_puzzle_is_the_same_for_a_program_and_a_player_and_is_rated() {
    let home = Home::new();
    let [monday, sunday] =
        ["21", "27"].map(|day| home.json(&format!("puzzle --daily=2026-12-{day} --json")));
    assert_eq!(
        (&monday[0]["level"], &sunday[0]["level"]),
        (&json!(1), &json!(5))
    );
    home.run(
        "puzzle --daily=2026-12-27",
        format!("{}\n", sunday[0]["answer"].as_str().unwrap()),
    )
    .says("Mastermind puzzle 2026-12-27 ★★★★★\nSolved at the first try");
    let standing = &home.json("records puzzles --json")[0];
    assert!(standing["rating"].as_u64().unwrap() > 1200 && standing["best_rush"].is_null());
}

#[test]
fn a_rush_ends_with_its_input_and_keeps_its_score() {
    let home = Home::new();
    let shown = home.run("rush --seed 3 --rules lock --no-save", "").out;
    let answer = (0..1000)
        .map(|number| format!("{number:03}"))
        .find(|code| shown.contains(&format!("The answer to the last puzzle was {code}")))
        .unwrap();
    home.run(
        "rush --seed 3 --rules lock",
        format!("{answer}\nhint\n{answer}\n"),
    )
    .says("A rush has no hints")
    .says("You solved 1.")
    .says("Puzzle 2, which you missed");
    assert_eq!(home.json("records puzzles --json")[0]["best_rush"], 1);
}

#[test]
fn a_seed_gives_the_same_puzzles_to_a_program_and_to_a_player() {
    let home = Home::new();
    let puzzles = home.json("puzzle --level 3 --seed 7 --count 2 --json");
    assert_eq!(
        (&puzzles[0]["level"], &puzzles[1]["level"]),
        (&json!(3), &json!(3))
    );
    let answer = |index: usize| puzzles[index]["answer"].as_str().unwrap();
    let run = home.run(
        "puzzle --level 3 --seed 7",
        format!("{}\ny\n{}\nn\n", answer(0), answer(1)),
    );
    assert_eq!(run.out.matches("Solved").count(), 2);
    assert_eq!(home.json("records puzzles --json")[0]["level"], 3);
    for released in ["list", "stats", "players", "export"] {
        assert_eq!(home.json(&format!("records {released} --json")), json!([]));
    }
    home.run("records clear --all --yes", "")
        .says("Deleted 2 attempts");
    assert_eq!(home.json("records puzzles --json"), json!([]));
}

#[rstest]
#[case(
    "",
    "own puzzle\nlock\n682=1,0 614=0,1 206=0,2 738=0,0 780=0,1\n042\nstats\n",
    "Solved 1 of 1 puzzle"
)]
#[case("", "own\n\n\n4\n", "Puzzle, level 4")]
#[case("", "puzzle\nquit\ny\n", "The answer was")]
#[case(
    "play --secret BBBB",
    "bbbb\nr\np\nbbgo\n",
    "no guess is better than BBGO"
)]
#[case(
    "assist",
    "0\nWhy?\nwhy\n",
    " 1 Row 1 has no mark at all. So there is no Blue, Green or Orange."
)]
#[case(
    "play --secret BOPY",
    "BBGG\nCheck b o p y\n",
    "BOPY could be the secret"
)]
#[case(
    "play --secret BOPY",
    "BBGG\n검산 BBBB\n",
    "1 black, 0 white  would be ●●··"
)]
#[case(
    "play",
    "",
    "A turn with help counts as an extra guess on the leaderboard."
)]
#[case("assist BBGG=0,3 --json --rate BGBO", "", r#""best":"BOBP","rated":[{"guess":"BGBO","lost":0.250,"proven":true,"could_win":false,"parts":{"1,1":3,"#)]
#[case("assist BBGG=0,3 --json", "", r#""guess":"BGBO""#)]
#[case("assist BBGG=0,3 --top 2", "", "GGOP   0.13")]
#[case("assist BBGG=0,0 --all --json", "", r#""YYYR","YYYY"]"#)]
#[case(
    "explain BGBR=3,0 BGOP=2,0 --json",
    "",
    r#"{"text":"Suppose that Green is not in place 2.","rows":[],"supposed":true}"#
)]
#[case("explain BBBB=0,0 --json --lang ko", "", r#""text":"1번 줄은"#)]
#[case("play --colours 26 --pegs 3 --secret WHY", "why\n", "You win")]
fn the_tutor_is_reached_from(#[case] arguments: &str, #[case] input: &str, #[case] phrase: &str) {
    Home::new().run(arguments, input).says(phrase);
}

#[test]
fn a_lesson_that_is_done_travels_with_a_backup() {
    let (home, other) = (Home::new(), Home::new());
    home.run("learn opening", "bbbb\nrryb\nn\n")
        .says("Not quite")
        .says("This lesson is done");
    home.run("records backup copy.db", "");
    let import = format!("records import '{}'", home.file("copy.db").display());
    other.run(&import, "").says("lessons, results and boards");
    assert!(!other.run(&import, "").out.contains("such as lessons"));
    let lessons = other.json("learn --json");
    let done = lessons
        .as_array()
        .unwrap()
        .iter()
        .filter(|it| it["done"] == true);
    assert_eq!(
        Vec::from_iter(done),
        [
            &json!({"name": "opening", "title": "The first guess", "done": true, "habits": ["opening"]})
        ]
    );
}

#[test]
fn a_review_puts_each_loss_down_to_a_habit() {
    let review = Home::new().json("review --secret OYOG BBBB BBBB BBGG OYOG --json");
    let habits = [0, 1, 2].map(|row| review["moves"][row]["habit"].clone());
    assert_eq!(habits, ["opening", "repeat", "dead-colour"]);
}
