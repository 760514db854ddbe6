//! Telling a page that its room has changed. The page asks, and the answer waits until there is news.
//! Unlike a stream, that passes any proxy as it is, and needs no mending when a phone has slept.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::time::Duration;

use mm_room::{RoomCode, Stamp};
use tokio::sync::Notify;
use tokio::time::{Instant, timeout};

/// It is less than any usual proxy waits, and than it takes for a player to count as away.
const LONGEST_WAIT: Duration = Duration::from_secs(20);
/// That a player has gone away is no event, so it is looked for this often.
const RECHECK: Duration = Duration::from_secs(2);

/// Wakes the pages that wait. Rooms may share a signal, as a page that is woken in vain waits on.
pub(crate) struct News([Notify; 256]);

impl News {
    pub(crate) fn new() -> Self {
        Self(std::array::from_fn(|_| Notify::new()))
    }

    fn signal(&self, room: RoomCode) -> &Notify {
        let mut hasher = DefaultHasher::new();
        room.hash(&mut hasher);
        &self.0[hasher.finish() as usize % self.0.len()]
    }

    pub(crate) fn announce(&self, room: RoomCode) {
        self.signal(room).notify_waiters();
    }

    /// The stamp that `look` gives for a page of `room`, once it is not the one that was `seen`, or else after a while.
    pub(crate) async fn after(
        &self,
        room: RoomCode,
        seen: Stamp,
        look: impl Fn() -> (Stamp, Duration),
    ) -> Stamp {
        let (signal, began) = (self.signal(room), Instant::now());
        loop {
            let change = signal.notified();
            let (stamp, pause) = look();
            let wait =
                if stamp == seen { LONGEST_WAIT } else { pause }.saturating_sub(began.elapsed());
            if stamp.stage != seen.stage || wait.is_zero() {
                return stamp;
            }
            let _ = timeout(wait.min(RECHECK), change).await;
        }
    }
}
