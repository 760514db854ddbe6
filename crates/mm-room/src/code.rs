use std::fmt;

use mm_config::text::{fold, latin_keys};
use mm_link::Link;

/// No two of them look alike, none looks like a digit, and with no vowel they spell no word.
const LETTERS: &[u8; 16] = b"BCDFHJKMNPRSTWXZ";
const KEY: &str = "room";

/// The letters by which guests find a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct RoomCode([u8; Self::LENGTH]);

impl RoomCode {
    /// How many letters it has.
    pub const LENGTH: usize = 5;

    pub(crate) fn draw() -> Self {
        Self(std::array::from_fn(|_| {
            LETTERS[rand::random_range(..LETTERS.len())]
        }))
    }

    /// Reads a code as people type it: in either case, with spaces, or on a Korean keyboard. Of a
    /// whole address it reads the end.
    pub fn read(typed: &str) -> Option<Self> {
        let end = typed
            .trim()
            .trim_end_matches('/')
            .rsplit(['/', '='])
            .next()?;
        let mut letters = latin_keys(&fold(end)).to_ascii_uppercase();
        letters.retain(char::is_alphanumeric);
        let code = Self(letters.as_bytes().try_into().ok()?);
        code.0.iter().all(|it| LETTERS.contains(it)).then_some(code)
    }

    /// What `link` has in the place of a code, if anything.
    pub fn typed_in(link: &Link) -> Option<&str> {
        link.get(KEY)
    }

    /// The link to the room, for a player.
    pub fn link(self) -> Link {
        Self::link_to(&self.to_string())
    }

    /// The same for what has been `typed`, which may be no code.
    pub fn link_to(typed: &str) -> Link {
        Link::default().with(KEY, typed)
    }
}

impl fmt::Display for RoomCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&String::from_utf8_lossy(&self.0))
    }
}
