use std::fmt;
use std::hash::{Hash, Hasher};
use std::str::FromStr;

use mm_words::{Subject, Text, ToText, say};
use unicode_normalization::UnicodeNormalization;
use unicode_width::UnicodeWidthStr;

use crate::text::{fold, is_control, quoted};

/// A player's name. Two are equal whatever their letter case or Unicode form.
#[derive(Clone, Debug)]
pub struct PlayerName {
    shown: String,
    key: String,
}

/// Why some text is not a name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[error("{}", self.to_text())]
pub enum NameError {
    /// Nothing of it would be seen.
    Blank,
    /// The name has this many characters.
    TooLong(usize),
    /// The name holds this control character.
    Control(char),
}

impl ToText for NameError {
    fn to_text(&self) -> Text {
        match self {
            Self::Blank => say!("name-blank", most = PlayerName::MAX_LENGTH),
            Self::TooLong(length) => say!("name-too-long", length, most = PlayerName::MAX_LENGTH),
            Self::Control(control) => {
                say!("name-has-control", character = quoted(&control.to_string()))
            }
        }
    }
}

impl PlayerName {
    /// The most characters in a name.
    pub const MAX_LENGTH: usize = 32;

    /// The name as it was written.
    pub fn as_str(&self) -> &str {
        &self.shown
    }

    /// The form that all spellings of this name share.
    pub fn key(&self) -> &str {
        &self.key
    }
}

/// `Player`, for someone with no known name.
impl Default for PlayerName {
    fn default() -> Self {
        Self {
            shown: "Player".to_owned(),
            key: "player".to_owned(),
        }
    }
}

impl FromStr for PlayerName {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        if let Some(control) = text.chars().find(|&c| is_control(c)) {
            return Err(NameError::Control(control));
        }
        let shown: String = text.trim().nfc().collect();
        match shown.chars().count() {
            _ if shown.width() == 0 => Err(NameError::Blank),
            length if length > Self::MAX_LENGTH => Err(NameError::TooLong(length)),
            _ => Ok(Self {
                key: fold(&shown),
                shown,
            }),
        }
    }
}

impl PartialEq for PlayerName {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

impl Eq for PlayerName {}

impl Hash for PlayerName {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.key.hash(state);
    }
}

impl fmt::Display for PlayerName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.shown)
    }
}

/// The records call someone with no name `Player` in every language, but the screens need not.
impl ToText for PlayerName {
    fn to_text(&self) -> Text {
        match self.shown == Self::default().shown {
            true => say!("unnamed-player"),
            false => Text::verbatim(self),
        }
        .about(Subject::Name)
    }
}
