//! What a lobby finds in the records.

use std::time::Duration;

use mm_config::text::counted;
use mm_records::{Filter, Leaderboard, Moves, Page, Stage, Statistics, StoreError, Stored};
use web_time::Instant;

use crate::access::RecordReader;
use crate::code::describe_bout;
use crate::{CodeGame, GridGame, Lobby, Turn};

/// Statistics wait for up to this many games to be judged, and for no longer than this.
const FEW_UNJUDGED: usize = 30;
const JUDGING_PATIENCE: Duration = Duration::from_secs(3);

/// A game of any kind.
#[derive(Clone)]
#[non_exhaustive]
pub enum AnyGame {
    /// Code-breaking.
    Code(Box<CodeGame>),
    /// Tic-Tac-Toe.
    Grid(Box<GridGame>),
}

impl Lobby {
    /// The record that `filter` matches and that was played last.
    ///
    /// # Errors
    /// The store cannot be read.
    pub fn last_played(&self, filter: &Filter) -> Result<Option<Stored>, StoreError> {
        Ok(self.reader().read_page(filter, Page::LastPlayed)?.pop())
    }

    /// The unfinished game or match that the player played last.
    ///
    /// # Errors
    /// The store cannot be read, or holds a game that this version cannot play.
    pub fn resume(&self) -> Result<Option<AnyGame>, StoreError> {
        let Some(stored) = self.resumable()? else {
            return Ok(None);
        };
        Ok(Some(match self.reopen(&stored)? {
            AnyGame::Code(game) if matches!(game.turn(), Turn::Over(_)) => {
                AnyGame::Code(game.next_of_match().map_or(game, Box::new))
            }
            game => game,
        }))
    }

    /// The game of `stored` as it stands, for its own player.
    pub(crate) fn reopen(&self, stored: &Stored) -> Result<AnyGame, StoreError> {
        let owner = self.clone().with_player(stored.record.player.clone());
        let game = match stored.record.moves {
            Moves::Code { .. } => {
                CodeGame::resume(owner, stored).map(|game| AnyGame::Code(game.into()))
            }
            _ => GridGame::resume(owner, stored).map(|game| AnyGame::Grid(game.into())),
        };
        game.ok_or_else(|| {
            StoreError::Unavailable(format!(
                "Game {} is against an opponent that this version does not have. Upgrade to resume it.",
                stored.receipt.id
            ))
        })
    }

    fn resumable(&self) -> Result<Option<Stored>, StoreError> {
        let game = self.last_played(&self.own().stage(Stage::Unfinished))?;
        let either = game.into_iter().chain(self.open_match()?);
        Ok(either.max_by_key(|stored| stored.receipt.revision))
    }

    /// A few words on the game that [`Lobby::resume`] would give, if the store shows one.
    pub fn unfinished(&self) -> Option<String> {
        let Stored {
            receipt, record, ..
        } = self.resumable().ok()??;
        if let Some(bout) = &record.bout {
            return Some(describe_bout(bout));
        }
        Some(format!(
            "game {}, {}, after {}",
            receipt.id,
            record.moves.title(),
            counted(record.moves.count(), "move")
        ))
    }

    /// The filter for the player's own records.
    pub fn own(&self) -> Filter {
        Filter::all().player(self.player().clone())
    }

    /// The figures of each player and contest that `filter` matches. If a few games are yet to
    /// be judged it does that first, and if many are it leaves them to the background.
    ///
    /// # Errors
    /// The store cannot be read.
    pub fn statistics(&self, filter: &Filter) -> Result<Vec<Statistics>, StoreError> {
        let all = self.stored_statistics(filter)?;
        match all.iter().map(|figures| figures.unjudged).sum() {
            0 => {}
            1..=FEW_UNJUDGED => {
                // Records that cannot be written still have their other figures.
                if let Ok(1..) = self.judge(filter, &(Instant::now() + JUDGING_PATIENCE)) {
                    return self.stored_statistics(filter);
                }
            }
            _ => self.judge_in_background(),
        }
        Ok(all)
    }

    pub(crate) fn stored_statistics(&self, filter: &Filter) -> Result<Vec<Statistics>, StoreError> {
        let today = self.now().date();
        let mut histories = self.reader().read_histories(filter)?;
        histories.sort_by(|a, b| a.player.key().cmp(b.player.key()));
        Ok(histories
            .iter()
            .map(|history| Statistics::of(history, today))
            .collect())
    }

    /// The boards that `filter` matches. A player that it names keeps their rank among all.
    ///
    /// # Errors
    /// The store cannot be read.
    pub fn leaderboards(&self, filter: &Filter) -> Result<Vec<Leaderboard>, StoreError> {
        let boards = Leaderboard::all(&self.reader().read_histories(&filter.clone().player(None))?);
        Ok(match &filter.player {
            Some(player) => boards
                .into_iter()
                .filter_map(|board| board.only(player))
                .collect(),
            None => boards,
        })
    }
}
