#![doc = include_str!("../README.md")]
#![expect(
    clippy::missing_errors_doc,
    reason = "everything here fails with a `Failure` or a `Stop`, which says how"
)]
mod failure;
mod form;
mod grid;
mod help;
mod host;
mod menu;
mod pager;
mod play;
mod prompter;
mod rows;
mod typed_rows;
mod voice;
mod words;

pub use failure::Failure;
pub use host::Host;
pub use menu::FullScreen;
pub use prompter::Prompter;
