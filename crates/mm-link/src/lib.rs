#![doc = include_str!("../README.md")]
#![expect(
    clippy::missing_errors_doc,
    reason = "every failure is a `BadLink`, which says how"
)]
mod chat;
mod error;
mod kind;
mod link;
mod position;
mod seal;
mod state;

pub use error::BadLink;
pub use kind::LinkKind;
pub use link::{Link, SPOIL};
pub use position::read_code;
pub use seal::stable_hash;
pub use state::{SavedCode, SavedRows};
