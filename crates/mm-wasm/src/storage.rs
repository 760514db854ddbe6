//! The records in the browser's private file system, or in memory between snapshots.

use std::sync::Arc;

use mm_records::{SqliteStore, Transfer};
use sqlite_wasm_rs::WasmOsCallback;
use sqlite_wasm_vfs::sahpool::{OpfsSAHPoolCfgBuilder, OpfsSAHPoolUtil, install};
use wasm_bindgen::prelude::*;

/// The name of the file system and of its folder. Records are found by it, so it must never change.
const NAME: &str = "mastermind";
/// The database, its journal, and one to spare. Each is opened for every request.
const FILES: usize = 3;

/// One tab can have the files at a time, so it takes them for each request and then gives them back.
#[wasm_bindgen]
pub struct Storage {
    /// `None` for records in memory.
    pool: Option<OpfsSAHPoolUtil>,
    store: Arc<SqliteStore>,
}

#[wasm_bindgen]
#[expect(
    clippy::missing_errors_doc,
    reason = "each fails if the browser refuses the files"
)]
impl Storage {
    /// Finds the files or makes them, and takes them.
    pub async fn open() -> Result<Self, JsError> {
        let options =
            (OpfsSAHPoolCfgBuilder::new().vfs_name(NAME).directory(NAME)).initial_capacity(FILES);
        Ok(Self {
            pool: Some(install::<WasmOsCallback>(&options.build(), false).await?),
            store: Arc::new(SqliteStore::in_vfs(NAME)),
        })
    }

    /// Records in memory, of which the worker keeps snapshots.
    pub fn in_memory() -> Self {
        Self {
            pool: None,
            store: Arc::new(SqliteStore::in_memory()),
        }
    }

    /// A count that changes whenever anything is saved.
    pub fn changes(&self) -> u64 {
        self.store.changes()
    }

    /// The records as the bytes of a file.
    pub fn snapshot(&self) -> Result<Vec<u8>, JsError> {
        Ok(self.store.snapshot()?)
    }

    /// Puts a snapshot in place of the records in memory.
    pub fn load(&self, snapshot: &[u8]) -> Result<(), JsError> {
        Ok(self.store.load(snapshot)?)
    }

    /// Takes the files.
    pub async fn take(&self) -> Result<(), JsError> {
        if let Some(pool) = &self.pool {
            pool.resume().await?;
        }
        Ok(())
    }

    /// Gives them back, for other tabs.
    pub fn release(&self) -> Result<(), JsError> {
        self.store.release();
        Ok(self.pool.as_ref().map_or(Ok(()), OpfsSAHPoolUtil::pause)?)
    }
}

impl Storage {
    pub(crate) fn store(&self) -> Arc<SqliteStore> {
        self.store.clone()
    }
}
