//! Opening links: one at a time, or a whole chat of them.

use std::collections::HashSet;

use mm_link::{BadLink, Link, LinkKind};
use mm_records::Filter;
use mm_screen::{Block, Emphasis, Report, Surface};
use mm_words::{Text, ToText, say};

use super::Session;
use crate::activity::Together;
use crate::context::Context;
use crate::destination::{Asker, Destination, Form, Ready};
use crate::error::OpenError;
use crate::flow::Play;
use crate::saving::Saved;

/// What the links in some text have opened.
#[derive(Default)]
pub struct Opened {
    /// The places of links that belong together, and then all else in the order of the text.
    pub places: Vec<Together>,
    /// Why each link that led nowhere did so.
    pub faults: Vec<Text>,
}

impl Opened {
    /// For a front end that shows one place at a time: the only one, or else a page that accounts
    /// for every link and leads to each place.
    pub fn one_place(mut self) -> Result<Destination, OpenError> {
        let faults = self.faults.iter().map(|it| Block::text(Emphasis::Bad, it));
        match &self.places[..] {
            [] => Err(OpenError::Refused(Text::join(self.faults, " "))),
            [
                Together {
                    place: Destination::Report(report),
                    ..
                },
            ] => Ok(report.clone().headed_by(faults).into()),
            [only] if only.links.len() == 1 && self.faults.is_empty() => {
                Ok(self.places.remove(0).place)
            }
            all => {
                let section = |it: &Together| {
                    vec![
                        Block::plain(&it.account),
                        Block::Step(
                            say!("open-it", title = title_of(&it.place)),
                            it.address.clone(),
                        ),
                    ]
                };
                Ok(Report::of_sections(
                    say!("links-and-results"),
                    all.iter().map(section),
                    Text::NOTHING,
                )
                .headed_by(faults)
                .into())
            }
        }
    }
}

pub(super) fn title_of(place: &Destination) -> Text {
    match place {
        Destination::Board(play) => play.scene().title.clone(),
        Destination::Report(report) => report.title.clone(),
        Destination::Form(form) => form.title.clone(),
        Destination::Review(_) => say!("review"),
        _ => say!("link"),
    }
}

impl Session {
    /// The most bytes of text that are searched for links.
    pub const LONGEST_CHAT: usize = 1 << 20;

    /// Opens what `link` names: a board as the records have it, or else afresh. Another player's
    /// board is not opened.
    pub fn follow(&self, link: &Link) -> Result<Destination, OpenError> {
        link.kind().ok_or(BadLink::NoLink)?;
        let by_key = || Saved::find(&self.context, link.board()?);
        if link.is_of(LinkKind::SAVED) {
            // A game whose only row was taken back has a bookmark again.
            let saved = match self.context.archive().record(link.game()?, &Filter::all()) {
                Ok(stored) => stored.into(),
                Err(error) => by_key().ok_or(error)?,
            };
            return self.if_open(self.restore(saved)?, link);
        }
        let activity = self
            .activity_of_link(link)
            .ok_or(BadLink::Damaged("open"))?;
        let saved = by_key().map(|saved| self.restore(saved)).transpose()?;
        if let Some(play) = saved
            .as_ref()
            .filter(|play| play.is_open_to(self.context.player()))
        {
            return Ok(play.clone().into());
        }
        match (activity.follow(&self.context, link), saved) {
            (Ok(Destination::Board(play)), _) | (Err(_), Some(play)) => self.if_open(play, link),
            (afresh, _) => afresh,
        }
    }

    /// `play` if the player may move on it, and otherwise the way to the player who may.
    fn if_open(&self, play: Play, link: &Link) -> Result<Destination, OpenError> {
        if play.is_open_to(self.context.player()) {
            return Ok(play.into());
        }
        let player = play.context().player().clone();
        let (reason, verb) = (say!("not-your-game", player), say!("switch-to", player));
        if self.context.surface() != Surface::Pages {
            return Err(OpenError::Refused(reason));
        }
        let questions = move |_: &Context, ask: &mut Asker| {
            ask.show(vec![Block::plain(&reason)]);
            let player = player.clone();
            Ok(Ready::new(move |_| Ok(Destination::Player(player.clone()))))
        };
        let mut form =
            Form::new(&self.context, play.scene().title.clone(), questions).with_verb(verb);
        form.return_to = Some(link.clone());
        Ok(form.into())
    }

    /// Opens every link in `text`.
    pub fn open_links(&self, text: &str) -> Opened {
        let mut opened = Opened::default();
        if text.len() > Self::LONGEST_CHAT {
            opened.faults.push(say!("chat-too-long"));
            return opened;
        }
        let links = Link::all_in(text);
        for activity in self.activities.iter() {
            opened
                .places
                .extend(activity.follow_together(&self.context, &links));
        }
        let dealt_with: HashSet<Link> = opened
            .places
            .iter()
            .flat_map(|it| it.links.clone())
            .collect();
        let numbered = links.iter().zip(1_usize..);
        for (link, number) in numbered.filter(|(link, _)| !dealt_with.contains(link)) {
            match self.follow(link) {
                Ok(place) => opened.places.push(Together {
                    account: say!("link-opens", number, title = title_of(&place)),
                    links: vec![link.clone()],
                    address: link.clone(),
                    place,
                }),
                Err(error) if links.len() == 1 => opened.faults.push(error.to_text()),
                Err(error) => opened.faults.push(say!("link-number", number, error)),
            }
        }
        if links.is_empty() {
            opened.faults.push(BadLink::NoLink.to_text());
        }
        opened
    }
}
