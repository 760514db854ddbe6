//! From a visitor's request to the page that answers it.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use maud::html;
use mm_link::Link;
use mm_room::{Place, RoomCode, RoomError, Rooms, SeatId, Sight, Visit, Visitor, Wanted};
use mm_session::{Destination, Play, Refusal};
use mm_web::parts::{self, OpenBoard, OpenBoardId, View};
use mm_web::{Page, Status};
use mm_words::{Language, Text, ToText, say};
use parking_lot::Mutex;

use crate::Addresses;
use crate::view::{self, ADDRESS, CODE, NAME, NEW, ORDER};

/// How long a request waits for a board that is busy with another of the same player's.
const PATIENCE: Duration = Duration::from_millis(500);

/// Who may open a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Openers {
    /// Only the owner.
    Owner,
    /// Any visitor, who is then its host.
    Anyone,
}

/// One request.
#[derive(Clone, Debug)]
pub struct Asking {
    /// Who makes it.
    pub visitor: Visitor,
    /// Whether their browser has sent its cookie back. Without that, it could not keep a seat.
    pub has_cookie: bool,
    /// The language of the answer.
    pub language: Language,
    /// The query of its address.
    pub link: Link,
    /// What it posts, if anything.
    pub form: Option<Link>,
}

impl Asking {
    fn posted(&self, key: &str) -> Option<&str> {
        self.form.as_ref()?.get(key)
    }
}

type SharedBoard = Arc<Mutex<OpenBoard>>;

/// The pages of the rooms, as a function from a request to a page.
pub struct RoomPages {
    pub(crate) rooms: Rooms,
    pub(crate) addresses: Addresses,
    openers: Openers,
    /// What each player has in hand, in whichever of their tabs.
    boards: Mutex<HashMap<(RoomCode, SeatId), SharedBoard>>,
}

fn status_of(error: &RoomError) -> Status {
    match error {
        RoomError::NoSuchRoom => Status::NotFound,
        RoomError::TooOften(_) => Status::TooOften,
        RoomError::Refused(_) => Status::Found,
    }
}

impl RoomPages {
    /// The pages of `rooms`, which guests reach at `addresses`.
    pub fn new(rooms: Rooms, addresses: Addresses, openers: Openers) -> Self {
        Self {
            rooms,
            addresses,
            openers,
            boards: Mutex::default(),
        }
    }

    /// Lets go of the boards of rooms that are gone.
    pub(crate) fn tidy(&self) {
        self.boards
            .lock()
            .retain(|&(code, _), _| self.rooms.has(code));
    }

    fn may_open(&self, visitor: Visitor) -> bool {
        visitor.is_owner || self.openers == Openers::Anyone
    }

    /// The page that answers `asking`. It waits for the journal, and for the coach.
    pub fn respond(&self, asking: &Asking) -> Page {
        let typed = asking.posted(CODE).or(RoomCode::typed_in(&asking.link));
        match typed.map(|typed| (typed, self.rooms.visit(typed, asking.visitor))) {
            _ if asking.form.is_some() && !asking.has_cookie => self.first_page(
                asking,
                "",
                Some(Refusal::Because(say!("host-needs-cookies")).into()),
            ),
            Some((_, Ok(visit))) => self.room_page(asking, &visit),
            Some((typed, Err(error))) => self.first_page(asking, typed, Some(error)),
            None if asking.link.get(NEW).is_some() && self.may_open(asking.visitor) => {
                self.new_room(asking)
            }
            None => self.first_page(asking, "", None),
        }
    }

    fn first_page(&self, asking: &Asking, typed: &str, error: Option<RoomError>) -> Page {
        let (rooms, problem) = (
            self.rooms.rooms_of(asking.visitor),
            error.as_ref().map(ToText::to_text),
        );
        let view = view::first_page(
            asking.language,
            typed,
            &rooms,
            self.may_open(asking.visitor),
        );
        let view = view.with_status(error.as_ref().map_or(Status::Found, status_of));
        view.into_guest_page(
            asking.language,
            html! {},
            view::banner(asking.language, problem),
        )
    }

    fn new_room(&self, asking: &Asking) -> Page {
        let answers = asking.form.as_ref().unwrap_or(&asking.link);
        let form = parts::answered(&self.rooms.form(asking.visitor), answers);
        let problem = match asking.form.as_ref().map(|_| form.submit()) {
            Some(Ok(Destination::Report(opened))) if let Some(link) = opened.link.clone() => {
                return self.respond(&Asking {
                    link,
                    form: None,
                    ..asking.clone()
                });
            }
            Some(result) => result.err(),
            None => form.check().err(),
        };
        let problem = problem.map(|problem| (parts::changed(&form, answers), problem.0));
        parts::form(asking.language, &form, view::new_room(), problem).into_guest_page(
            asking.language,
            html! {},
            html! {},
        )
    }

    /// Does what a button that is not on a board asks for.
    fn obey(&self, asking: &Asking, visit: &Visit) -> Result<(), RoomError> {
        asking
            .form
            .as_ref()
            .map_or(Ok(()), |_| visit.count_press())?;
        if let Some(Ok(address)) = asking
            .posted(ADDRESS)
            .filter(|_| asking.visitor.is_owner)
            .map(str::parse)
        {
            self.addresses.pick(address);
        }
        match (
            asking.posted(NAME),
            asking.posted(ORDER).map(serde_json::from_str),
        ) {
            (Some(name), _) => visit.join(name),
            (_, Some(Ok(order))) => visit.order(order),
            _ => Ok(()),
        }
    }

    fn room_page(&self, asking: &Asking, visit: &Visit) -> Page {
        let (language, refused) = (asking.language, self.obey(asking, visit).err());
        let input = asking.form.as_ref().filter(|_| refused.is_none());
        let wanted = match Wanted::of(&asking.link) {
            Wanted::Name if input.is_some() => Wanted::Own,
            other => other,
        };
        let shown = self
            .view(asking, visit, wanted, input)
            .map(|it| (it, refused));
        // The coach may be busy, or out of time. The player's own page needs no coach.
        let shown =
            shown.or_else(|error| Ok((self.view(asking, visit, Wanted::Own, None)?, Some(error))));
        let ((view, sight), error) = match shown {
            Ok(shown) => shown,
            Err(error) => return self.first_page(asking, &visit.code().to_string(), Some(error)),
        };
        let warning = || {
            asking
                .visitor
                .is_owner
                .then(|| self.rooms.take_warning())
                .flatten()
        };
        let problem: Option<Text> = error.as_ref().map(ToText::to_text).or_else(warning);
        view.announcing(sight.is_their_turn.then_some(say!("your-turn")))
            .with_status(error.as_ref().map_or(Status::Found, status_of))
            .into_guest_page(
                language,
                view::corner(language, visit.code(), &sight, &self.addresses),
                view::banner(language, problem),
            )
    }

    fn view(
        &self,
        asking: &Asking,
        visit: &Visit,
        wanted: Wanted,
        input: Option<&Link>,
    ) -> Result<(View, Sight), RoomError> {
        let (language, code, mut sight) = (asking.language, visit.code(), visit.sight(wanted)?);
        let address = sight.wanted.link(code);
        let view = match &sight.place {
            Place::Hall(hall) => {
                let invitation = hall
                    .is_inviting
                    .then(|| view::invitation(language, code, &self.addresses, asking.visitor));
                view::hall(
                    language,
                    hall,
                    &address,
                    invitation,
                    asking.posted(NAME).unwrap_or_default(),
                )
            }
            Place::Review(game) => {
                let context = self.rooms.guests().with_language(language);
                visit.with_the_coach(|| {
                    parts::review(
                        &context,
                        &say!("review"),
                        game,
                        [&address, &asking.link],
                        Some(&code.link()),
                    )
                })?
            }
            Place::Board(play) => {
                let shared = self.board(visit, play, asking)?;
                let mut board = shared
                    .try_lock_for(PATIENCE)
                    .ok_or(RoomError::TooOften(PATIENCE))?;
                board.follow(play.clone(), input);
                // A move has changed the room, and with it the stamp and the clock.
                if visit.stamp(Wanted::Own).0 != sight.stamp
                    && let newer = visit.sight(Wanted::Own)?
                    && let Place::Board(play) = &newer.place
                {
                    board.follow(play.clone(), None);
                    sight = newer;
                }
                parts::open_board(language, &board)
            }
        };
        sight.stamp = self.addresses.stamped(sight.stamp);
        Ok((view, sight))
    }

    /// The visitor's open board. A new one starts with the half-built row that their address holds.
    fn board(
        &self,
        visit: &Visit,
        play: &Play,
        Asking { link, form, .. }: &Asking,
    ) -> Result<SharedBoard, RoomError> {
        let key = (visit.code(), visit.seat().ok_or(Refusal::OutOfTurn)?);
        let open = || {
            Arc::new(Mutex::new(
                OpenBoard::new(OpenBoardId(0), play.clone(), link).resuming(link, form.as_ref()),
            ))
        };
        Ok(self.boards.lock().entry(key).or_insert_with(open).clone())
    }
}
