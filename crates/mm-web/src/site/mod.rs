//! From a request to the page that answers it.

mod boards;
mod entries;
mod language;
mod reviews;
mod transfer;

use std::panic::{RefUnwindSafe, UnwindSafe};

use mm_play::{CodeBoard, Holdings, Item, Link, Lobby, Surface};
use mm_records::Filter;
use mm_words::{Language, Text, ToText, say};
use parking_lot::Mutex;

use self::language::Languages;
use crate::route::{LANGUAGE, Route};
use crate::table::{Table, TableKey, Tables};
use crate::view::{self, View};
use crate::{Keeping, Page, Request, Status};

/// The page's script adds its tab's player to each query under this key.
const TABS_PLAYER: &str = "as";

/// Every page, in any number of tabs.
pub struct Site {
    lobby: Lobby,
    tables: Tables,
    /// A warning stays on every page until it is dismissed.
    warning: Mutex<Option<Text>>,
    keeping: Mutex<Keeping>,
    languages: Mutex<Languages>,
    /// Where anyone can reach these pages, if the host knows.
    address: Mutex<Option<String>>,
}

// What matters is in the records, so a host may go on serving after a panic.
impl UnwindSafe for Site {}
impl RefUnwindSafe for Site {}

/// One request being answered, for the player of its tab.
struct Visit<'a> {
    site: &'a Site,
    lobby: Lobby,
    link: Link,
}

impl Site {
    /// The pages of `lobby`. A new tab is for its [remembered player](Lobby::remembered_player).
    pub fn new(lobby: Lobby) -> Self {
        Self {
            lobby: lobby.with_surface(Surface::Pages),
            address: Mutex::default(),
            tables: Tables::default(),
            warning: Mutex::default(),
            keeping: Mutex::default(),
            languages: Mutex::default(),
        }
    }

    /// Sets `board` up, and gives the query of its page.
    pub fn seat(&self, board: CodeBoard) -> String {
        let table = Table::new(TableKey::draw(), board.into(), &Link::default());
        self.tables.add(table).lock().address().to_string()
    }

    /// The page that answers `request`. It waits for the coach and for the records.
    pub fn respond(&self, request: Request<'_>) -> Page {
        if request.query.len().max(request.form.map_or(0, str::len)) > Request::LIMIT {
            let visit = self.visit("");
            let view = visit.refusal(say!("too-long"), say!("request-too-long"));
            return visit.framed(view.with_status(Status::TooLong));
        }
        self.settle_language(&Link::from(request.query));
        self.answer(request)
    }

    fn answer(&self, Request { query, form }: Request<'_>) -> Page {
        let (mut visit, mut form) = (self.visit(query), form.map(Link::from));
        if form
            .take_if(|form| form.get(view::DISMISS).is_some())
            .is_some()
        {
            *self.warning.lock() = None;
        }
        let view = visit.view(form.as_ref());
        visit.framed(view)
    }

    /// The same page as [`Site::respond`] gives, if `request` only changes the row in hand and so
    /// needs no records. It is for a host to which opening them is slow.
    pub fn respond_without_records(&self, request: Request<'_>) -> Option<Page> {
        let form = Link::from(request.form.filter(|form| form.len() <= Request::LIMIT)?);
        let link = Link::from(request.query);
        let player = link.optional(TABS_PLAYER).ok()??;
        let table = self.tables.find(TableKey::of(&link)?)?;
        let is_an_edit = {
            let table = table.lock();
            table.serves(&link, &player) && table.is_only_edited_by(&form)
        };
        is_an_edit.then(|| self.answer(request))
    }

    /// Says whether the records will last. If they may not, the home page offers a copy.
    pub fn set_keeping(&self, keeping: Keeping) {
        *self.keeping.lock() = keeping;
    }

    /// Says that anyone can reach these pages at `address`, which links to share then start with.
    pub fn set_address(&self, address: &str) {
        *self.address.lock() = Some(address.to_owned());
    }

    /// Puts `text` at the top of every page, until it is dismissed.
    pub fn warn(&self, text: &str) {
        *self.warning.lock() = Some(text.to_text());
    }

    /// Warns on every page, until that is dismissed, that the browser has given no storage.
    pub fn warn_of_no_storage(&self) {
        *self.warning.lock() = Some(say!("no-storage"));
    }

    fn visit(&self, query: &str) -> Visit<'_> {
        let link = Link::from(query);
        let player = link.optional(TABS_PLAYER).ok().flatten();
        let player = player.unwrap_or_else(|| self.lobby.remembered_player());
        let lobby = (self.lobby.clone().with_player(player)).with_language(self.language());
        Visit {
            site: self,
            lobby: self
                .address
                .lock()
                .iter()
                .fold(lobby, |lobby, address| lobby.with_site(address)),
            link: link.without(TABS_PLAYER).without(LANGUAGE),
        }
    }
}

impl Visit<'_> {
    fn view(&mut self, form: Option<&Link>) -> View {
        let link = self.link.clone();
        let entry = match Route::of(&link) {
            Route::Entry(name) => Item::from_keyword(name),
            _ => None,
        };
        if let Some(questions) = self.lobby.introduction(&link, entry) {
            return self.introduce(&questions, form);
        }
        match Route::of(&link) {
            Route::Home => self.home(),
            Route::Entry(name) => self.entry(name, form),
            Route::Linked => self.linked(&link, form).unwrap_or_else(|error| {
                self.refusal(say!("cannot-be-opened-title"), error)
                    .at(link.clone())
            }),
            Route::Game(Some(id)) => self.past_game(id),
            Route::Game(None) => view::no_such_page(self.language()),
            Route::Paste => match form.and_then(view::pasted) {
                None => view::paste(self.language(), "", None),
                Some(text) => self.open_pasted(text),
            },
        }
    }

    fn language(&self) -> Language {
        self.lobby.language()
    }

    fn refusal(&self, title: impl ToText, reason: impl ToText) -> View {
        view::refusal(self.language(), &title.to_text(), &reason.to_text())
    }

    fn home(&self) -> View {
        let has_records = || {
            self.lobby
                .archive()
                .count(&Filter::all())
                .is_ok_and(|it| it != Holdings::default())
        };
        let keeping =
            Some(*self.site.keeping.lock()).filter(|&it| it == Keeping::AtRisk && has_records());
        view::home(&self.lobby, keeping.unwrap_or_default())
    }

    fn framed(&self, view: View) -> Page {
        let mut warning = self.site.warning.lock();
        let news = (self.lobby.take_warning_text())
            .or_else(|| self.lobby.archive().take_notice().map(Text::verbatim));
        *warning = news.or(warning.take());
        view.into_page(&self.lobby, warning.as_ref())
    }
}
