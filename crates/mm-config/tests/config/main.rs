//! Presets, player names and settings, through the public interface.

mod changes;
mod folders;
mod players;
mod settings;

use mm_config::{BuiltIn, Changes, ColourChoice, Settings, Variant};
use proptest::test_runner::{Config, RngSeed};

fn preset(name: &str) -> Variant {
    Settings::default().variant(Some(name), &BuiltIn).unwrap()
}

fn colours(choice: &str) -> Changes {
    Changes::new().colours(choice.parse::<ColourChoice>().unwrap())
}

fn classic_with(changes: Changes) -> Variant {
    changes.apply(&preset("classic"), &BuiltIn).unwrap()
}

fn seeded() -> Config {
    Config {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}
