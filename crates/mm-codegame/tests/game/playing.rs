use mm_coach::OutOfTime;
use mm_codegame::{Breaker, CodeGame, Maker, Setup, SetupError, Source};
use mm_config::Changes;
use mm_core::{Feedback, Mode, PlayError, RowNumber, Seed};
use mm_records::{Outcome, Ranking, Seat};
use mm_screen::{Action, Command, Topic, Turn};
use mm_session::testing::{classic, context, records};
use mm_session::{Context, Play, Refusal, Reveal};
use mm_solver::Strategy;
use rstest::rstest;

use crate::{changed, conclusion, guess, resumed, slow, start, usual, with_secret};

fn answer(game: &CodeGame, black: u8, white: u8) -> CodeGame {
    let asked = game.act(Action::Think).unwrap();
    asked
        .act(Action::Answer(Feedback::new(black, white)))
        .unwrap()
}

fn scoring(context: &Context, strategy: Strategy) -> CodeGame {
    start(
        context,
        usual()
            .maker(Maker::Human)
            .breaker(Breaker::Strategy(strategy)),
    )
}

#[rstest]
#[case("YRBY", "You win in 12 guesses! The secret was YRBY.")]
#[case("OOOO", "You lose: no guesses are left. The secret was YRBY.")]
fn the_last_guess_wins_or_loses(#[case] last: &str, #[case] words: &str) {
    let game = guess(&with_secret(&context(), "YRBY"), &["OOOO"; 11].join(" "));
    assert_eq!((game.shown_secret(), game.turn()), (None, Turn::Guess));
    assert_eq!(conclusion(guess(&game, last)), words);
}

#[rstest]
#[case(usual(), Reveal::Hidden, Ranking::Ranked)]
#[case(usual(), Reveal::Shown, Ranking::Unranked)]
#[case(usual().source(Source::Seeded(Seed(1))), Reveal::Hidden, Ranking::Unranked)]
#[case(usual().source(Source::Given(classic().example())), Reveal::Hidden, Ranking::Unranked)]
#[case(usual().maker(Maker::Devious), Reveal::Hidden, Ranking::Unranked)]
fn only_a_secret_that_could_not_be_known_is_ranked(
    #[case] setup: Setup,
    #[case] reveal: Reveal,
    #[case] ranking: Ranking,
) {
    let context = context().with_reveal(reveal);
    guess(&start(&context, setup), "BBBB");
    assert_eq!(records(&context)[0].ranking, ranking);
}

#[test]
fn a_ranked_game_is_not_revealed_by_resuming_it() {
    let context = context();
    guess(
        &start(&context, changed(Changes::new().pegs(10))),
        "BBBBBBBBBB",
    );
    assert_eq!(
        resumed(&context.with_reveal(Reveal::Shown)).shown_secret(),
        None
    );
}

#[test]
fn playing_again_takes_the_next_seeded_secret_and_all_the_guesses() {
    let context = context().with_reveal(Reveal::Shown);
    let first = start(&context, usual().source(Source::Seeded(Seed(1))));
    let second = guess(&first, "POOP").again().unwrap();
    assert_eq!(second.shown_secret(), classic().read_code("BGGR").ok());
    assert_eq!(second.round().rows(), []);
}

#[test]
fn hard_mode_names_the_row_and_spends_no_turn() {
    let setup = changed(Changes::new().mode(Mode::Hard)).source(Source::Seeded(Seed(1)));
    let game = guess(&start(&context(), setup), "BBGG");
    let refusal = game
        .act(Action::Guess(classic().read_code("BOOO").unwrap()))
        .err();
    assert_eq!(
        refusal,
        Some(PlayError::RuledOut(RowNumber::from_index(0)).into())
    );
}

#[test]
fn a_devious_game_resumes_and_ends_with_a_secret_that_fits() {
    let context = context();
    guess(&start(&context, usual().maker(Maker::Devious)), "BBGG");
    let game = guess(&resumed(&context), "OOPP")
        .act(Action::GiveUp)
        .unwrap();
    assert!(game.round().rows().len() == 2 && game.round().admits(game.shown_secret().unwrap()));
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
fn a_slip_in_the_feedback_is_kept_until_it_is_mended() {
    let context = context();
    let game = scoring(&context, Strategy::Simple);
    assert!(matches!(
        game.act(Action::Think)
            .unwrap()
            .act(Action::Answer(Feedback::new(0, 1))),
        Err(Refusal::Note(_))
    ));
    (0..6).fold(game, |game, _| answer(&game, 0, 0));
    let game = resumed(&context);
    assert_eq!(
        (game.turn(), Play::from(game.clone()).rows().suspects.len()),
        (Turn::Mend, 6)
    );
    assert!(matches!(
        game.act(Action::Undo).unwrap().turn(),
        Turn::Answer(_)
    ));
    let mended = Action::Correct(RowNumber::from_index(1), Feedback::new(4, 0));
    assert_eq!(
        conclusion(resumed(&context).act(mended).unwrap()),
        "You lose: the computer broke your code in 2 guesses. The secret was GGGG."
    );
    assert_eq!(
        (records(&context)[0].seat, records(&context)[0].outcome),
        (Seat::Maker, Outcome::Lost)
    );
}

#[test]
fn whoever_scores_may_list_and_correct_but_not_change_the_computers_guess() {
    let row = |text| classic().read_row(text).unwrap();
    let asked = Play::from(scoring(&context(), Strategy::Knuth)).after(&[]);
    for action in [
        Action::Guess(row("RRYY=1,0").guess),
        Action::Report(row("RRYY=1,0")),
    ] {
        assert!(
            asked
                .act(action)
                .err()
                .unwrap()
                .to_string()
                .contains("it played BBGG")
        );
    }
    let board = asked.after(&[
        Action::Report(row("BBGG=0,0")),
        Action::Replace(RowNumber::from_index(0), row("BBGG=0,3")),
    ]);
    assert!(
        board
            .after(&[Action::List])
            .said(Topic::Reply)
            .starts_with("Left: GGBO GGBP")
    );
    assert_eq!(
        board.after(&[Action::Undo]).scene().turn(),
        Turn::Answer(row("BBGG=0,0").guess)
    );
}

#[test]
fn taking_back_the_only_row_takes_back_the_record() {
    let context = context();
    let game = start(&context, usual().maker(Maker::Human).breaker(Breaker::Easy));
    answer(&game, 1, 0).act(Action::Undo).unwrap();
    assert_eq!(records(&context), []);
}

#[test]
fn one_person_may_hide_a_code_for_another() {
    let game = start(
        &context().with_reveal(Reveal::Shown),
        usual().maker(Maker::Human),
    );
    assert_eq!(game.turn(), Turn::Hide);
    let game = game
        .act(Action::Hide(classic().read_code("YRBY").unwrap()))
        .unwrap();
    assert_eq!(
        (game.shown_secret(), guess(&game, "YRBY").turn()),
        (None, Turn::Over(Outcome::Won))
    );
}

#[test]
fn two_computers_leave_no_record() {
    let context = context();
    let setup = usual()
        .breaker(Breaker::Easy)
        .source(Source::Seeded(Seed(1)));
    let ended = Play::from(start(&context, setup)).after(&[]);
    assert!(ended.rows().rows.len() > 1 && records(&context).is_empty());
}

#[test]
fn a_breaker_that_cannot_play_its_own_strategy_says_so() {
    let first_guess = |pegs| {
        let setup =
            changed(Changes::new().pegs(pegs)).breaker(Breaker::Strategy(Strategy::Optimal));
        Play::from(start(&context(), setup).act(Action::Think).unwrap()).said(Topic::Turn)
    };
    assert_eq!(first_guess(3), "");
    assert!(
        first_guess(7).starts_with("Guess 1 is the choice of expected-size: optimal could not")
    );
}

#[test]
fn only_the_first_feedback_of_a_first_game_is_explained() {
    let context = context();
    let first = Play::from(with_secret(&context, "YRBY"));
    assert_eq!(first.said(Topic::Turn), "");
    let first = first.after_codes("BBGG");
    assert!(
        first
            .said(Topic::Turn)
            .starts_with("Each ● (black) is a right colour")
    );
    assert_eq!(
        first.after_codes("BBGG").said(Topic::Turn),
        "That was the same guess as in row 1, so it told you nothing new."
    );
    let second = Play::from(with_secret(&context, "YRBY"));
    assert_eq!(second.after_codes("BBGG").said(Topic::Turn), "");
}

#[test]
fn a_game_is_kept_though_its_review_runs_out_of_time() {
    let context = slow();
    let game = guess(
        &start(&context, usual().maker(Maker::Devious)),
        &["BBGG"; 12].join(" "),
    );
    assert_eq!(game.review(), Some(Err(OutOfTime)));
    assert!(Play::from(game).next(Command::Again).is_some());
    assert_eq!(records(&context)[0].outcome, Outcome::Lost);
}

#[test]
fn out_of_time_the_computer_stops() {
    assert_eq!(
        scoring(&slow(), Strategy::Knuth).act(Action::Think).err(),
        Some(Refusal::Stuck)
    );
}
