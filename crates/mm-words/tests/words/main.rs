//! The catalogues, and what becomes of a text in each language.

mod catalogues;
#[path = "../../build/contents.rs"]
mod contents;
mod languages;
#[path = "../support/pseudo.rs"]
mod pseudo;

use mm_words::Language;

fn korean() -> Language {
    "ko".parse().unwrap()
}
