use jiff::tz::TimeZone;
use jiff::{Timestamp, ZonedDateTime};

/// Tells the time.
pub trait Clock: Send + Sync {
    /// The present moment, in the player's time zone.
    fn now(&self) -> ZonedDateTime;

    /// A time zone that is right at `time`. A clock that knows only its present offset needs its own.
    fn zone_at(&self, _time: Timestamp) -> TimeZone {
        self.now().time_zone().clone()
    }
}

/// The machine's own clock and time zone.
#[derive(Clone, Copy, Debug, Default)]
pub struct SystemClock;

impl Clock for SystemClock {
    fn now(&self) -> ZonedDateTime {
        ZonedDateTime::now()
    }
}
