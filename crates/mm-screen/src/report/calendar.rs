//! The days of a calendar of daily codes.

use jiff::civil::Date;
use mm_link::Link;
use mm_words::{Text, say};

/// How a player's first try at one day's code stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DayResult {
    /// They have made no guess.
    Unplayed,
    /// They can go on with it.
    Begun,
    /// They won in so many guesses.
    Won(usize),
    /// They lost, or gave up.
    Lost,
}

/// One day of a [`Block::Calendar`](super::Block::Calendar).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CalendarDay {
    /// Which day it is.
    pub date: Date,
    /// How it went.
    pub result: DayResult,
    /// What opens its code, unless that is yet to come.
    pub link: Option<Link>,
}

impl CalendarDay {
    /// `December 2026`.
    pub fn month(&self) -> Text {
        say!(
            "month",
            month = self.date.month() as u32,
            year = Text::verbatim(self.date.year())
        )
    }

    /// The days of its week before it. A week starts on Monday.
    pub fn column(&self) -> usize {
        self.date.weekday().to_monday_zero_offset() as usize
    }
}
