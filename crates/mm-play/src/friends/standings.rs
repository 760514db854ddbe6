//! The letters that the records keep, and the table of each challenge.

use mm_config::{PlayerName, Variant};
use mm_core::Code;
use mm_records::{Bookmark, Format, GameKind, Retention, StoreError, table_as_csv};
use mm_words::{Text, say};

use super::{Attempt, Letter, Occasion};
use crate::link::Kind;
use crate::saving::{Saved, key_of};
use crate::{Link, Lobby, SetupError};

/// One player's result in a challenge.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Placing {
    /// Whose it is.
    pub player: PlayerName,
    /// Whether they broke the code.
    pub won: bool,
    /// The guesses that they made.
    pub guesses: usize,
    /// The hints that they took.
    pub hints: u32,
    pub(crate) attempt: Attempt,
}

/// A challenge or a duel, with every answer that has come.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standings {
    pub(crate) invitation: Letter,
    /// For each friend, the letter that has got furthest.
    pub(crate) answers: Vec<Letter>,
}

impl Standings {
    fn add(&mut self, letter: Letter) {
        let Some(name) = &letter.sides[1].name else {
            return;
        };
        match self.answers.iter_mut().find(|known| known.is_from(1, name)) {
            Some(known) if known.awaited().is_some() && letter.awaited().is_none() => {
                *known = letter
            }
            Some(_) => {}
            None => self.answers.push(letter),
        }
    }

    /// The letter that names it: of a duel, the answer.
    pub(crate) fn subject(&self) -> &Letter {
        self.answers
            .first()
            .filter(|_| self.is_a_duel())
            .unwrap_or(&self.invitation)
    }

    /// Who began it.
    pub fn sender(&self) -> PlayerName {
        self.invitation.sides[0].name.clone().unwrap_or_default()
    }

    /// The rules.
    pub fn variant(&self) -> &Variant {
        &self.invitation.variant
    }

    /// The link that invites a friend to it.
    pub fn link(&self) -> Link {
        self.invitation.link()
    }

    /// Whether it is of a duel, which has no [placings](Standings::placings).
    pub fn is_a_duel(&self) -> bool {
        self.invitation.occasion.is_a_duel()
    }

    /// The results of a challenge, the best first: by guesses, and then by hints.
    pub fn placings(&self) -> Vec<Placing> {
        let sides = [&self.invitation.sides[0]]
            .into_iter()
            .chain(self.answers.iter().map(|it| &it.sides[1]));
        let mut placings = Vec::<Placing>::new();
        for side in sides.filter(|_| !self.is_a_duel()) {
            if let (Some(player), Some(attempt)) = (side.name.clone(), side.attempt.clone())
                && placings.iter().all(|known| known.player != player)
            {
                let (won, guesses) = (attempt.won_in().is_some(), attempt.rows.len());
                placings.push(Placing {
                    player,
                    won,
                    guesses,
                    hints: attempt.hints,
                    attempt,
                });
            }
        }
        placings.sort_by_cached_key(|it| (it.merit(), it.player.key().to_owned()));
        placings
    }

    /// The placings of `all`, with a line of headings.
    pub fn csv(all: &[Self], format: Format) -> String {
        let lines = all.iter().flat_map(|standings| {
            standings.placings().into_iter().map(|it| {
                let (from, id) = (standings.sender().to_string(), standings.invitation.id);
                vec![
                    format!("c{id:08x}"),
                    from,
                    it.player.to_string(),
                    it.won.to_string(),
                    it.guesses.to_string(),
                    it.hints.to_string(),
                ]
            })
        });
        table_as_csv(
            format,
            &["challenge", "from", "player", "won", "guesses", "hints"],
            lines,
        )
    }
}

impl Placing {
    /// Less is better. All who did not break the code are level.
    pub(crate) fn merit(&self) -> (bool, Option<(usize, u32)>) {
        (!self.won, self.won.then_some((self.guesses, self.hints)))
    }
}

/// What has become of a letter that was to be kept.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Arrival {
    New,
    /// This result, or an earlier try of the same player, is there already.
    Known,
    /// The store has failed, and a warning says so.
    Lost,
}

impl Lobby {
    /// A new challenge from the player, on `secret` or else on a code that is drawn.
    ///
    /// # Errors
    /// The secret is not legal, or the lobby's maker hides none.
    pub fn challenge(
        &self,
        variant: Variant,
        secret: Option<Code>,
    ) -> Result<Standings, SetupError> {
        let occasion = if secret.is_some() {
            Occasion::Hidden
        } else {
            Occasion::Drawn
        };
        let secret = secret.or_else(|| self.maker().hide(variant.rules()));
        let secret = secret.ok_or(SetupError::NeedsRandomMaker(crate::Maker::Devious))?;
        variant.rules().check(secret)?;
        let mut invitation = Letter::new(occasion, variant, self.player());
        invitation.sides[0].secret = Some(secret);
        self.keep(&invitation);
        Ok(Standings {
            invitation,
            answers: Vec::new(),
        })
    }

    /// Keeps `letter`, unless it is a later try of a player whose first is kept.
    pub(super) fn keep(&self, letter: &Letter) -> Arrival {
        let friend = letter.sides[1].name.as_ref().map_or("", PlayerName::key);
        let is_open = letter.awaited().is_some();
        let key = key_of(&format!("letter {} {is_open}\n{friend}", letter.subject()));
        let started = |letter: &Letter| {
            letter
                .sides
                .each_ref()
                .map(|side| side.attempt.as_ref().map(|it| it.started))
        };
        let known = Saved::find(self, key).map(|saved| saved.state());
        if known
            .as_ref()
            .and_then(|state| Letter::within(state).ok())
            .is_some_and(|known| started(&known) <= started(letter))
        {
            return Arrival::Known;
        }
        let (game, state) = (
            Some(GameKind::of(&letter.variant)),
            letter.link_to(Kind::Table),
        );
        let bookmark = Bookmark::new(
            key,
            self.player().clone(),
            game,
            Retention::Lasting,
            state.to_string(),
        );
        let seen = known.map(|state| state.to_string());
        let written = self
            .store()
            .bookmarks()
            .map(|store| store.put(seen.as_deref(), &bookmark));
        match written.map(|written| self.save_warning().note(written)) {
            Some(Ok(Some(()))) => Arrival::New,
            Some(Err(_)) => Arrival::Known,
            _ => Arrival::Lost,
        }
    }

    /// Whether the rows of `standings` would give away a code that the player could still play.
    pub(crate) fn would_spoil(&self, standings: &Standings) -> bool {
        let invitation = &standings.invitation;
        let has_hidden_it =
            invitation.occasion == Occasion::Hidden && invitation.is_from(0, self.player());
        let has_played = standings
            .placings()
            .iter()
            .any(|placing| placing.player == *self.player());
        !(standings.is_a_duel() || has_hidden_it || has_played)
    }

    /// The newest first.
    fn letters(&self) -> Result<Vec<Letter>, StoreError> {
        let start = Link::to(Kind::Table).to_string();
        let kept = self
            .store()
            .bookmarks()
            .map(|store| store.starting_with(&start))
            .transpose()?;
        let read = |bookmark: Bookmark| Letter::sent_in(&Link::from(bookmark.state.as_str())).ok();
        Ok(kept.into_iter().flatten().filter_map(read).collect())
    }

    /// Every challenge and duel in the records, the one with the newest news first.
    ///
    /// # Errors
    /// The records cannot be read.
    pub fn standings(&self) -> Result<Vec<Standings>, StoreError> {
        let mut all = Vec::<Standings>::new();
        for letter in self.letters()? {
            let invitation = letter.invitation();
            let place = all
                .iter()
                .position(|it| it.invitation == invitation)
                .unwrap_or_else(|| {
                    all.push(Standings {
                        invitation,
                        answers: Vec::new(),
                    });
                    all.len() - 1
                });
            all[place].add(letter);
        }
        Ok(all)
    }

    /// The table that `letter` belongs to, with it, even if the records could not keep it.
    pub(super) fn standings_of(&self, letter: &Letter) -> Standings {
        let invitation = letter.invitation();
        let known = self
            .standings()
            .unwrap_or_default()
            .into_iter()
            .find(|it| it.invitation == invitation);
        let mut standings = known.unwrap_or(Standings {
            invitation,
            answers: Vec::new(),
        });
        standings.add(letter.clone());
        standings
    }

    /// `Duels won: Ann 2, Ben 1`, over all the duels between the two sides of a duel that is over.
    pub(crate) fn tally_of(&self, duel: &Letter) -> Option<Text> {
        let is_over = |letter: &Letter| letter.occasion.is_a_duel() && letter.awaited().is_none();
        let names = [
            duel.sides[0].name.as_ref()?,
            duel.sides[1].name.as_ref().filter(|_| is_over(duel))?,
        ];
        let (mut wins, mut draws) = ([0_u32; 2], 0_u32);
        for letter in self.letters().ok()?.iter().filter(|letter| is_over(letter)) {
            let is_between = |[one, other]: [usize; 2]| {
                letter.is_from(one, names[0]) && letter.is_from(other, names[1])
            };
            match (
                [[0, 1], [1, 0]]
                    .into_iter()
                    .find(|&places| is_between(places)),
                letter.winner(),
            ) {
                (Some(places), Some(winner)) => wins[places[winner]] += 1,
                (Some(_), None) => draws += 1,
                (None, _) => {}
            }
        }
        let (first, second) = (duel.name(0, self), duel.name(1, self));
        Some(say!(
            "duel-tally",
            first,
            first_wins = wins[0],
            second,
            second_wins = wins[1],
            draws
        ))
    }

    /// What is pasted into a chat to send `letter`: a note, its address and, where that leads
    /// nowhere by itself, how to open it.
    pub(crate) fn covering_lines(&self, letter: &Letter) -> Vec<Text> {
        let address = Text::verbatim(self.address_of(&letter.link()));
        let how = self.site().is_none().then_some(say!("how-to-open"));
        [letter.covering_note(), address]
            .into_iter()
            .chain(how)
            .collect()
    }
}
