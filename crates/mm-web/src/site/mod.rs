//! From a request to the page that answers it.

mod entries;
mod reviews;
mod transfer;

use std::sync::{Mutex, MutexGuard, PoisonError};

use mm_play::{CodeBoard, GameReview, Link, LinkError, Linked, Lobby};

use crate::route::Route;
use crate::table::{Play, Table, TableKey, Tables};
use crate::view::{self, View};
use crate::{Page, Request, Status};

/// Every page, for one person at a time, in any number of tabs.
pub struct Site {
    lobby: Mutex<Lobby>,
    tables: Tables,
    /// It stays on every page until it is dismissed.
    warning: Mutex<Option<String>>,
    /// The review that was shown last, so that opening one of its guesses need not repeat it.
    reviewed: Mutex<Option<(Link, GameReview)>>,
}

pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Site {
    /// The pages of `lobby`.
    pub fn new(lobby: Lobby) -> Self {
        Self {
            lobby: Mutex::new(lobby),
            tables: Tables::default(),
            warning: Mutex::default(),
            reviewed: Mutex::default(),
        }
    }

    /// Sets `board` up, and gives the query of its page.
    pub fn seat(&self, board: CodeBoard) -> String {
        let table = self.tables.add(Table::new(TableKey::draw(), board.into()));
        lock(&table).address().to_string()
    }

    /// The page that answers `request`. It waits for the coach and for the records.
    pub fn respond(&self, request: Request<'_>) -> Page {
        let Request { query, form } = request;
        let view = if query.len().max(form.map_or(0, str::len)) > Request::LIMIT {
            let reason =
                "That is far longer than any link or answer here. Go back and try a shorter one.";
            view::refusal("Too long", reason).with_status(Status::TooLong)
        } else {
            let mut form = form.map(Link::from);
            if form
                .take_if(|form| form.get(view::DISMISS).is_some())
                .is_some()
            {
                *lock(&self.warning) = None;
            }
            self.view(&Link::from(query), form.as_ref())
        };
        self.framed(view)
    }

    /// Puts `text` at the top of every page, until it is dismissed.
    pub fn warn(&self, text: &str) {
        *lock(&self.warning) = Some(text.to_owned());
    }

    fn framed(&self, view: View) -> Page {
        let lobby = self.lobby();
        let mut warning = lock(&self.warning);
        let news = (lobby.take_warning()).or_else(|| lobby.archive().take_notice());
        *warning = news.or(warning.take());
        view.into_page(lobby.player(), warning.as_deref())
    }

    fn lobby(&self) -> Lobby {
        lock(&self.lobby).clone()
    }

    fn view(&self, link: &Link, form: Option<&Link>) -> View {
        match Route::of(link) {
            Route::Home => view::home(&self.lobby()),
            Route::Entry(name) => self.entry(name, link, form),
            Route::Linked(key) => self.linked(key, link, form).unwrap_or_else(|error| {
                view::refusal("That cannot be opened", &error.to_string()).at(link.clone())
            }),
            Route::Game(Some(id)) => self.past_game(id, link),
            Route::Game(None) => view::no_such_page(),
            Route::Paste => match form.and_then(view::pasted) {
                None => view::paste("", None),
                Some(text) => (self.linked(None, &Link::from(text), None))
                    .unwrap_or_else(|error| view::paste(text, Some(&error.to_string()))),
            },
        }
    }

    /// The board at the table `key` or, if there is none, whatever `link` opens.
    fn linked(
        &self,
        key: Option<TableKey>,
        link: &Link,
        form: Option<&Link>,
    ) -> Result<View, LinkError> {
        let lobby = self.lobby();
        let open = key.and_then(|key| self.tables.find(key));
        let was_open = open.is_some();
        let table = match open {
            Some(table) => table,
            None => {
                if let Some(review) = self.remembered(&link.clone().without(view::OPEN_ROW)) {
                    return Ok(self.linked_review(review, link));
                }
                let play = match lobby.follow(link)? {
                    Linked::Board(board) => Play::with_notes(board, link),
                    Linked::Grid(game) => Play::Grid(game),
                    Linked::Review(review) => return Ok(self.linked_review(review, link)),
                    _ => return Ok(view::no_such_page()),
                };
                self.tables
                    .add(Table::new(key.unwrap_or_else(TableKey::draw), play))
            }
        };
        let mut table = lock(&table);
        match form {
            Some(form) => *table = table.after(&lobby, form),
            None if was_open => *table = table.refreshed(&lobby),
            // It has only just been read from the records.
            None => {}
        }
        Ok(view::table(&table))
    }
}
