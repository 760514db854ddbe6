use std::sync::Arc;

use mm_records::{MockStore, Outcome, Receipt, RecordId, Revision, StoreError};
use mm_screen::{Action, Turn};
use mm_session::testing::{context, records};
use mm_session::{Context, Refusal};
use mm_words::Text;

use crate::{guess, resumed, with_secret};

fn unavailable(reason: &str) -> StoreError {
    StoreError::Unavailable(Text::verbatim(reason))
}

#[test]
fn a_game_is_saved_from_its_first_move() {
    let context = context();
    let game = with_secret(&context, "YRBY");
    game.act(Action::Hint).unwrap().act(Action::GiveUp).unwrap();
    assert_eq!(records(&context), []);
    guess(&with_secret(&context, "YRBY"), "BBGO");
    assert_eq!(records(&context)[0].outcome, Outcome::Unfinished);
    resumed(&context).act(Action::GiveUp).unwrap();
    assert_eq!(records(&context)[0].outcome, Outcome::Abandoned);
}

#[test]
fn the_slower_of_two_windows_is_told() {
    let context = context();
    guess(&with_secret(&context, "YRBY"), "OOOO");
    let (quick, slow) = (resumed(&context), resumed(&context));
    guess(&quick, "BBBB");
    assert_eq!(
        slow.act(Action::Guess(slow.variant().example())).err(),
        Some(Refusal::Overtaken)
    );
    assert_eq!(records(&context)[0].moves.count(), 2);
}

#[test]
fn a_store_that_recovers_gets_the_whole_game() {
    let mut store = MockStore::new();
    let receipt = Receipt {
        id: RecordId(1),
        revision: Revision(1),
    };
    store.expect_count().return_const(Ok(1));
    store
        .expect_start_record()
        .returning(move |_, record| match record.moves.count() {
            1 => Err(unavailable("It is locked.")),
            _ => Ok(receipt),
        });
    store
        .expect_update()
        .withf(|_, record| record.moves.count() == 3)
        .once()
        .return_const(Ok(receipt));
    let game = guess(
        &with_secret(&Context::new(Arc::new(store)), "YRBY"),
        "OOOO BBBB YRBY",
    );
    assert_eq!(game.final_record().unwrap().id, Some(RecordId(1)));
}

#[test]
fn a_store_that_keeps_failing_earns_one_warning() {
    let context = Context::new(Arc::new(MockStore::failing(unavailable(
        "The disk is full.",
    ))));
    let game = guess(&with_secret(&context, "YRBY"), "OOOO");
    assert_eq!(
        context.take_warning().unwrap().to_string(),
        "Playing on unsaved: The disk is full."
    );
    let game = guess(&game, "BBBB YRBY");
    assert_eq!(
        (
            game.turn(),
            game.final_record().unwrap().id,
            context.take_warning()
        ),
        (Turn::Over(Outcome::Won), None, None)
    );
}

#[test]
fn a_step_saves_nothing() {
    let context = context();
    let game = with_secret(&context, "YRBY");
    let won = game
        .step(Action::Guess(game.variant().read_code("YRBY").unwrap()))
        .unwrap();
    assert_eq!(
        (won.final_record().unwrap().id, records(&context)),
        (None, vec![])
    );
}

#[test]
fn acting_twice_on_one_state_makes_one_record() {
    let context = context();
    let start = with_secret(&context, "YRBY");
    let (first, same) = (guess(&start, "YRBY"), guess(&start, "YRBY"));
    assert_eq!(first.final_record(), same.save().unwrap().final_record());
    assert_eq!(
        start.act(Action::Guess(start.variant().example())).err(),
        Some(Refusal::Overtaken)
    );
    assert_eq!(records(&context).len(), 1);
}
