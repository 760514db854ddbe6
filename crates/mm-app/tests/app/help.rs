//! Help is the best advice, and says what accounts for it.

use rstest::rstest;

use crate::Home;

#[rstest]
#[case(
    "play --pegs 5 --colours 10 --feedback places --secret SGOPR --guesses 6",
    "BGOPR\nhint\nhint\n",
    "It cannot be the secret, but"
)]
#[case(
    "play --seed 307",
    "BBBB\nOGRY\nYPPG\nhint\n",
    "Hint: There is no Blue."
)]
#[case(
    "play --rules junior --secret YYBR",
    "BBGO\n",
    "Only one Blue is marked, because the secret has only one."
)]
#[case(
    "puzzle --rules lock 682=1,0 614=0,1 206=0,2 738=0,0 780=0,1",
    "solve\n",
    "It does not count for you or against you."
)]

fn help_at_a_board_says_what_is_needed(
    #[case] command: &str,
    #[case] typed: &str,
    #[case] words: &str,
) {
    let run = Home::new().run(command, typed);
    assert!(run.out.contains(words), "{}{}", run.out, run.err);
}

#[test]
fn why_after_a_hint_says_something_new() {
    let run = Home::new().run("play --seed 307", "BBBB\nhint\nwhy\n");
    assert_eq!(
        run.out.matches("There is no Blue").count(),
        1,
        "{}",
        run.out
    );
    assert_eq!(
        run.out.matches("Row 1 has no mark at all").count(),
        1,
        "{}",
        run.out
    );
}

#[test]
fn a_review_gives_no_slight_difference_as_its_reason() {
    let game = "review --rules super --secret OGGRY BBGGO COGOB BOBPM OGGRR OGGRG OGGRY";
    let run = Home::new().run(game, "");
    let reason = "BOPRB is better: it splits the codes into 19 groups, and not 17.";
    assert!(run.out.contains(reason), "{}", run.out);
}

#[test]
fn a_move_that_lost_is_not_only_said_to_have_passed_up_a_win() {
    let run = Home::new().run("tictactoe --o perfect --board .../..O/X..", "8\n1\n2\nr\n");
    let words = ["lost it at move", "could have forced a win"];
    assert!(words.iter().all(|it| run.out.contains(it)), "{}", run.out);
}

#[test]
fn of_equally_good_guesses_one_that_can_win_stays_the_best() {
    let run = Home::new().run("review --secret GYGO BBGO GGGO OGGO GYGO --json", "");
    let review: serde_json::Value = serde_json::from_str(&run.out).unwrap();
    assert_eq!(review["moves"][3]["best"], "GYGO");
}
