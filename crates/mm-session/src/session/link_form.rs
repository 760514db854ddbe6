//! Where links are pasted, beside the results that earlier ones have brought.

use mm_link::{BadLink, Link, SPOIL};
use mm_screen::{AnswerKind, Block, Choice, Emphasis, FieldId, Surface};
use mm_words::{Text, ToText, say};

use super::Session;
use super::links::{Opened, title_of};
use crate::activity::{KeptResult, Together};
use crate::context::Context;
use crate::destination::{Asker, Destination, Form, Ready};
use crate::error::OpenError;

impl Session {
    /// The tables of results that the activities keep, as far as the records can be read.
    pub fn results(&self) -> Vec<KeptResult> {
        self.activities
            .iter()
            .flat_map(|it| it.results(&self.context).unwrap_or_default())
            .collect()
    }

    fn form_of_links(
        &self,
        questions: impl Fn(&Context, &mut Asker) -> Result<Ready, Text> + Send + Sync + 'static,
    ) -> Form {
        Form::new(&self.context, say!("links-and-results"), questions).with_verb(say!("open"))
    }

    /// The form that takes pasted links or, if none is given, asks which results to show.
    pub(super) fn link_form(&self) -> Form {
        let (session, results) = (self.clone(), self.results());
        self.form_of_links(move |_, ask| {
            let text = ask.text(FieldId("link"), say!("link"), AnswerKind::Text(vec![]), "");
            ask.note(say!("link-note", has_results = !results.is_empty()));
            let session = session.clone();
            if text.trim().is_empty() {
                let link = ask_for_a_result(ask, &results);
                Ok(Ready::new(move |_| {
                    session.follow(link.as_ref().ok_or(OpenError::Nothing(say!("no-tables")))?)
                }))
            } else if text.len() > Self::LONGEST_CHAT {
                Err(say!("chat-too-long"))
            } else if Link::all_in(&text).is_empty() {
                Err(BadLink::NoLink.to_text())
            } else {
                Ok(Ready::new(move |_| session.place_of_links(&text)))
            }
        })
    }

    /// A terminal cannot press the steps of a page, so there the way to each place is a question.
    fn place_of_links(&self, text: &str) -> Result<Destination, OpenError> {
        let Opened { mut places, faults } = self.open_links(text);
        match &places[..] {
            all if self.context.surface() == Surface::Pages || all.is_empty() => {}
            [only] if matches!(only.place, Destination::Report(_)) => {}
            [_] if faults.is_empty() => return Ok(places.remove(0).place),
            _ => return Ok(self.choice_of_places(Opened { places, faults }).into()),
        }
        Opened { places, faults }.one_place()
    }

    /// Accounts for every link, and asks where to go.
    fn choice_of_places(&self, Opened { places, faults }: Opened) -> Form {
        self.form_of_links(move |_, ask| {
            let faults = faults.iter().map(|it| Block::text(Emphasis::Bad, it));
            let accounts = places.iter().map(|it| Block::plain(&it.account));
            ask.show(faults.chain(accounts).collect());
            let describe = |it: &Together| (title_of(&it.place), Text::NOTHING);
            let place = ask_for_one(ask, FieldId("place"), say!("open"), &places, describe)
                .ok_or(BadLink::NoLink.to_text())?
                .place
                .clone();
            Ok(Ready::new(move |_| Ok(place.clone())))
        })
    }
}

/// Asks for one of `all` by its number, unless there is none. `describe` gives the name of each, and a few words on it.
fn ask_for_one<'a, T>(
    ask: &mut Asker,
    id: FieldId,
    label: Text,
    all: &'a [T],
    describe: impl Fn(&T) -> (Text, Text),
) -> Option<&'a T> {
    all.first()?;
    let numbered = |place: usize| {
        let (name, about) = describe(&all[place]);
        Choice::new(&(place + 1).to_string(), name, about)
    };
    all.get(ask.choice(id, label, &Vec::from_iter(0..all.len()), numbered, 0))
}

/// The link to the one of `results` that is chosen, if there are any.
fn ask_for_a_result(ask: &mut Asker, results: &[KeptResult]) -> Option<Link> {
    let chosen = ask_for_one(ask, FieldId("table"), say!("results"), results, |it| {
        (it.title.clone(), it.about.clone())
    })?;
    let shows_rows =
        chosen.would_spoil && ask.switch(FieldId(SPOIL), say!("show-rows-question"), false);
    Some(
        chosen
            .link
            .clone()
            .with_any(SPOIL, shows_rows.then_some("yes")),
    )
}
