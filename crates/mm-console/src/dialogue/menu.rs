//! The menu, and the way to each place that it leads to.

use mm_io::{Audience, Console, Line, Stop};
use mm_play::{Destination, Group, Item, Lobby, Menu, Surface};
use mm_records::Durability;
use mm_words::{Text, say};

use super::form::fill_in;
use super::pager::{LastPage, Pager};
use super::play::PlayDialogue;
use super::prompter::{Prompter, listing};
use crate::Failure;

/// Opens the other front end for a lobby, and returns when the player leaves it.
pub type FullScreen<'a> = &'a dyn Fn(&Lobby) -> Result<(), Failure>;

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

pub(super) struct MenuDialogue<'a> {
    console: &'a Console,
    lobby: Lobby,
    full_screen: FullScreen<'a>,
    place: Place,
}

impl<'a> MenuDialogue<'a> {
    pub(super) fn new(console: &'a Console, lobby: Lobby, full_screen: FullScreen<'a>) -> Self {
        Self {
            console,
            lobby,
            full_screen,
            place: Place::At(None),
        }
    }

    /// That of whoever is playing now.
    pub(super) fn lobby(&self) -> &Lobby {
        &self.lobby
    }

    pub(super) fn run(&mut self) -> Result<(), Stop> {
        while let Place::At(group) = self.place {
            let menu = self.lobby.menu(group, Surface::Lines);
            Prompter(self.console).warn_of_records(&self.lobby);
            let item = self.ask(&menu)?;
            self.place = Place::At(None);
            if item == Item::Help {
                Prompter(self.console).say_all(TYPING_HELP.into_iter().chain([Text::NOTHING]))?;
            }
            Prompter(self.console).warn_of(self.open(item))?;
        }
        Ok(())
    }

    fn ask(&self, menu: &Menu) -> Result<Item, Stop> {
        let view = Prompter(self.console).view();
        let entries: Vec<_> = (menu.entries.iter())
            .map(|entry| {
                (
                    entry.key.to_string(),
                    view.words(entry.item),
                    view.words(&entry.about_text),
                )
            })
            .collect();
        let mut lines = vec![view.strong(menu.title_text.clone().unwrap_or(say!("banner")))];
        for (line, entry) in listing(&entries).into_iter().zip(&menu.entries) {
            lines.extend(
                entry
                    .starts_section
                    .then(Line::new)
                    .into_iter()
                    .chain([line]),
            );
        }
        if menu.title_text.is_none()
            && self.console.audience() == Audience::Person
            && self.lobby.is_new_here()
        {
            lines.extend([Line::new(), view.faint(say!("new-here-pointer"))]);
        }
        Prompter(self.console).paragraph(lines)?;
        loop {
            match menu.find(&Prompter(self.console).ask(say!("choose"))?) {
                Ok(item) => return Ok(item),
                Err(reason) => Prompter(self.console).say(reason)?,
            }
        }
    }

    pub(super) fn open(&mut self, item: Item) -> Result<(), Failure> {
        self.go_to(
            self.lobby
                .open(item)
                .map_err(Prompter(self.console).failure())?,
        )
    }

    #[deny(
        clippy::wildcard_enum_match_arm,
        reason = "no destination may be passed over"
    )]
    pub(super) fn go_to(&mut self, destination: Destination) -> Result<(), Failure> {
        let (console, lobby, prompter) = (self.console, &self.lobby, Prompter(self.console));
        match destination {
            Destination::Board(board) => PlayDialogue::new(console, board).run(None)?,
            Destination::Grid(game) => PlayDialogue::new(console, *game).run(None)?,
            Destination::Menu(group) => self.place = Place::At(group),
            Destination::Form(form) => {
                if let Some(form) = fill_in(console, form)? {
                    self.go_to(form.submit().map_err(prompter.failure())?)?;
                }
            }
            Destination::Report(report) => {
                prompter.report(&report)?;
                console.wait()?;
            }
            Destination::Games(games) => {
                Pager::new(console, lobby).browse(games, LastPage::Waits)?
            }
            Destination::Player {
                lobby,
                greeting_text,
                ..
            } => {
                prompter.say_all(greeting_text)?;
                self.lobby = lobby;
            }
            Destination::FullScreen => (self.full_screen)(lobby)?,
            Destination::Exit => {
                prompter.say_all(lobby.archive().farewell_text())?;
                if lobby.archive().durability() == Durability::Kept
                    || prompter.confirm(&say!("exit-question"))?
                {
                    self.place = Place::Gone;
                }
            }
            _ => {}
        }
        Ok(())
    }
}
