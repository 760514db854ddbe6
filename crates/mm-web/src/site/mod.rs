//! From a request to the page that answers it.

mod boards;
mod destinations;
mod language;
mod transfer;

use std::panic::{RefUnwindSafe, UnwindSafe};

use mm_link::Link;
use mm_records::Filter;
use mm_screen::Surface;
use mm_session::{Context, OpenError, Play, Preferences, Session};
use mm_words::{Language, Text, ToText, say};
use parking_lot::Mutex;

use self::language::Languages;
use crate::open_board::{OpenBoard, OpenBoardId, OpenBoards};
use crate::route::{LANGUAGE, Route};
use crate::view::{self, View};
use crate::{Keeping, Page, Request, Status};

/// The page's script adds its tab's player to each query under this key.
const TABS_PLAYER: &str = "as";

/// Every page, in any number of tabs.
pub struct Site {
    session: Session,
    boards: OpenBoards,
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
    session: Session,
    link: Link,
}

impl Site {
    /// The pages of a session. A new tab is for the player who was [chosen last](Preferences::player).
    pub fn new(session: impl AsRef<Session>) -> Self {
        Self {
            session: session.as_ref().with_surface(Surface::Pages),
            address: Mutex::default(),
            boards: OpenBoards::default(),
            warning: Mutex::default(),
            keeping: Mutex::default(),
            languages: Mutex::default(),
        }
    }

    /// Sets `board` up, and gives the query of its page.
    pub fn seat(&self, board: Play) -> String {
        let board = OpenBoard::new(OpenBoardId::draw(), board, &Link::default());
        self.boards.add(board).lock().address().to_string()
    }

    /// The page that answers `request`. It waits for the coach and for the records.
    pub fn respond(&self, request: Request<'_>) -> Page {
        if request.query.len() > Request::LIMIT
            || request.form.map_or(0, str::len) > Request::FORM_LIMIT
        {
            let visit = self.visit("");
            let view = visit.refusal(say!("too-long"), say!("request-too-long"));
            return visit.framed(view.with_status(Status::TooLong));
        }
        self.settle_language(&Link::from(request.query));
        self.answer(self.visit(request.query), request.form)
    }

    fn answer(&self, mut visit: Visit<'_>, form: Option<&str>) -> Page {
        let mut form = form.map(Link::from);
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
        let form = Link::from(
            request
                .form
                .filter(|form| form.len() <= Request::FORM_LIMIT)?,
        );
        let link = Link::from(request.query);
        let player = link.optional(TABS_PLAYER).ok()??;
        let board = self.boards.find(OpenBoardId::of(&link)?)?;
        let is_an_edit = {
            let board = board.lock();
            board.serves(&link, &player) && board.is_only_edited_by(&form)
        };
        let context = self.session.context().with_player(player);
        is_an_edit.then(|| self.answer(self.visit_of(&context, link), request.form))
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
    pub fn warn(&self, text: impl ToText) {
        *self.warning.lock() = Some(text.to_text());
    }

    /// Warns on every page, until that is dismissed, that the browser has given no storage.
    pub fn warn_of_no_storage(&self) {
        self.warn(say!("no-storage"));
    }

    /// Warns on every page, until that is dismissed, that the browser has not kept the last save.
    pub fn warn_of_full_storage(&self) {
        self.warn(say!("site-store-full", file = say!("store-of-site")));
    }

    fn visit(&self, query: &str) -> Visit<'_> {
        let link = Link::from(query);
        let player = link.optional(TABS_PLAYER).ok().flatten();
        let context = self.session.context();
        // Another tab may have renamed the player.
        let player = player.map_or_else(
            || Preferences(context).player(),
            |name| context.people().now_called(&name),
        );
        let context = match Preferences(context).chosen_player().as_ref() == Some(&player) {
            true => context.with_chosen_name(player),
            false => context.with_player(player),
        };
        self.visit_of(&context, link)
    }

    fn visit_of(&self, context: &Context, link: Link) -> Visit<'_> {
        let mut context = context.with_language(self.language());
        if let Some(address) = &*self.address.lock() {
            context = context.with_site(address);
        }
        Visit {
            site: self,
            session: self.session.with_context(context),
            link: link.without(TABS_PLAYER).without(LANGUAGE),
        }
    }
}

impl Visit<'_> {
    fn view(&mut self, form: Option<&Link>) -> View {
        let link = self.link.clone();
        match Route::of(&link) {
            Route::Home => self.home(),
            Route::Entry(name) => self.entry(name, form),
            Route::Linked => self.linked(&link, form).unwrap_or_else(|error| {
                let title = match error {
                    OpenError::Nothing(_) => say!("nothing-for-now"),
                    _ => say!("cannot-be-opened-title"),
                };
                self.refusal(title, error).at(link.clone())
            }),
            Route::Game(Some(id)) => self.past_game(id),
            Route::Game(None) => view::no_such_page(self.language()),
            Route::Paste => match form.and_then(view::pasted) {
                None => view::paste(&self.session, "", None),
                Some(text) => self.open_pasted(text),
            },
        }
    }

    fn language(&self) -> Language {
        self.session.language()
    }

    fn refusal(&self, title: impl ToText, reason: impl ToText) -> View {
        view::refusal(self.language(), &title.to_text(), &reason.to_text())
    }

    fn home(&self) -> View {
        let has_records =
            || (self.session.holdings(&Filter::all())).is_ok_and(|it| it.progress().is_some());
        let keeping =
            Some(*self.site.keeping.lock()).filter(|&it| it == Keeping::AtRisk && has_records());
        view::home(&self.session, keeping.unwrap_or_default())
    }

    fn framed(&self, view: View) -> Page {
        let mut warning = self.site.warning.lock();
        let context = self.session.context();
        let news = (context.take_warning()).or_else(|| context.archive().take_notice());
        *warning = news.or(warning.take());
        view.into_page(context, warning.as_ref())
    }
}
