//! The contract for an activity: anything that has entries in the menu, links or saved boards.

use mm_config::PlayerName;
use mm_link::{BadLink, Link, LinkKind};
use mm_records::{Bookmark, Record, StoreError, Stored};
use mm_screen::{EntryButton, Group, Icon, Item, MenuEntry, Picture, Prominence};
use mm_words::{Text, say};

use crate::context::Context;
use crate::destination::Destination;
use crate::error::OpenError;
use crate::flow::Play;
use crate::saving::{Saved, Slot};

/// One thing to do in the product, such as a game or the course. Only its entries are required.
pub trait Activity: Send + Sync {
    /// Its entries in the menu.
    fn entries(&self) -> Vec<Entry>;

    /// The kinds of link that it opens, and under which it saves bookmarks.
    fn link_kinds(&self) -> &'static [LinkKind] {
        &[]
    }

    /// Opens a link of one of its kinds, whose board is not in the records. Nothing that a link says
    /// of hints, a score or an ending may be believed.
    fn follow(&self, _context: &Context, _link: &Link) -> Result<Destination, OpenError> {
        Err(BadLink::NoLink.into())
    }

    /// Of several `links` that were pasted at once, opens any that belong together. The rest are
    /// followed one by one.
    fn follow_together(&self, _context: &Context, _links: &[Link]) -> Vec<Together> {
        Vec::new()
    }

    /// The tables of results that it keeps, the newest first.
    fn results(&self, _context: &Context) -> Result<Vec<KeptResult>, StoreError> {
        Ok(Vec::new())
    }

    /// Whether `record` is of one of its games.
    fn owns(&self, _record: &Record) -> bool {
        false
    }

    /// The board that is saved in `slot`: a record that it owns, or a bookmark of one of its kinds.
    fn restore(&self, _slot: Slot) -> Result<Play, OpenError> {
        Err(BadLink::NoLink.into())
    }

    /// Whether a board that was saved as resumable, with this `state`, has since ended by itself.
    fn has_run_out(&self, _context: &Context, _state: &Link) -> bool {
        false
    }

    /// What Resume says of one of its unfinished boards, if the context's player may go on with it.
    fn unfinished(&self, context: &Context, saved: &Saved) -> Option<Unfinished> {
        let title = || {
            Some(
                self.restore(Slot::of(context, saved.clone()))
                    .ok()?
                    .scene()
                    .title
                    .clone(),
            )
        };
        Unfinished::own(context, saved, title)
    }

    /// The latest game of a series that the player can go on with, though that game may be over or
    /// in another player's records.
    fn open_series(&self, _context: &Context) -> Result<Option<Stored>, StoreError> {
        Ok(None)
    }

    /// For each kind of progress that it keeps among `bookmarks`: how many there are, and that in words.
    fn count_bookmarks(&self, _bookmarks: &[Bookmark]) -> Vec<(usize, Text)> {
        Vec::new()
    }

    /// Adds what an older version did not record of these `boards`.
    fn upgrade_records(&self, _context: &Context, _boards: &[Bookmark]) {}

    /// Puts right whatever an import has left at odds, given the states that it has `set_aside`.
    fn reconcile(&self, _context: &Context, _set_aside: &[Bookmark]) {}
}

/// Some links of a chat, and the one place that they lead to.
pub struct Together {
    /// The links.
    pub links: Vec<Link>,
    /// Where they lead.
    pub place: Destination,
    /// A link that opens that place again.
    pub address: Link,
    /// A sentence on whom they came from, and what has become of them.
    pub account: Text,
}

/// A table of results, as it is listed beside the place where links are pasted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeptResult {
    /// What it is called.
    pub title: Text,
    /// A few words on it.
    pub about: Text,
    /// What opens it.
    pub link: Link,
    /// Whether its rows would give away a code that the player could still play.
    pub would_spoil: bool,
}

/// A board that Resume offers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unfinished {
    /// Someone who plays in it, and so can resume it by name.
    pub player: PlayerName,
    /// A few words on it.
    pub about: Text,
}

impl Unfinished {
    /// `saved`, if it is the player's own. A record describes itself, and a bookmark needs a `title`.
    pub fn own(
        context: &Context,
        saved: &Saved,
        title: impl FnOnce() -> Option<Text>,
    ) -> Option<Self> {
        let player = Some(context.player().clone()).filter(|player| player == saved.player())?;
        let about = match saved {
            Saved::Bookmark(_) => title()?,
            Saved::Record(stored) => {
                let (id, moves) = (stored.receipt.id, &stored.record.moves);
                say!(
                    "unfinished-game",
                    id,
                    title = moves.title(),
                    moves = moves.count()
                )
            }
        };
        Some(Self { player, about })
    }
}

type Opener = dyn Fn(&Context) -> Result<Destination, OpenError> + Send + Sync;

/// An activity's entry in the menu, and what opens it.
#[must_use]
pub struct Entry {
    pub(crate) listed: MenuEntry,
    pub(crate) describe: fn(&Context, MenuEntry) -> Option<MenuEntry>,
    pub(crate) open: Box<Opener>,
    /// The kind of bookmark that its card goes on with.
    pub(crate) resumes: Option<LinkKind>,
}

impl Entry {
    /// An entry of the first menu. The `keyword` names it in addresses, so it must never change.
    pub fn new<D: Into<Destination>>(
        keyword: &'static str,
        name: Text,
        about: Text,
        open: impl Fn(&Context) -> Result<D, OpenError> + Send + Sync + 'static,
    ) -> Self {
        Self {
            listed: MenuEntry::new(Item(keyword), name, about),
            describe: |_, entry| Some(entry),
            resumes: None,
            open: Box::new(move |context| Ok(open(context)?.into())),
        }
    }

    /// The same in `group`.
    pub fn in_group(mut self, group: Group) -> Self {
        self.listed.group = Some(group);
        self
    }

    /// The same, with other words that people type for it.
    pub fn typed_as(mut self, other_names: Text) -> Self {
        self.listed.other_names = other_names;
        self
    }

    /// The same with an icon on its card.
    pub fn with_icon(mut self, icon: Icon) -> Self {
        self.listed.picture = Picture::Icon(icon);
        self
    }

    /// The same, shown more or less prominently.
    pub fn shown_as(mut self, prominence: Prominence) -> Self {
        self.listed.prominence = prominence;
        self
    }

    /// The same in no menu.
    pub fn unlisted(self) -> Self {
        self.shown_as(Prominence::Unlisted)
    }

    /// The same, with a button that leads to the `form` in which its game is changed.
    pub fn with_setup_form(mut self, form: Item) -> Self {
        let name = say!("change-game", game = self.listed.name);
        self.listed.button = Some(EntryButton {
            item: form,
            label: say!("change-briefly"),
            name,
            icon: Icon::Sliders,
        });
        self
    }

    /// The same, with a button that leads to `item`.
    pub fn with_button(mut self, item: Item, name: Text, icon: Icon) -> Self {
        self.listed.button = Some(EntryButton {
            item,
            label: name.clone(),
            name,
            icon,
        });
        self
    }

    /// The same, with a card that goes on with the player's unfinished board of this kind.
    pub fn resuming(mut self, kind: LinkKind) -> Self {
        self.resumes = Some(kind);
        self
    }

    /// The same, brought up to date by `describe` whenever a menu is shown. `None` hides it.
    pub fn described_by(self, describe: fn(&Context, MenuEntry) -> Option<MenuEntry>) -> Self {
        Self { describe, ..self }
    }
}
