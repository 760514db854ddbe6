//! What the scripts have to say when no page can be asked for.

use std::collections::BTreeMap;

use mm_words::{Language, say};

use crate::Site;

/// Each such sentence in `language`, by the name that the scripts know it by.
pub fn script_words(language: Language) -> BTreeMap<&'static str, String> {
    let words = [
        ("copied", say!("copied")),
        ("copiedHere", say!("copied-here")),
        ("linkNotCopied", say!("link-not-copied")),
        ("textNotCopied", say!("text-not-copied")),
        (
            "fileTooLarge",
            say!("file-too-large", most = Site::IMPORT_LIMIT >> 20),
        ),
        ("stopped", say!("server-stopped")),
        ("notConnected", say!("room-not-connected")),
        ("noAnswer", say!("server-gave-no-answer")),
        ("notLoaded", say!("site-not-loaded")),
        ("oldBrowser", say!("site-old-browser")),
        ("storageLost", say!("site-storage-lost")),
        ("storageBusy", say!("site-storage-busy")),
        ("notRecords", say!("text-is-not-records")),
        ("crashed", say!("site-crashed")),
    ];
    (words
        .into_iter()
        .map(|(name, text)| (name, language.write(&text))))
    .collect()
}
