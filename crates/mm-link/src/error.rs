use mm_config::ChangeError;
use mm_words::{Text, ToText, say};

/// Why a link cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.to_text())]
pub enum BadLink {
    /// The link names nothing to open.
    NoLink,
    /// The value under this key is missing or makes no sense.
    Damaged(&'static str),
    /// The link changes the rules into something that is no game.
    Rules(#[from] ChangeError),
}

impl ToText for BadLink {
    fn to_text(&self) -> Text {
        match self {
            Self::NoLink => say!("not-a-link"),
            Self::Damaged(key) => say!("link-damaged", key),
            Self::Rules(error) => error.to_text(),
        }
    }
}
