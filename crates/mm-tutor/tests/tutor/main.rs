//! The tutor against brute force, and against the words that a reader needs.

mod arguments;
mod hints;
mod puzzles;
mod soundness;
mod words;

use mm_config::{BuiltIn, Settings, Variant};
use mm_core::{Code, Row};

fn preset(name: &str) -> Variant {
    Settings::default().variant(Some(name), &BuiltIn).unwrap()
}

fn rows(variant: &Variant, text: &str) -> Vec<Row> {
    text.split_whitespace()
        .map(|row| variant.read_row(row).unwrap())
        .collect()
}

fn fitting(variant: &Variant, rows: &[Row]) -> Vec<Code> {
    (variant.rules().codes().iter())
        .filter(|&code| rows.iter().all(|row| row.admits(code)))
        .collect()
}
