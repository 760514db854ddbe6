//! The two halves of a [`Store`], for callers that need only one of them.

use mm_records::{Attempt, Filter, History, Page, Receipt, Record, Store, StoreError, Stored};

/// Reads records. Every [`Store`] does.
pub(crate) trait RecordReader {
    /// A page of the matching records.
    fn read_page(&self, filter: &Filter, page: Page) -> Result<Vec<Stored>, StoreError>;

    /// The matching records without their moves, by player and contest, in order of first game.
    fn read_histories(&self, filter: &Filter) -> Result<Vec<History>, StoreError>;

    /// How many records match.
    fn read_count(&self, filter: &Filter) -> Result<u64, StoreError>;

    /// The attempts that `filter` covers, oldest first.
    fn read_attempts(&self, filter: &Filter) -> Result<Vec<Attempt>, StoreError>;
}

/// Changes records. Every [`Store`] does.
pub(crate) trait RecordWriter {
    /// Saves `record`: in place of the one that was saved under `receipt`, or else as a new one.
    fn write(&self, receipt: Option<Receipt>, record: &Record) -> Result<Receipt, StoreError>;

    /// Saves the figures of a judged `record`, as [`Store::annotate`] does.
    fn write_figures(&self, receipt: Receipt, record: &Record) -> Result<(), StoreError>;

    /// Deletes the matching records, and says how many they were.
    fn erase(&self, filter: &Filter) -> Result<u64, StoreError>;

    /// Saves `attempt`.
    fn write_attempt(&self, attempt: &Attempt) -> Result<(), StoreError>;

    /// Deletes the attempts that `filter` covers, and says how many they were.
    fn erase_attempts(&self, filter: &Filter) -> Result<u64, StoreError>;
}

impl<S: Store + ?Sized> RecordReader for S {
    fn read_page(&self, filter: &Filter, page: Page) -> Result<Vec<Stored>, StoreError> {
        self.select(filter, page)
    }

    fn read_histories(&self, filter: &Filter) -> Result<Vec<History>, StoreError> {
        self.histories(filter)
    }

    fn read_count(&self, filter: &Filter) -> Result<u64, StoreError> {
        self.count(filter)
    }

    fn read_attempts(&self, filter: &Filter) -> Result<Vec<Attempt>, StoreError> {
        self.attempts(filter)
    }
}

impl<S: Store + ?Sized> RecordWriter for S {
    fn write(&self, receipt: Option<Receipt>, record: &Record) -> Result<Receipt, StoreError> {
        match receipt {
            Some(receipt) => self.update(receipt, record),
            None => self.insert(record),
        }
    }

    fn write_figures(&self, receipt: Receipt, record: &Record) -> Result<(), StoreError> {
        self.annotate(receipt, record)
    }

    fn erase(&self, filter: &Filter) -> Result<u64, StoreError> {
        self.delete(filter)
    }

    fn write_attempt(&self, attempt: &Attempt) -> Result<(), StoreError> {
        self.insert_attempt(attempt)
    }

    fn erase_attempts(&self, filter: &Filter) -> Result<u64, StoreError> {
        self.delete_attempts(filter)
    }
}
