//! The session around an activity that it knows nothing of.

#[path = "support/warm_up.rs"]
mod warm_up;

use std::sync::Arc;

use mm_records::{BoardKey, MockStore, Outcome, StoreError};
use mm_screen::{Action, FieldId, Item, Surface, Topic, Turn};
use mm_session::testing::{alone, board, classic, context};
use mm_session::{
    Change, Context, Controller, Destination, Form, OpenError, Play, Ready, Refusal, Session,
};
use mm_words::{Text, say};
use rstest::rstest;
use warm_up::WarmUp;

fn begun(session: &Session) -> Play {
    board(session.open(Item("warm-up"))).after_codes("BBGG")
}

#[rstest]
fn an_activity_is_in_the_menu_of_every_front_end(
    #[values(Surface::Lines, Surface::Screen, Surface::Pages)] surface: Surface,
) {
    let menu = alone(&context(), WarmUp).with_surface(surface).menu(None);
    assert_eq!(
        (menu.entries[0].item, menu.entries[0].key),
        (Item("warm-up"), '1')
    );
    assert_eq!(menu.find("warm"), Ok(Item("warm-up")));
}

#[test]
fn resume_offers_the_board_that_its_player_left_last_until_it_ends() {
    let session = alone(&context(), WarmUp);
    assert!(matches!(session.resume(), Err(OpenError::Nothing(_))));
    let (first, second) = (begun(&session), begun(&session).after_codes("OOOO"));
    assert_eq!(session.unfinished().unwrap().about.to_string(), "Warm-up");
    assert_eq!(
        session.with_player("Ben".parse().unwrap()).unfinished(),
        None
    );
    assert_eq!(session.resume().unwrap().rows(), second.rows());
    assert_eq!(
        second.after_codes("POOP").scene().turn(),
        Turn::Over(Outcome::Won)
    );
    assert_eq!(session.resume().unwrap().rows(), first.rows());
}

#[test]
fn a_link_believes_the_records_and_not_its_own_rows() {
    let session = alone(&context(), WarmUp);
    let game = begun(&session);
    assert_eq!(
        board(session.follow(&game.link().with("rows", "POOP.4.0"))).rows(),
        game.rows()
    );
}

#[test]
fn the_slower_of_two_windows_is_refused_and_can_catch_up() {
    let session = alone(&context(), WarmUp);
    let mut slow = Controller::new(begun(&session));
    let quick = session.resume().unwrap().after_codes("OOOO");
    assert_eq!(
        slow.play().act(Action::Guess(classic().example())).err(),
        Some(Refusal::Overtaken)
    );
    assert_eq!(slow.catch_up(&session), Ok(Change::Moved));
    assert_eq!(slow.play().rows(), quick.rows());
}

#[test]
fn a_store_that_fails_earns_one_warning_and_play_goes_on() {
    let store = MockStore::failing(StoreError::Unavailable(Text::verbatim("The disk is full.")));
    let session = alone(&Context::new(Arc::new(store)), WarmUp);
    let game = begun(&session);
    assert_eq!(
        session.context().take_warning().unwrap().to_string(),
        "Playing on unsaved: The disk is full."
    );
    assert_eq!(game.after_codes("POOP").said(Topic::Win), "Warm!");
    assert_eq!(session.context().take_warning(), None);
}

#[test]
fn each_link_of_a_chat_that_leads_nowhere_is_named_by_its_place() {
    let session = alone(&context(), WarmUp);
    let opened = session.open_links(&format!("{} and open=chess", begun(&session).link()));
    assert_eq!((opened.places.len(), opened.faults.len()), (1, 1));
    assert!(opened.faults[0].to_string().starts_with("Link 2"));
    assert_eq!(
        session
            .open_links(&" ".repeat(Session::LONGEST_CHAT + 1))
            .faults,
        [say!("chat-too-long")]
    );
}

#[test]
fn a_form_asks_the_questions_that_its_answers_bring() {
    const OWN: FieldId = FieldId("own");
    const COUNT: FieldId = FieldId("count");
    let form = Form::new(&context(), Text::NOTHING, |_, ask| {
        if ask.switch(OWN, Text::verbatim("Own"), false) {
            ask.number(COUNT, Text::verbatim("Count"), 1..=3, 2)?;
        }
        Ok(Ready::new(|_| Ok(Destination::Exit)))
    });
    assert_eq!(form.fields().len(), 1);
    let form = form.answered(OWN, "Y").unwrap();
    assert_eq!(
        (form.fields()[1].id, &*form.fields()[1].value),
        (COUNT, "2")
    );
    assert!(matches!(form.submit(), Ok(Destination::Exit)));
    assert_eq!(
        form.answered(COUNT, "many")
            .unwrap()
            .check()
            .unwrap_err()
            .to_string(),
        "Count: \"many\" is not a whole number."
    );
}

/// Keys are stored, so that the same daily code or puzzle is found again in a later version.
#[test]
fn a_key_is_the_fnv_1a_hash_of_its_subject() {
    assert_eq!(
        mm_session::key_of("foobar"),
        BoardKey(0x8594_4171_f739_67e8)
    );
}
