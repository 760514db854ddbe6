//! The challenges and results that the records keep.

use mm_codegame::{Maker, SetupError};
use mm_config::Variant;
use mm_core::Code;
use mm_link::Link;
use mm_records::{Bookmark, GameKind, Identity, Retention, StoreError};
use mm_screen::ShareLink;
use mm_session::{Context, Slot, key_of};
use mm_words::{Text, say};

use super::challenge::{Challenge, ChallengeKind};
use super::game::FriendGame;
use super::race::with_results;
use super::seal::TABLE_LINK;
use super::side::Side;
use super::standings::Standings;

/// The tables of challenges and duels in a context's records.
#[derive(Clone, Copy)]
pub struct Tables<'a>(pub &'a Context);

/// What has become of a result that was to be kept.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Arrival {
    New,
    /// This result, or an earlier try of the same player, is there already.
    Known,
    /// The store has failed, and a warning says so.
    Lost,
}

impl Arrival {
    /// Saves `state` in `slot` for good, and says how that went.
    pub(super) fn of_saving(slot: &Slot, variant: &Variant, state: &Link) -> Self {
        match slot.bookmark(GameKind::of(variant), Retention::Lasting, state) {
            Ok(()) if slot.state() == *state => Self::New,
            Ok(()) => Self::Lost,
            Err(_) => Self::Known,
        }
    }
}

impl Tables<'_> {
    /// A new challenge from the player, on `secret` or else on a code that is drawn.
    pub fn challenge(
        self,
        variant: Variant,
        secret: Option<Code>,
    ) -> Result<Standings, SetupError> {
        let kind = secret.map_or(ChallengeKind::Drawn, |_| ChallengeKind::Hidden);
        let secret = secret.or_else(|| self.0.maker().hide(variant.rules()));
        let secret = secret.ok_or(SetupError::NeedsRandomMaker(Maker::Devious))?;
        variant.rules().check(secret)?;
        let mut invitation = Challenge::new(kind, variant, Side::of(self.0));
        invitation.sides[0].secret = Some(secret);
        self.keep(&invitation);
        Ok(Standings::new(invitation, self.0.people().identities()))
    }

    /// Where `challenge` is kept: each friend has one slot for a reply, and one for a result.
    pub(super) fn slot(self, challenge: &Challenge) -> Slot {
        let (hash, is_open) = (challenge.invitation_hash(), challenge.awaited().is_some());
        let friend = challenge.sides[1].person(&[]);
        Slot::open(
            self.0,
            key_of(&format!("letter {hash} {is_open}\n{friend}")),
        )
    }

    pub(super) fn has(self, challenge: &Challenge) -> bool {
        self.slot(challenge).saved().is_some()
    }

    /// Keeps `challenge`, unless it is a later try of a player whose first is kept.
    pub(super) fn keep(self, challenge: &Challenge) -> Arrival {
        let slot = self.slot(challenge);
        let started = |it: &Challenge| {
            (it.sides.each_ref()).map(|side| side.attempt.as_ref().map(|it| it.started))
        };
        if Challenge::within(&slot.state()).is_ok_and(|it| started(&it) <= started(challenge)) {
            return Arrival::Known;
        }
        Arrival::of_saving(&slot, &challenge.variant, &challenge.link_to(TABLE_LINK))
    }

    /// The newest first.
    fn kept(self) -> Result<Vec<Challenge>, StoreError> {
        let kept = (self.0.store()).starting_with(&Link::to(TABLE_LINK).to_string())?;
        let read = |it: Bookmark| {
            let state = Link::from(it.state.as_str());
            Some(with_results(Challenge::sent_in(&state).ok()?, &state))
        };
        Ok(kept.into_iter().filter_map(read).flatten().collect())
    }

    /// A link of version 1 has only names, so there an old name is a player's only if they took part.
    pub(super) fn players_of(
        self,
        invitation: &Challenge,
        mut players: Vec<Identity>,
    ) -> Vec<Identity> {
        let is_in_doubt = invitation.is_of_version_1() && !invitation.kind.is_a_duel();
        for player in players
            .iter_mut()
            .filter(|it| is_in_doubt && it.old_names().next().is_some())
        {
            let answer =
                FriendGame::slot_of_answer(&self.0.with_player(player.name.clone()), invitation);
            if !invitation.sides[0].is(player) && answer.saved().is_none() {
                (player.former_names, player.names_elsewhere) = (Vec::new(), Vec::new());
            }
        }
        players
    }

    fn empty_table(self, invitation: Challenge, players: Vec<Identity>) -> Standings {
        let players = self.players_of(&invitation, players);
        Standings::new(invitation, players)
    }

    /// A table for each invitation, the one with the newest news first.
    fn by_invitation(self) -> Result<Vec<Standings>, StoreError> {
        let (mut all, players) = (Vec::<Standings>::new(), self.0.people().identities());
        for challenge in self.kept()?.into_iter().rev() {
            let invitation = challenge.invitation();
            let known = all.iter().position(|it| it.invitation == invitation);
            let mut standings = known.map_or_else(
                || self.empty_table(invitation, players.clone()),
                |place| all.remove(place),
            );
            standings.add(challenge);
            all.insert(0, standings);
        }
        Ok(all)
    }

    /// Every challenge and duel, the one with the newest news first. Each answer to an invitation to a
    /// duel is a duel of its own.
    pub fn all(self) -> Result<Vec<Standings>, StoreError> {
        let apart =
            |standings: Standings| match standings.is_a_duel() && standings.answers.len() > 1 {
                true => standings
                    .answers
                    .iter()
                    .rev()
                    .map(|answer| standings.only(answer))
                    .collect(),
                false => vec![standings],
            };
        Ok(self.by_invitation()?.into_iter().flat_map(apart).collect())
    }

    /// The table that `challenge` belongs to, with it, even if the records do not have it.
    pub(super) fn of(self, challenge: &Challenge) -> Standings {
        let (invitation, all) = (
            challenge.invitation(),
            self.by_invitation().unwrap_or_default(),
        );
        let known = all.into_iter().find(|it| it.invitation == invitation);
        let mut standings =
            known.unwrap_or_else(|| self.empty_table(invitation, self.0.people().identities()));
        standings.add(challenge.clone());
        match standings.is_a_duel() && challenge.sides[1].is_taken() {
            true => standings.only(challenge),
            false => standings,
        }
    }

    /// `Duels won: Ann 2, Ben 1`, over all the duels between the two sides of a duel that is over.
    pub(super) fn tally_of(self, duel: &Challenge) -> Option<Text> {
        let is_over = |it: &Challenge| it.kind.is_a_duel() && it.awaited().is_none();
        let players = is_over(duel).then(|| self.0.people().identities())?;
        let people = |it: &Challenge| {
            [0, 1].map(|place| (it.computer(place), it.sides[place].person(&players)))
        };
        let (ours, mut wins, mut draws) = (people(duel), [0_u32; 2], 0_u32);
        for past in self.kept().ok()?.iter().filter(|it| is_over(it)) {
            let theirs = people(past);
            let is_between =
                |[one, other]: &[usize; 2]| theirs[*one] == ours[0] && theirs[*other] == ours[1];
            match ([[0, 1], [1, 0]].into_iter().find(is_between), past.winner()) {
                (Some(places), Some(winner)) => wins[places[winner]] += 1,
                (Some(_), None) => draws += 1,
                (None, _) => {}
            }
        }
        let (first, second) = (duel.name(0, self.0), duel.name(1, self.0));
        let [first_wins, second_wins] = wins;
        Some(say!(
            "duel-tally",
            first,
            first_wins,
            second,
            second_wins,
            draws
        ))
    }

    /// What is pasted into a chat to send `challenge`.
    pub(super) fn share_link(self, challenge: &Challenge) -> ShareLink {
        self.0
            .share_link(challenge.covering_note(), &challenge.link())
    }
}
