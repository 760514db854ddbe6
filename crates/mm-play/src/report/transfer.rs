//! What an import has added to the records.

use mm_records::Imported;
use mm_words::say;

use super::Report;
use crate::Holdings;

impl Report {
    /// What an import has added, and what it found there already.
    pub fn imported(imported: &Imported) -> Self {
        let added = Holdings {
            records: imported.games,
            attempts: imported.attempts,
        };
        let Imported {
            bookmarks,
            continued,
            known,
            unranked,
            ..
        } = *imported;
        let lines = [
            Some(say!("imported", added)),
            (bookmarks > 0).then(|| say!("import-bookmarks")),
            (continued > 0).then(|| say!("import-continued", records = continued)),
            (known > 0).then(|| say!("import-known", records = known)),
            (unranked > 0).then(|| say!("import-unranked", records = unranked)),
        ];
        Self::of_text(say!("import"), lines.into_iter().flatten())
    }
}
