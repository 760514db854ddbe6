//! Records and addresses that a released version wrote, with every kind of board half played.

use std::sync::Arc;

use mm_link::Link;
use mm_records::SqliteStore;
use mm_screen::{Surface, Topic};
use mm_session::testing::{board, context, report};
use mm_session::{Context, Play, Session};
use mm_words::Text;
use rstest::rstest;

use crate::session;

/// A session on a copy of the records, which lasts as long as its folder.
fn opened_by(player: &str) -> (tempfile::TempDir, Session) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("records.db");
    std::fs::write(&path, include_bytes!("../data/format-3-half-played.db")).unwrap();
    let context =
        Context::new(Arc::new(SqliteStore::at(path))).with_player(player.parse().unwrap());
    (folder, session(&context).with_surface(Surface::Pages))
}

fn words(play: &Play) -> String {
    let scene = play.scene();
    let texts = [&scene.title, &scene.prompt]
        .into_iter()
        .chain(scene.messages.iter().map(|it| &it.text));
    Text::join(texts.cloned(), " ").to_string() + &play.said(Topic::Reply)
}

#[rstest]
#[case::won_game(
    "Ann",
    "open=saved&id=1&board=18a63380b8e9f2e5",
    "BBBB POOP",
    "You win in 2 guesses"
)]
#[case::game_with_a_hint(
    "Ann",
    "open=saved&id=2&board=8e456fef95c7a1c0",
    "BBGG",
    "There is no Blue or Green"
)]
#[case::hint_before_a_guess(
    "Ann",
    "open=game&rules=lock&seed=3&board=6910b295d2e75c69",
    "",
    "Play 012"
)]
#[case::lost_game(
    "Ann",
    "open=saved&id=3&board=882afc202774ed73",
    "BBBB",
    "You can go on guessing"
)]
#[case::daily_code(
    "Ann",
    "open=saved&id=4&board=1415083d12de227d",
    "BBGG",
    "daily code of 2026-12-24"
)]
#[case::scoring(
    "Ann",
    "open=saved&id=5&board=eb06d2243e53d362",
    "BBGG",
    "Feedback for BOPP"
)]
#[case::assistant(
    "Ann",
    "open=assistant&rules=classic&board=364b13603f44fab9",
    "BBGO BPPR",
    "42 codes still fit"
)]
#[case::puzzle(
    "Ann",
    "open=puzzle&rules=classic&rows=BBGG.1.0-BOPP.0.1-ORGY.1.2-BPYG.1.0&board=1589aa076fd120d5",
    "BBGG BOPP ORGY BPYG",
    "BBBB is wrong"
)]
#[case::practice("Ann", "open=practice&board=ff913fc9de002017", "", "Have one more try")]
#[case::lesson(
    "Ann",
    "open=lesson&lesson=fit&board=ff849466e1e2264a",
    "BYPG",
    "Not quite"
)]
#[case::a_match(
    "Ann",
    "open=saved&id=8&board=46bbc5b288735bf6",
    "BBGG",
    "game 2 of 4 (Ann 1, Ben 0)"
)]
#[case::a_match_with_only_a_secret(
    "Ann",
    "open=match&match=6136178302220595463&first=Ann&second=Cy&games=4&number=1&maker=human&rules=classic&first-seat=human&second-seat=human&board=388ad6f27f405eb0",
    "",
    "Ann hides a code, and Cy breaks it"
)]
#[case::duel(
    "Ann",
    "open=friend&board=883890ccb0913098",
    "",
    "Duel between Ann and Ben"
)]
#[case::challenge(
    "Ben",
    "open=friend&c=8v8bvjhtg2i34u3epvelv0tmhd7757qd6pvkvlf4pcr68g5rrrr7fi1nqfoomr0&board=f76772d2a50d9179",
    "BBGG",
    "Ann's challenge"
)]
fn a_board_opens_as_it_was_left(
    #[case] player: &str,
    #[case] address: &str,
    #[case] guesses: &str,
    #[case] said: &str,
) {
    let (_folder, session) = opened_by(player);
    let play = board(session.follow(&Link::from(address))).after(&[]);
    let view = play.rows();
    assert_eq!(
        Vec::from_iter(
            view.rows
                .iter()
                .map(|row| view.variant.write_code(row.guess))
        )
        .join(" "),
        guesses
    );
    assert!(words(&play).contains(said), "{}", words(&play));
}

#[test]
fn a_grid_opens_as_it_was_left() {
    let (_folder, session) = opened_by("Ann");
    let play = board(session.follow(&Link::from("open=saved&id=6&board=56f7bf0d462fa9de")));
    assert_eq!(
        play.scene().grid().unwrap().diagram.board,
        "O../.X./...".parse().unwrap()
    );
}

#[test]
fn the_duel_is_resumed_with_both_its_secrets() {
    let (_folder, session) = opened_by("Ann");
    assert_eq!(
        session
            .resume()
            .unwrap()
            .after_codes("RRYB")
            .said(Topic::Win),
        "Ben wins the duel!"
    );
}

/// The key of a puzzle is worked out from its rows, so the same puzzle finds the same bookmark.
#[test]
fn a_shared_puzzle_finds_the_try_that_was_begun() {
    let (_folder, session) = opened_by("Ann");
    let link = Link::from("open=puzzle&rules=classic&rows=BBGG.1.0-BOPP.0.1-ORGY.1.2-BPYG.1.0");
    assert!(words(&board(session.follow(&link))).contains("BBBB is wrong"));
    assert!(!words(&board(crate::session(&context()).follow(&link))).contains("BBBB is wrong"));
}

#[test]
fn a_table_has_the_result_that_was_sent_in() {
    let (_folder, session) = opened_by("Ann");
    let page = report(session.follow(&Link::from(
        "open=table&c=8v8bvjhtg2i34u3epvelv0tmhd7757qd6pvkvlf4pcr68g5rrrr7fi1nqfoomr0",
    )));
    assert!(format!("{page:?}").contains("Ben"));
}
