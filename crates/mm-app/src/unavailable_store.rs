use mm_records::{Durability, Filter, History, Page, Receipt, Record, Store, StoreError, Stored};

/// The store where there is no folder to keep records in. Like any that fails, it lets play go on.
pub(crate) struct UnavailableStore;

fn refusal<T>() -> Result<T, StoreError> {
    Err(StoreError::Unavailable(
        "There is no home folder for records.db. Set MASTERMIND_HOME to a folder.".to_owned(),
    ))
}

impl Store for UnavailableStore {
    fn insert(&self, _: &Record) -> Result<Receipt, StoreError> {
        refusal()
    }

    fn update(&self, _: Receipt, _: &Record) -> Result<Receipt, StoreError> {
        refusal()
    }

    fn select(&self, _: &Filter, _: Page) -> Result<Vec<Stored>, StoreError> {
        refusal()
    }

    fn histories(&self, _: &Filter) -> Result<Vec<History>, StoreError> {
        refusal()
    }

    fn count(&self, _: &Filter) -> Result<u64, StoreError> {
        refusal()
    }

    fn delete(&self, _: &Filter) -> Result<u64, StoreError> {
        refusal()
    }

    fn durability(&self) -> Durability {
        Durability::Kept
    }
}
