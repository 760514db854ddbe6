use std::time::Duration;

/// What a clock shows with this much time `left`: `2:41`. It reaches `0:00` only as the time runs out.
pub fn clock_face(left: Duration) -> String {
    let seconds = left.as_millis().div_ceil(1000);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
