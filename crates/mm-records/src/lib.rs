#![doc = include_str!("../README.md")]

#[macro_use]
mod named;

mod attempt;
mod bookmark;
mod export;
mod filter;
mod history;
mod identity;
mod leaderboard;
mod match_progress;
#[cfg(feature = "mock")]
mod mock;
mod players;
mod progress;
mod record;
mod replay;
mod sqlite;
mod statistics;
mod store;

pub use attempt::{Attempt, Attempts, Exercise, Grade, TechniqueName};
pub use bookmark::{BoardKey, Bookmark, Bookmarks, Retention};
pub use export::{Format, Order, export, table_as_csv};
pub use filter::{Filter, Page, Stage};
pub use history::{Contest, History, Summary};
pub use identity::{Identity, PlayerId, Players};
pub use leaderboard::{Leaderboard, Standing, ranked};
pub use match_progress::MatchProgress;
#[cfg(feature = "mock")]
pub use mock::MockStore;
pub use players::PlayerTotal;
pub use progress::{Evidence, GuessesLost};
pub use record::{GameKind, Moves, Opponent, Outcome, PlayKind, Ranking, Record, Rival, Seat};
pub use sqlite::{SqliteStore, create_private_folder};
pub use statistics::{Statistics, Streak, Trend};
pub use store::{
    Durability, Imported, Receipt, RecordId, Revision, SaveTime, Store, StoreError, Stored,
    Transfer,
};
