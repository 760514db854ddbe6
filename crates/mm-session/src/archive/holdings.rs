use mm_records::Imported;
use mm_screen::Report;
use mm_words::{Text, ToText, say};

/// A count of what the archive holds, has gained or has lost.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Holdings {
    /// The records of games.
    pub records: u64,
    /// The attempts at puzzles and practice.
    pub attempts: u64,
}

impl ToText for Holdings {
    fn to_text(&self) -> Text {
        say!("holdings", records = self.records, attempts = self.attempts)
    }
}

impl Holdings {
    /// What an import has added, and what it found there already.
    pub fn report_of(imported: &Imported) -> Report {
        let added = Self {
            records: imported.games,
            attempts: imported.attempts,
        };
        let Imported {
            continued, known, ..
        } = *imported;
        let lines = [
            Some(say!("imported", added)),
            (imported.bookmarks > 0).then(|| say!("import-bookmarks")),
            (continued > 0).then(|| say!("import-continued", records = continued)),
            (known > 0).then(|| say!("import-known", records = known)),
            (imported.unranked > 0).then(|| say!("import-unranked", records = imported.unranked)),
        ];
        Report::of_text(say!("import"), lines.into_iter().flatten())
    }
}
