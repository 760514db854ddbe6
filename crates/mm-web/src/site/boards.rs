//! The pages that a link opens.

use mm_link::{Link, LinkKind};
use mm_records::RecordId;
use mm_screen::GameReview;
use mm_session::{Destination, OpenError, Play};
use mm_words::{Text, ToText, say};

use super::Visit;
use crate::open_board::{OpenBoard, OpenBoardId};
use crate::route;
use crate::view::{self, View};

impl Visit<'_> {
    /// The board that `link` names, with its controller if that is still there; or any other page.
    pub(super) fn linked(&mut self, link: &Link, form: Option<&Link>) -> Result<View, OpenError> {
        let (boards, key) = (&self.site.boards, OpenBoardId::of(link));
        let known = key.and_then(|key| boards.find(key));
        // Another tab may have taken the controller on to a new game.
        let key = key
            .filter(|_| known.is_none())
            .unwrap_or_else(OpenBoardId::draw);
        let player = self.session.context().player();
        let board = match known.filter(|board| board.lock().serves(link, player)) {
            Some(board) => board,
            None => match self.session.follow(link)? {
                Destination::Board(play) => boards.add(OpenBoard::new(key, play, link)),
                other => return Ok(self.arrive(other, link.clone(), form)),
            },
        };
        let mut board = board.lock();
        match form {
            Some(form) => board.take(&self.session, form)?,
            None => board.show_to(&self.session)?,
        }
        Ok(view::open_board(self.language(), &board))
    }

    /// The page of the links in `text`, or else the form again with what is wrong.
    pub(super) fn open_pasted(&mut self, text: &str) -> View {
        match self.session.open_links(text).one_place() {
            Ok(place) => self.arrive(place, route::paste(), None),
            Err(fault) => view::paste(&self.session, text, Some(&fault.to_text())),
        }
    }

    /// `play` with a new controller.
    pub(super) fn seat(&self, play: Play) -> View {
        let board = OpenBoard::new(OpenBoardId::draw(), play, &Link::default());
        view::open_board(self.language(), &self.site.boards.add(board).lock())
    }

    pub(super) fn past_game(&self, id: RecordId) -> View {
        let (address, title) = (route::game(id), say!("game-number", id));
        match self.session.follow(&Link::to_game(LinkKind::RECORD, id)) {
            Ok(Destination::Review(review)) => self.review(&title, &review, address),
            Ok(Destination::Report(report)) => view::report(&self.session, &report).at(address),
            Ok(_) => view::no_such_page(self.language()),
            Err(error) => self.refusal(&title, error).at(address),
        }
    }

    pub(super) fn review(&self, title: &Text, review: &GameReview, address: Link) -> View {
        view::review(
            self.session.context(),
            title,
            review,
            [&address, &self.link],
            None,
        )
    }
}
