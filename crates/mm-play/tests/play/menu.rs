use mm_screen::{Group, Item, Surface};
use mm_session::testing::{board, context};
use rstest::rstest;

use crate::session;

#[test]
fn a_game_to_resume_moves_no_number() {
    let session = session(&context());
    let keys = || String::from_iter(session.menu(None).entries.iter().map(|entry| entry.key));
    assert_eq!(keys(), "12345678hq");
    drop(board(session.open(Item("daily-code"))).after_codes("BBGG"));
    assert_eq!(keys(), "1234r5678hq");
}

#[rstest]
#[case(None, "3.", "tic-tac-toe")]
#[case(None, "m", "mastermind")]
#[case(None, "lead", "leaderboard")]
#[case(None, "playe", "player")]
#[case(None, "LEARN", "learn")]
#[case(None, "resume", "resume")]
#[case(None, "screen", "full-screen")]
#[case(None, "stats", "statistics")]
#[case(None, "back", "exit")]
#[case(Some(Group::Progress), "1", "records")]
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
    let menu = session(&context())
        .with_surface(Surface::Screen)
        .menu(Some(Group::MoreGames));
    assert!(
        menu.entries
            .iter()
            .all(|entry| entry.item != Item::FULL_SCREEN)
            && menu.find("full").is_err()
    );
}

#[test]
fn a_start_that_fits_several_entries_of_other_menus_is_refused() {
    assert!(session(&context()).menu(None).find("c").is_err());
}
