//! Past games and their reviews.

use mm_core::RowNumber;
use mm_play::{ArchiveError, GameReview, Link};
use mm_records::{Filter, RecordId};
use mm_words::{Text, say};

use super::Visit;
use crate::route;
use crate::view::{self, View};

impl Visit<'_> {
    pub(super) fn past_game(&self, id: RecordId) -> View {
        let (archive, address, title) = (
            self.lobby.archive(),
            route::game(id),
            say!("game-number", id),
        );
        let resume = match archive.review(Some(id), &Filter::all()) {
            Ok(review) => return self.review(&title, &review, address),
            Err(ArchiveError::Unfinished(_)) => Some(Link::to_game(id)),
            Err(_) => None,
        };
        match archive.open(id) {
            Ok(report) => view::report(&self.lobby, &report, resume.as_ref()).at(address),
            Err(error) => self.refusal(&title, error).at(address),
        }
    }

    pub(super) fn review(&self, title: &Text, review: &GameReview, address: Link) -> View {
        let number = self.link.optional::<usize>(view::OPEN_ROW).ok().flatten();
        let open = (number.and_then(|number| number.checked_sub(1))).and_then(|index| {
            let number = RowNumber::from_index(index);
            Some((number, self.lobby.sift(review, number).transpose()?))
        });
        view::review(&self.lobby, title, review, &address, open)
    }
}
