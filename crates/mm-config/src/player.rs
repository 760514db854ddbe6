use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::str::FromStr;

use mm_notation::text::{fold, is_control, quoted};
use mm_words::{Subject, Text, ToText, say};
use unicode_normalization::{UnicodeNormalization, is_nfc};
use unicode_width::UnicodeWidthStr;

/// A player's name. Two are equal whatever their letter case or Unicode form.
#[derive(Clone, Debug)]
pub struct PlayerName {
    shown: String,
    key: String,
}

/// Why some text is not a name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.to_text())]
pub enum NameError {
    /// The name has no visible character.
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

    /// The folded form by which names are compared.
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
        // Statistics parse the name of every record, and normalising is slow.
        let shown: String = match text.trim() {
            name if is_nfc(name) => name.to_owned(),
            name => name.nfc().collect(),
        };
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

/// Names are in order of their [folded forms](PlayerName::key).
impl Ord for PlayerName {
    fn cmp(&self, other: &Self) -> Ordering {
        self.key.cmp(&other.key)
    }
}

impl PartialOrd for PlayerName {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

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

/// The default name is stored as `Player` in every language, but is translated on screen.
impl ToText for PlayerName {
    fn to_text(&self) -> Text {
        match self.shown == Self::default().shown {
            true => say!("unnamed-player"),
            false => Text::verbatim(self),
        }
        .about(Subject::Name)
    }
}
