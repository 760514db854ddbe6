#![doc = include_str!("../README.md")]

mod changes;
mod colour;
mod english;
mod folders;
mod json;
mod keyboard;
mod lettering;
mod notation;
mod palette;
mod player;
mod registry;
mod relaxation;
mod settings;
mod spelling;
mod terms;
pub mod text;
mod variant;

pub use changes::{ChangeError, Changes, ColourChoice, RuleKey};
pub use colour::{Colour, Shade};
pub use folders::Folders;
pub use json::{FeedbackObject, RulesObject};
pub use notation::{NotationError, Pasted, Wording};
pub use palette::{Blanks, Palette, PaletteError, PaletteKind};
pub use player::{NameError, PlayerName};
pub use registry::{BuiltIn, Preset, Registry};
pub use relaxation::Relaxation;
pub use settings::{Countdown, Settings, SettingsError, UnknownPreset};
pub use terms::Terms;
pub use variant::{Variant, scoring_text};
