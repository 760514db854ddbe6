use std::fmt;
use std::str::FromStr;

use mm_records::{BoardKey, RecordId};

use crate::error::BadLink;
use crate::kind::LinkKind;
use crate::seal::WORD;

const KIND: &str = "open";
const ENTRY: &str = "go";
const BOARD: &str = "board";
const ID: &str = "id";

/// Named values, as in `open=puzzle&rules=classic&rows=…`. A reader ignores keys that it does not know.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[must_use]
pub struct Link(pub(crate) Vec<(String, String)>);

impl Link {
    /// A link of this kind, with no other value yet.
    pub fn to(kind: LinkKind) -> Self {
        Self::default().with_kind(kind)
    }

    /// A link to the menu's entry that has this keyword.
    pub fn to_entry(keyword: &str) -> Self {
        Self::default().with(ENTRY, keyword)
    }

    /// A link of this kind to the recorded game `id`.
    pub fn to_game(kind: LinkKind, id: RecordId) -> Self {
        Self::to(kind).with(ID, id)
    }

    /// The name of its [kind](LinkKind), if it names something to open.
    pub fn kind(&self) -> Option<&str> {
        self.get(KIND)
    }

    /// Whether it is of `kind`.
    pub fn is_of(&self, kind: LinkKind) -> bool {
        self.kind() == Some(kind.0)
    }

    /// The keyword of the menu's entry that it names.
    pub fn entry(&self) -> Option<&str> {
        self.get(ENTRY)
    }

    /// The recorded game that it names.
    pub fn game(&self) -> Result<RecordId, BadLink> {
        self.needed(ID).map(RecordId)
    }

    /// The board that it names.
    pub fn board(&self) -> Option<BoardKey> {
        self.optional(BOARD).ok()?
    }

    /// The same values, in a link of another kind.
    pub fn with_kind(self, kind: LinkKind) -> Self {
        self.with(KIND, kind.0)
    }

    /// The same link, naming the board `key`.
    pub fn with_board(self, key: BoardKey) -> Self {
        self.with(BOARD, key)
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

    /// The same link with `value` under `key`, unless it is the `default`.
    pub fn with_unless<T: ToString + PartialEq>(self, key: &str, value: T, default: T) -> Self {
        self.with_any(key, Some(value).filter(|value| *value != default))
    }

    /// The same link with every value of `other`.
    pub fn and(self, other: &Self) -> Self {
        (other.0.iter()).fold(self, |link, (key, value)| link.with(key, value))
    }

    /// The same link with nothing under `key`.
    pub fn without(mut self, key: &str) -> Self {
        self.0.retain(|(name, _)| name != key);
        self
    }

    /// Each key, with its text.
    pub fn pairs(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(key, value)| (&**key, &**value))
    }

    /// The text under `key`.
    pub fn get(&self, key: &str) -> Option<&str> {
        let (_, value) = self.0.iter().find(|(name, _)| name == key)?;
        Some(value)
    }

    /// The value under `key`, if there is one.
    pub fn optional<T: FromStr>(&self, key: &'static str) -> Result<Option<T>, BadLink> {
        self.read(key, |text| text.parse().ok())
    }

    /// The value under `key`, which must be there.
    pub fn needed<T: FromStr>(&self, key: &'static str) -> Result<T, BadLink> {
        self.optional(key)?.ok_or(BadLink::Damaged(key))
    }

    /// The value under `key` as `parse` reads it, if there is one.
    pub fn read<T>(
        &self,
        key: &'static str,
        parse: impl FnOnce(&str) -> Option<T>,
    ) -> Result<Option<T>, BadLink> {
        let value = self.get(key).map(parse);
        value
            .map(|value| value.ok_or(BadLink::Damaged(key)))
            .transpose()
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
        let in_fragment = address
            .split_once('#')
            .filter(|(_, fragment)| fragment.contains("open="));
        let query = (in_fragment.or(address.split_once('?'))).map_or(address, |(_, query)| query);
        let mut query = query.split_once('#').map_or(query, |(query, _)| query);
        if address != text || address.contains("://") {
            query = query.trim_end_matches(|c| ">)]\"'”’.,;:!?。".contains(c));
        }
        let pairs = form_urlencoded::parse(query.as_bytes());
        let link = Self(pairs.into_owned().collect());
        match link.kind().and_then(|kind| kind.split_once('.')) {
            Some((kind, word)) => Self::default()
                .with(KIND, kind)
                .with(WORD, word)
                .and(&link.clone().without(KIND)),
            None => link,
        }
    }
}

/// The key under which a link asks to see rows, though they give a code away.
pub const SPOIL: &str = "spoil";
