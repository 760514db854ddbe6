use mm_config::{BuiltIn, Changes};
use mm_core::{Feedback, Mode, PlayError, RowNumber, Seed};
use mm_play::{
    Action, Breaker, CodeGame, Maker, Refusal, Reveal, Setup, SetupError, Source, Topic, Turn,
};
use mm_records::{Outcome, Ranking, Seat};
use mm_solver::Strategy;
use rstest::rstest;

use crate::{classic, guess, lobby, records, resumed, said, with_secret};

fn changed(changes: Changes) -> Setup {
    Setup::new(changes.apply(&classic().variant, &BuiltIn).unwrap())
}

fn answer(game: &CodeGame, black: u8, white: u8) -> CodeGame {
    game.act(Action::Think)
        .unwrap()
        .act(Action::Answer(Feedback::new(black, white)))
        .unwrap()
}

#[rstest]
#[case("YRBY", "You win in 12 guesses! The secret was YRBY.")]
#[case("OOOO", "You lose: no guesses are left. The secret was YRBY.")]
fn the_last_guess_wins_or_loses(#[case] last: &str, #[case] words: &str) {
    let game = (0..11).fold(with_secret(&lobby(), "YRBY"), |game, _| {
        guess(&game, "OOOO")
    });
    assert_eq!((game.shown_secret(), game.conclusion()), (None, None));
    assert_eq!(guess(&game, last).conclusion().unwrap(), words);
}

#[rstest]
#[case(classic(), Reveal::Hidden, Ranking::Ranked)]
#[case(classic(), Reveal::Shown, Ranking::Unranked)]
#[case(classic().source(Source::Seeded(Seed(1))), Reveal::Hidden, Ranking::Unranked)]
#[case(classic().source(Source::Given(classic().variant.example())), Reveal::Hidden, Ranking::Unranked)]
#[case(classic().maker(Maker::Devious), Reveal::Hidden, Ranking::Unranked)]
fn only_a_secret_that_could_not_be_known_is_ranked(
    #[case] setup: Setup,
    #[case] reveal: Reveal,
    #[case] ranking: Ranking,
) {
    let lobby = lobby().with_reveal(reveal);
    guess(&lobby.start(setup).unwrap(), "BBBB");
    assert_eq!(records(&lobby)[0].ranking, ranking);
}

#[test]
fn a_ranked_game_is_not_revealed_by_resuming_it() {
    let lobby = lobby();
    guess(
        &lobby.start(changed(Changes::new().pegs(10))).unwrap(),
        "BBBBBBBBBB",
    );
    assert_eq!(
        resumed(&lobby.with_reveal(Reveal::Shown)).shown_secret(),
        None
    );
}

#[test]
fn playing_again_takes_the_next_seeded_secret_and_all_the_guesses() {
    let first = lobby()
        .with_reveal(Reveal::Shown)
        .start(classic().source(Source::Seeded(Seed(1))))
        .unwrap();
    let second = guess(&first, "POOP").again().unwrap();
    assert_eq!(
        (
            second.variant().write_code(second.shown_secret().unwrap()),
            second.round().rows().len()
        ),
        ("BGGR".to_owned(), 0)
    );
}

#[test]
fn a_turn_has_two_hints_which_never_look_at_the_secret() {
    let hints = |secret| {
        let lobby = lobby();
        let game = (0..3).fold(guess(&with_secret(&lobby, secret), "BBGG"), |game, _| {
            game.act(Action::Hint).unwrap()
        });
        assert_eq!(
            (records(&lobby)[0].hints, guess(&game, "BBBB").hints().len()),
            (2, 0)
        );
        game.hints().to_vec()
    };
    assert_eq!(hints("OOPP"), hints("YRYR"));
    assert_eq!(
        hints("OOPP")[0],
        "There is no Blue or Green. Row 1 has no mark at all. 256 codes still fit."
    );
}

#[test]
fn hard_mode_names_the_row_and_spends_no_turn() {
    let game = guess(
        &lobby()
            .start(changed(Changes::new().mode(Mode::Hard)).source(Source::Seeded(Seed(1))))
            .unwrap(),
        "BBGG",
    );
    let refusal = game
        .act(Action::Guess(game.variant().read_code("BOOO").unwrap()))
        .err();
    assert_eq!(
        refusal,
        Some(PlayError::RuledOut(RowNumber::from_index(0)).into())
    );
}

#[test]
fn a_devious_game_resumes_and_ends_with_a_secret_that_fits() {
    let lobby = lobby();
    guess(
        &lobby.start(classic().maker(Maker::Devious)).unwrap(),
        "BBGG",
    );
    let game = guess(&resumed(&lobby), "OOPP").act(Action::GiveUp).unwrap();
    assert!(game.round().rows().len() == 2 && game.round().admits(game.shown_secret().unwrap()));
}

#[test]
fn a_slip_in_the_feedback_is_kept_until_it_is_mended() {
    let lobby = lobby();
    let start = lobby
        .start(
            classic()
                .maker(Maker::Human)
                .breaker(Breaker::Strategy(Strategy::Simple)),
        )
        .unwrap();
    assert!(matches!(
        start
            .act(Action::Think)
            .unwrap()
            .act(Action::Answer(Feedback::new(0, 1))),
        Err(Refusal::Note(_))
    ));
    (0..6).fold(start, |game, _| answer(&game, 0, 0));

    let game = resumed(&lobby);
    assert!(matches!(game.turn(), Turn::Mend(diagnosis) if diagnosis.suspects.len() == 6));
    assert!(matches!(
        game.act(Action::Undo).unwrap().turn(),
        Turn::Answer(_)
    ));
    let game = resumed(&lobby)
        .act(Action::Correct(
            RowNumber::from_index(1),
            Feedback::new(4, 0),
        ))
        .unwrap();
    assert_eq!(
        game.conclusion().unwrap(),
        "You lose: the computer broke your code in 2 guesses. The secret was GGGG."
    );
    assert_eq!(
        (records(&lobby)[0].seat, records(&lobby)[0].outcome),
        (Seat::Maker, Outcome::Lost)
    );
}

#[test]
fn taking_back_the_only_row_takes_back_the_record() {
    let lobby = lobby();
    answer(
        &lobby
            .start(classic().maker(Maker::Human).breaker(Breaker::Easy))
            .unwrap(),
        1,
        0,
    )
    .act(Action::Undo)
    .unwrap();
    assert_eq!(records(&lobby), []);
}

#[test]
fn one_person_may_hide_a_code_for_another() {
    let game = lobby()
        .with_reveal(Reveal::Shown)
        .start(classic().maker(Maker::Human))
        .unwrap();
    assert_eq!(game.turn(), Turn::Hide);
    let game = game
        .act(Action::Hide(game.variant().read_code("YRBY").unwrap()))
        .unwrap();
    assert_eq!(
        (game.shown_secret(), guess(&game, "YRBY").turn()),
        (None, Turn::Over(Outcome::Won))
    );
}

#[test]
fn two_computers_leave_no_record() {
    let lobby = lobby();
    let mut game = lobby
        .start(
            classic()
                .breaker(Breaker::Easy)
                .source(Source::Seeded(Seed(1))),
        )
        .unwrap();
    while game.turn() == Turn::Think {
        game = game.act(Action::Think).unwrap();
    }
    assert!(game.round().rows().len() > 1 && records(&lobby).is_empty());
}

#[test]
fn the_devious_maker_has_a_limit() {
    assert_eq!(
        changed(Changes::new().pegs(10))
            .maker(Maker::Devious)
            .check(),
        Err(SetupError::TooManyCodes(60_466_176))
    );
}

#[test]
fn a_breaker_that_cannot_play_its_own_strategy_says_so() {
    let first_guess = |pegs| {
        let setup =
            changed(Changes::new().pegs(pegs)).breaker(Breaker::Strategy(Strategy::Optimal));
        let game = lobby().start(setup).unwrap().act(Action::Think).unwrap();
        said(&game.into(), Topic::Turn)
    };
    assert_eq!(first_guess(3), "");
    assert!(
        first_guess(7).starts_with("Guess 1 is the choice of expected-size: optimal could not")
    );
}
