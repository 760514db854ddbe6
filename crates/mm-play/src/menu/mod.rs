//! The menu, as data.

mod card;
mod item;
mod offer;
mod open;

pub use self::card::Card;
pub use self::item::{Group, Item};
use self::item::{Listed, OTHER_NAMES, members, offered};
pub use self::offer::Offer;
pub use self::open::{Destination, OpenError};
use crate::choice::{Likeness, in_each_language, label, not_a_choice};
use crate::{InputError, Lobby};
use mm_config::text::{is_one_of, latin_keys};
use mm_words::{Text, ToText, say};

/// The kind of front end that shows a menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Surface {
    /// One that goes line by line, and so can offer the full screen.
    Lines,
    /// One that already fills a screen.
    Screen,
    /// The pages of a browser, which have fewer entries and no numbers.
    Pages,
}

/// One line of a [`Menu`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MenuEntry {
    /// What it opens.
    pub item: Item,
    /// The digit or the letter that chooses it.
    pub key: char,
    /// What its item is called, in English.
    pub name: &'static str,
    /// A few words on it.
    pub about_text: Text,
    /// The same in English.
    pub about: String,
    /// Whether a gap comes before it.
    pub starts_section: bool,
}

/// The first menu or one of its groups, as it stands at one moment.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Menu {
    /// The group's name; `None` for the first menu.
    pub title_text: Option<Text>,
    /// The same in English.
    pub title: Option<&'static str>,
    /// What it shows.
    pub entries: Vec<MenuEntry>,
    surface: Surface,
}

impl Lobby {
    /// The menu of `group`, or for `None` the first one.
    pub fn menu(&self, group: Option<Group>, surface: Surface) -> Menu {
        let about = |listed: &Listed| match listed.item {
            Item::Resume => self.unfinished_text(),
            // The full screen has an entry of its own for a game that is begun.
            Item::Mastermind | Item::Baseball | Item::Daily
                if surface != Surface::Lines
                    && let Some(card) = self
                        .card(listed.item)
                        .filter(|card| !card.is_begun || listed.item == Item::Daily) =>
            {
                Some(card.about)
            }
            Item::Group(group @ (Group::Learn | Group::Progress)) if surface == Surface::Pages => {
                Some(say!("door-about", is_learning = group == Group::Learn))
            }
            Item::Daily => {
                Some(Offer::todays_result(self).map_or(listed.about.clone(), |game| game.result()))
            }
            Item::Course => Some(self.course_standing()),
            Item::Player => Some(say!("player-about", player = self.player())),
            Item::Group(Group::MoreGames) => Some(say!(
                "more-games-about",
                has_full_screen = surface == Surface::Lines
            )),
            Item::Group(Group::Progress) => Some(say!("progress-about", player = self.player())),
            _ => Some(listed.about.clone()),
        };
        let shown = members(group, surface)
            .into_iter()
            .filter_map(|listed| Some((listed.item, about(listed)?)));
        let back = group
            .filter(|_| surface != Surface::Pages)
            .map(|_| (Item::Back, Text::NOTHING));
        let (mut entries, mut digits) = (Vec::<MenuEntry>::new(), '1'..='9');
        for (item, about_text) in shown.chain(back) {
            entries.push(MenuEntry {
                item,
                key: item.letter().or_else(|| digits.next()).unwrap_or('0'),
                name: item.name(),
                about: about_text.to_string(),
                about_text,
                starts_section: entries
                    .last()
                    .is_some_and(|last| last.item.section() != item.section()),
            });
        }
        Menu {
            title_text: group.map(|group| Item::Group(group).to_text()),
            title: group.map(|group| Item::Group(group).name()),
            entries,
            surface,
        }
    }
}

impl Menu {
    /// The entry that `text` means: one of this menu by its key, or any of any menu by its name,
    /// or by the start of its name or of a word in it.
    ///
    /// # Errors
    /// A sentence that says what can be typed.
    pub fn find(&self, text: &str) -> Result<Item, InputError> {
        let (typed, all) = (label(text), offered(self.surface).map(|listed| listed.item));
        let by_key =
            (self.entries.iter()).find(|entry| entry.key.to_string() == latin_keys(&typed));
        let leaves =
            || is_one_of(&say!("typed-back"), &typed) || (typed.is_empty() && self.title.is_some());
        let by_other_name = || {
            OTHER_NAMES
                .iter()
                .find(|(words, _)| is_one_of(words, &typed))
        };
        let among = |items: &[Item], likeness: Likeness| {
            in_each_language(items.iter())
                .find_map(|names| Some(items[likeness.only(&names, text)?]))
        };
        let by_start = |items: &[Item]| {
            among(items, Likeness::Start).or_else(|| among(items, Likeness::StartOfAWord))
        };
        let first_claim: Vec<Item> = all.clone().filter(|item| item.has_first_claim()).collect();
        let all: Vec<Item> = all.collect();
        let numbered = self
            .entries
            .iter()
            .filter(|entry| entry.key.is_ascii_digit());
        (by_key
            .or_else(|| self.entries.last().filter(|_| leaves()))
            .map(|entry| entry.item))
        .or_else(|| by_other_name().map(|&(_, item)| item))
        .or_else(|| among(&all, Likeness::Whole))
        .or_else(|| by_start(&first_claim))
        .or_else(|| by_start(&all))
        .ok_or_else(|| InputError(not_a_choice(text, all.iter(), numbered.count())))
    }
}
