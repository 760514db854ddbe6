#![doc = include_str!("../README.md")]
#![expect(
    clippy::missing_errors_doc,
    reason = "each function fails as its type of error says"
)]
mod activity;
mod figures;
mod past_game;
mod players;
mod standings;

pub use activity::Progress;
pub use figures::{judged_statistics, players_report, statistics_report};
pub use past_game::{GridOpponentName, last_finished_game, replay, review_of};
pub use standings::{leaderboards, leaderboards_report};
