use std::collections::HashSet;

use mm_screen::{Group, Item, Menu, MenuEntry, Prominence, Surface};
use mm_session::testing::{board, context};
use rstest::rstest;

use crate::session;

#[test]
fn a_game_to_resume_moves_no_number() {
    let session = session(&context());
    let keys = || String::from_iter(session.menu(None).entries.iter().map(|entry| entry.key));
    assert_eq!(keys(), "1234567890pfhq");
    drop(board(session.open(Item("daily-code"))).after_codes("BBGG"));
    assert_eq!(keys(), "r1234567890pfhq");
}

fn keywords(menu: &Menu) -> Vec<&'static str> {
    let is_a_door =
        |it: &&MenuEntry| !matches!(it.prominence, Prominence::Aside | Prominence::Welcome);
    menu.entries
        .iter()
        .filter(is_a_door)
        .map(|it| it.item.0)
        .collect()
}

#[test]
fn every_front_end_has_the_same_menus_and_nothing_is_in_them_twice() {
    let menus = |surface| {
        let session = session(&context()).with_surface(surface);
        Vec::from_iter(
            [None]
                .into_iter()
                .chain(Group::ALL.map(Some))
                .flat_map(|group| keywords(&session.menu(group))),
        )
    };
    let doors = menus(Surface::Pages);
    assert_eq!(menus(Surface::Lines), doors);
    assert_eq!(menus(Surface::Screen), doors);
    assert_eq!(HashSet::<_>::from_iter(&doors).len(), doors.len());
    assert_eq!(
        keywords(&session(&context()).menu(Some(Group::Friends))),
        ["on-this-device", "live", "challenge", "open-a-link"]
    );
}

#[rstest]
#[case(None, "3.", "play-tic-tac-toe")]
#[case(None, "3+", "tic-tac-toe")]
#[case(None, "２ ＋", "custom-baseball")]
#[case(None, "10", "progress")]
#[case(None, "match", "match")]
#[case(None, "results", "open-a-link")]
#[case(Some(Group::Learn), "2+", "own-puzzle")]
#[case(None, "m", "mastermind")]
#[case(None, "lead", "leaderboard")]
#[case(None, "playe", "player")]
#[case(None, "LEARN", "learn")]
#[case(None, "resume", "resume")]
#[case(None, "screen", "full-screen")]
#[case(None, "stats", "statistics")]
#[case(None, "back", "exit")]
#[case(Some(Group::Progress), "2", "records")]
#[case(Some(Group::Progress), "l", "leaderboard")]
#[case(Some(Group::Progress), "", "back")]
#[case(Some(Group::Progress), "baseball", "number-baseball")]
#[case(Some(Group::Progress), "quit", "exit")]
fn any_entry_can_be_named_from_any_menu(
    #[case] group: Option<Group>,
    #[case] text: &str,
    #[case] keyword: &'static str,
) {
    assert_eq!(
        session(&context()).menu(group).find(text),
        Ok(Item(keyword))
    );
}

#[test]
fn the_full_screen_does_not_offer_itself() {
    let menu = session(&context()).with_surface(Surface::Screen).menu(None);
    assert!(
        menu.entries
            .iter()
            .all(|entry| entry.item != Item::FULL_SCREEN)
            && menu.find("full").is_err()
    );
}

#[test]
fn a_start_that_fits_several_entries_of_other_menus_is_refused() {
    assert!(session(&context()).menu(None).find("re").is_err());
}
