//! How much there may be of everything, and how often it may be asked for.

use std::collections::HashMap;
use std::hash::Hash;
use std::net::IpAddr;
use std::time::Duration;

use parking_lot::Mutex;

use crate::{Moment, RoomError, Token};

/// The most players in a room.
pub const MOST_SEATS: usize = 250;
/// The most that a room ever seats, with those who have been removed.
pub(crate) const MOST_JOINS: usize = 1000;
/// The most rooms of the owner's that are open at once. Visitors can have as many again.
pub const MOST_ROOMS: usize = 200;
/// The most rounds or games in the life of a room.
pub(crate) const MOST_GAMES: usize = 100;
pub(crate) const MOST_EVENTS: u64 = 100_000;
/// A room in which nobody has done anything for this long is deleted.
pub(crate) const LONGEST_IDLE: Duration = Duration::from_secs(24 * 60 * 60);
/// A visitor's room that nobody has joined is deleted sooner, so that such rooms leave space for others.
pub(crate) const LONGEST_EMPTY: Duration = Duration::from_secs(2 * 60 * 60);
/// A room that has been closed says so for this long, and is then deleted.
pub(crate) const LONGEST_CLOSED: Duration = Duration::from_secs(10 * 60);

/// Allows each key `burst` turns at once, and then one for each `interval`. A refused turn is not
/// counted. The libraries for this cannot say whether a turn is left without spending it.
pub(crate) struct Allowance<K> {
    burst: u32,
    interval: Duration,
    /// When each key will have all its turns again.
    full_at: Mutex<HashMap<K, Moment>>,
}

impl<K: Hash + Eq + Copy> Allowance<K> {
    fn new(burst: u32, milliseconds: u64) -> Self {
        Self {
            burst,
            interval: Duration::from_millis(milliseconds),
            full_at: Mutex::default(),
        }
    }

    fn check_debt(&self, debt: Duration) -> Result<(), RoomError> {
        match (debt + self.interval).saturating_sub(self.interval * self.burst) {
            Duration::ZERO => Ok(()),
            wait => Err(RoomError::TooOften(wait)),
        }
    }

    /// Fails if `key` has no turn left, and spends none.
    pub(crate) fn check(&self, key: K, now: Moment) -> Result<(), RoomError> {
        self.check_debt(
            self.full_at
                .lock()
                .get(&key)
                .map_or(Duration::ZERO, |it| it.since(now)),
        )
    }

    pub(crate) fn spend(&self, key: K, now: Moment) -> Result<(), RoomError> {
        let mut all = self.full_at.lock();
        let full_at = all.entry(key).or_insert(now);
        self.check_debt(full_at.since(now))?;
        *full_at = now.max(*full_at).after(self.interval);
        Ok(())
    }

    /// A debt that could not have been run up comes from a clock that was put back.
    fn forget_the_rested(&self, now: Moment) {
        let latest = now.after(self.interval * (self.burst + 1));
        self.full_at
            .lock()
            .retain(|_, full_at| (now..=latest).contains(full_at));
    }
}

/// A whole class comes from one address, so the bursts are large.
pub(crate) struct Limits {
    pub(crate) wrong_codes: Allowance<IpAddr>,
    pub(crate) joins: Allowance<IpAddr>,
    pub(crate) rooms: Allowance<IpAddr>,
    /// Each tap on a board is one.
    pub(crate) presses: Allowance<Token>,
}

impl Limits {
    pub(crate) fn new() -> Self {
        Self {
            wrong_codes: Allowance::new(60, 2000),
            joins: Allowance::new(1500, 200),
            rooms: Allowance::new(40, 60_000),
            presses: Allowance::new(200, 50),
        }
    }

    pub(crate) fn forget_the_rested(&self, now: Moment) {
        for allowance in [&self.wrong_codes, &self.joins, &self.rooms] {
            allowance.forget_the_rested(now);
        }
        self.presses.forget_the_rested(now);
    }
}
