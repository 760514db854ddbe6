use jiff::civil::Date;
use mm_config::PlayerName;

use crate::{Attempt, BoardKey, Evidence, GameKind, Outcome, Receipt, RecordId, Revision, Stored};

/// How far a game has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// The game can be resumed.
    Unfinished,
    /// The game was won, lost, drawn or given up.
    Over,
    /// The game is over and [honest](Evidence::Honest), and has no `skill` or `lost` yet.
    Unjudged,
    /// The game is part of a match, however far it has got.
    InAMatch,
}

/// Selects records. A record must match every field that is set.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct Filter {
    /// Only the record with this id.
    pub id: Option<RecordId>,
    /// Only a record that is still at this revision.
    pub revision: Option<Revision>,
    /// Only this player's.
    pub player: Option<PlayerName>,
    /// Only these games; any, if it is empty.
    pub games: Vec<GameKind>,
    /// Only games at this stage.
    pub stage: Option<Stage>,
    /// Only games of this date's daily code.
    pub daily: Option<Date>,
    /// Only the game on this board.
    pub key: Option<BoardKey>,
}

impl Filter {
    /// Every record.
    pub fn all() -> Self {
        Self::default()
    }

    /// Whether the filter selects `stored`.
    pub fn matches(
        &self,
        Stored {
            receipt, record, ..
        }: &Stored,
    ) -> bool {
        let is_at = |stage: Stage| match stage {
            Stage::Unfinished => record.outcome == Outcome::Unfinished,
            Stage::Over => record.outcome != Outcome::Unfinished,
            Stage::Unjudged => record.evidence() == Evidence::Honest && record.lost.is_none(),
            Stage::InAMatch => record.in_match.is_some(),
        };
        self.id.is_none_or(|id| id == receipt.id)
            && self.revision.is_none_or(|it| it == receipt.revision)
            && self.player.as_ref().is_none_or(|it| *it == record.player)
            && (self.games.is_empty() || self.games.contains(&record.moves.game()))
            && self.stage.is_none_or(is_at)
            && self.daily.is_none_or(|date| record.daily == Some(date))
            && self.key.is_none_or(|key| record.key == Some(key))
    }

    /// Whether the filter selects `attempt`. It does not if any field but `player` and `games` is set.
    pub fn covers(&self, attempt: &Attempt) -> bool {
        self.covers_board(&attempt.player, Some(GameKind::of(&attempt.variant)))
    }

    /// As [`Filter::covers`], for an attempt or a bookmark of `owner`.
    pub(crate) fn covers_board(&self, owner: &PlayerName, game: Option<GameKind>) -> bool {
        let broad = Self::all()
            .player(self.player.clone())
            .games(self.games.clone());
        *self == broad
            && self.player.as_ref().is_none_or(|player| player == owner)
            && (self.games.is_empty() || game.is_some_and(|game| self.games.contains(&game)))
    }

    /// Selects only one id.
    pub fn id(mut self, id: RecordId) -> Self {
        self.id = Some(id);
        self
    }

    /// Selects only the record of `receipt`, if that has not changed since.
    pub fn receipt(mut self, receipt: Receipt) -> Self {
        self.revision = Some(receipt.revision);
        self.id(receipt.id)
    }

    /// Selects only one player.
    pub fn player(mut self, player: impl Into<Option<PlayerName>>) -> Self {
        self.player = player.into();
        self
    }

    /// Selects only some games.
    pub fn games(mut self, games: impl IntoIterator<Item = GameKind>) -> Self {
        self.games = games.into_iter().collect();
        self
    }

    /// Selects only one stage.
    pub fn stage(mut self, stage: Stage) -> Self {
        self.stage = Some(stage);
        self
    }

    /// Selects only one board.
    pub fn key(mut self, key: BoardKey) -> Self {
        self.key = Some(key);
        self
    }

    /// Selects only one date's daily code.
    pub fn daily(mut self, date: Date) -> Self {
        self.daily = Some(date);
        self
    }
}

/// Which of the matching records to fetch, and in what order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    /// The game that began last comes first.
    Newest {
        /// Start past the game with this id.
        past: Option<RecordId>,
        /// The most to fetch.
        size: u32,
    },
    /// The game that began first comes first.
    Oldest {
        /// Start past the game with this id.
        past: Option<RecordId>,
        /// The most to fetch.
        size: u32,
    },
    /// Just the one that was played last.
    LastPlayed,
    /// So many of those that were played last, the latest first.
    RecentlyPlayed(u32),
    /// All of them, by id. This is the quickest way through many.
    Every,
}
