//! The coach against known answers and against brute force.

mod advice;
mod habits;
mod hints;
mod large;
mod probes;
mod properties;
mod review;
mod seats;

use std::sync::LazyLock;
use std::time::Duration;

use mm_coach::{Coach, Plan};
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

/// A coach whose answers do not depend on how busy the machine is. The tests share its cache.
fn patient() -> Coach {
    static COACH: LazyLock<Coach> =
        LazyLock::new(|| Coach::with_patience(Duration::from_secs(600)));
    COACH.clone()
}

/// All that the assistant says of `plan`, in English.
fn describe(plan: &Plan) -> String {
    plan.summary(&preset("classic"))
        .then(plan.pace())
        .to_string()
}
