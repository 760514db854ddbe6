use mm_console::Failure;
use mm_io::Audience;
use rstest::rstest;

use crate::{assert_says, context, talk, talk_as};

fn menu(input: &str) -> String {
    talk(input, |host| {
        host.menu(&|_| Err(Failure::Refused(mm_words::Text::verbatim("No screen."))))
    })
}

#[rstest]
#[case("1", "Mastermind: 4 pegs")]
#[case(" MASTER", "Mastermind: 4 pegs")]
#[case("baseball", "Number Baseball: 3 digits")]
#[case("２", "Number Baseball: 3 digits")]
#[case("tictactoe", "X (you) against O (greedy)")]
#[case("3+||perfect|", "X (perfect) against O (you)")]
#[case("custom|bulls|devious|", "The devious maker")]
#[case(
    "custom|own||11|5|Blue,Blue|Blue,Maroon|n||3|y||||",
    "5 pegs of BM, hard, 3 guesses"
)]
#[case("custom|own|bulls|5||||||||", "5 digits of 0123456789, no repeats")]
#[case("1+|super||", "Mastermind: 5 pegs")]
#[case("2+|||", "Number Baseball: 3 digits")]
#[case("7|back|9||0", "81 codes")]
#[case("7|1|gomoku||", "Black against White")]
#[case("7|1|||hard|3", "game 1 of 6")]
#[case("7|2", "mastermind host")]
#[case("daily", "daily code of")]
#[case("assist||0", "81 codes")]
#[case("player|민준", "민준  p+ Rename")]
#[case("recrods", "Did you mean \"Records\"?")]
#[case("11", "from 1 to 10")]
fn an_entry_is_chosen_by_number_or_by_name(#[case] input: &str, #[case] phrase: &str) {
    assert_says(&menu(input), &[phrase]);
}

#[test]
fn enter_alone_shows_the_menu_again_and_starts_no_game_after_an_ending() {
    let transcript = menu("|custom||devious||bbgg|quit|y||");
    assert_eq!(
        transcript.matches("M A S T E R M I N D").count(),
        5,
        "{transcript}"
    );
    assert!(!transcript.contains("not one of the choices"));
    assert_eq!(transcript.matches("Guess 1:").count(), 1);
}

#[test]
fn quitting_returns_to_the_menu_and_exit_counts_what_is_lost() {
    let transcript = menu("custom||devious||bbgg|quit|y|1|quit|y|records|exit|n|exit|y|1");
    assert_says(
        &transcript,
        &[
            "Choose: records",
            "abandoned",
            "BBGG",
            "1 record will be deleted",
            "Exit?",
            "Exit? (y/n) y\n",
        ],
    );
    assert!(transcript.ends_with("y\n"));
}

#[test]
fn the_menu_offers_an_unfinished_game() {
    let context = context();
    talk_as(
        Audience::Program,
        &context,
        "custom||devious||bbgg",
        |host| host.menu(&|_| Ok(())),
    );
    let script = talk_as(Audience::Program, &context, "resume", |host| {
        host.menu(&|_| Ok(()))
    });
    assert_says(
        &script.transcript(),
        &["game 1, Mastermind, after 1 move", "no pegs", "Guess 2"],
    );
}

#[test]
fn a_person_reads_the_history_a_page_at_a_time() {
    let context = context();
    talk_as(
        Audience::Program,
        &context,
        &"custom||devious||bbgg|quit|y|".repeat(16),
        |host| host.menu(&|_| Ok(())),
    );
    let script = talk_as(Audience::Person, &context, "records|3||", |host| {
        host.menu(&|_| Ok(()))
    });
    assert_says(
        &script.transcript(),
        &[
            "16  ",
            " 2  ",
            "Enter for more",
            "Game 3: abandoned",
            "Par 4.34",
            "Enter for more",
            "\n1  ",
            "Press Enter",
        ],
    );
}

#[test]
fn an_entry_that_fails_is_a_warning_and_the_menu_goes_on() {
    let script = talk_as(Audience::Program, &context(), "full|resume|1", |host| {
        host.menu(&|_| Err(Failure::Refused(mm_words::Text::verbatim("No screen."))))
    });
    assert_eq!(
        script.warnings(),
        [
            "No screen.",
            "Player has no unfinished game. Start a new one."
        ]
    );
    assert_says(&script.transcript(), &["Guess 1"]);
    assert!(!script.transcript().contains("deleted"));
}
