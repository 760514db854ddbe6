//! One of the two players of a challenge, and how they are recognised.

use std::time::Duration;

use mm_config::{PlayerName, Variant};
use mm_core::{Code, Round, Row};
use mm_records::{Identity, PlayerId};
use mm_session::Context;
use mm_words::{Text, ToText, say};

/// One player's whole try at a code.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct GameResult {
    pub(crate) rows: Vec<Row>,
    pub(crate) hints: u32,
    /// The second at which it began, which tells a first try from a later one.
    pub(crate) started: i64,
    /// How long it took, in a race.
    pub(crate) time: Option<Duration>,
}

impl GameResult {
    /// The rows that `guesses` earn, unless one of them could not have been played.
    pub(super) fn replay(variant: &Variant, secret: Code, guesses: &[Code]) -> Option<Vec<Row>> {
        let rules = variant.rules();
        let play = |round: Round, &guess: &Code| round.play(guess, rules.score(secret, guess));
        Some(
            guesses
                .iter()
                .try_fold(Round::new(rules), play)
                .ok()?
                .rows()
                .to_vec(),
        )
    }

    /// The guesses that it took, if it broke the code.
    pub(crate) fn won_in(&self) -> Option<usize> {
        self.rows
            .last()
            .filter(|row| row.wins())
            .map(|_| self.rows.len())
    }
}

/// One of the two players of a challenge. A friend who has yet to answer has no id and no name.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Side {
    /// `None` for the computer, and in a link of version 1, where the name alone tells who it is.
    pub(crate) id: Option<PlayerId>,
    /// `None` for a player who has not chosen a name.
    pub(crate) name: Option<PlayerName>,
    /// The code that this side has hidden.
    pub(crate) secret: Option<Code>,
    pub(crate) attempt: Option<GameResult>,
}

impl Side {
    /// The context's player, as a link may tell others of them.
    pub(crate) fn of(context: &Context) -> Self {
        Self {
            id: Some(context.people().own_id()),
            name: context.chosen_name().cloned(),
            ..Self::default()
        }
    }

    pub(crate) fn is_taken(&self) -> bool {
        self.id.is_some() || self.name.is_some()
    }

    pub(crate) fn is(&self, player: &Identity) -> bool {
        match (self.id, &self.name) {
            (Some(id), _) => player.ids.contains(&id),
            (None, name) => name.as_ref().is_some_and(|name| player.answers_to(name)),
        }
    }

    /// Which of `players` it is, if any. A name means whoever has it now before whoever had it.
    pub(crate) fn among<'a>(&self, players: &'a [Identity]) -> Option<&'a Identity> {
        let all = players.iter().filter(|player| self.is(player));
        all.max_by_key(|player| Some(&player.name) == self.name.as_ref())
    }

    /// What it is called here: by its present name if it is one of `players`.
    pub(crate) fn name_among(&self, players: &[Identity]) -> Option<PlayerName> {
        self.among(players)
            .map(|player| player.name.clone())
            .or(self.name.clone())
    }

    /// That name, or else `Friend`.
    pub(crate) fn label(&self, players: &[Identity]) -> Text {
        self.name_among(players)
            .map_or(say!("friend"), |name| name.to_text())
    }

    /// A word that is the same for every side that one person takes.
    pub(crate) fn person(&self, players: &[Identity]) -> String {
        match (
            self.id.filter(|_| self.among(players).is_none()),
            self.name_among(players),
        ) {
            (Some(id), _) => format!("#{id}"),
            (None, name) => name.as_ref().map_or("", PlayerName::key).to_owned(),
        }
    }
}
