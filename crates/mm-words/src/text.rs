use std::fmt;
use std::sync::Arc;

use crate::{Entry, Language, Subject, ToText, say};

/// A message with its arguments, not yet translated. It displays as plain English.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Text(pub(crate) Content);

pub(crate) type Arguments = Arc<[(&'static str, Text)]>;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum Content {
    #[default]
    Nothing,
    Fixed(Entry),
    Message(Entry, Arguments),
    Count(u64),
    Key(String),
    Verbatim(String),
    About(Arc<(Subject, Text)>),
    Capitalised(Arc<Text>),
    Joined(Vec<Text>, &'static str),
}

impl Text {
    /// The empty text.
    pub const NOTHING: Self = Self(Content::Nothing);

    #[doc(hidden)]
    pub const fn fixed(entry: Entry) -> Self {
        Self(Content::Fixed(entry))
    }

    #[doc(hidden)]
    pub fn message(entry: Entry, arguments: Arguments) -> Self {
        Self(Content::Message(entry, arguments))
    }

    /// Text that is the same in every language, such as a date or what a person has typed.
    pub fn verbatim(words: impl ToString) -> Self {
        Self(Content::Verbatim(words.to_string()))
    }

    /// A selector, by which a message chooses among its variants.
    pub fn key(name: &str) -> Self {
        Self(Content::Key(name.to_owned()))
    }

    /// Tags the text with the `subject` that it stands for.
    #[must_use]
    pub fn about(self, subject: Subject) -> Self {
        Self(Content::About(Arc::new((subject, self))))
    }

    /// Joins the non-empty `parts` with `separator`.
    pub fn join(parts: impl IntoIterator<Item = impl ToText>, separator: &'static str) -> Self {
        let parts = parts.into_iter().map(|part| part.to_text());
        let mut parts: Vec<Self> = parts.filter(|part| !part.is_empty()).collect();
        match parts.len() {
            ..=1 => parts.pop().unwrap_or_default(),
            _ => Self(Content::Joined(parts, separator)),
        }
    }

    /// Appends the sentence `next`, after a space.
    #[must_use]
    pub fn then(self, next: impl ToText) -> Self {
        Self::join([self, next.to_text()], " ")
    }

    /// Makes the text a sentence, with a capital and a full stop.
    #[must_use]
    pub fn into_sentence(self) -> Self {
        let text = Self(Content::Capitalised(Arc::new(self)));
        say!("sentence", text)
    }

    /// `a, b or c`, after a word such as `no`.
    pub fn none_of(items: impl IntoIterator<Item = impl ToText>) -> Self {
        Self::list(items, |others, last| say!("none-of", others, last))
    }

    /// `a, b and c`.
    pub fn all_of(items: impl IntoIterator<Item = impl ToText>) -> Self {
        Self::list(items, |others, last| say!("all-of", others, last))
    }

    /// `a, b or c`.
    pub fn any_of(items: impl IntoIterator<Item = impl ToText>) -> Self {
        Self::list(items, |others, last| say!("any-of", others, last))
    }

    fn list(items: impl IntoIterator<Item = impl ToText>, end: fn(Self, Self) -> Self) -> Self {
        let mut items: Vec<Self> = items.into_iter().map(|item| item.to_text()).collect();
        let last = items.pop().unwrap_or_default();
        match items.is_empty() {
            true => last,
            false => end(Self::join(items, ", "), last),
        }
    }

    /// Whether the text is empty.
    pub fn is_empty(&self) -> bool {
        match &self.0 {
            Content::Verbatim(words) => words.is_empty(),
            other => *other == Content::Nothing,
        }
    }

    /// Every subject that the text or its arguments are tagged with.
    pub fn subjects(&self) -> Vec<&Subject> {
        match &self.0 {
            Content::About(about) => vec![&about.0],
            Content::Message(_, arguments) => arguments
                .iter()
                .flat_map(|(_, each)| each.subjects())
                .collect(),
            Content::Capitalised(text) => text.subjects(),
            Content::Joined(parts, _) => parts.iter().flat_map(Self::subjects).collect(),
            _ => Vec::new(),
        }
    }
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&Language::english().write(self))
    }
}
