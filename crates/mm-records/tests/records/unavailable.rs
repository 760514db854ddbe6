use mm_records::{
    Attempt, BoardKey, Bookmark, Durability, Exercise, Filter, Grade, Page, Receipt, RecordId,
    Retention, Revision, SqliteStore, Store, StoreError,
};
use mm_words::Text;

use crate::{preset, win};

fn assert_every_call_fails(store: &dyn Store, error: &StoreError) {
    let folder = tempfile::tempdir().unwrap();
    let (game, all, path) = (win("Ada"), Filter::all(), folder.path().join("no/copy.db"));
    let receipt = Receipt {
        id: RecordId(1),
        revision: Revision(1),
    };
    let bookmark = Bookmark::new(
        BoardKey(1),
        game.player.clone(),
        None,
        Retention::Lasting,
        String::new(),
    );
    let attempt = Attempt::new(
        game.player.clone(),
        game.started,
        Exercise::Practice,
        preset("classic"),
        Vec::new(),
        Grade::Clean,
    );
    let errors = [
        store.insert(&game).err(),
        store.update(receipt, &game).err(),
        store.annotate(receipt, &game).err(),
        store.select(&all, Page::LastPlayed).err(),
        store.histories(&all).err(),
        store.count(&all).err(),
        store.delete(&all).err(),
        store.clear(&all).err(),
        store.insert_attempt(&attempt).err(),
        store.attempts(&all).err(),
        store.bookmark(bookmark.key).err(),
        store.resumable().err(),
        store.starting_with("").err(),
        store.put(None, &bookmark).err(),
        store.start_record(None, &game).err(),
        store.back_up(&path).err(),
        store.import(&path).err(),
        store.snapshot().err(),
        store.import_bytes(Vec::new()).err(),
    ];
    for (call, found) in errors.iter().enumerate() {
        assert_eq!(found.as_ref(), Some(error), "call {call}");
    }
    assert_eq!(store.durability(), Durability::Kept);
    assert_eq!(store.take_notice(), None);
    assert!(!store.is_of_an_older_format());
}

#[test]
fn an_unavailable_store_fails_every_call_with_its_reason() {
    let reason = Text::verbatim("There is no home folder.");
    assert_every_call_fails(
        &SqliteStore::unavailable(reason.clone()),
        &StoreError::Unavailable(reason),
    );
}

#[cfg(feature = "mock")]
#[test]
fn a_failing_mock_fails_every_call() {
    let error = StoreError::Conflict;
    assert_every_call_fails(&mm_records::MockStore::failing(error.clone()), &error);
}
