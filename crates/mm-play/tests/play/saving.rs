use std::sync::Arc;

use mm_play::{Action, Lobby, Refusal, Turn};
use mm_records::{
    Durability, Filter, History, Outcome, Page, Receipt, Record, Store, StoreError, Stored,
};

use crate::{guess, lobby, records, resumed, with_secret};

mockall::mock! {
    Store {}
    impl Store for Store {
        fn insert(&self, record: &Record) -> Result<Receipt, StoreError>;
        fn update(&self, receipt: Receipt, record: &Record) -> Result<Receipt, StoreError>;
        fn select(&self, filter: &Filter, page: Page) -> Result<Vec<Stored>, StoreError>;
        fn histories(&self, filter: &Filter) -> Result<Vec<History>, StoreError>;
        fn count(&self, filter: &Filter) -> Result<u64, StoreError>;
        fn delete(&self, filter: &Filter) -> Result<u64, StoreError>;
        fn durability(&self) -> Durability;
    }
}

#[test]
fn a_game_is_saved_from_its_first_move() {
    let lobby = lobby();
    let game = with_secret(&lobby, "YRBY");
    game.act(Action::Hint).unwrap().act(Action::GiveUp).unwrap();
    assert_eq!(records(&lobby), []);

    guess(&game, "BBGO");
    assert_eq!(records(&lobby)[0].outcome, Outcome::Unfinished);
    resumed(&lobby).act(Action::GiveUp).unwrap();
    assert_eq!(
        (records(&lobby)[0].outcome, records(&lobby)[0].skill),
        (Outcome::Abandoned, Some(100))
    );
    assert!(lobby.resume().unwrap().is_none());
}

#[test]
fn the_slower_of_two_windows_is_told() {
    let lobby = lobby();
    guess(&with_secret(&lobby, "YRBY"), "OOOO");
    let (quick, slow) = (resumed(&lobby), resumed(&lobby));
    guess(&quick, "BBBB");
    assert_eq!(
        slow.act(Action::Guess(slow.variant().example())).err(),
        Some(Refusal::Overtaken)
    );
    assert_eq!(records(&lobby)[0].moves.count(), 2);
}

#[test]
fn a_store_that_fails_earns_one_warning_and_another_try_at_the_end() {
    let mut store = MockStore::new();
    store
        .expect_insert()
        .times(2)
        .returning(|_| Err(StoreError::Unavailable("The disk is full.".to_owned())));
    let lobby = Lobby::new(Arc::new(store));

    let game = guess(&with_secret(&lobby, "YRBY"), "OOOO");
    assert_eq!(
        lobby.take_warning().unwrap(),
        "Playing on unsaved: The disk is full."
    );
    let game = guess(&guess(&game, "BBBB"), "YRBY");
    assert_eq!(
        (
            game.turn(),
            game.final_record().unwrap().0,
            lobby.take_warning()
        ),
        (Turn::Over(Outcome::Won), None, None)
    );
}
