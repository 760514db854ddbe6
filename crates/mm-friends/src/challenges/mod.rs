//! Playing a friend with no server: challenges, duels, and the tables of their results.

mod challenge;
mod forms;
mod game;
mod page;
mod seal;
mod standings;
mod tables;

use mm_link::{BadLink, Link, LinkKind};
use mm_records::{Filter, Moves, Seat};
use mm_screen::{Block, Emphasis, Group, Icon, Report};
use mm_session::{Activity, Context, Destination, Entry, OpenError, Play, Saved, Slot, Unfinished};
use mm_words::say;

use self::challenge::{Challenge, ChallengeKind, GameResult};
use self::forms::{CHALLENGE, DUEL, challenge_form, duel_form, introduction, table_form};
use self::game::FriendGame;
use self::page::SPOIL;
use self::seal::{FRIEND_LINK, TABLE_LINK};
use self::tables::Arrival;

pub use self::game::Duel;
pub use self::page::Spoilers;
pub use self::standings::{Placing, Standings};
pub use self::tables::Tables;

/// The activity of challenges and duels.
#[derive(Clone, Copy, Debug)]
pub struct Challenges;

impl Activity for Challenges {
    fn entries(&self) -> Vec<Entry> {
        let entries = [
            Entry::new(
                CHALLENGE.0,
                say!("challenge"),
                say!("challenge-about"),
                challenge_form,
            )
            .with_icon(Icon::Share),
            Entry::new(DUEL.0, say!("duel"), say!("duel-about"), duel_form).with_icon(Icon::Target),
            Entry::new(
                "results",
                say!("results"),
                say!("results-about"),
                table_form,
            )
            .with_icon(Icon::List),
        ];
        entries.map(|entry| entry.in_group(Group::Friends)).into()
    }

    fn link_kinds(&self) -> &'static [LinkKind] {
        &[FRIEND_LINK, TABLE_LINK, LinkKind::CHALLENGE]
    }

    fn follow(&self, context: &Context, link: &Link) -> Result<Destination, OpenError> {
        let challenge = match link.is_of(LinkKind::CHALLENGE) {
            true => from_record(context, link)?,
            false => Challenge::sent_in(link)?,
        };
        let player = context.player();
        let is_own_reply = challenge.is_from(1, player) && !challenge.is_from(0, player);
        match (link.is_of(FRIEND_LINK), challenge.awaited()) {
            (true, None) => Ok(take_results(context, &[challenge]).into()),
            (true, Some(_)) if let Some(form) = introduction(context, link.clone()) => {
                Ok(form.into())
            }
            (true, Some(place)) if !is_own_reply => {
                Ok(Play::new(FriendGame::answer(context, challenge, place)?).into())
            }
            _ => {
                let (tables, spoilers) =
                    (Tables(context), link.get(SPOIL).map(|_| Spoilers::Shown));
                tables.keep(&challenge);
                let standings = tables.of(&challenge);
                Ok(standings.page(context, spoilers.unwrap_or_default()).into())
            }
        }
    }

    /// Results are added to their tables, and an invitation is passed over if it has results among them.
    fn follow_together(&self, context: &Context, links: &[Link]) -> Vec<(Report, Vec<Link>)> {
        let read = |link: &Link| Some((link.clone(), Challenge::sent_in(link).ok()?));
        let sent = links
            .iter()
            .filter(|link| link.is_of(FRIEND_LINK))
            .filter_map(read);
        let mut batches = Vec::<(u64, Vec<Challenge>, Vec<Link>)>::new();
        let (results, open): (Vec<_>, Vec<_>) = sent.partition(|(_, it)| it.awaited().is_none());
        for (link, challenge) in results.into_iter().chain(open) {
            let (invitation_hash, is_a_result) =
                (challenge.invitation_hash(), challenge.awaited().is_none());
            match batches.iter_mut().find(|batch| batch.0 == invitation_hash) {
                Some((_, results, links)) if is_a_result || !challenge.kind.is_a_duel() => {
                    results.extend(is_a_result.then_some(challenge));
                    links.push(link);
                }
                None if is_a_result => batches.push((invitation_hash, vec![challenge], vec![link])),
                _ => {}
            }
        }
        (batches.into_iter())
            .map(|(_, results, links)| (take_results(context, &results), links))
            .collect()
    }

    fn restore(&self, slot: Slot) -> Result<Play, OpenError> {
        FriendGame::restore(slot).map(Play::new)
    }

    fn unfinished(&self, context: &Context, saved: &Saved) -> Option<Unfinished> {
        let player = context.player().clone();
        let about = Challenge::within(&saved.state()).ok()?.title(context);
        let is_theirs =
            *saved.player() == player || FriendGame::has_player_here(&saved.state(), &player);
        is_theirs.then_some(Unfinished { player, about })
    }
}

/// Keeps the `results` of one challenge, of which there is at least one, and gives its table.
fn take_results(context: &Context, results: &[Challenge]) -> Report {
    let tables = Tables(context);
    let arrivals: Vec<Arrival> = results.iter().map(|it| tables.keep(it)).collect();
    let count = |arrival: Arrival| arrivals.iter().filter(|&&it| it == arrival).count();
    let (new, known) = (count(Arrival::New), count(Arrival::Known));
    let remarks = [
        (new > 0).then(|| say!("results-added", count = new)),
        (known > 0).then(|| say!("results-known", count = known)),
    ];
    let remarks = remarks.into_iter().flatten();
    let page = tables.of(&results[0]).page(context, Spoilers::Hidden);
    page.headed_by(remarks.map(|it| Block::text(Emphasis::Good, it)))
}

/// A challenge to do better than the recorded game that `link` names. A daily code is not sent on.
fn from_record(context: &Context, link: &Link) -> Result<Challenge, OpenError> {
    let stored = context.archive().record(link.game()?, &Filter::all())?;
    let record = stored.record.clone();
    let (Moves::Code { variant, rows, .. }, Some(secret), Seat::Breaker, None) = (
        &record.moves,
        record.shown_secret(),
        record.seat,
        record.daily,
    ) else {
        return Err(BadLink::Damaged("id").into());
    };
    let mut challenge = Challenge::new(ChallengeKind::Drawn, variant.clone(), &record.player);
    // The same game always gives the same challenge.
    challenge.id = Slot::of(context, stored.into()).key().0 as u32;
    challenge.sides[0].secret = Some(secret);
    challenge.sides[0].attempt = Some(GameResult {
        rows: rows.clone(),
        hints: record.hints,
        started: record.started.as_second(),
    });
    Ok(challenge)
}
