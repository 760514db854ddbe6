#![doc = include_str!("../README.md")]

mod changes;
mod folders;
mod player;
mod registry;
mod settings;

pub use changes::{ChangeError, Changes, ColourChoice, RuleKey};
pub use folders::Folders;
pub use mm_notation::*;
pub use player::{NameError, PlayerName};
pub use registry::{BuiltIn, Preset, Registry, UnknownPreset};
pub use settings::{Countdown, Settings, SettingsError};
