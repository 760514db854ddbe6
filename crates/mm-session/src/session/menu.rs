//! The menu: the activities' entries, and the session's own.

use mm_link::BadLink;
use mm_screen::{EntryButton, Group, Icon, Item, Menu, MenuEntry, Picture, Prominence, Surface};
use mm_words::{Text, say};

use super::Session;
use crate::destination::Destination;
use crate::error::OpenError;

/// The keywords of the entries that a menu shows, in order. An entry that the layout leaves out is
/// shown in its own group, after the others of its section.
pub type Layout = fn(Option<Group>) -> &'static [&'static str];

/// The letter that chooses `item`, if it has no number. So the numbers are the same whether or not
/// there is a game to resume.
fn letter(item: Item) -> Option<char> {
    match item {
        Item::RESUME => Some('r'),
        Item::PLAYER => Some('p'),
        Item::FULL_SCREEN => Some('f'),
        Item::HELP => Some('h'),
        Item::BACK => Some('b'),
        Item::EXIT => Some('q'),
        _ => None,
    }
}

fn group_of(item: Item) -> Option<Group> {
    Group::ALL.into_iter().find(|group| group.item() == item)
}

/// A menu has games, then other things to do, and then asides, with a gap between those sections.
fn section(entry: &MenuEntry) -> usize {
    match entry.prominence {
        Prominence::Banner | Prominence::Welcome | Prominence::Game => 0,
        Prominence::Plain | Prominence::Unlisted => 1,
        Prominence::Aside => 2,
    }
}

fn group_entry(group: Group) -> MenuEntry {
    let (name, about, icon) = match group {
        Group::Learn => (say!("learn"), say!("learn-about"), Icon::Bulb),
        Group::Progress => (say!("progress"), say!("progress-about"), Icon::Chart),
        Group::Friends => (
            say!("play-a-friend"),
            say!("play-a-friend-about"),
            Icon::Pair,
        ),
    };
    MenuEntry {
        picture: Picture::Icon(icon),
        ..MenuEntry::new(group.item(), name, about)
    }
}

fn aside(item: Item, name: Text, other_names: Text) -> MenuEntry {
    MenuEntry {
        other_names,
        prominence: Prominence::Aside,
        ..MenuEntry::new(item, name, Text::NOTHING)
    }
}

/// The entries that no activity owns.
fn own_entries(surface: Surface) -> Vec<MenuEntry> {
    let resume = MenuEntry {
        prominence: Prominence::Banner,
        ..MenuEntry::new(Item::RESUME, say!("resume"), Text::NOTHING)
    };
    let links = MenuEntry {
        group: Some(Group::Friends),
        picture: Picture::Icon(Icon::List),
        other_names: say!("typed-links"),
        ..MenuEntry::new(
            Item::OPEN_LINK,
            say!("links-and-results"),
            say!("links-and-results-about"),
        )
    };
    let screen = MenuEntry {
        about: say!("full-screen-about"),
        ..aside(Item::FULL_SCREEN, say!("full-screen"), say!("typed-tui"))
    };
    let mut entries = vec![resume, links];
    entries.extend(Group::ALL.map(group_entry));
    entries.extend((surface == Surface::Lines).then_some(screen));
    entries.extend(
        (surface != Surface::Pages).then(|| aside(Item::EXIT, say!("exit"), say!("typed-exit"))),
    );
    entries
}

impl Session {
    /// Every entry of every menu, before it is brought up to date.
    pub fn entries(&self) -> Vec<MenuEntry> {
        let listed = self.entries.iter().map(|entry| entry.listed.clone());
        listed.chain(own_entries(self.context.surface())).collect()
    }

    fn members(&self, group: Option<Group>, all: &[MenuEntry]) -> Vec<MenuEntry> {
        let named = |keyword: &&str| all.iter().find(|entry| entry.item.0 == *keyword);
        let laid_out = (self.layout)(group);
        let mut members: Vec<MenuEntry> = laid_out.iter().filter_map(named).cloned().collect();
        let is_left_out = |it: &&MenuEntry| {
            it.group == group
                && it.prominence != Prominence::Unlisted
                && !laid_out.contains(&it.item.0)
        };
        for entry in all.iter().filter(is_left_out) {
            let is_later = |other: &MenuEntry| section(other) > section(entry);
            let at = members.iter().position(is_later).unwrap_or(members.len());
            members.insert(at, entry.clone());
        }
        members
    }

    /// `entry` as it stands now; `None` if it is hidden.
    fn described(&self, mut entry: MenuEntry) -> Option<MenuEntry> {
        if entry.item == Item::RESUME {
            entry.about = self.unfinished()?.about;
        }
        match self.entries.iter().find(|it| it.listed.item == entry.item) {
            Some(owner) => {
                let kind = owner
                    .resumes
                    .filter(|_| self.context.surface() == Surface::Pages);
                if let Some(link) = kind.and_then(|kind| self.link_to_unfinished(kind)) {
                    let afresh = EntryButton {
                        item: entry.item,
                        label: say!("afresh"),
                        name: say!("start-afresh", name = entry.name),
                        icon: Icon::Undo,
                    };
                    (entry.link, entry.about, entry.is_begun) = (link, say!("card-left-off"), true);
                    entry.button.get_or_insert(afresh);
                }
                (owner.describe)(&self.context, entry)
            }
            None => Some(entry),
        }
    }

    /// The menu of `group`, or for `None` the first one.
    pub fn menu(&self, group: Option<Group>) -> Menu {
        let (mut everything, is_a_page) =
            (self.entries(), self.context.surface() == Surface::Pages);
        let members = self.members(group, &everything).into_iter();
        let mut entries: Vec<MenuEntry> = members.filter_map(|it| self.described(it)).collect();
        let is_a_welcome = |entry: &MenuEntry| entry.prominence == Prominence::Welcome;
        let welcome = entries
            .iter()
            .find(|it| is_a_welcome(it))
            .map(|it| it.about.clone());
        everything.retain(|entry| !is_a_welcome(entry));
        if !is_a_page {
            entries.retain(|entry| !is_a_welcome(entry));
            entries.extend(group.map(|_| aside(Item::BACK, say!("back"), Text::NOTHING)));
        }
        let (mut keys, mut last_section) = (('1'..='9').chain(['0']).chain('s'..='z'), None);
        for entry in &mut entries {
            let this = section(entry);
            entry.key = letter(entry.item).or_else(|| keys.next()).unwrap_or(' ');
            entry.starts_section = last_section.replace(this).is_some_and(|last| last != this);
        }
        Menu {
            title: group.map(|group| group_entry(group).name),
            entries,
            welcome,
            everything,
        }
    }

    /// Where `item` leads. It may read the records, and so take a moment.
    pub fn open(&self, item: Item) -> Result<Destination, OpenError> {
        if let Some(entry) = self.entries.iter().find(|it| it.listed.item == item) {
            return (entry.open)(&self.context);
        }
        Ok(match item {
            Item::RESUME => self.resume()?.into(),
            Item::OPEN_LINK => self.link_form().into(),
            Item::FULL_SCREEN => Destination::FullScreen,
            Item::EXIT => Destination::Exit,
            Item::BACK => Destination::Menu(None),
            _ => Destination::Menu(Some(group_of(item).ok_or(BadLink::Damaged("go"))?)),
        })
    }
}
