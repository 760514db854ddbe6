use mm_records::{Durability, Filter, History, Page, Receipt, Record, Store, StoreError, Stored};
use mm_words::{Language, say};
use parking_lot::Mutex;

/// The store where there is no folder to keep records in. Like any that fails, it lets play go on.
#[derive(Default)]
pub(crate) struct UnavailableStore(Mutex<Language>);

impl UnavailableStore {
    fn refusal<T>(&self) -> Result<T, StoreError> {
        Err(StoreError::Unavailable(
            say!(self.0.lock() => "no-home-folder"),
        ))
    }
}

impl Store for UnavailableStore {
    fn insert(&self, _: &Record) -> Result<Receipt, StoreError> {
        self.refusal()
    }

    fn update(&self, _: Receipt, _: &Record) -> Result<Receipt, StoreError> {
        self.refusal()
    }

    fn select(&self, _: &Filter, _: Page) -> Result<Vec<Stored>, StoreError> {
        self.refusal()
    }

    fn histories(&self, _: &Filter) -> Result<Vec<History>, StoreError> {
        self.refusal()
    }

    fn count(&self, _: &Filter) -> Result<u64, StoreError> {
        self.refusal()
    }

    fn delete(&self, _: &Filter) -> Result<u64, StoreError> {
        self.refusal()
    }

    fn set_language(&self, language: Language) {
        *self.0.lock() = language;
    }

    fn durability(&self) -> Durability {
        Durability::Kept
    }
}
