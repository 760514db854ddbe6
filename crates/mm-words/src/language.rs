use std::fmt;
use std::str::FromStr;

use crate::catalogue::Catalogue;
use crate::{Span, Text, ToText, say};

// Every file in `catalogues`, English first.
include!(concat!(env!("OUT_DIR"), "/catalogues.rs"));

/// A language that has a catalogue. It displays as its tag, and the default is English.
#[derive(Clone, Copy)]
pub struct Language(&'static Catalogue);

/// No catalogue has the tag that was asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.to_text())]
pub struct UnknownLanguage;

impl ToText for UnknownLanguage {
    fn to_text(&self) -> Text {
        let tags = Text::any_of(Language::all().map(Language::tag));
        say!("unknown-language", tags)
    }
}

impl Language {
    /// English, the default, which is also used in output for programs.
    pub fn english() -> Self {
        Self(&CATALOGUES[0])
    }

    /// The built-in languages, English first.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        CATALOGUES.iter().map(Self)
    }

    /// A language from the Fluent `source` of a catalogue. Its memory is leaked, and a missing
    /// message is written as its name.
    pub fn from_catalogue(tag: &'static str, source: String) -> Self {
        Self(Box::leak(Box::new(Catalogue::new(
            tag,
            source.leak(),
            &[0],
        ))))
    }

    /// The first built-in language in a list of locales, such as `fr-CH, ko;q=0.9` or `ko_KR.UTF-8`.
    pub fn first_of(locales: &str) -> Option<Self> {
        locales.split(',').find_map(|locale| locale.parse().ok())
    }

    /// The language tag: `en` or `ko`.
    pub fn tag(self) -> &'static str {
        self.0.tag
    }

    /// Translates `text` to a plain string.
    pub fn write(self, text: &(impl ToText + ?Sized)) -> String {
        self.0.write(&text.to_text())
    }

    /// Translates `text` to spans, which keep their [subjects](crate::Subject).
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
        let mut parts = text.trim().split(['-', '_', '.', ';', '@']);
        let tag = parts.next().unwrap_or_default();
        let named = || Self::all().find(|it| say!(it => "language-name").eq_ignore_ascii_case(tag));
        (Self::all().find(|it| it.tag().eq_ignore_ascii_case(tag)))
            .or_else(named)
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
