use std::sync::Arc;

use jiff::civil::date;
use mm_codegame::{Breaker, CodeGame, SetupError, Source};
use mm_config::{Changes, ColourChoice};
use mm_records::Ranking::{Ranked, Unranked};
use mm_screen::{Action, Command, Topic};
use mm_session::testing::{FixedClock, context, records};
use mm_session::{Context, Play};
use rstest::rstest;

use crate::{changed, conclusion, guess, start};

fn daily(context: &Context, changes: Changes, day: i8) -> CodeGame {
    start(
        context,
        changed(changes).source(Source::Daily(date(2026, 12, day))),
    )
}

fn secret(game: &CodeGame) -> String {
    let ended = guess(game, "BBBB").act(Action::GiveUp).unwrap();
    game.variant().write_code(ended.shown_secret().unwrap())
}

#[rstest]
fn a_secret_depends_only_on_the_date_and_the_legal_codes(
    #[values("2026-03-29T01:30[+14:00]", "2031-01-01T00:00[-11:00]")] now: &'static str,
    #[values(Changes::new(), Changes::new().guesses(99), Changes::new().colours("Yellow,Red,Pink,Orange,Green,Blue".parse::<ColourChoice>().unwrap()))]
    changes: Changes,
) {
    let context = context().with_clock(Arc::new(FixedClock(now)));
    assert_eq!(
        [24, 25].map(|day| secret(&daily(&context, changes.clone(), day))),
        ["PPRP", "GOGP"]
    );
}

#[test]
fn only_the_first_try_on_its_day_is_ranked() {
    let context = context();
    let other_window = daily(&context, Changes::new(), 25);
    for (changes, day) in [
        (Changes::new(), 24),
        (Changes::new().guesses(99), 25),
        (Changes::new(), 25),
    ] {
        secret(&daily(&context, changes, day));
    }
    secret(&other_window);
    let rankings = records(&context).into_iter().map(|record| record.ranking);
    assert_eq!(
        Vec::from_iter(rankings),
        [Unranked, Ranked, Unranked, Unranked]
    );
}

#[test]
fn asking_again_for_an_unfinished_daily_code_resumes_it() {
    let context = context();
    guess(&daily(&context, Changes::new(), 25), "BBGG");
    guess(&daily(&context, Changes::new().guesses(99), 25), "GOGP");
    let games = records(&context)
        .into_iter()
        .map(|record| (record.ranking, record.moves.count()));
    assert_eq!(Vec::from_iter(games), [(Ranked, 2)]);
}

#[test]
fn the_computer_does_not_play_a_daily_code_that_is_unfinished() {
    let context = context();
    guess(&daily(&context, Changes::new(), 25), "BBGG");
    let watched = changed(Changes::new())
        .source(Source::Daily(date(2026, 12, 25)))
        .breaker(Breaker::Easy);
    assert_eq!(
        CodeGame::start(&context, watched).err(),
        Some(SetupError::DailyIsUnfinished)
    );
}

#[test]
fn giving_up_before_a_guess_shows_nothing() {
    let game = daily(&context(), Changes::new(), 25);
    assert_eq!(
        conclusion(game.act(Action::GiveUp).unwrap()),
        "You gave up."
    );
}

#[test]
fn the_block_to_share_shows_only_feedback() {
    let game = Play::from(daily(&context(), Changes::new(), 25));
    let won = game
        .after(&[Action::Hint, Action::Hint])
        .after_codes("GOGP");
    assert_eq!(
        won.said(Topic::Share),
        "Mastermind 2026-12-25 1/12, 1 hint ●●●● Skill 100% · luck +3.3"
    );
    assert!(won.next(Command::Again).is_none());
}
