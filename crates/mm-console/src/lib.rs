#![doc = include_str!("../README.md")]
#![expect(
    clippy::missing_errors_doc,
    reason = "everything here fails with a `Failure`, which says how"
)]

mod deprecated;
mod dialogue;
mod failure;
mod host;
mod json;
mod reports;
mod tree;

pub use dialogue::{Dialogues, FullScreen};
pub use failure::Failure;
pub use host::Host;
pub use reports::{
    ArenaReports, CoachReports, Consent, Extras, FriendReports, RecordReports, SolverReports, Style,
};
pub use tree::TreeFormat;
