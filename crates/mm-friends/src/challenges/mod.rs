//! Playing a friend with no server: challenges, duels, and the tables of their results.

mod arrival;
mod challenge;
mod forms;
mod game;
mod page;
mod race;
mod seal;
mod side;
mod standings;
mod tables;

use mm_link::{BadLink, Link, LinkKind};
use mm_records::{Bookmark, Moves, PlayKind, Record, Seat, StoreError};
use mm_screen::{Group, Icon, Item};
use mm_session::{
    Activity, Context, Destination, Entry, Flow, KeptResult, OpenError, Play, Saved, Slot,
    Together, Unfinished,
};
use mm_words::{Text, say};

use self::arrival::Reader;
use self::challenge::{Challenge, ChallengeKind};
use self::forms::{CHALLENGE, challenge_form};
use self::game::FriendGame;
use self::seal::{FRIEND_LINK, TABLE_LINK};
use self::side::{GameResult, Side};
use crate::contest::contest_entry;
use mm_link::SPOIL;

pub use self::forms::introduction;
pub use self::game::Duel;
pub use self::page::Spoilers;
pub use self::race::{RaceResult, RaceRound};
pub use self::standings::{Placing, Standings};
pub use self::tables::Tables;

/// The most tables that are listed, the newest first.
const TABLES_LISTED: usize = 30;

/// The activity of challenges and duels.
#[derive(Clone, Copy, Debug)]
pub struct Challenges;

impl Activity for Challenges {
    fn entries(&self) -> Vec<Entry> {
        let by_a_link = Entry::new(
            CHALLENGE.0,
            say!("by-a-link"),
            say!("by-a-link-about"),
            challenge_form,
        );
        vec![
            by_a_link
                .in_group(Group::Friends)
                .with_icon(Icon::Share)
                .typed_as(say!("typed-challenge")),
            contest_entry(Item("duel"), say!("duel"), 1),
        ]
    }

    fn results(&self, context: &Context) -> Result<Vec<KeptResult>, StoreError> {
        let (tables, player) = (Tables(context).all()?, context.people().own_identity());
        let listed = |table: &Standings| {
            let count = table.placings().len().max(table.answers.len());
            KeptResult {
                title: table.titular().title(context),
                about: Text::join(
                    [table.variant().caption(), say!("results-so-far", count)],
                    " · ",
                ),
                link: table.titular().link_to(TABLE_LINK),
                would_spoil: table.would_spoil(&player),
            }
        };
        Ok(tables.iter().take(TABLES_LISTED).map(listed).collect())
    }

    fn link_kinds(&self) -> &'static [LinkKind] {
        &[FRIEND_LINK, TABLE_LINK, LinkKind::CHALLENGE]
    }

    fn follow(&self, context: &Context, link: &Link) -> Result<Destination, OpenError> {
        let challenge = match link.is_of(LinkKind::CHALLENGE) {
            true => from_record(context, link)?,
            false => Challenge::sent_in(link)?,
        };
        let spoilers = link
            .get(SPOIL)
            .map_or(Spoilers::Hidden, |_| Spoilers::Shown);
        match link.is_of(FRIEND_LINK) {
            true => Reader::new(context).open(challenge, link),
            false => {
                let skipped = link.optional(page::SKIP)?.unwrap_or(0);
                Ok(Reader::new(context)
                    .standings(&challenge)
                    .page_after(skipped, context, spoilers)
                    .into())
            }
        }
    }

    fn follow_together(&self, context: &Context, links: &[Link]) -> Vec<Together> {
        let read = |link: &Link| Some((link.clone(), Challenge::sent_in(link).ok()?));
        let sent = links
            .iter()
            .filter(|link| link.is_of(FRIEND_LINK) && link.board().is_none())
            .filter_map(read);
        Reader::new(context).open_together(sent.collect())
    }

    fn owns(&self, record: &Record) -> bool {
        matches!(
            record.kind,
            PlayKind::Duel | PlayKind::Challenge | PlayKind::Race
        )
    }

    fn restore(&self, slot: Slot) -> Result<Play, OpenError> {
        match slot.stored() {
            Some(stored) => FriendGame::of_record(slot.context(), &stored.record),
            None => FriendGame::restore(slot),
        }
        .map(Play::new)
    }

    /// A game is resumed by its bookmark, and not by the records of its sides.
    fn unfinished(&self, context: &Context, saved: &Saved) -> Option<Unfinished> {
        let slot = saved
            .record()
            .is_none()
            .then(|| Slot::of(context, saved.clone()))?;
        let (game, player) = (FriendGame::restore(slot).ok()?, context.player().clone());
        (*saved.player() == player || game.admits(&player)).then(|| Unfinished {
            player,
            about: game.title(),
        })
    }

    fn count_bookmarks(&self, bookmarks: &[Bookmark]) -> Vec<(usize, Text)> {
        let (results, invitations): (Vec<_>, Vec<_>) =
            table_entries(bookmarks).partition(|it| it.sides[1].is_taken());
        let [results, invitations] = [results.len(), invitations.len()];
        vec![
            (results, say!("held-results", count = results)),
            (invitations, say!("held-invitations", count = invitations)),
        ]
    }

    fn upgrade_records(&self, context: &Context, boards: &[Bookmark]) {
        games_at(context, boards).for_each(|game| game.add_missing_records());
    }

    /// A table keeps each friend's first try, and a duel that was stopped counts for nobody.
    fn reconcile(&self, context: &Context, set_aside: &[Bookmark]) {
        for result in table_entries(set_aside).filter(|it| !it.kind.is_a_race()) {
            Tables(context).keep(&result);
        }
        games_at(context, set_aside).for_each(|game| game.delete_records_if_stopped());
    }
}

/// The invitations and the results among `bookmarks`.
fn table_entries(bookmarks: &[Bookmark]) -> impl Iterator<Item = Challenge> {
    let links = bookmarks.iter().map(|it| Link::from(it.state.as_str()));
    links
        .filter(|link| link.is_of(TABLE_LINK))
        .filter_map(|link| Some(race::with_results(Challenge::within(&link).ok()?, &link)))
        .flatten()
}

/// The games with friends that are now saved under the keys of `boards`.
fn games_at(context: &Context, boards: &[Bookmark]) -> impl Iterator<Item = FriendGame> {
    (boards
        .iter()
        .filter(|it| Link::from(it.state.as_str()).is_of(FRIEND_LINK)))
    .flat_map(|it| FriendGame::restore(Slot::open(context, it.key)))
}

/// A challenge to do better than the recorded game that `link` names. A daily code is not sent on.
fn from_record(context: &Context, link: &Link) -> Result<Challenge, OpenError> {
    let stored = context
        .archive()
        .record(link.game()?, &context.own_filter())?;
    let record = stored.record.clone();
    let (Moves::Code { variant, rows, .. }, Some(secret), Seat::Breaker, None) = (
        &record.moves,
        record.shown_secret(),
        record.seat,
        record.daily,
    ) else {
        return Err(BadLink::Damaged("id").into());
    };
    let mut challenge = Challenge::new(ChallengeKind::Drawn, variant.clone(), Side::of(context));
    // The same game always gives the same challenge.
    challenge.id = Slot::of(context, stored.into()).key().0 as u32;
    challenge.sides[0].secret = Some(secret);
    challenge.sides[0].attempt = Some(GameResult {
        rows: rows.clone(),
        hints: record.hints,
        started: record.started.as_second(),
        time: None,
    });
    Ok(challenge)
}
