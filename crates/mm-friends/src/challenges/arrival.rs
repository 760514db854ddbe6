//! What happens when a friend's link arrives, alone or in a chat. It turns on whom the link is for.

use mm_link::Link;
use mm_records::Identity;
use mm_screen::{Block, Emphasis, Report};
use mm_session::{Context, Destination, OpenError, Play, Together};
use mm_words::{Text, say};

use super::challenge::{Challenge, ChallengeKind};
use super::forms::introduction;
use super::game::FriendGame;
use super::page::Spoilers;
use super::standings::Standings;
use super::tables::{Arrival, Tables};

/// The key under which a player says that a duel is theirs, though these records do not show it.
const CLAIM: &str = "mine";

/// Opens friends' links for one player.
pub(super) struct Reader<'a> {
    context: &'a Context,
    player: Identity,
}

impl<'a> Reader<'a> {
    pub(super) fn new(context: &'a Context) -> Self {
        Self {
            context,
            player: context.people().own_identity(),
        }
    }

    fn tables(&self) -> Tables<'a> {
        Tables(self.context)
    }

    fn has_a_side(&self, challenge: &Challenge) -> bool {
        challenge.sides.iter().any(|side| side.is(&self.player))
    }

    /// In a link of version 1 a name may be a namesake's, so there the records must have it too.
    fn has_sent(&self, invitation: &Challenge) -> bool {
        invitation.sides[0].is(&self.player)
            && (!invitation.is_of_version_1() || self.tables().has(invitation))
    }

    /// The table of `challenge`, which is kept unless it is of a race or of other people's duel.
    fn table(&self, challenge: &Challenge, spoilers: Spoilers) -> Report {
        self.standings(challenge).page(self.context, spoilers)
    }

    pub(super) fn standings(&self, challenge: &Challenge) -> Standings {
        let is_kept = !challenge.kind.is_a_duel() || self.has_a_side(challenge);
        if is_kept && !challenge.kind.is_a_race() {
            self.tables().keep(challenge);
            FriendGame::take_result(self.context, challenge);
        }
        self.tables().of(challenge)
    }

    /// Where `link`, which holds `challenge`, leads.
    pub(super) fn open(&self, challenge: Challenge, link: &Link) -> Result<Destination, OpenError> {
        let play = |challenge: Challenge, place: usize| {
            Ok(Play::new(FriendGame::answer(self.context, challenge, place)?).into())
        };
        let table = || Ok(self.table(&challenge, Spoilers::Hidden).into());
        let knows_the_code =
            challenge.kind != ChallengeKind::Drawn || challenge.sides[0].attempt.is_some();
        match challenge.awaited() {
            _ if challenge.kind.is_a_race() => table(),
            None if !challenge.kind.is_a_duel() => Ok(self.take_results(&[challenge]).0.into()),
            Some(1) if knows_the_code && self.has_sent(&challenge) => {
                match &self.tables().of(&challenge).answers[..] {
                    [reply] if reply.awaited() == Some(0) => play(reply.clone(), 0),
                    _ => table(),
                }
            }
            Some(1) if let Some(form) = introduction(self.context, link.clone()) => Ok(form.into()),
            Some(1) => play(challenge, 1),
            Some(_) if challenge.sides[0].is(&self.player) || link.get(CLAIM).is_some() => {
                self.tables().keep(&challenge);
                play(challenge, 0)
            }
            _ if self.has_a_side(&challenge) => table(),
            _ => Ok(self.for_someone_else(&challenge).into()),
        }
    }

    /// `It is from Ben, for Ann.`
    fn addressing(&self, duel: &Challenge) -> Text {
        let to = duel.awaited().unwrap_or(1);
        say!(
            "link-is-for",
            from = duel.side(1 - to, self.context),
            to = duel.side(to, self.context)
        )
    }

    fn for_someone_else(&self, duel: &Challenge) -> Report {
        let notice = Block::text(Emphasis::Strong, self.addressing(duel));
        if duel.awaited().is_none() {
            return self.table(duel, Spoilers::Hidden).headed_by([notice]);
        }
        let claim = self.context.step(
            say!("claim-duel", player = duel.name(0, self.context)),
            duel.link().with(CLAIM, "yes"),
        );
        Report::new(duel.title(self.context), vec![notice, claim]).at(duel.link())
    }

    /// Keeps the `results` of one challenge, of which there is at least one. It gives their table, and
    /// what it says of them.
    fn take_results(&self, results: &[Challenge]) -> (Report, Text) {
        let arrivals = Vec::from_iter(results.iter().map(|it| self.tables().keep(it)));
        let players = self
            .tables()
            .players_of(&results[0].invitation(), self.context.people().identities());
        let names = |wanted: Arrival| {
            let matching = results.iter().zip(&arrivals).filter(|it| *it.1 == wanted);
            Vec::from_iter(matching.map(|(it, _)| it.sides[1].label(&players)))
        };
        let (new, known) = (names(Arrival::New), names(Arrival::Known));
        let remarks = [
            (!new.is_empty()).then(|| {
                say!(
                    "results-added",
                    count = new.len(),
                    names = Text::all_of(&new)
                )
            }),
            (!known.is_empty()).then(|| {
                say!(
                    "results-known",
                    count = known.len(),
                    names = Text::all_of(&known)
                )
            }),
        ];
        let page = self
            .tables()
            .of(&results[0])
            .page(self.context, Spoilers::Hidden);
        let blocks = remarks
            .iter()
            .flatten()
            .map(|it| Block::text(Emphasis::Good, it));
        (page.headed_by(blocks), Text::join(&remarks, " "))
    }

    /// Opens the links of a chat. Each challenge and each duel is opened once, in its newest state.
    pub(super) fn open_together(&self, sent: Vec<(Link, Challenge)>) -> Vec<Together> {
        threads(sent, |it| self.has_a_side(it))
            .into_iter()
            .filter_map(|thread| self.open_thread(thread))
            .collect()
    }

    /// `None` if it cannot be opened. Its links are then followed one by one, and each says why.
    fn open_thread(&self, thread: Thread) -> Option<Together> {
        let (links, mut states): (Vec<Link>, Vec<Challenge>) = thread.into_iter().unzip();
        let newest = states.first()?.clone();
        let (title, address) = (newest.title(self.context), newest.link());
        states.retain(|it| it.awaited().is_none() && !it.kind.is_a_duel());
        let (place, address, news) = match newest.awaited() {
            _ if !states.is_empty() => {
                let (page, news) = self.take_results(&states);
                let address = page.link.clone()?;
                (page.into(), address, news)
            }
            Some(1) => (
                self.open(newest, &address).ok()?,
                address,
                say!("link-invites"),
            ),
            _ => {
                let news = self.addressing(&newest).then(
                    (links.len() > 1).then(|| say!("links-superseded", count = links.len() - 1)),
                );
                (self.open(newest, &links[0]).ok()?, address, news)
            }
        };
        Some(Together {
            links,
            place,
            address,
            account: say!("labelled", label = title, text = news),
        })
    }
}

/// The links of one challenge or of one duel, with the newest state first.
type Thread = Vec<(Link, Challenge)>;

/// An invitation to a duel joins an answer only if `is_own` holds for that answer. Anyone else may
/// still take it up.
fn threads(mut sent: Vec<(Link, Challenge)>, is_own: impl Fn(&Challenge) -> bool) -> Vec<Thread> {
    sent.sort_by_key(|(_, it)| it.awaited());
    let mut threads = Vec::<Thread>::new();
    for (link, challenge) in sent {
        let invitation = challenge.invitation();
        let is_its = |thread: &&mut Thread| {
            let newest = &thread[0].1;
            let is_same_duel = match challenge.sides[1].is_taken() {
                true => newest.sides[1].person(&[]) == challenge.sides[1].person(&[]),
                false => is_own(newest),
            };
            newest.invitation() == invitation && (is_same_duel || !challenge.kind.is_a_duel())
        };
        match threads.iter_mut().find(is_its) {
            Some(thread) => thread.push((link, challenge)),
            None => threads.push(vec![(link, challenge)]),
        }
    }
    threads
}
