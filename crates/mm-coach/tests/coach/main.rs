//! The coach against known answers and against brute force.

mod advice;
mod habits;
mod hints;
mod large;
mod properties;
mod review;
mod seats;

use mm_config::{BuiltIn, Settings, Variant};
use mm_core::Row;

fn preset(name: &str) -> Variant {
    Settings::default().variant(Some(name), &BuiltIn).unwrap()
}

fn rows(variant: &Variant, text: &str) -> Vec<Row> {
    text.split_whitespace()
        .map(|row| variant.read_row(row).unwrap())
        .collect()
}

/// A coach whose answers do not depend on how busy the machine is.
fn patient() -> mm_coach::Coach {
    mm_coach::Coach::with_patience(std::time::Duration::from_secs(600))
}
