#![doc = include_str!("../README.md")]

mod advice;
mod appraisal;
mod breaker;
mod chance;
mod coach;
mod coaching;
mod devious;
mod diagnosis;
mod figure;
mod notebook;
mod plan;
mod pondering;
mod rating;
mod review;
mod weighing;

pub use advice::{Advice, Adviser};
pub use breaker::{EasyBreaker, StrategyBreaker};
pub use chance::Chance;
pub use coach::Coach;
pub use coaching::Coaching;
#[cfg(feature = "mock")]
pub use coaching::MockCoaching;
pub use devious::DeviousMaker;
pub use diagnosis::{Diagnosis, Suspect};
pub use figure::Figure;
pub use mm_candidates::{OutOfTime, Partition, Precision, Search, Survey};
pub use notebook::{NoteError, Notebook};
pub use plan::{Basis, Plan};
pub use rating::RatedGuess;
pub use review::{Answers, Habit, Review, Reviewed, ReviewedMove, Score};
pub use weighing::{WeighedGuess, Weighing};
