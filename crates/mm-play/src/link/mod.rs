//! Links: a board or a review, written as the query of a web address.

mod follow;
mod position;

use std::collections::HashSet;
use std::fmt;
use std::str::FromStr;

use mm_records::{BoardKey, Outcome, RecordId};

pub(crate) use self::follow::Kind;
pub use self::follow::{LinkError, Linked};
pub(crate) use self::position::read_code;

const BOARD: &str = "board";
const ENDED: &str = "ended";

/// Named values, as in `open=puzzle&rules=classic&rows=…`. A front end may add values of its own,
/// which [`Lobby::follow`](crate::Lobby::follow) passes over.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct Link(Vec<(String, String)>);

impl Link {
    /// A link to the saved game `id`, as it stands in the records.
    pub fn to_game(id: RecordId) -> Self {
        Self::to(Kind::Saved).with("id", id)
    }

    /// The saved game that it names, if it names one.
    pub fn game(&self) -> Option<RecordId> {
        let id = self.optional("id").ok()?.map(RecordId);
        id.filter(|_| self.is_of(Kind::Saved))
    }

    /// The board that it names, if it names one.
    pub fn board(&self) -> Option<BoardKey> {
        self.optional(BOARD).ok()?
    }

    pub(crate) fn with_board(self, key: BoardKey) -> Self {
        self.with(BOARD, key)
    }

    pub(crate) fn to(kind: Kind) -> Self {
        Self::default().with(Kind::KEY, kind.name())
    }

    pub(crate) fn is_of(&self, kind: Kind) -> bool {
        self.get(Kind::KEY) == Some(kind.name())
    }

    /// The links in `text`, each once, however a chat has wrapped them.
    pub(crate) fn all_in(text: &str) -> Vec<Self> {
        let is_a_border = |c: char| !c.is_ascii_graphic() || "?#<>()[]{}\"'`|\\".contains(c);
        let query = |piece: &'_ str| {
            let (before, _) = piece.split_once("open=")?;
            // Anything before the first key is a label, such as `link:`.
            let start = if before.contains('=') {
                0
            } else {
                before.len()
            };
            Some(Self::from(
                piece[start..].trim_end_matches(|c: char| !c.is_ascii_alphanumeric()),
            ))
        };
        let mut seen = HashSet::new();
        let links = text.split(is_a_border).filter_map(query);
        links
            .filter(|link| link.can_be_followed() && seen.insert(link.to_string()))
            .collect()
    }

    /// The same link with `value` under `key`, in place of any that was there.
    pub fn with(self, key: &str, value: impl ToString) -> Self {
        self.with_any(key, Some(value))
    }

    /// The same link with `value` under `key` or, for `None`, with nothing there.
    pub fn with_any(self, key: &str, value: Option<impl ToString>) -> Self {
        let mut link = self.without(key);
        (link.0).extend(value.map(|value| (key.to_owned(), value.to_string())));
        link
    }

    /// The same link with nothing under `key`.
    pub fn without(mut self, key: &str) -> Self {
        self.0.retain(|(name, _)| name != key);
        self
    }

    /// The same link with `value` under `key`, unless it is the `usual` one.
    pub fn with_unless<T: ToString + PartialEq>(self, key: &str, value: T, usual: T) -> Self {
        self.with_any(key, Some(value).filter(|value| *value != usual))
    }

    /// The value under `key`.
    pub fn get(&self, key: &str) -> Option<&str> {
        let (_, value) = self.0.iter().find(|(name, _)| name == key)?;
        Some(value)
    }

    /// Whether it names something for [`Lobby::follow`](crate::Lobby::follow) to open.
    pub fn can_be_followed(&self) -> bool {
        self.get(Kind::KEY).is_some()
    }

    /// The value under `key`, if there is one.
    ///
    /// # Errors
    /// The value is not a `T`.
    pub fn optional<T: FromStr>(&self, key: &'static str) -> Result<Option<T>, LinkError> {
        self.read(key, |text| text.parse().ok())
    }

    pub(crate) fn needed<T: FromStr>(&self, key: &'static str) -> Result<T, LinkError> {
        self.optional(key)?.ok_or(LinkError::Damaged(key))
    }

    pub(crate) fn read<T>(
        &self,
        key: &'static str,
        read: impl FnOnce(&str) -> Option<T>,
    ) -> Result<Option<T>, LinkError> {
        let value = self.get(key).map(read);
        value
            .map(|value| value.ok_or(LinkError::Damaged(key)))
            .transpose()
    }

    /// For the state of a saved board, where a value that cannot be read must not cost the board.
    pub(crate) fn get_or_default<T: FromStr + Default>(&self, key: &'static str) -> T {
        self.optional(key).ok().flatten().unwrap_or_default()
    }

    pub(crate) fn with_ending(self, outcome: Outcome) -> Self {
        self.with_unless(ENDED, outcome, Outcome::Unfinished)
    }

    pub(crate) fn ending(&self) -> Option<Outcome> {
        self.get(ENDED).and_then(Outcome::named)
    }

    pub(crate) fn has_ended(&self) -> bool {
        self.ending().is_some()
    }
}

/// The query alone, with no `?`.
impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut query = form_urlencoded::Serializer::new(String::new());
        f.write_str(&query.extend_pairs(&self.0).finish())
    }
}

/// Reads a query, or a whole address as people paste it: among words, in brackets or quotes, or
/// before a full stop.
impl From<&str> for Link {
    fn from(text: &str) -> Self {
        let text = text.trim();
        let word = text.split_whitespace().find(|word| word.contains("open="));
        let address = word.unwrap_or(text);
        let query = address.split_once('?').map_or(address, |(_, query)| query);
        let mut query = query.split_once('#').map_or(query, |(query, _)| query);
        if address != text || address.contains("://") {
            query = query.trim_end_matches(|c| ">)]\"'”’.,;:!?。".contains(c));
        }
        let pairs = form_urlencoded::parse(query.as_bytes());
        Self(pairs.into_owned().collect())
    }
}
