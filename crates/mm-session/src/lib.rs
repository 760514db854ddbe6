#![doc = include_str!("../README.md")]
#![expect(
    clippy::missing_errors_doc,
    reason = "each function fails as its type of error says"
)]
mod activity;
mod archive;
mod backlog;
mod clock;
mod context;
mod controller;
mod destination;
mod dice;
mod editor;
mod error;
mod flow;
mod other_rules;
mod people;
mod preferences;
mod review_board;
mod reviewer;
mod saving;
mod session;

#[cfg(feature = "testing")]
pub mod testing;
mod warning;

pub use activity::{Activity, Entry, KeptResult, Together, Unfinished};
pub use archive::{Archive, GameList};

pub use clock::{Clock, SystemClock};
pub use context::{Context, Reveal};
pub use controller::{Change, Controller, Done, Input, Question, Work};
pub use destination::{Asker, Destination, Form, LineEnd, Ready};
pub use dice::dice_after;
pub use editor::{Draft, DraftEdit, Edit, Hole, Marking, MarkingEdit, RowEditor, Tool};
pub use error::{OpenError, Refusal};
pub use flow::{Flow, Play, Start};
pub use other_rules::{Fit, OtherRules, Verdict, with_suggested_rules};
pub use people::People;
pub use preferences::Preferences;
pub use reviewer::Reviewer;
pub use saving::{Aids, GameLog, Saved, Slot, key_of};
pub use session::{Holdings, Layout, Opened, Session};
