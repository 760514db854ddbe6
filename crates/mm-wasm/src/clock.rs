use jiff::tz::{Offset, TimeZone};
use jiff::{Timestamp, ZonedDateTime};
use mm_session::Clock;

/// The browser's time. It asks the browser for each offset, as a table of all the time zones would
/// be a tenth of the site.
pub(crate) struct BrowserClock;

impl Clock for BrowserClock {
    fn now(&self) -> ZonedDateTime {
        let now = Timestamp::now();
        ZonedDateTime::new(now, self.zone_at(now))
    }

    fn zone_at(&self, time: Timestamp) -> TimeZone {
        let date = js_sys::Date::new(&(time.as_millisecond() as f64).into());
        let offset = Offset::from_seconds((-60.0 * date.get_timezone_offset()) as i32);
        TimeZone::fixed(offset.unwrap_or(Offset::UTC))
    }
}
