//! The table of one challenge.

use std::collections::HashMap;
use std::time::Duration;

use mm_config::Variant;
use mm_config::text::fold;
use mm_link::Link;
use mm_records::{Format, Identity, table_as_csv};
use mm_words::Text;

use super::challenge::{Challenge, ChallengeKind};
use super::side::{GameResult, Side};
use crate::Labels;

/// One player's result in a challenge.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Placing {
    /// Whose it is. The second of two people with one name is `Sam (2)`.
    pub player: Text,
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
    /// The place in `answers` of each friend, by [`Side::person`].
    places: HashMap<String, usize>,
    /// The players of the records, who are shown by their present names.
    players: Vec<Identity>,
}

impl Standings {
    pub(super) fn new(invitation: Challenge, players: Vec<Identity>) -> Self {
        Self {
            invitation,
            answers: Vec::new(),
            places: HashMap::new(),
            players,
        }
    }

    /// Whether the rows would give away a code that `player` could still play.
    pub(super) fn would_spoil(&self, player: &Identity) -> bool {
        let has_hidden_it =
            self.invitation.kind == ChallengeKind::Hidden && self.invitation.sides[0].is(player);
        let has_played = self.tries().any(|(side, _)| side.is(player));
        !(self.is_a_duel() || self.invitation.kind.is_a_race() || has_hidden_it || has_played)
    }

    fn place_of_answer(&self, answer: &Challenge) -> Option<usize> {
        self.places
            .get(&answer.sides[1].person(&self.players))
            .copied()
    }

    pub(super) fn add(&mut self, answer: Challenge) {
        match self
            .place_of_answer(&answer)
            .map(|place| &mut self.answers[place])
        {
            _ if !answer.sides[1].is_taken() => {}
            Some(known) if known.awaited().is_some() && answer.awaited().is_none() => {
                *known = answer
            }
            Some(_) => {}
            None => {
                self.places
                    .insert(answer.sides[1].person(&self.players), self.answers.len());
                self.answers.push(answer);
            }
        }
    }

    /// The same with no answer but that of the friend who sent `answer`.
    pub(super) fn only(&self, answer: &Challenge) -> Self {
        let mut only = Self::new(self.invitation.clone(), self.players.clone());
        if let Some(place) = self.place_of_answer(answer) {
            only.add(self.answers[place].clone());
        }
        only
    }

    /// Each side that has tried the code of a challenge, in the order in which they came.
    fn tries(&self) -> impl Iterator<Item = (&Side, &GameResult)> {
        let sides = [&self.invitation.sides[0]]
            .into_iter()
            .chain(self.answers.iter().map(|it| &it.sides[1]));
        sides
            .filter(|_| !self.is_a_duel())
            .filter_map(|side| Some((side, side.attempt.as_ref()?)))
    }

    /// The challenge whose title is the table's: of one duel, the answer.
    pub(super) fn titular(&self) -> &Challenge {
        match &self.answers[..] {
            [answer] if self.is_a_duel() => answer,
            _ => &self.invitation,
        }
    }

    /// Who began it.
    pub fn sender(&self) -> Text {
        self.invitation.sides[0].label(&self.players)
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

    /// The results of a challenge, the best first: by guesses, and then by time in a race, or else by hints.
    pub fn placings(&self) -> Vec<Placing> {
        let (mut placings, mut labels) = (Vec::new(), Labels::default());
        for (side, attempt) in self.tries() {
            placings.push(Placing {
                player: labels.add(side.label(&self.players)),
                won: attempt.won_in().is_some(),
                guesses: attempt.rows.len(),
                hints: attempt.hints,
                attempt: attempt.clone(),
            });
        }
        placings.sort_by_cached_key(|it| (it.rank_key(), fold(&it.player.to_string())));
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
                    it.seconds().map(|it| it.to_string()).unwrap_or_default(),
                ]
            })
        });
        table_as_csv(
            format,
            &[
                "challenge",
                "from",
                "player",
                "won",
                "guesses",
                "hints",
                "seconds",
            ],
            lines,
        )
    }
}

impl Placing {
    /// How long they played, if it was a race.
    pub fn seconds(&self) -> Option<f64> {
        self.attempt
            .time
            .map(|time| time.as_millis() as f64 / 1000.0)
    }

    /// Less is better. All who did not break the code are level.
    pub(crate) fn rank_key(&self) -> (bool, Option<(usize, Option<Duration>, u32)>) {
        let time = self.attempt.time;
        let hints = if time.is_some() { 0 } else { self.hints };
        (!self.won, self.won.then_some((self.guesses, time, hints)))
    }
}
