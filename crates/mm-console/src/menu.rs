//! The menu, and the way to each place that it leads to.

use mm_io::{Audience, Console, Line, Stop, Tone};
use mm_records::Durability;
use mm_screen::{Group, Item, Menu};
use mm_session::{Destination, Session};
use mm_words::{Text, say};

use crate::failure::Failure;
use crate::form::fill_in;
use crate::pager::{LastPage, Pager};
use crate::play::PlayDialogue;
use crate::prompter::{Prompter, listing};

/// Opens the full screen for a session, and returns when the player leaves it.
pub type FullScreen<'a> = &'a dyn Fn(&Session) -> Result<(), Failure>;

const TYPING_HELP: [Text; 3] = [
    say!("menu-help"),
    say!("menu-help-games"),
    say!("menu-help-options"),
];

/// Where the player is among the menus.
#[derive(Clone, Copy)]
enum Place {
    At(Option<Group>),
    Gone,
}

pub(crate) struct MenuDialogue<'a> {
    console: &'a Console,
    session: Session,
    full_screen: FullScreen<'a>,
    place: Place,
}

impl<'a> MenuDialogue<'a> {
    pub(crate) fn new(console: &'a Console, session: Session, full_screen: FullScreen<'a>) -> Self {
        Self {
            console,
            session,
            full_screen,
            place: Place::At(None),
        }
    }

    /// The session of whoever is playing now.
    pub(crate) fn session(&self) -> &Session {
        &self.session
    }

    pub(crate) fn run(&mut self) -> Result<(), Stop> {
        while let Place::At(group) = self.place {
            let menu = self.session.menu(group);
            Prompter(self.console).warn_of_records(self.session.context());
            let Some(item) = self.ask(&menu)? else {
                continue;
            };
            self.place = Place::At(None);
            if item == Item::HELP {
                Prompter(self.console).say_all(TYPING_HELP.into_iter().chain([Text::NOTHING]))?;
            }
            let opened = self.session.open(item).map_err(Failure::from);
            Prompter(self.console).warn_of(opened.and_then(|it| self.go_to(it)))?;
        }
        Ok(())
    }

    /// `None` if the player wants to see the menu again.
    fn ask(&self, menu: &Menu) -> Result<Option<Item>, Stop> {
        let view = Prompter(self.console).view();
        let entries: Vec<_> = (menu.entries.iter())
            .map(|entry| {
                (
                    entry.key.to_string(),
                    view.words(&entry.name),
                    view.words(&entry.about),
                )
            })
            .collect();
        let mut lines = vec![view.strong(menu.title.clone().unwrap_or(say!("banner")))];
        for (mut line, entry) in listing(&entries).into_iter().zip(&menu.entries) {
            if let Some(button) = &entry.button {
                line = line
                    .toned(Tone::Accent, format!("  {}+ ", entry.key))
                    .then(view.plain(&button.label));
            }
            lines.extend(
                entry
                    .starts_section
                    .then(Line::new)
                    .into_iter()
                    .chain([line]),
            );
        }
        if let (Some(welcome), Audience::Person) = (&menu.welcome, self.console.audience()) {
            lines.extend([Line::new(), view.faint(welcome)]);
        }
        Prompter(self.console).paragraph(lines)?;
        loop {
            let typed = Prompter(self.console).ask(say!("choose"))?;
            match menu.find(&typed) {
                Ok(item) => return Ok(Some(item)),
                Err(_) if typed.trim().is_empty() => return Ok(None),
                Err(reason) => Prompter(self.console).say(reason)?,
            }
        }
    }

    pub(crate) fn go_to(&mut self, destination: Destination) -> Result<(), Failure> {
        let (console, session, prompter) = (self.console, &self.session, Prompter(self.console));
        match destination {
            Destination::Board(play) => PlayDialogue::new(console, session, play).run(None)?,
            Destination::Review(review) => self.go_to(review.report().into())?,
            Destination::Menu(group) => self.place = Place::At(group),
            Destination::Form(form) => {
                if let Some(form) = fill_in(console, form)? {
                    self.go_to(form.submit()?)?;
                }
            }
            Destination::Report(report) => {
                prompter.report(&report)?;
                console.wait()?;
            }
            Destination::Games(games) => {
                Pager::new(console, session).browse(games, LastPage::Waits)?
            }
            Destination::Player(player) => {
                let is_new = player != *session.context().player();
                prompter.say_all(is_new.then(|| say!("greeting", player)))?;
                self.session = session.with_player(player);
            }
            Destination::FullScreen => (self.full_screen)(session)?,
            Destination::Exit => {
                prompter.say_all(session.farewell())?;
                if session.context().archive().durability() == Durability::Kept
                    || prompter.confirm(&say!("exit-question"))?
                {
                    self.place = Place::Gone;
                }
            }
        }
        Ok(())
    }
}
