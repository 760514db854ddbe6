//! The menu, as data.

use mm_config::text::{is_one_of, latin_keys};
use mm_link::{Link, LinkKind};
use mm_records::Stored;
use mm_words::{Text, say};

use crate::picture::{Icon, Picture};
use crate::typing::{InputError, Likeness, in_each_language, label, not_a_choice};

/// The kind of front end that the player is at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Surface {
    /// The line game, which a script may be driving.
    Lines,
    /// A terminal's full screen.
    Screen,
    /// The pages of a browser.
    Pages,
}

/// Names an entry of the menu by its keyword, which is the same in every language and version.
///
/// Each activity names its own entries. The constants are those that a front end leads to by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Item(pub &'static str);
#[expect(missing_docs, reason = "each is the entry of that name")]
impl Item {
    /// The usual game.
    pub const PLAY: Self = Self("mastermind");
    pub const RESUME: Self = Self("resume");
    pub const OPEN_LINK: Self = Self("open-a-link");
    pub const RECORDS: Self = Self("records");
    pub const PLAYER: Self = Self("player");
    pub const RENAME: Self = Self("rename");
    pub const HELP: Self = Self("help");
    pub const FULL_SCREEN: Self = Self("full-screen");
    pub const BACK: Self = Self("back");
    pub const EXIT: Self = Self("exit");

    /// The link that opens it.
    pub fn link(self) -> Link {
        Link::to_entry(self.0)
    }
}

/// A menu within the first one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    /// Ways to get better.
    Learn,
    /// The records.
    Progress,
    /// Ways to play another person.
    Friends,
}

impl Group {
    /// Every group.
    pub const ALL: [Self; 3] = [Self::Learn, Self::Progress, Self::Friends];

    /// The entry of the first menu that opens it.
    pub fn item(self) -> Item {
        Item(["learn", "progress", "play-a-friend"][self as usize])
    }
}

/// How an entry of the menu is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prominence {
    /// Across the top of the page.
    Banner,
    /// As a banner for a newcomer. A terminal shows only its `about`, under the menu.
    Welcome,
    /// As a large card.
    Game,
    /// As a small card.
    Plain,
    /// In the frame of a page, and at the foot of a terminal's menu.
    Aside,
    /// In no menu. Its name, its address or another entry's button leads to it.
    Unlisted,
}

/// An entry's second way in, such as to its setup form.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EntryButton {
    /// What it opens.
    pub item: Item,
    /// What it is called beside its entry: `Change`.
    pub label: Text,
    /// What it is called on its own: `Change Gomoku`.
    pub name: Text,
    /// What it shows.
    pub icon: Icon,
}

/// One line of a [`Menu`], or one card.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MenuEntry {
    /// What it opens.
    pub item: Item,
    /// The group that it belongs to; `None` is the first menu.
    pub group: Option<Group>,
    /// What it is called.
    pub name: Text,
    /// Other words that people type for it.
    pub other_names: Text,
    /// A few words on it.
    pub about: Text,
    /// The digit or the letter that chooses it in a terminal.
    pub key: char,
    /// Whether a terminal leaves a gap before it.
    pub starts_section: bool,
    /// How a page shows it.
    pub prominence: Prominence,
    /// What its card shows.
    pub picture: Picture,
    /// Where its card leads.
    pub link: Link,
    /// Whether that link goes on with a game that has been begun.
    pub is_begun: bool,
    /// Its second way in. In a terminal that is its key and a `+`.
    pub button: Option<EntryButton>,
}

impl MenuEntry {
    /// A plain entry of the first menu.
    pub fn new(item: Item, name: Text, about: Text) -> Self {
        Self {
            item,
            group: None,
            name,
            other_names: Text::NOTHING,
            about,
            key: '0',
            starts_section: false,
            prominence: Prominence::Plain,
            picture: Picture::Icon(Icon::Play),
            link: item.link(),
            is_begun: false,
            button: None,
        }
    }

    /// The same, going on with the unfinished game `stored`.
    #[must_use]
    pub fn begun(mut self, stored: &Stored) -> Self {
        let (moves, is_code) = (
            stored.record.moves.count(),
            stored.record.moves.variant().is_some(),
        );
        self.about = say!("card-begun", is_code, moves);
        (self.link, self.is_begun) = (Link::to_game(LinkKind::SAVED, stored.receipt.id), true);
        self
    }
}

/// The first menu or one of its groups, as it stands at one moment.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Menu {
    /// The group's name; `None` for the first menu.
    pub title: Option<Text>,
    /// What it shows.
    pub entries: Vec<MenuEntry>,
    /// A line to stand under it, such as a terminal's welcome to a newcomer.
    pub welcome: Option<Text>,
    /// The entries of every menu, which can be typed by name from here.
    pub everything: Vec<MenuEntry>,
}

impl Menu {
    /// The entry that `text` means: one of this menu by its key, its button by that key and a `+`, or any entry by its name, or by
    /// the start of its name or of a word in it. Of several that match equally well, it means the first in this menu, or else none.
    pub fn find(&self, text: &str) -> Result<Item, InputError> {
        let (typed, all) = (label(text), &self.everything[..]);
        let with_key = |key: &str| {
            // The tenth entry has the key 0.
            let key = if key == "10" {
                "0".to_owned()
            } else {
                latin_keys(key)
            };
            self.entries
                .iter()
                .find(|entry| entry.key.to_string() == key)
        };
        if let Some(button) = typed
            .strip_suffix('+')
            .and_then(|key| with_key(key.trim())?.button.as_ref())
        {
            return Ok(button.item);
        }
        let by_key = with_key(&typed);
        let leaves =
            is_one_of(&say!("typed-back"), &typed) || (typed.is_empty() && self.title.is_some());
        let has_other_name =
            |entry: &&MenuEntry| !typed.is_empty() && is_one_of(&entry.other_names, &typed);
        let like = |entries: &[MenuEntry], likeness: Likeness| {
            let names = in_each_language(entries.iter().map(|entry| &entry.name));
            let places = names
                .map(|names| likeness.matches(&names, text))
                .find(|places| !places.is_empty());
            Vec::from_iter(
                places
                    .into_iter()
                    .flatten()
                    .map(|place| entries[place].item),
            )
        };
        let listed = Vec::from_iter(
            all.iter()
                .filter(|it| it.prominence != Prominence::Unlisted)
                .cloned(),
        );
        let anywhere = |likeness: Likeness| {
            Some(like(&listed, likeness))
                .filter(|it| !it.is_empty())
                .unwrap_or_else(|| like(all, likeness))
        };
        let by_name = || {
            [Likeness::Whole, Likeness::Start, Likeness::StartOfAWord]
                .into_iter()
                .find_map(|likeness| {
                    match (&like(&self.entries, likeness)[..], &anywhere(likeness)[..]) {
                        ([item, ..], _) | (_, [item]) => Some(Some(*item)),
                        (_, []) => None,
                        _ => Some(None),
                    }
                })
        };
        let numbered = self.entries.iter().filter(|it| it.key.is_ascii_digit());
        let names = all.iter().map(|entry| &entry.name);
        (by_key.or(self.entries.last().filter(|_| leaves)))
            .or_else(|| all.iter().find(has_other_name))
            .map(|entry| entry.item)
            .or_else(|| by_name().flatten())
            .ok_or_else(|| InputError(not_a_choice(text, names, numbered.count())))
    }
}
