//! Players and their progress, from the command line.
use crate::Home;
use serde_json::json;

const WIN: &str = "POOP\nn\n";

#[test]
fn a_duel_gives_one_side_a_win_and_the_other_a_loss() {
    let home = Home::new();
    home.run("duel --players Ann,Ben", "RRRR\nBBBB\nBBBB\nGGGG\nn\n")
        .says("Ann wins");
    let games = home.json("records export");
    let sides = games
        .as_array()
        .unwrap()
        .iter()
        .map(|it| json!([it["player"], it["kind"], it["against"], it["outcome"]]));
    assert_eq!(
        Vec::from_iter(sides),
        [
            json!(["Ann", "duel", "Ben", "won"]),
            json!(["Ben", "duel", "Ann", "lost"])
        ]
    );
}

#[test]
fn a_rename_asks_before_it_merges_and_the_login_name_follows_it() {
    let home = Home::new();
    home.run("play --seed 1", WIN);
    home.run("play --seed 1 --player Ben", WIN);
    home.run("records rename nobody Ada", "")
        .fails(2, "no player called nobody");
    home.run("records rename tester Ada", "")
        .says("tester is now Ada, with 1 record");
    home.run("play --seed 1", WIN);
    home.run("records rename Ada ben", "n\n")
        .says("Nothing has changed");
    assert_eq!(
        home.json("records players --json")[0],
        json!({"player": "Ada", "games": 2, "won": 2})
    );
    home.run("records rename Ada Ben --yes", "")
        .says("Ada is now Ben");
    assert_eq!(
        home.json("records players --json"),
        json!([{"player": "Ben", "games": 3, "won": 3}])
    );
}

#[test]
fn clear_names_all_that_goes_even_with_no_game() {
    let (teacher, pupil) = (Home::new(), Home::new());
    let link = teacher
        .run("challenge new --secret RRYB", "")
        .out
        .lines()
        .next()
        .unwrap()
        .to_owned();
    let result = pupil
        .run(&format!("open {link} --player Sam"), "RRYB\n")
        .out;
    teacher
        .run("open -", result)
        .says("1 result is added: Sam.");
    let all = "1 result of challenges or duels and 1 invitation to friends";
    teacher
        .run("records clear --all", "n\n")
        .says(&format!("Delete {all} for good?"))
        .says("Deleted 0 records");
    teacher
        .run("records clear --all --yes", "")
        .says(&format!("Deleted {all}."));
}

#[test]
fn the_assistant_is_resumed_from_a_backup() {
    let (here, there) = (Home::new(), Home::new());
    here.run("assist --strategy knuth", "0,0\n");
    here.run("records backup copy.db", "");
    std::fs::copy(here.file("copy.db"), there.file("copy.db")).unwrap();
    there
        .run("records import copy.db", "")
        .says("1 other piece of progress");
    there.run("resume", "").says("256 codes");
}

#[test]
fn a_list_hides_a_daily_code_that_is_yet_to_be_played_and_an_export_does_not() {
    let home = Home::new();
    home.run("daily --player Ada", "BBGG\nquit\ny\n");
    for game in [
        home.json("records list --json")[0].clone(),
        home.json("records show 1 --json"),
    ] {
        assert_eq!(
            (&game["secret"], &game["moves"]),
            (&json!(null), &json!([]))
        );
    }
    assert!(home.json("records export")[0]["secret"].is_string());
}
