use std::fmt;

use mm_config::text::counted;

/// A count of what the archive holds, has gained or has lost. It displays in words.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Holdings {
    /// The records of games.
    pub records: u64,
    /// The attempts at puzzles and practice.
    pub attempts: u64,
}

impl fmt::Display for Holdings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&counted(self.records, "record"))?;
        match self.attempts {
            0 => Ok(()),
            attempts => write!(
                f,
                " and {} at puzzles or practice",
                counted(attempts, "attempt")
            ),
        }
    }
}
