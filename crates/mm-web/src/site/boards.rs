//! The pages that a link opens.

use mm_play::{Link, LinkError, Linked, Play};
use mm_words::{ToText, say};

use super::Visit;
use crate::table::{Table, TableKey};
use crate::view::{self, View};

impl Visit<'_> {
    /// The board that `link` names, at its table if it is still there; or the review.
    pub(super) fn linked(&self, link: &Link, form: Option<&Link>) -> Result<View, LinkError> {
        let (tables, key) = (&self.site.tables, TableKey::of(link));
        let known = key.and_then(|key| tables.find(key));
        // Another tab may have taken the table on to a new game.
        let free_key = key.filter(|_| known.is_none());
        let known = known.filter(|table| table.lock().serves(link, self.lobby.player()));
        let table = match known {
            Some(table) => table,
            None => match self.lobby.follow(link)? {
                page @ (Linked::Review(_) | Linked::Report(_)) => return self.show(page),
                other => {
                    let play = Play::of(other).ok_or(LinkError::NoLink)?;
                    tables.add(Table::new(
                        free_key.unwrap_or_else(TableKey::draw),
                        play,
                        link,
                    ))
                }
            },
        };
        let mut table = table.lock();
        match form {
            Some(form) => table.take(self.lobby.player(), form)?,
            None => table.show_to(self.lobby.player())?,
        }
        Ok(view::table(self.language(), &table))
    }

    /// The page of what a link has opened.
    pub(super) fn show(&self, place: Linked) -> Result<View, LinkError> {
        Ok(match place {
            Linked::Review(review) => self.review(&say!("review"), &review, review.link()),
            Linked::Report(report) => {
                view::report(&self.lobby, &report, None).at(report.link.unwrap_or_default())
            }
            other => self.seat(Play::of(other).ok_or(LinkError::NoLink)?),
        })
    }

    /// The page of the links in `text`, or else the form again with what is wrong.
    pub(super) fn open_pasted(&self, text: &str) -> View {
        let opened = self.lobby.open_links(text).first();
        (opened.and_then(|place| self.show(place).map_err(|error| error.to_text())))
            .unwrap_or_else(|fault| view::paste(self.language(), text, Some(&fault)))
    }

    /// `play` at a new table.
    pub(super) fn seat(&self, play: Play) -> View {
        let mut table = Table::new(TableKey::draw(), play, &Link::default());
        table.controller.set_player(self.lobby.player());
        view::table(self.language(), &self.site.tables.add(table).lock())
    }
}
