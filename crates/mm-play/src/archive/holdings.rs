use std::fmt;

use mm_words::{Text, ToText, say};

/// A count of what the archive holds, has gained or has lost. It displays in words.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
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

impl fmt::Display for Holdings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_text().fmt(f)
    }
}
