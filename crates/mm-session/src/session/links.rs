//! Opening links: one at a time, or a whole chat of them.

use std::collections::HashSet;

use mm_link::{BadLink, Link, LinkKind};
use mm_records::Filter;
use mm_screen::{AnswerKind, Block, Emphasis, FieldId};
use mm_words::{Text, ToText, say};

use super::Session;
use crate::context::Context;
use crate::destination::{Asker, Destination, Form, Ready};
use crate::error::OpenError;
use crate::saving::Saved;

/// What the links in some text have opened.
#[derive(Default)]
pub struct Opened {
    /// The pages of links that belong together, and then all else in the order of the text.
    pub places: Vec<Destination>,
    /// Why each link that led nowhere did so.
    pub faults: Vec<Text>,
}

impl Opened {
    /// The first place, for a front end that shows one at a time. A report says what went wrong too.
    pub fn first(self) -> Result<Destination, OpenError> {
        let faults = self.faults.iter().map(|it| Block::text(Emphasis::Bad, it));
        match self.places.into_iter().next() {
            Some(Destination::Report(report)) => Ok(report.headed_by(faults).into()),
            Some(place) => Ok(place),
            None => Err(OpenError::Refused(Text::join(self.faults, " "))),
        }
    }
}

impl Session {
    /// The most bytes of text that are searched for links.
    pub const LONGEST_CHAT: usize = 1 << 20;

    /// Opens what `link` names: a board as the records have it, or else afresh.
    pub fn follow(&self, link: &Link) -> Result<Destination, OpenError> {
        link.kind().ok_or(BadLink::NoLink)?;
        let by_key = || Saved::find(&self.context, link.board()?);
        if link.is_of(LinkKind::SAVED) {
            // A game whose only row was taken back has a bookmark again.
            let saved = match self.context.archive().record(link.game()?, &Filter::all()) {
                Ok(stored) => stored.into(),
                Err(error) => by_key().ok_or(error)?,
            };
            return Ok(self.restore(saved)?.into());
        }
        let activity = self
            .activity_of_link(link)
            .ok_or(BadLink::Damaged("open"))?;
        match by_key().map(|saved| self.restore(saved)).transpose()? {
            Some(play) if play.is_open_to(self.context.player()) => Ok(play.into()),
            _ => activity.follow(&self.context, link),
        }
    }

    /// Opens every link in `text`.
    pub fn open_links(&self, text: &str) -> Opened {
        let mut opened = Opened::default();
        if text.len() > Self::LONGEST_CHAT {
            opened.faults.push(say!("chat-too-long"));
            return opened;
        }
        let (links, mut dealt_with) = (Link::all_in(text), HashSet::new());
        for activity in self.activities.iter() {
            for (page, its_links) in activity.follow_together(&self.context, &links) {
                opened.places.push(page.into());
                dealt_with.extend(its_links);
            }
        }
        let numbered = links.iter().zip(1_usize..);
        for (link, number) in numbered.filter(|(link, _)| !dealt_with.contains(link)) {
            match self.follow(link) {
                Ok(place) => opened.places.push(place),
                Err(error) if links.len() == 1 => opened.faults.push(error.to_text()),
                Err(error) => opened.faults.push(say!("link-number", number, error)),
            }
        }
        if links.is_empty() {
            opened.faults.push(BadLink::NoLink.to_text());
        }
        opened
    }

    /// The form that takes pasted links.
    pub(super) fn link_form(&self) -> Form {
        let session = self.clone();
        let questions = move |_: &Context, ask: &mut Asker| {
            let text = ask.text(FieldId("link"), say!("link"), AnswerKind::Text(vec![]), "");
            let session = session.clone();
            match Link::all_in(&text)[..] {
                [] => Err(BadLink::NoLink.to_text()),
                _ => Ok(Ready::new(move |_| session.open_links(&text).first())),
            }
        };
        Form::new(&self.context, say!("open-a-link"), questions).with_verb(say!("open"))
    }
}
