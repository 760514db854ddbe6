use std::sync::Arc;

use jiff::civil::date;
use mm_config::{BuiltIn, Changes, ColourChoice};
use mm_play::{Action, CodeGame, Lobby, Setup, Source};
use mm_records::Ranking::{Ranked, Unranked};
use rstest::rstest;

use crate::{Stopped, classic, guess, lobby, records};

fn daily(lobby: &Lobby, changes: Changes, day: i8) -> CodeGame {
    let variant = changes.apply(&classic().variant, &BuiltIn).unwrap();
    lobby
        .start(Setup::new(variant).source(Source::Daily(date(2026, 12, day))))
        .unwrap()
}

fn secret(game: &CodeGame) -> String {
    game.variant().write_code(
        guess(game, "BBBB")
            .act(Action::GiveUp)
            .unwrap()
            .shown_secret()
            .unwrap(),
    )
}

#[rstest]
fn a_secret_depends_only_on_the_date_and_the_legal_codes(
    #[values("2026-03-29T01:30[+14:00]", "2031-01-01T00:00[-11:00]")] now: &'static str,
    #[values(Changes::new(), Changes::new().guesses(99), Changes::new().colours("Yellow,Red,Pink,Orange,Green,Blue".parse::<ColourChoice>().unwrap()))]
    changes: Changes,
) {
    let lobby = lobby().with_clock(Arc::new(Stopped(now)));
    assert_eq!(
        [24, 25].map(|day| secret(&daily(&lobby, changes.clone(), day))),
        ["PPRP", "GOGP"]
    );
}

#[test]
fn only_the_first_try_on_its_day_is_ranked() {
    let lobby = lobby();
    let other_window = daily(&lobby, Changes::new(), 25);
    for (changes, day) in [
        (Changes::new(), 24),
        (Changes::new().guesses(99), 25),
        (Changes::new(), 25),
    ] {
        secret(&daily(&lobby, changes, day));
    }
    secret(&other_window);
    assert_eq!(
        records(&lobby)
            .iter()
            .map(|record| record.ranking)
            .collect::<Vec<_>>(),
        [Unranked, Ranked, Unranked, Unranked]
    );
}

#[test]
fn asking_again_for_an_unfinished_daily_code_resumes_it() {
    let lobby = lobby();
    guess(&daily(&lobby, Changes::new(), 25), "BBGG");
    guess(&daily(&lobby, Changes::new().guesses(99), 25), "GOGP");
    assert_eq!(
        records(&lobby)
            .iter()
            .map(|record| (record.ranking, record.moves.count()))
            .collect::<Vec<_>>(),
        [(Ranked, 2)]
    );
}

#[test]
fn giving_up_before_a_guess_shows_nothing() {
    assert_eq!(
        daily(&lobby(), Changes::new(), 25)
            .act(Action::GiveUp)
            .unwrap()
            .conclusion()
            .unwrap(),
        "You gave up."
    );
}

#[test]
fn the_block_to_share_shows_only_feedback() {
    let answer = secret(&daily(&lobby(), Changes::new(), 25));
    let game = guess(
        &daily(&lobby(), Changes::new(), 25)
            .act(Action::Hint)
            .and_then(|game| game.act(Action::Hint))
            .unwrap(),
        &answer,
    );
    assert_eq!(game.share(), ["Mastermind 2026-12-25 1/12, 1 hint", "●●●●"]);
    assert!(game.again().is_none());
}
