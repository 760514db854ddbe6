//! The table of one challenge.

use mm_config::{PlayerName, Variant};
use mm_link::Link;
use mm_records::{Format, table_as_csv};

use super::challenge::{Challenge, ChallengeKind, GameResult};

/// One player's result in a challenge.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Placing {
    /// Whose it is.
    pub player: PlayerName,
    /// Whether they broke the code.
    pub won: bool,
    /// The guesses that they made.
    pub guesses: usize,
    /// The hints that they took.
    pub hints: u32,
    pub(crate) attempt: GameResult,
}

/// A challenge or a duel, with every answer that has come.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standings {
    pub(crate) invitation: Challenge,
    /// For each friend, the answer that has got furthest.
    pub(crate) answers: Vec<Challenge>,
}

impl Standings {
    pub(super) fn new(invitation: Challenge) -> Self {
        let answers = Vec::new();
        Self {
            invitation,
            answers,
        }
    }

    /// Whether the rows would give away a code that `player` could still play.
    pub(super) fn would_spoil(&self, player: &PlayerName) -> bool {
        let has_hidden_it =
            self.invitation.kind == ChallengeKind::Hidden && self.invitation.is_from(0, player);
        let has_played = self.placings().iter().any(|it| it.player == *player);
        !(self.is_a_duel() || has_hidden_it || has_played)
    }

    pub(super) fn add(&mut self, answer: Challenge) {
        let Some(name) = &answer.sides[1].name else {
            return;
        };
        match self.answers.iter_mut().find(|known| known.is_from(1, name)) {
            Some(known) if known.awaited().is_some() && answer.awaited().is_none() => {
                *known = answer
            }
            Some(_) => {}
            None => self.answers.push(answer),
        }
    }

    /// The challenge whose title is the table's: of a duel, the answer.
    pub(super) fn titular(&self) -> &Challenge {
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
        self.invitation.kind.is_a_duel()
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
        placings.sort_by_cached_key(|it| (it.rank_key(), it.player.key().to_owned()));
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
    pub(crate) fn rank_key(&self) -> (bool, Option<(usize, u32)>) {
        (!self.won, self.won.then_some((self.guesses, self.hints)))
    }
}
