use jiff::tz::{Offset, TimeZone};
use jiff::{Timestamp, ZonedDateTime};
use mm_session::Clock;

/// The browser's time, at its present offset. A table of all the time zones would be a tenth of the site.
pub(crate) struct BrowserClock;

impl Clock for BrowserClock {
    fn now(&self) -> ZonedDateTime {
        let minutes_behind = js_sys::Date::new_0().get_timezone_offset();
        let offset = Offset::from_seconds((-60.0 * minutes_behind) as i32).unwrap_or(Offset::UTC);
        ZonedDateTime::new(Timestamp::now(), TimeZone::fixed(offset))
    }
}
