use jiff::ZonedDateTime;

/// Tells the time.
pub trait Clock: Send + Sync {
    /// The present moment, in the player's time zone.
    fn now(&self) -> ZonedDateTime;
}

/// The machine's own clock and time zone.
#[derive(Clone, Copy, Debug, Default)]
pub struct SystemClock;

impl Clock for SystemClock {
    fn now(&self) -> ZonedDateTime {
        ZonedDateTime::now()
    }
}
