//! The menu: the activities' entries, and the session's own.

use mm_link::BadLink;
use mm_screen::{CardButton, Group, Icon, Item, Menu, MenuEntry, Picture, Prominence, Surface};
use mm_words::{Text, say};

use super::Session;
use crate::context::Context;
use crate::destination::Destination;
use crate::error::OpenError;

/// The keywords of the entries that a menu shows on a surface, in order. An entry that the layout
/// names nowhere is shown in its own group, after the entries of its section.
pub type Layout = fn(Option<Group>, Surface) -> &'static [&'static str];

/// The letter that chooses `item`, if it has no number. So the numbers are the same whether or not
/// there is a game to resume.
fn letter(item: Item) -> Option<char> {
    match item {
        Item::RESUME => Some('r'),
        Item::HELP => Some('h'),
        Item::BACK => Some('b'),
        Item::EXIT => Some('q'),
        _ => None,
    }
}

fn group_of(item: Item) -> Option<Group> {
    Group::ALL.into_iter().find(|group| group.item() == item)
}

/// A menu has things to do, then groups, and then ways out, with a gap between those sections.
fn section(item: Item) -> usize {
    match item {
        Item::HELP | Item::BACK | Item::EXIT => 2,
        _ => usize::from(group_of(item).is_some()),
    }
}

fn group_entry(group: Group, context: &Context) -> MenuEntry {
    let has_full_screen = context.surface() == Surface::Lines;
    let (name, mut about, icon) = match group {
        Group::MoreGames => (
            say!("more-games"),
            say!("more-games-about", has_full_screen),
            Icon::Play,
        ),
        Group::Learn => (say!("learn"), say!("learn-about"), Icon::Bulb),
        Group::Progress => (
            say!("progress"),
            say!("progress-about", player = context.player()),
            Icon::Chart,
        ),
        Group::Friends => (
            say!("play-a-friend"),
            say!("play-a-friend-about"),
            Icon::Pair,
        ),
    };
    if context.surface() == Surface::Pages && matches!(group, Group::Learn | Group::Progress) {
        about = say!("door-about", is_learning = group == Group::Learn);
    }
    MenuEntry {
        picture: Picture::Icon(icon),
        ..MenuEntry::new(group.item(), name, about)
    }
}

/// The entries that no activity owns.
fn own_entries(context: &Context) -> Vec<MenuEntry> {
    let mut resume = MenuEntry::new(Item::RESUME, say!("resume"), Text::NOTHING);
    resume.prominence = Prominence::Banner;
    let mut link = MenuEntry::new(
        Item::OPEN_LINK,
        say!("open-a-link"),
        say!("open-a-link-about"),
    );
    (link.group, link.picture) = (Some(Group::Friends), Picture::Icon(Icon::Copy));
    let mut screen = MenuEntry::new(
        Item::FULL_SCREEN,
        say!("full-screen"),
        say!("full-screen-about"),
    );
    (screen.group, screen.other_names) = (Some(Group::MoreGames), say!("typed-tui"));
    let mut exit = MenuEntry::new(Item::EXIT, say!("exit"), Text::NOTHING);
    exit.other_names = say!("typed-exit");

    let mut entries = vec![resume, link];
    entries.extend(Group::ALL.map(|group| group_entry(group, context)));
    entries.extend((context.surface() == Surface::Lines).then_some(screen));
    entries.extend((context.surface() != Surface::Pages).then_some(exit));
    entries
}

impl Session {
    /// Every entry of every menu, before it is brought up to date.
    pub fn entries(&self) -> Vec<MenuEntry> {
        let listed = self.entries.iter().map(|entry| entry.listed.clone());
        listed.chain(own_entries(&self.context)).collect()
    }

    fn members(&self, group: Option<Group>, all: &[MenuEntry]) -> Vec<MenuEntry> {
        let named = |keyword: &&str| all.iter().find(|entry| entry.item.0 == *keyword);
        let laid_out = (self.layout)(group, self.context.surface()).iter();
        let mut members: Vec<MenuEntry> = laid_out.filter_map(named).cloned().collect();
        let is_laid_out = |item: Item| {
            let menus = Group::ALL.map(Some).into_iter().chain([None]);
            let mut layouts = menus.flat_map(|menu| {
                [Surface::Lines, Surface::Pages].map(|it| (self.layout)(menu, it))
            });
            layouts.any(|keywords| keywords.contains(&item.0))
        };
        for entry in all
            .iter()
            .filter(|it| it.group == group && !is_laid_out(it.item))
        {
            let is_later = |other: &MenuEntry| section(other.item) > section(entry.item);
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
                    let afresh = CardButton {
                        link: std::mem::replace(&mut entry.link, link),
                        name: say!("start-afresh", name = entry.name),
                        icon: Icon::Sliders,
                    };
                    (entry.about, entry.is_begun) = (say!("card-left-off"), true);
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
            .map(|it| it.about.clone())
            .or((group == Some(Group::Friends)).then_some(say!("how-to-get-a-room")));
        everything.retain(|entry| !is_a_welcome(entry));
        if !is_a_page {
            entries.retain(|entry| !is_a_welcome(entry));
            entries.extend(group.map(|_| MenuEntry::new(Item::BACK, say!("back"), Text::NOTHING)));
        }
        let (mut digits, mut last_section) = ('1'..='9', None);
        for entry in &mut entries {
            let this = section(entry.item);
            entry.key = letter(entry.item).or_else(|| digits.next()).unwrap_or('0');
            entry.starts_section = last_section.replace(this).is_some_and(|last| last != this);
        }
        Menu {
            title: group.map(|group| group_entry(group, &self.context).name),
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
