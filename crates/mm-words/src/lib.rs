#![doc = include_str!("../README.md")]

mod catalogue;
mod entry;
mod language;
mod particle;
mod rules;
mod span;
mod text;
mod to_text;

#[doc(hidden)]
pub use entry::Entry;
pub use language::{Language, UnknownLanguage};
pub use span::{Span, Subject, Swatch};
pub use text::Text;
pub use to_text::{Place, ToText};
