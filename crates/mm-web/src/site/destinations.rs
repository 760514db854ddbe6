//! The page of each place that the menu leads to.

use mm_config::PlayerName;
use mm_link::{Link, LinkKind};
use mm_records::{Filter, RecordId};
use mm_screen::{Group, Item, Surface};
use mm_session::{Destination, Form, GameList, Preferences};
use mm_words::say;

use super::Visit;
use crate::view::{self, View};

impl Visit<'_> {
    pub(super) fn entry(&mut self, name: &str, posted: Option<&Link>) -> View {
        let entries = self.session.entries();
        // An address takes whatever can be typed at the menu.
        let typed = || {
            (self.session.with_surface(Surface::Screen).menu(None))
                .find(name)
                .ok()
        };
        let by_keyword = entries.iter().map(|it| it.item).find(|it| it.0 == name);
        let Some(item) = by_keyword.or_else(typed) else {
            return view::no_such_page(self.language());
        };
        // A whole chat is too long for the address of a form.
        if item == Item::OPEN_LINK {
            return view::paste(&self.session, "", None);
        }
        match self.session.open(item) {
            Ok(destination) => self.arrive(destination, item.link(), posted),
            Err(error) => {
                let title = entries.iter().find(|it| it.item == item).map(|it| &it.name);
                self.refusal(title, error).at(item.link())
            }
        }
    }

    /// The page of `destination`, which `address` has led to. A form takes what has been `posted`.
    pub(super) fn arrive(
        &mut self,
        destination: Destination,
        address: Link,
        posted: Option<&Link>,
    ) -> View {
        match destination {
            Destination::Board(play) => self.seat(play),
            Destination::Report(report) => {
                view::report(&self.session, &report).at(report.link.unwrap_or(address))
            }
            Destination::Review(review) => {
                let asked_for = address
                    .is_of(LinkKind::REVIEW)
                    .then(|| address.without(view::OPEN_ROW));
                self.review(
                    &say!("review"),
                    &review,
                    asked_for.unwrap_or_else(|| review.link()),
                )
            }
            Destination::Player(player) => {
                self.switch_to(player);
                self.home()
            }
            Destination::Form(form) => self.ask(&form, address, posted),
            Destination::Games(games) => self.games(games, address),
            // The pages of the player's progress are tabs of one another.
            Destination::Menu(group @ Some(Group::Progress))
                if let Some(first) = self.session.menu(group).entries.first() =>
            {
                self.entry(first.item.0, None)
            }
            Destination::Menu(Some(group)) => view::group(&self.session, group).at(address),
            // A tab needs no way out.
            Destination::Menu(None) | Destination::FullScreen | Destination::Exit => self.home(),
        }
    }

    fn switch_to(&mut self, player: PlayerName) {
        Preferences(self.site.session.context()).set_player(&player);
        self.session = self.session.with_player(player);
    }

    /// The answers so far are in the address. A form that is posted is sent.
    fn ask(&mut self, blank: &Form, address: Link, posted: Option<&Link>) -> View {
        let (answers, address) = (
            posted.unwrap_or(&self.link).clone(),
            blank.return_to.clone().unwrap_or(address),
        );
        let form = view::answered(blank, &answers);
        let problem = match posted.map(|_| form.submit()) {
            Some(Ok(Destination::Player(player))) if blank.return_to.is_some() => {
                self.switch_to(player);
                self.link = address;
                return self.view(None);
            }
            Some(Ok(destination)) => return self.arrive(destination, address, None),
            Some(Err(problem)) => Some(problem),
            // A form that the player did not ask for does not greet them with a fault.
            None => form.check().err().filter(|_| blank.return_to.is_none()),
        };
        let problem = problem.map(|problem| (view::changed(&form, &answers), problem.0));
        view::form(self.language(), &form, address, problem)
    }

    fn games(&self, newest: GameList, address: Link) -> View {
        let past = self
            .link
            .optional(view::BEFORE)
            .ok()
            .flatten()
            .map(RecordId);
        let who = self.link.optional::<PlayerName>(view::WHO).ok().flatten();
        let (archive, address) = (
            self.session.context().archive(),
            address.with_any(view::WHO, who.as_ref()),
        );
        let games = who.map_or(Ok(newest), |who| {
            archive.games(Filter::all().player(who), GameList::SCREENFUL)
        });
        match games.and_then(|games| past.map_or(Ok(games.clone()), |id| games.before(id))) {
            Ok(games) => {
                let view = view::games(&self.session, &games, &address, None);
                let address = address.with_any(view::BEFORE, past);
                view.with_id(address.to_string()).at(address)
            }
            Err(error) => self.refusal(say!("records"), error).at(address),
        }
    }
}
