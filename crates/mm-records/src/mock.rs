//! A mock of the store, for other crates' tests.

use std::path::Path;

use mm_config::PlayerName;
use mm_words::Text;

use crate::{
    Attempt, Attempts, BoardKey, Bookmark, Bookmarks, Durability, Filter, History, Identity,
    Imported, Page, PlayerId, Players, Receipt, Record, SaveTime, Store, StoreError, Stored,
    Transfer,
};

mockall::mock! {
    /// A [`Store`] that does what a test tells it to.
    pub Store {}

    impl Store for Store {
        fn insert(&self, record: &Record) -> Result<Receipt, StoreError>;
        fn update(&self, receipt: Receipt, record: &Record) -> Result<Receipt, StoreError>;
        fn annotate(&self, receipt: Receipt, record: &Record) -> Result<(), StoreError>;
        fn select(&self, filter: &Filter, page: Page) -> Result<Vec<Stored>, StoreError>;
        fn histories(&self, filter: &Filter) -> Result<Vec<History>, StoreError>;
        fn count(&self, filter: &Filter) -> Result<u64, StoreError>;
        fn delete(&self, filter: &Filter) -> Result<u64, StoreError>;
        fn clear(&self, filter: &Filter) -> Result<(), StoreError>;
        fn take_notice(&self) -> Option<Text>;
        fn durability(&self) -> Durability;
        fn is_of_an_older_format(&self) -> bool;
    }

    impl Attempts for Store {
        fn insert_attempt(&self, attempt: &Attempt) -> Result<(), StoreError>;
        fn attempts(&self, filter: &Filter) -> Result<Vec<Attempt>, StoreError>;
    }

    impl Bookmarks for Store {
        fn bookmark(&self, key: BoardKey) -> Result<Option<Bookmark>, StoreError>;
        fn resumable(&self) -> Result<Vec<(SaveTime, Bookmark)>, StoreError>;
        fn covered_by(&self, filter: &Filter) -> Result<Vec<Bookmark>, StoreError>;
        fn starting_with(&self, start: &str) -> Result<Vec<Bookmark>, StoreError>;
        fn put<'a>(&self, seen: Option<&'a str>, bookmark: &Bookmark) -> Result<(), StoreError>;
        fn start_record<'a>(&self, seen: Option<&'a str>, record: &Record) -> Result<Receipt, StoreError>;
    }

    impl Players for Store {
        fn identities(&self) -> Result<Vec<Identity>, StoreError>;
        fn id_of(&self, name: &PlayerName) -> PlayerId;
        fn enrol(&self, name: &PlayerName) -> Result<PlayerId, StoreError>;
        fn rename(&self, old: &PlayerName, new: &PlayerName) -> Result<(), StoreError>;
    }

    impl Transfer for Store {
        fn back_up(&self, path: &Path) -> Result<(), StoreError>;
        fn import(&self, path: &Path) -> Result<Imported, StoreError>;
        fn snapshot(&self) -> Result<Vec<u8>, StoreError>;
        fn import_bytes(&self, file: Vec<u8>) -> Result<Imported, StoreError>;
    }
}

impl MockStore {
    /// A mock on which every call that can fail returns `error`.
    pub fn failing(error: StoreError) -> Self {
        let mut mock = Self::new();
        mock.expect_insert().return_const(Err(error.clone()));
        mock.expect_update().return_const(Err(error.clone()));
        mock.expect_annotate().return_const(Err(error.clone()));
        mock.expect_select().return_const(Err(error.clone()));
        mock.expect_histories().return_const(Err(error.clone()));
        mock.expect_count().return_const(Err(error.clone()));
        mock.expect_delete().return_const(Err(error.clone()));
        mock.expect_clear().return_const(Err(error.clone()));
        mock.expect_insert_attempt()
            .return_const(Err(error.clone()));
        mock.expect_attempts().return_const(Err(error.clone()));
        mock.expect_bookmark().return_const(Err(error.clone()));
        mock.expect_resumable().return_const(Err(error.clone()));
        mock.expect_starting_with().return_const(Err(error.clone()));
        mock.expect_put().return_const(Err(error.clone()));
        mock.expect_start_record().return_const(Err(error.clone()));
        mock.expect_back_up().return_const(Err(error.clone()));
        mock.expect_import().return_const(Err(error.clone()));
        mock.expect_snapshot().return_const(Err(error.clone()));
        mock.expect_import_bytes().return_const(Err(error.clone()));
        mock.expect_covered_by().return_const(Err(error.clone()));
        mock.expect_identities().return_const(Err(error.clone()));
        mock.expect_rename().return_const(Err(error.clone()));
        mock.expect_enrol().return_const(Err(error.clone()));
        mock.expect_id_of().return_const(PlayerId(1));
        mock.expect_take_notice().return_const(None);
        mock.expect_durability().return_const(Durability::Kept);
        mock.expect_is_of_an_older_format().return_const(false);
        mock
    }
}
