//! What has been added to the records, or taken from them.

use mm_config::text::counted;
use mm_records::Imported;

use super::Report;

/// A count of each, in words. It leaves out the attempts at puzzles and practice if there are none.
pub fn records_and_attempts((records, attempts): (u64, u64)) -> String {
    let records = counted(records, "record");
    match attempts {
        0 => records,
        _ => format!(
            "{records} and {} at puzzles or practice",
            counted(attempts, "attempt")
        ),
    }
}

impl Report {
    /// What an import has added, and what it found there already.
    pub fn imported(imported: &Imported) -> Self {
        let added = records_and_attempts((imported.games, imported.attempts));
        let others = [
            ("Brought up to date", imported.continued),
            ("Here already", imported.known),
        ];
        let others = (others.into_iter().filter(|&(_, count)| count > 0))
            .map(|(label, count)| format!("{label}: {}.", counted(count, "record")));
        Self::of_text(
            "Import",
            [format!("Imported {added}.")].into_iter().chain(others),
        )
    }
}
