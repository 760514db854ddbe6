//! What a host with slow or unsure storage relies on.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use mm_link::Link;
use mm_records::{MockStore, StoreError};
use mm_web::{Keeping, Request};
use rstest::rstest;

use crate::tab::Tab;
use crate::{PUZZLE, context, context_on};

#[rstest]
fn an_edit_needs_no_records_and_a_move_does(
    #[values("go=mastermind", "go=daily-code", "open=assistant", PUZZLE)] query: &str,
) {
    let (mut store, calls) = (MockStore::new(), Arc::new(AtomicUsize::new(0)));
    let counter = calls.clone();
    store.expect_select().returning(move |_, _| {
        counter.fetch_add(1, Ordering::Relaxed);
        Err(StoreError::Unavailable(mm_words::Text::NOTHING))
    });
    let counter = calls.clone();
    store.expect_bookmark().returning(move |_| {
        counter.fetch_add(1, Ordering::Relaxed);
        Ok(None)
    });
    let counter = calls.clone();
    store.expect_identities().returning(move || {
        counter.fetch_add(1, Ordering::Relaxed);
        Ok(Vec::new())
    });
    store.expect_id_of().return_const(mm_records::PlayerId(1));
    store.expect_put().return_const(Ok(()));
    store.expect_count().return_const(Ok(0));
    store.expect_attempts().return_const(Ok(Vec::new()));
    store
        .expect_durability()
        .return_const(mm_records::Durability::Kept);
    store.expect_take_notice().returning(|| None);
    let tab = Tab::new(&context_on(Arc::new(store)), query);
    let (address, before) = (tab.address() + "&as=Ada", calls.load(Ordering::Relaxed));
    let is_answered = |input: &str| {
        let state = tab.attribute("[name=state]", "value").unwrap();
        let form = Link::default().with("state", state).with("input", input);
        (tab.site
            .respond_without_records(Request::post(&address, &form.to_string())))
        .is_some()
    };
    let inputs = [
        r#""submit""#,
        r#""hint""#,
        r#"{"choose":1}"#,
        r#"{"choose":2}"#,
    ];
    // The last is out of date, since the one before it has been taken.
    assert_eq!(inputs.map(is_answered), [false, false, true, false]);
    assert_eq!(calls.load(Ordering::Relaxed), before);
}

#[test]
fn the_home_page_offers_a_copy_once_there_are_games_at_risk() {
    let tab = Tab::new(&context(), "");
    let is_offered = || !tab.visit("").texts("#at-risk #download").is_empty();
    tab.site.set_keeping(Keeping::AtRisk);
    assert!(!is_offered());
    tab.visit("go=mastermind").type_keys("BBGG\n");
    assert!(is_offered());
    tab.site.set_keeping(Keeping::Promised);
    assert!(!is_offered());
}
