#![doc = include_str!("../README.md")]

#[macro_use]
mod named;

mod attempt;
mod bookmark;
mod bout;
mod export;
mod filter;
mod history;
mod leaderboard;
mod mastery;
#[cfg(feature = "mock")]
mod mock;
mod players;
mod progress;
mod record;
mod replay;
mod sqlite;
mod statistics;
mod store;

pub use attempt::{Attempt, Exercise, Grade};
pub use bookmark::{BoardKey, Bookmark, Bookmarks, Retention};
pub use bout::Bout;
pub use export::{Format, Order, export, table_as_csv};
pub use filter::{Filter, Page, Stage};
pub use history::{Contest, History, Summary};
pub use leaderboard::{Leaderboard, Standing};
pub use mastery::{Grasp, Mastery};
pub use mm_config::RulesObject;
#[cfg(feature = "mock")]
pub use mock::MockStore;
pub use players::PlayerTotal;
pub use progress::{Evidence, GuessesLost};
pub use record::{GameKind, Moves, Opponent, Outcome, Ranking, Record, Seat};
pub use sqlite::SqliteStore;
pub use statistics::{Statistics, Streak, Trend};
pub use store::{
    Cleared, Durability, Imported, Receipt, RecordId, Revision, Store, StoreError, Stored,
};
