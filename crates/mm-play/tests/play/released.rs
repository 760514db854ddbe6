//! Records and addresses that a released version wrote, with every kind of board half played.

use std::sync::Arc;

use mm_config::PlayerName;
use mm_link::Link;
use mm_records::{Filter, Outcome, Page, PlayKind, SqliteStore};
use mm_screen::{Surface, Topic};
use mm_session::testing::{board, context, records, report};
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
    let texts = [&scene.title, &scene.caption, &scene.prompt]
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
    "Daily code 2026-12-24"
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

#[test]
fn a_released_duel_gets_its_missing_record_and_no_other_record_changes() {
    let (_folder, session) = opened_by("Ann");
    let context = session.context();
    let before = records(context);
    for _ in 0..2 {
        session.upgrade_older_records();
    }
    let after = records(context);
    let added = Vec::from_iter(
        after
            .iter()
            .filter(|it| !before.contains(it))
            .map(|it| (it.player.as_str(), it.kind, it.outcome)),
    );
    assert_eq!(
        added,
        [
            ("Ann", PlayKind::Duel, Outcome::Unfinished),
            ("Ben", PlayKind::Challenge, Outcome::Unfinished)
        ]
    );
    assert_eq!(after.len(), before.len() + 2);
    assert_eq!(
        session.unfinished().unwrap().about.to_string(),
        "Duel between Ann and Ben"
    );
}

#[test]
fn what_was_saved_under_a_name_is_found_after_a_rename() {
    let (_folder, session) = opened_by("Ann");
    let annie: PlayerName = "Annie".parse().unwrap();
    session
        .context()
        .people()
        .rename(session.context().player(), &annie)
        .unwrap();
    let session = session.with_player(annie);
    let link = Link::from("open=puzzle&rules=classic&rows=BBGG.1.0-BOPP.0.1-ORGY.1.2-BPYG.1.0");
    assert!(words(&board(session.follow(&link))).contains("BBBB is wrong"));
    assert_eq!(
        session.unfinished().unwrap().about.to_string(),
        "Duel between Annie and Ben"
    );
}

/// Ann won, drew and lost to the computer on this device, and then lost to Cy by links.
#[rstest]
fn released_duels_get_their_missing_records_and_keep_their_results(
    #[values(true, false)] is_imported: bool,
) {
    let file = include_bytes!("../data/format-3-duels.db");
    let store = SqliteStore::in_memory();
    if !is_imported {
        store.load(file).unwrap();
    }
    let session = session(&Context::new(Arc::new(store)).with_player("Ann".parse().unwrap()));
    for _ in 0..2 {
        session.upgrade_older_records();
        if is_imported {
            let _ =
                session.finish_import(&session.context().archive().import(file.to_vec()).unwrap());
        }
    }
    let stored = session
        .context()
        .store()
        .select(&Filter::all(), Page::Every)
        .unwrap()
        .into_iter()
        .map(|it| it.record);
    // Each broke the code in the drawn duel, and those two records stay as they were.
    let duels = stored.clone().filter(|it| it.kind == PlayKind::Duel);
    assert_eq!(duels.count(), 4);
    let results = Vec::from_iter(stored.map(|it| {
        format!(
            "{} {} {}",
            it.player,
            it.outcome,
            it.against
                .map_or(it.opponent.name().to_owned(), |rival| rival
                    .name
                    .to_string())
        )
    }));
    assert_eq!(
        results,
        [
            "Ann won Ben",
            "Ann won human",
            "Ben won human",
            "Ben lost Ann",
            "Ann lost knuth",
            "Ann lost Cy"
        ]
    );
}

/// The three links of a duel between Ann, who hid RRYB, and Cy, who hid BBGG and won in 2.
const DUEL: [&str; 3] = [
    "open=friend&c=fbntdgg48gl8it98sub8dpt9aeppht3mb8qhc6pc5v6mkck1348ho4u0treoq30",
    "open=friend&c=ql1das8pu0oa8m6mb0hbvvcs7p80ir6u5ed2jfsdus6qg23g4s2ds7akvce6tinra6o7soqhh7207fpc3modp8c2ljlr7uip13tmc6k8h8o3g",
    "open=friend&c=36enitd7hamni4mnoki4gvu2ei7tu55lt05dod0ra8p8lcbu5cnln38aeb6uifqu7gpfcfi49p2i0cahp3irjepo4o2v5tke4u09r6j9sfrlp6akl18pq1tsimpk9d81rilg64fuk0i0",
];

#[test]
fn each_link_of_a_released_duel_opens() {
    let reader = |name: &str| session(&context().with_player(name.parse().unwrap()));
    let (ann, cy) = (reader("Ann"), reader("Cy"));
    let reply = board(cy.open_links(DUEL[0]).one_place())
        .after_codes("BBGG OOOO RRYB")
        .said(Topic::Share);
    for link in [DUEL[1], &reply] {
        assert_eq!(
            board(ann.open_links(link).one_place())
                .after_codes("OOOO PPPP")
                .said(Topic::Ending),
            "Cy wins the duel!"
        );
    }
    assert_eq!(
        report(reader("Cy").open_links(DUEL[2]).one_place())
            .title
            .to_string(),
        "Duel between Ann and Cy"
    );
}
