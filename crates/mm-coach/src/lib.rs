#![doc = include_str!("../README.md")]

mod advice;
mod breaker;
mod clue;
mod coach;
mod devious;
mod diagnosis;
mod notebook;
mod review;
mod search;
mod survey;

pub use advice::{Advice, Basis, Plan};
pub use breaker::{EasyBreaker, StrategyBreaker};
pub use clue::{Clue, Fact};
pub use coach::{Coach, OutOfTime};
pub use devious::DeviousMaker;
pub use diagnosis::{Diagnosis, Suspect};
pub use notebook::{NoteError, Notebook};
pub use review::{Review, ReviewedMove, Score};
pub use survey::{Precision, Survey};
