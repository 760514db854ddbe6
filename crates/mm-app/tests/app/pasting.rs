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
        .press("8")
        .sees("Type in your own")
        .press("\x1b[B+")
        .sees("Rows");
    terminal.press(&LOCK.replace('\n', "\r"));
    terminal.sees("Rules that fit").sees(" 7  8  0").press("\r");
    terminal.sees("Puzzle, level").press("042\r").sees("Solved");
}

#[rstest]
#[case(
    "assist --rules baseball 682=1,0 614=0,1 206=0,2",
    "It would do under --rules lock"
)]
#[case("assist --rules junior BGOP=bbbb", "If you meant no marks")]
#[case("assist --rules lock '682 - 1'", "\"- 1\" was read as")]

fn a_row_that_could_mean_something_else_is_remarked_on(
    #[case] command: &str,
    #[case] remark: &str,
) {
    let run = Home::new().run(command, "");
    assert!(run.out.contains(remark), "{}{}", run.out, run.err);
}

#[rstest]
#[case("assist 1234=1A0B 1256=0A2B", "It would do under --rules 1a2b.")]
#[case("assist '135 1S 1B 1O'", "would do under --rules baseball")]
#[case("assist --pegs 3 112=1A1B", "--rules lock --repeats")]
#[case(
    "puzzle '41207 ;2 correct' '99831 ;1 correct'",
    "--rules lock --pegs 5 --repeats --feedback blacks"
)]
#[case("puzzle 682=1,0 614=0,1 206=0,2 738=0,2 780=0,0", "have no answer")]
fn rows_of_other_rules_are_refused_with_the_way_out(#[case] command: &str, #[case] reason: &str) {
    Home::new().run(command, "").fails(2, reason);
}

#[test]
fn the_assistant_goes_on_under_the_rules_that_fit() {
    Home::new()
        .run(
            "assist --rules baseball",
            "682=1,0\n614=0,1\n206=0,2\nswitch rules\n",
        )
        .says("042 would fit every row")
        .says("042");
}

#[test]
fn a_level_that_the_rules_lack_is_remarked_on_once() {
    let run = Home::new().run("puzzle --pegs 2 --colours 2 --level 5 --count 3 --json", "");
    assert_eq!(run.err.matches("no puzzle of level 5").count(), 1);
    let puzzles: Vec<serde_json::Value> = serde_json::from_str(&run.out).unwrap();
    assert_eq!(puzzles.len(), 3);
}

#[rstest]
#[case("--rules baseball", "It does not start with 0.")]
#[case("--lang ko", "B = ")]
fn a_sheet_has_all_that_its_puzzles_need(#[case] options: &str, #[case] words: &str) {
    let home = Home::new();
    let file = home.file("sheet.html");
    home.run(
        &format!("puzzle --count 1 --sheet '{}' {options}", file.display()),
        "",
    );
    assert!(std::fs::read_to_string(file).unwrap().contains(words));
}

#[test]
fn a_pipe_in_utf_16_may_start_in_korean() {
    let bytes = Vec::from_iter("\u{feff}힌트\n".encode_utf16().flat_map(u16::to_le_bytes));
    Home::new().run("play --secret RRYB", bytes).says("Hint");
}

#[cfg(unix)]
#[test]
fn only_its_owner_can_read_the_folder_of_the_records() {
    use std::os::unix::fs::PermissionsExt;
    let home = Home::new();
    let folder = home.file("new");
    let mut command = home.command("play --secret RRYB");
    crate::Run::of(
        command.env("MASTERMIND_HOME", &folder).spawn().unwrap(),
        "BBGG\n",
    );
    assert_eq!(
        folder.metadata().unwrap().permissions().mode() & 0o777,
        0o700
    );
}

#[cfg(unix)]
#[test]
fn a_paste_in_the_line_game_is_one_answer() {
    let home = Home::new();
    let mut terminal = crate::screen::open(&home, "");
    terminal
        .sees("Learn")
        .press("own puzzle\r")
        .sees("Rules")
        .press("\r")
        .sees("Rows");
    terminal.press(&format!(
        "\x1b[200~{}\x1b[201~\r",
        LOCK.replace('\n', "\r\r")
    ));
    terminal.sees("Rules that fit").press("\r").sees("Row 5");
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
