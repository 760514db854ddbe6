use std::time::Duration;

use mm_codegame::{Breaker, Maker, Setup, Source};
use mm_gridgame::{Contender, GridSetup};
use mm_io::Audience;
use mm_session::Reveal;
use mm_solver::Strategy;
use mm_tictactoe::Perfect;
use rstest::rstest;

use crate::{assert_says, context, preset, talk, talk_as};

fn with_secret(name: &str, secret: &str) -> Setup {
    Setup::new(preset(name)).source(Source::Given(preset(name).read_code(secret).unwrap()))
}

#[rstest]
#[case("classic", "YRBY", "BBG", "too short")]
#[case("classic", "YRBY", "BBGGR", "too long")]
#[case("classic", "YRBY", "BBGX", "\"X\" is not a colour")]
#[case("classic", "YRBY", "", "empty")]
#[case("classic", "YRBY", "🎉", "not a colour")]
#[case("classic", "YRBY", "hlep", "Did you mean \"help\"?")]
#[case("baseball", "427", "112", "1 is there twice")]
#[case("baseball", "427", "012", "cannot start with 0")]
#[case("baseball", "427", "12a", "\"a\" is not a digit")]
fn a_bad_guess_is_named_and_costs_no_turn(
    #[case] name: &str,
    #[case] secret: &str,
    #[case] bad: &str,
    #[case] cause: &str,
) {
    let transcript = talk(&format!("{bad}|{secret}|n"), |host| {
        host.play(with_secret(name, secret))
    });
    assert_says(&transcript, &[cause, "You win in 1 guess!"]);
}

#[test]
fn commands_return_to_the_same_turn() {
    let transcript = talk("yyyr|help|QUIT|n|hint|hint|board|quit|maybe|y", |host| {
        host.play(with_secret("classic", "YRBY"))
    });
    let phrases = [
        "12 guesses left",
        "1 black, 2 white",
        "11 guesses left",
        "If the secret were",
        "quit",
        "Really quit?",
        "27 codes still fit",
        "Hint: Play",
        "1 black, 2 white",
    ];
    assert_says(
        &transcript,
        &[
            &phrases[..],
            &[
                "answer y or n",
                "You gave up. The secret was YRBY.",
                "Game 1: abandoned, 1 guess (YYYR), 2 hints",
            ],
        ]
        .concat(),
    );
    assert!(!transcript.contains("Guess 3") && !transcript.contains("Play again?"));
}

#[test]
fn a_game_can_be_reviewed_and_played_again() {
    let transcript = talk("724|427|r|y|123", |host| {
        host.play(with_secret("baseball", "427"))
    });
    assert_says(
        &transcript,
        &[
            "1 strike, 2 balls",
            "You win",
            "Play again?",
            "Par 4.86.",
            "Play again?",
            "9 guesses left",
            "Guess 1: 123",
        ],
    );
}

#[test]
fn a_revealed_secret_is_shown_at_every_turn() {
    let script = talk_as(
        Audience::Program,
        &context().with_reveal(Reveal::Shown),
        "oooo|oooo",
        |host| host.play(with_secret("classic", "YRBY")),
    );
    assert_eq!(script.transcript().matches("Secret: YRBY").count(), 3);
}

#[rstest]
#[case("baseball", Audience::Person, 990)]
#[case("baseball", Audience::Program, 0)]
#[case("classic", Audience::Person, 0)]
fn only_a_digit_game_on_a_terminal_counts_down(
    #[case] name: &str,
    #[case] audience: Audience,
    #[case] millis: u64,
) {
    let script = talk_as(audience, &context(), "", |host| {
        host.play(Setup::new(preset(name)))
    });
    assert_eq!(
        (script.paused(), script.transcript().contains("3...")),
        (Duration::from_millis(millis), millis > 0)
    );
}

#[test]
fn a_typed_secret_is_never_repeated() {
    let transcript = talk("YRBZ|YRBY|oooo", |host| {
        host.play(Setup::new(preset("classic")).maker(Maker::Human))
    });
    assert_says(&transcript, &["not a legal code", "no pegs"]);
    assert!(!transcript.contains("YRB") && !transcript.contains('Z'));
}

#[test]
fn the_computer_breaks_a_code_through_a_slip() {
    let setup = Setup::new(preset("classic"))
        .maker(Maker::Human)
        .breaker(Breaker::Strategy(Strategy::Simple));
    let transcript = talk("0,1|0|0|0|0|0|out|9|3|4,0|n", |host| host.play(setup));
    assert_says(
        &transcript,
        &[
            "No code gives",
            "Feedback for YYYY",
            "may be mis-scored",
            "no such row",
            "Feedback for row 3",
            "You lose",
            "OOOO",
        ],
    );
    let setup = Setup::new(preset("classic"))
        .maker(Maker::Human)
        .breaker(Breaker::Strategy(Strategy::Simple));
    assert_says(
        &talk("0|0|0|undo|fix 2 4b|n", |host| host.play(setup)),
        &["Feedback for PPPP", "Feedback for OOOO", "You lose", "GGGG"],
    );
}

#[test]
fn a_bad_square_is_named_and_sides_can_be_swapped() {
    let setup = GridSetup::on(
        "XXO/OX./O..".parse().unwrap(),
        Some(Contender::Human),
        Some(Contender::Computer(&Perfect)),
    );
    let transcript = talk("1|10|x|hint|ｃ３|s|n", |host| host.play(setup));
    let first = [
        "taken",
        "off the board",
        "not a square",
        "it wins",
        "[X]",
        "X wins",
        "Game 1: won",
        "X (you) 1",
    ];
    assert_says(
        &transcript,
        &[
            &first[..],
            &["X (perfect) plays", "X wins", "X (perfect) 1, O (you) 1"],
        ]
        .concat(),
    );
}

#[test]
fn giving_feedback_takes_the_commands_of_the_assistant() {
    let setup = Setup::new(preset("classic"))
        .maker(Maker::Human)
        .breaker(Breaker::Strategy(Strategy::Knuth));
    assert_says(
        &talk(
            "rryy=1,0|rryy|bbgg=0,3|list|hint|fix 1 BBGG=0,4|fix 1 RRYY=0,0",
            |host| host.play(setup),
        ),
        &[
            "it played BBGG",
            "it played BBGG",
            "0 black, 3 white",
            "Left: GGBO",
            "16 codes",
            "0 black, 4 white",
            "it played BBGG",
        ],
    );
}
