//! Opening the links that friends send: one at a time, or a whole chat of them.

use mm_config::PlayerName;
use mm_words::{Text, ToText, say};

use super::standings::Arrival;
use super::{Attempt, Letter, Meeting, Occasion};
use crate::link::Kind;
use crate::saving::{Saved, Slot, key_of};
use crate::{
    Block, CodeBoard, CodeGame, Destination, Emphasis, Form, Item, Link, LinkError, Linked, Lobby,
    Report,
};

/// The key under which the address of a table asks for its rows, though they give the code away.
pub(crate) const SPOIL: &str = "spoil";

/// What the links in some text have opened.
#[non_exhaustive]
pub struct Opened {
    /// The tables that results have been added to, and then all else in the order of the text.
    pub places: Vec<Linked>,
    /// Why each link that led nowhere did so.
    pub faults: Vec<Text>,
}

impl Opened {
    /// The first place, for a front end that shows one at a time. A report says what went wrong too.
    ///
    /// # Errors
    /// Every link was at fault.
    pub fn first(self) -> Result<Linked, Text> {
        let faults = self
            .faults
            .iter()
            .map(|fault| Block::text(Emphasis::Bad, fault));
        match self.places.into_iter().next() {
            Some(Linked::Report(report)) => Ok(Linked::Report(report.headed_by(faults.collect()))),
            Some(place) => Ok(place),
            None => Err(Text::join(self.faults, " ")),
        }
    }
}

impl From<Linked> for Destination {
    fn from(linked: Linked) -> Self {
        match linked {
            Linked::Board(board) => Self::Board(board),
            Linked::Grid(game) => Self::Grid(game),
            Linked::Review(review) => Self::Report(review.report()),
            Linked::Report(report) => Self::Report(report),
        }
    }
}

impl Lobby {
    /// The most bytes of text that are searched for links.
    pub const LONGEST_CHAT: usize = 1 << 20;

    /// Opens every link in `text`. A challenge is passed over if the text has results of it.
    pub fn open_links(&self, text: &str) -> Opened {
        let mut opened = Opened {
            places: Vec::new(),
            faults: Vec::new(),
        };
        let links = if text.len() > Self::LONGEST_CHAT {
            Vec::new()
        } else {
            Link::all_in(text)
        };
        let is_a_result = |letter: &Letter| letter.awaited().is_none();
        let letter_in = |link: &Link| {
            Letter::sent_in(link)
                .ok()
                .filter(|_| link.is_of(Kind::Friend))
        };
        let letters: Vec<Option<Letter>> = links.iter().map(letter_in).collect();
        let mut results = Vec::<(u64, Vec<Letter>)>::new();
        for letter in letters.iter().flatten().filter(|it| is_a_result(it)) {
            let subject = letter.subject();
            match results.iter_mut().find(|(known, _)| *known == subject) {
                Some((_, batch)) => batch.push(letter.clone()),
                None => results.push((subject, vec![letter.clone()])),
            }
        }
        for (_, batch) in &results {
            opened.places.push(Linked::Report(self.take_results(batch)));
        }
        let has_results = |subject: u64| results.iter().any(|(known, _)| *known == subject);
        let is_dealt_with = |letter: &Letter| {
            is_a_result(letter) || (!letter.occasion.is_a_duel() && has_results(letter.subject()))
        };
        for ((link, letter), number) in links.iter().zip(&letters).zip(1_usize..) {
            match (!letter.as_ref().is_some_and(is_dealt_with)).then(|| self.follow(link)) {
                Some(Ok(place)) => opened.places.push(place),
                Some(Err(error)) if links.len() == 1 => opened.faults.push(error.to_text()),
                Some(Err(error)) => opened.faults.push(say!("link-number", number, error)),
                None => {}
            }
        }
        if text.len() > Self::LONGEST_CHAT {
            opened.faults.push(say!("chat-too-long"));
        } else if links.is_empty() {
            opened.faults.push(LinkError::NoLink.to_text());
        }
        opened
    }

    /// Keeps the `results` of one challenge, and gives its table.
    fn take_results(&self, results: &[Letter]) -> Report {
        let arrivals: Vec<Arrival> = results.iter().map(|letter| self.keep(letter)).collect();
        let count = |arrival: Arrival| arrivals.iter().filter(|&&it| it == arrival).count();
        let (new, known) = (count(Arrival::New), count(Arrival::Known));
        let remarks = [
            (new > 0).then(|| say!("results-added", count = new)),
            (known > 0).then(|| say!("results-known", count = known)),
        ];
        let remarks = remarks
            .into_iter()
            .flatten()
            .map(|it| Block::text(Emphasis::Good, it));
        self.table_page(&results[0], &Link::default())
            .headed_by(remarks.collect())
    }

    /// The board at which the player answers the letter in `link`, as it stands; or else its table.
    pub(crate) fn receive(&self, link: &Link) -> Result<Linked, LinkError> {
        let letter = Letter::sent_in(link)?;
        let is_own_reply = letter.is_from(1, self.player()) && !letter.is_from(0, self.player());
        let Some(place) = letter.awaited() else {
            return Ok(Linked::Report(self.take_results(&[letter])));
        };
        if is_own_reply {
            return self.follow_table(link).map(Linked::Report);
        }
        let key = key_of(&format!(
            "answer to {}\n{}",
            letter.sealed(),
            self.player().key()
        ));
        let meeting = match Saved::find(self, key) {
            Some(saved) if !saved.state().has_ended() => Meeting::restore(self, Slot::of(saved))?,
            saved => {
                Meeting::answering(self, saved.map_or(Slot::new(key), Slot::of), letter, place)
                    .map_err(|_| LinkError::Altered)?
            }
        };
        Ok(Linked::Board(CodeBoard::new(meeting)))
    }

    pub(crate) fn follow_table(&self, link: &Link) -> Result<Report, LinkError> {
        let letter = Letter::sent_in(link)?;
        self.keep(&letter);
        Ok(self.table_page(&letter, link))
    }

    fn table_page(&self, letter: &Letter, address: &Link) -> Report {
        let standings = self.standings_of(letter);
        match address.get(SPOIL) {
            Some(_) => self.table_with_rows(&standings),
            None => self.table(&standings),
        }
    }

    /// The form that asks a player who has no name for one, if `address` would send it to a friend.
    pub fn introduction(&self, address: &Link, entry: Option<Item>) -> Option<Form> {
        let needs_a_name = match Letter::sent_in(address) {
            Ok(letter) => letter.awaited().is_some() && address.is_of(Kind::Friend),
            Err(_) => matches!(entry, Some(Item::Challenge | Item::Duel)),
        };
        (needs_a_name && *self.player() == PlayerName::default()).then(|| Form::introduction(self))
    }
}

impl CodeGame {
    /// The table of a challenge to do better than this game did.
    pub(crate) fn link_to_challenge(&self) -> Option<Link> {
        let record = self.final_record()?.record;
        let mut letter = Letter::new(Occasion::Drawn, self.variant().clone(), &record.player);
        let rows = self.round().rows().to_vec();
        letter.id = record.key?.0 as u32;
        letter.sides[0].secret = Some(self.shown_secret()?);
        letter.sides[0].attempt = Some(Attempt {
            rows,
            hints: record.hints,
            started: record.started.as_second(),
        });
        Some(letter.link_to(Kind::Table))
    }
}
