//! Rows and options as people find them elsewhere.

use rstest::rstest;

use crate::Home;

/// Its first three rows are enough, as is usual.
const LOCK: &str = "Can you crack it?

682 – One number is correct and well placed.
614 – One number is correct but wrongly placed.
206 – Two numbers are correct but wrongly placed.
738 – Nothing is correct.
780 – One number is correct but wrongly placed.
";

#[test]
fn a_published_puzzle_is_pasted_into_the_menu_under_the_default_rules() {
    let run = Home::new().run("", format!("own puzzle\n\n{LOCK}\n\n042\n"));
    run.says("Rules that fit [lock]")
        .says("\"Can you crack it?\" was taken for a title.")
        .says("Row 5: \"One number is correct but wrongly placed\" was read as")
        .says("It counts as a clean solve.");
}

#[test]
fn a_line_that_is_not_understood_is_refused_and_the_rest_are_kept() {
    let rows = "682 1,0\n614 one is nearly right\n614 0,1\n\n206 0,2\n";
    let run = Home::new().run("", format!("own puzzle\nlock\n{rows}\n042\n"));
    run.says("\"nearly\" is not understood")
        .says("This puzzle has several answers")
        .says("Solved: the code is 042.");
}

#[test]
fn a_whole_puzzle_may_be_one_argument() {
    let home = Home::new();
    assert_eq!(
        home.json(&format!("puzzle --json --rules lock '{LOCK}'"))[0]["answer"],
        "042"
    );
    home.run(&format!("puzzle '{LOCK}'"), "")
        .fails(2, "--rules lock");
    home.run("puzzle 'Only\na title'", "")
        .fails(2, "That has no row.");
}

#[cfg(unix)]
#[test]
fn a_published_puzzle_is_pasted_into_the_full_screen() {
    let home = Home::new();
    let mut terminal = crate::screen::open(&home, "tui");
    terminal
        .sees("Learn")
        .press("6")
        .sees("Own puzzle")
        .press("3")
        .sees("Rows");
    terminal.press(&format!("\t\t{}", LOCK.replace('\n', "\r")));
    terminal.sees("Rules that fit").sees(" 7  8  0").press("\r");
    terminal.sees("Puzzle, level").press("042\r").sees("Solved");
}

#[rstest]
#[case("assist --pegs 3 112=1A1B", "add --rules lock --repeats, which")]
#[case("assist --rules lock '682 - 1'", "\"- 1\" was read as")]
#[case(
    "assist 1234=1A2B 1356=0A1B",
    "taken for colours, with 1 for Blue. If they are digits, add --rules 1a2b, which leaves 52 codes."
)]
fn a_row_that_could_mean_something_else_is_remarked_on(
    #[case] command: &str,
    #[case] remark: &str,
) {
    let run = Home::new().run(command, "");
    assert!(run.out.contains(remark), "{}{}", run.out, run.err);
}

#[rstest]
#[case("score BBGG BBGG --rules original --colours 5", true)]
#[case("score BBGG BBGG --colours 8", false)]
#[case("score 123 123 --rules baseball --colours 5", false)]
fn colours_that_are_not_the_presets_are_remarked_on(#[case] command: &str, #[case] is_said: bool) {
    let run = Home::new().run(command, "");
    assert_eq!(
        (run.code, run.err.contains("not this preset's colours")),
        (Some(0), is_said)
    );
}

#[test]
fn daily_plays_a_ranked_daily_code() {
    let home = Home::new();
    home.run("daily", "BBGG\n").says("Guess 1");
    let game = &home.json("records list --json")[0];
    assert!(
        game["daily"].is_string() && game["ranked"] == true,
        "{game}"
    );
}

#[rstest]
#[case::digits_for_colours("\n4645=0A2B 5254=1A2B 1321=0A2B 3364=1A0B\nGRBP")]
#[case::begun_again("lock\noops\n\n\n682=1,0\n682=1,0 614=0,1 206=0,2\n042")]
#[case::clues_below("lock\n6 8 2\n1 well placed\n614\n1 misplaced\n206\n2 misplaced\n\n042")]
fn a_puzzle_of_ones_own_is_taken_from_a_pipe(#[case] input: &str) {
    Home::new()
        .run("", format!("own puzzle\n{input}\n"))
        .says("It counts as a clean solve.");
}
