//! Presets, notation and settings, through the public interface.

mod changes;
mod folders;
mod notation;
mod settings;
mod text;

use mm_config::{BuiltIn, Changes, ColourChoice, Settings, Variant};

fn preset(name: &str) -> Variant {
    Settings::default().variant(Some(name), &BuiltIn).unwrap()
}

fn colours(choice: &str) -> Changes {
    Changes::new().colours(choice.parse::<ColourChoice>().unwrap())
}

fn classic_with(changes: Changes) -> Variant {
    changes.apply(&preset("classic"), &BuiltIn).unwrap()
}
