//! Where each entry of the menu leads.

use mm_config::PlayerName;
use mm_play::{Destination, Form, GameList, Group, Item, Link, Surface};
use mm_records::{Filter, RecordId};
use mm_words::ToText;

use super::Visit;
use crate::route;
use crate::view::{self, View};

impl Visit<'_> {
    pub(super) fn entry(&mut self, name: &str, form: Option<&Link>) -> View {
        // Addresses have always taken whatever the menu does.
        let typed = || self.lobby.menu(None, Surface::Screen).find(name).ok();
        let Some(item) = Item::from_keyword(name).or_else(typed) else {
            return view::no_such_page(self.language());
        };
        let (address, link) = (route::entry(item), self.link.clone());
        match self.lobby.open(item) {
            // A whole chat is too long for the address of a form.
            _ if item == Item::OpenLink => view::paste(self.language(), "", None),
            Ok(Destination::Form(questions)) => self.ask(&questions, address, &link, form),
            Ok(Destination::Games(newest)) => self.games(&newest, address, &link),
            Ok(destination) => self.arrive(destination, address),
            Err(error) => self.refusal(item, error).at(address),
        }
    }

    #[deny(
        clippy::wildcard_enum_match_arm,
        reason = "no destination may be passed over"
    )]
    fn arrive(&mut self, destination: Destination, address: Link) -> View {
        match destination {
            Destination::Board(board) => self.seat(board.into()),
            Destination::Grid(game) => self.seat((*game).into()),
            Destination::Report(report) => {
                view::report(&self.lobby, &report, None).at(report.link.unwrap_or(address))
            }
            Destination::Player { lobby, .. } => {
                self.site.lobby.remember_player(lobby.player());
                self.lobby = lobby;
                self.home()
            }
            Destination::Form(form) => view::form(self.language(), &form, address, None),
            Destination::Games(games) => self.games(&games, address, &Link::default()),
            Destination::Menu(group) => match group {
                Some(Group::Progress) => self.entry(Item::Statistics.keyword(), None),
                Some(group) => view::group(&self.lobby, group).at(address),
                None => self.home(),
            },
            // A tab needs no way out.
            Destination::FullScreen | Destination::Exit => self.home(),
            _ => view::no_such_page(self.language()),
        }
    }

    /// Asks a player who has no name for one, and then goes on to the page that they came for.
    pub(super) fn introduce(&mut self, blank: &Form, posted: Option<&Link>) -> View {
        let form = view::answered(blank, posted.unwrap_or(&self.link));
        match posted.map(|_| form.submit()) {
            Some(Ok(Destination::Player { lobby, .. })) => {
                self.site.lobby.remember_player(lobby.player());
                self.lobby = lobby;
                self.view(None)
            }
            sent => {
                let problem = sent
                    .and_then(Result::err)
                    .map(|problem| (None, problem.to_text()));
                view::form(self.language(), &form, self.link.clone(), problem)
            }
        }
    }

    /// The answers so far are in the address. A form that is posted is sent.
    fn ask(&mut self, blank: &Form, address: Link, link: &Link, posted: Option<&Link>) -> View {
        let form = view::answered(blank, posted.unwrap_or(link));
        let sent = posted.filter(|posted| !view::has_unseen_remarks(&form, posted));
        let problem = match sent.map(|_| form.submit()) {
            Some(Ok(destination)) => return self.arrive(destination, address),
            Some(Err(problem)) => Some(problem),
            None => form.check().err(),
        };
        let changed = view::changed(&form, posted.unwrap_or(link));
        view::form(
            self.language(),
            &form,
            address,
            problem.map(|problem| (changed, problem.to_text())),
        )
    }

    fn games(&self, newest: &GameList, address: Link, link: &Link) -> View {
        let (past, who) = (
            link.optional(view::BEFORE).ok().flatten().map(RecordId),
            link.optional::<PlayerName>(view::WHO).ok().flatten(),
        );
        let address = address.with_any(view::WHO, who.as_ref());
        let games = who.map_or(Ok(newest.clone()), |who| {
            self.lobby
                .archive()
                .games(Filter::all().player(who), GameList::SCREENFUL)
        });
        match games.and_then(|games| past.map_or(Ok(games.clone()), |id| games.before(id))) {
            Ok(games) => {
                let view = view::games(&self.lobby, &games, &address, None);
                let address = address.with_any(view::BEFORE, past);
                view.with_id(address.to_string()).at(address)
            }
            Err(error) => self.refusal(Item::Records, error).at(address),
        }
    }
}
