//! Which page an address means, and the address of each.

use mm_link::{Link, LinkKind};
use mm_records::RecordId;

const GAME: &str = "game";
/// The key under which an address chooses a language.
pub const LANGUAGE: &str = "lang";
const PASTE: &str = "paste";

/// A page, without the details that its link may add.
pub(crate) enum Route<'a> {
    Home,
    /// The entry of the menu with this keyword.
    Entry(&'a str),
    /// A board or a review.
    Linked,
    /// A game in the records; `None` if its number cannot be read.
    Game(Option<RecordId>),
    /// The form that takes a link from elsewhere.
    Paste,
}

impl<'a> Route<'a> {
    pub(crate) fn of(link: &'a Link) -> Self {
        if link.is_of(LinkKind::RECORD) {
            Self::Game(link.game().ok())
        } else if link.kind().is_some() {
            Self::Linked
        } else if let Some(name) = link.entry() {
            Self::Entry(name)
        } else if let Some(number) = link.get(GAME) {
            Self::Game(number.parse().ok().map(RecordId))
        } else if link.get(PASTE).is_some() {
            Self::Paste
        } else {
            Self::Home
        }
    }
}

pub(crate) fn home() -> Link {
    Link::default()
}

pub(crate) fn game(id: RecordId) -> Link {
    home().with(GAME, id)
}

pub(crate) fn paste() -> Link {
    home().with(PASTE, "link")
}

/// The address is relative, so that the pages work from any folder of any host.
pub fn href(link: &Link) -> String {
    match link.to_string() {
        query if query.is_empty() => "./".to_owned(),
        query => format!("?{query}"),
    }
}
