//! A mark for each peg, and blacks only, from the command line to the records.

use rstest::rstest;
use serde_json::json;

use crate::Home;

const NUMBER_MIND: &str = "--rules lock --pegs 5 --repeats --feedback blacks 90342=2 70794=0 39458=2 34109=1 51545=2 12531=1";

#[rstest]
#[case("score BGOP GGBB --json", json!({"black": 1, "white": 1}))]
#[case("score BGOP GGBB --rules junior --json", json!({"black": 1, "white": 1, "places": "-BW-"}))]
#[case("score BGOP GGBB --feedback blacks --json", json!({"black": 1, "white": null}))]
fn a_score_is_of_the_kind_that_the_rules_name(
    #[case] command: &str,
    #[case] expected: serde_json::Value,
) {
    assert_eq!(Home::new().json(command), expected);
}

#[test]
fn number_mind_has_its_one_answer() {
    assert_eq!(
        Home::new().json(&format!("assist --json {NUMBER_MIND}"))["candidates"],
        json!(["39542"])
    );
}

#[rstest]
fn marks_are_read_as_people_write_them(
    #[values("-BW-", "-bw-", ".BW.", "·●○·", "⬛🟩🟨⬛", "-,b,w,-", "xbwx", "-B-W")] marks: &str,
) {
    assert_eq!(
        Home::new().json(&format!("assist --json --rules junior GGBB={marks}"))["remaining"],
        16
    );
}

#[rstest]
#[case("assist --rules junior GGBB=1,1", "does not say which places")]
#[case("assist --rules junior GGBB=-BW", "a code has 4 pegs")]
#[case("assist --rules junior GGBB=BBBW", "no other place to go")]
#[case("assist --rules junior GGGG=W---", "No code gives white on 1")]
#[case("assist --feedback blacks GGBB=1,1", "these rules have none")]
#[case("assist --feedback blacks GGBB=5", "only 4 pegs")]
#[case("solve --feedback places --pegs 8", "limit is 524,288")]
fn what_the_rules_cannot_take_is_refused_with_the_cause(
    #[case] command: &str,
    #[case] cause: &str,
) {
    Home::new().run(command, "").fails(2, cause);
}

#[test]
fn a_junior_game_is_marked_by_place_and_is_kept_and_proven() {
    let home = Home::new();
    home.run("play --rules junior --secret BGOP", "GGBB\nhint\nBGOP\n")
        .says(" G  G● B○ B ")
        .says("black on 2, white on 3");
    let record = &home.json("records export")[0];
    assert_eq!(
        (&record["rules"]["feedback"], &record["places"]),
        (&json!("places"), &json!(["-BW-", "BBBB"]))
    );
    let review = home.json("review --json");
    assert_eq!(
        (&review["par_proven"], &review["moves"][0]["proven"]),
        (&json!(true), &json!(true))
    );
    assert_eq!(
        (&review["moves"][0]["places"], &review["moves"][0]["after"]),
        (&json!("-BW-"), &json!(16))
    );
}

#[rstest]
fn a_solved_tree_is_refereed_under_its_own_scoring(#[values("places", "blacks")] kind: &str) {
    let (home, rules) = (
        Home::new(),
        format!("--pegs 3 --colours 4 --feedback {kind} --json"),
    );
    let total = home.json(&format!("solve --tree tree.json {rules}"))["total"].clone();
    assert_eq!(
        home.json(&format!("arena --tree tree.json {rules}"))["total"],
        total
    );
    home.run("arena --tree tree.json --pegs 3 --colours 4", "")
        .fails(2, "is not a feedback of these rules");
}

#[test]
fn a_game_of_digits_takes_its_own_initials_and_says_what_a_lone_b_means() {
    let (home, assist) = (Home::new(), "assist --rules baseball --feedback places");
    assert_eq!(
        home.json(&format!("{assist} --json 123=SB-")),
        home.json(&format!("{assist} --json 123=BW-"))
    );
    home.run(&format!("{assist} 123=B--"), "")
        .says("Type W for a wrong place");
}
