//! Who a player is, apart from what they are called.

use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;

use mm_config::PlayerName;

use crate::StoreError;

/// A number that is drawn for each player. It stays when their name changes, and it tells two
/// people of one name apart. It is written in hexadecimal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PlayerId(pub u64);

impl fmt::Display for PlayerId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:x}", self.0)
    }
}

impl FromStr for PlayerId {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, ParseIntError> {
        u64::from_str_radix(text, 16).map(Self)
    }
}

/// One player of some records. Within those records, one name means one player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Identity {
    /// What they are called now.
    pub name: PlayerName,
    /// Their ids, the usual one first. A merge or an import adds others.
    pub ids: Vec<PlayerId>,
    /// What they were called before, in these records.
    pub former_names: Vec<PlayerName>,
    /// What they were called in files that have been imported. Here such a name may be anyone's.
    pub names_elsewhere: Vec<PlayerName>,
}

impl Identity {
    /// A player of whom only the name is known.
    pub fn named(name: PlayerName) -> Self {
        Self {
            name,
            ids: Vec::new(),
            former_names: Vec::new(),
            names_elsewhere: Vec::new(),
        }
    }

    /// Every other name that they have had, anywhere.
    pub fn old_names(&self) -> impl Iterator<Item = &PlayerName> {
        self.former_names.iter().chain(&self.names_elsewhere)
    }

    /// Whether they are called `name`, or once were.
    pub fn answers_to(&self, name: &PlayerName) -> bool {
        self.name == *name || self.old_names().any(|old| old == name)
    }
}

/// Keeps the players' ids and names. Each call is atomic.
#[expect(clippy::missing_errors_doc, reason = "see `StoreError`")]
pub trait Players: Send + Sync {
    /// Every player who has an id. A file of an older format lists none.
    fn identities(&self) -> Result<Vec<Identity>, StoreError>;

    /// The usual id of the player called `name`. A new player's is drawn now, and saved with
    /// the first thing that is saved for them.
    fn id_of(&self, name: &PlayerName) -> PlayerId;

    /// Saves the player called `name`, if they are new, and gives their usual id.
    fn enrol(&self, name: &PlayerName) -> Result<PlayerId, StoreError>;

    /// Gives all that is `old`'s to `new`. If there is a player called `new`, the two become one.
    fn rename(&self, old: &PlayerName, new: &PlayerName) -> Result<(), StoreError>;
}
