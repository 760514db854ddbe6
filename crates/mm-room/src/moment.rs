use std::time::Duration;

use mm_session::Context;

/// A point in time, in milliseconds since 1970.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Moment(pub i64);

impl Moment {
    pub(crate) fn now(context: &Context) -> Self {
        Self(context.now().timestamp().as_millisecond())
    }

    /// It is zero if `earlier` is later, as when a clock has been put back.
    pub(crate) fn since(self, earlier: Self) -> Duration {
        Duration::from_millis(self.0.saturating_sub(earlier.0).max(0).unsigned_abs())
    }

    pub(crate) fn after(self, time: Duration) -> Self {
        Self(self.0.saturating_add(time.as_millis() as i64))
    }

    pub(crate) fn before(self, time: Duration) -> Self {
        Self(self.0.saturating_sub(time.as_millis() as i64))
    }

    pub(crate) fn second(self) -> i64 {
        self.0 / 1000
    }
}
