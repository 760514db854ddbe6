//! The game as people own it: its colours, its notations and the match for two.

use rstest::rstest;

use crate::Home;

const LOCK: &str = "682=1,0 614=0,1 206=0,2 738=0,0 780=0,1";

#[rstest]
#[case(&format!("assist --rules baseball {LOCK}"), "", "042 would fit every row. If your game allows a leading zero, add --leading-zero")]
#[case(&format!("assist {LOCK}"), "", "--rules lock")]
#[case("assist --rules bulls-and-cows 1123=1,0", "", "add --repeats")]
#[case("assist --rules lock", "112=1,0\n", "add --repeats")]
#[case("assist --colours 2 BBBB=1,0 GGGG=1,0", "", "--blanks")]
#[case(
    "assist --rules original",
    "3 red 1 white\n",
    "No guess can earn 3 black, 1 white"
)]
#[case(
    "assist --rules original",
    "3b1w\n",
    "No guess can earn 3 black, 1 white"
)]
#[case("assist --rules original", "1 red 1 black\n", "is not feedback")]
#[case(
    "assist --rules original",
    "red red white white\nundo\n2,2\n",
    "type undo and then 2,2"
)]
#[case("assist", "0\n3,0\n2,2\n2,2\n2 red 2 white\n", "Say which row")]
#[case("score --blanks 'red empty _ blank' R___", "", "4 black")]
#[case("match --players computer,Tom", "", "Guess 1:")]
#[case("assist 1122=0,3", "", "In numbers: play 1314")]
#[case("assist --rules 1a2b 1052=2B", "", "1,260 codes")]
#[case("assist --rules baseball '123 1 1'", "", "40 codes")]
#[case("assist --rules bulls-and-cows", "2B\n", "was read as 2 bulls")]
#[case(
    "assist --rules original",
    "BBWW\n",
    "You play BBWW, a guess of your own"
)]
#[case(
    "play --rules original --maker human --breaker knuth",
    "BBWW\n",
    "2 black, 2 white"
)]
#[case("explain --blanks ____=0,0", "", "there is no Blank")]
#[case("solve --rules eight-colour --blanks", "", "6,561 codes")]
#[case("score --rules 1a2b 1234 1325", "", "1A2B")]
#[case("play --rules original --color always", "", "(K)")]
#[case(
    "match --players Ann,Ben --games 3",
    "",
    "--games: A match has an even number"
)]
#[case("match --players Ann,ann", "", "different names")]
#[case("match --players knuth,simple --games 2 --seed 1", "", "game 2 of 2")]
#[case(
    "match --players Ann,knuth --games 2 --seed 1 --guesses 1",
    "4b\nbbbb\n",
    "Score: Ann 1, knuth 2.\nknuth wins the match"
)]
#[case(
    "match",
    "original\n\nBen\n\nkkkk\nkkkk\nwwww\nwwww\nkkkk\nkkkk\nwwww\nwwww\n",
    "The match is drawn"
)]
fn it_says(#[case] arguments: &str, #[case] input: &str, #[case] phrase: &str) {
    let run = Home::new().run(arguments, input);
    let said = run.out + &run.err;
    assert!(said.contains(phrase), "{said}");
}

#[rstest]
fn an_interrupted_match_resumes_with_its_score(
    #[values("resume", "resume --player Ann", "resume --player ben")] resume: &str,
    #[values(("", "kk__\nxxxx\n"), ("kk__\nxxxx\n", ""))] parts: (&str, &str),
) {
    let (home, (before, after)) = (Home::new(), parts);
    let start = "match --players Ann,Ben --games 2 --colours Blue,Black,Red=X --blanks";
    home.run(start, format!("bbbb\nbbbb\n{before}"));
    let run = home.run(resume, format!("{after}kk__\n"));
    run.says("game 2 of 2 (Ann 1, Ben 0)");
    run.says("Ben wins the match");
    assert_eq!(home.run(resume, "").code, Some(1));
    let anns = home.json("records export --player Ann");
    assert_eq!(
        (&anns[0]["secret"], &anns[0]["rules"]["symbols"]),
        (&"KK__".into(), &"BKX_".into())
    );
}

#[test]
fn games_between_people_have_their_own_statistics() {
    let home = Home::new();
    home.run("play --maker human", "bbbb\nbbbb\n");
    home.run("play --secret BBBB", "bbbb\n");
    let figures = home.json("records stats --json");
    assert_eq!(
        (&figures[0]["opponent"], &figures[1]["played"]),
        (&"human".into(), &1.into())
    );
}
