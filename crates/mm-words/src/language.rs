use std::fmt;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::str::FromStr;

use crate::catalogue::Catalogue;
use crate::{Span, Text, ToText, say};

// Every file in `catalogues`, English first.
include!(concat!(env!("OUT_DIR"), "/catalogues.rs"));

/// A language that has a catalogue. It displays as its tag, and the default is English.
#[derive(Clone, Copy)]
pub struct Language(&'static Catalogue);

// A catalogue changes only its caches, so a panic leaves nothing half done. Released types hold a language.
impl UnwindSafe for Language {}
impl RefUnwindSafe for Language {}

/// No catalogue has the tag that was asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.to_text())]
#[non_exhaustive]
pub struct UnknownLanguage;

impl ToText for UnknownLanguage {
    fn to_text(&self) -> Text {
        say!(
            "unknown-language",
            tags = Text::any_of(Language::all().map(Language::tag))
        )
    }
}

impl Language {
    /// The language of programs, and of anyone who has asked for no other.
    pub fn english() -> Self {
        Self(&CATALOGUES[0])
    }

    /// Those that are built in.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        CATALOGUES.iter().map(Self)
    }

    /// A language from the Fluent `source` of a catalogue. It stays in memory for good, and a
    /// message that it lacks is said as its name.
    pub fn from_catalogue(tag: &'static str, source: String) -> Self {
        Self(Box::leak(Box::new(Catalogue::new(tag, source.leak()))))
    }

    /// The first that is built in of some locales, as in `fr-CH, ko;q=0.9` or `ko_KR.UTF-8`.
    pub fn first_of(locales: &str) -> Option<Self> {
        locales.split(',').find_map(|locale| locale.parse().ok())
    }

    /// `en`, or `ko`.
    pub fn tag(self) -> &'static str {
        self.0.tag
    }

    /// `text` in plain words.
    pub fn write(self, text: &(impl ToText + ?Sized)) -> String {
        self.0.write(&text.to_text())
    }

    /// `text` in stretches, each of which keeps what it stands for.
    pub fn spans(self, text: &(impl ToText + ?Sized)) -> Vec<Span> {
        let mut spans = Vec::new();
        self.0.add(&text.to_text(), &mut spans);
        spans
    }
}

/// Reads a tag or a locale in any case, or a language's own name for itself.
impl FromStr for Language {
    type Err = UnknownLanguage;

    fn from_str(text: &str) -> Result<Self, UnknownLanguage> {
        let tag = text
            .trim()
            .split(['-', '_', '.', ';', '@'])
            .next()
            .unwrap_or_default();
        let named = || Self::all().find(|it| say!(it => "language-name").eq_ignore_ascii_case(tag));
        (Self::all().find(|it| it.tag().eq_ignore_ascii_case(tag)))
            // A name is longer than any tag, and looking for one has every catalogue parsed.
            .or_else(|| (tag.len() > 3).then(named)?)
            .ok_or(UnknownLanguage)
    }
}

impl Default for Language {
    fn default() -> Self {
        Self::english()
    }
}

impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        self.tag() == other.tag()
    }
}

impl Eq for Language {}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.tag())
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.tag())
    }
}
