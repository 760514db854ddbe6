//! Past games and their reviews.

use mm_core::RowNumber;
use mm_play::{ArchiveError, GameReview, Link};
use mm_records::{Filter, RecordId};

use super::{Site, lock};
use crate::route;
use crate::view::{self, View};

impl Site {
    pub(super) fn past_game(&self, id: RecordId, link: &Link) -> View {
        let (lobby, address, title) = (self.lobby(), route::game(id), format!("Game {id}"));
        let review = || (lobby.archive()).review(Some(id), &Filter::all());
        let resume = match self.remembered(&address).map_or_else(review, Ok) {
            Ok(review) => return self.review(&title, review, address, link),
            Err(ArchiveError::Unfinished(_)) => Some(Link::to_game(id)),
            Err(_) => None,
        };
        match lobby.archive().open(id) {
            Ok(report) => view::report(&report, resume.as_ref()).at(address),
            Err(error) => view::refusal(&title, &error.to_string()).at(address),
        }
    }

    pub(super) fn remembered(&self, address: &Link) -> Option<GameReview> {
        let last = lock(&self.reviewed);
        let (_, review) = last.as_ref().filter(|(at, _)| at == address)?;
        Some(review.clone())
    }

    pub(super) fn linked_review(&self, review: GameReview, link: &Link) -> View {
        let address = review.link();
        self.review("Review", review, address, link)
    }

    fn review(&self, title: &str, review: GameReview, address: Link, link: &Link) -> View {
        let number = link.optional::<usize>(view::OPEN_ROW).ok().flatten();
        let open = (number.and_then(|number| number.checked_sub(1))).and_then(|index| {
            let number = RowNumber::from_index(index);
            Some((number, self.lobby().sift(&review, number).transpose()?))
        });
        let view = view::review(title, &review, &address, open);
        *lock(&self.reviewed) = Some((address, review));
        view
    }
}
