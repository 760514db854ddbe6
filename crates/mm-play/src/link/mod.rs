//! Links: a board or a review, written as the query of a web address.

mod follow;
mod position;

use std::fmt;
use std::str::FromStr;

use mm_records::RecordId;

pub(crate) use self::follow::Kind;
pub use self::follow::{LinkError, Linked};
use crate::Action;

/// The questions that a link can hold, and their letters.
const QUESTIONS: [(Action, char); 4] = [
    (Action::Hint, 'h'),
    (Action::Why, 'w'),
    (Action::Grid, 'g'),
    (Action::List, 'l'),
];
/// Each is asked again when the link is followed, so there must be a limit.
const MOST_QUESTIONS: usize = 60;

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
        id.filter(|_| self.get(Kind::KEY) == Some(Kind::Saved.name()))
    }

    pub(crate) fn to(kind: Kind) -> Self {
        Self::default().with(Kind::KEY, kind.name())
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
    /// It is not a `T`.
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

    /// The same link with the `questions` that were asked after so many `moves`.
    pub(crate) fn with_questions(self, questions: &[Action], moves: usize) -> Self {
        let letter = |question: &Action| QUESTIONS.iter().find(|known| known.0 == *question);
        let letters = questions.iter().filter_map(letter).map(|known| known.1);
        let letters: String = letters.take(MOST_QUESTIONS).collect();
        self.with_any(
            "asked",
            (!letters.is_empty()).then(|| format!("{moves}.{letters}")),
        )
    }

    /// Its questions, unless the board has moved on from them, to so many `moves`.
    pub(crate) fn questions(&self, moves: usize) -> Result<Vec<Action>, LinkError> {
        let question = |letter: char| Some(QUESTIONS.iter().find(|known| known.1 == letter)?.0);
        let read = |text: &str| {
            let (asked_after, letters) = text.split_once('.')?;
            let most = if asked_after.parse() == Ok(moves) {
                MOST_QUESTIONS
            } else {
                0
            };
            letters.chars().take(most).map(question).collect()
        };
        let mut questions: Vec<Action> = self.read("asked", read)?.unwrap_or_default();
        // A list takes a search, and is gone at the next question.
        let last = questions.pop();
        questions.retain(|&question| question != Action::List);
        Ok(questions.into_iter().chain(last).collect())
    }
}

/// The query alone, with no `?`.
impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut query = form_urlencoded::Serializer::new(String::new());
        f.write_str(&query.extend_pairs(&self.0).finish())
    }
}

/// Reads a query, or a whole address as people paste it: in brackets or quotes, before a full stop.
impl From<&str> for Link {
    fn from(text: &str) -> Self {
        let query = text.split_once('?').map_or(text, |(_, query)| query);
        let query = query.split_once('#').map_or(query, |(query, _)| query);
        let query = match text.contains("://") {
            true => query.trim_end_matches(|c: char| c.is_whitespace() || ">)]\"'.,".contains(c)),
            false => query.trim(),
        };
        Self(
            form_urlencoded::parse(query.as_bytes())
                .into_owned()
                .collect(),
        )
    }
}
