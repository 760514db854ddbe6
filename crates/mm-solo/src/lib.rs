#![doc = include_str!("../README.md")]

mod daily;
mod form;
mod games;

pub use daily::DailyCode;
pub use games::CodeGames;
