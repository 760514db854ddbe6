#![doc = include_str!("../README.md")]

mod json;
mod palette;
mod read;
mod relaxation;
mod terms;
pub mod text;
mod variant;

pub use json::{FeedbackObject, RulesObject};
pub use palette::{Blanks, Colour, Palette, PaletteError, PaletteKind, Shade};
pub use read::{NotationError, Pasted, Wording};
pub use relaxation::Relaxation;
pub use terms::Terms;
pub use variant::{Variant, scoring_text};
