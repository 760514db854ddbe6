//! What a lobby finds in the records.

use std::time::Duration;

use mm_config::PlayerName;
use mm_records::{Bout, Filter, Leaderboard, Moves, Page, Stage, Statistics, StoreError, Stored};
use mm_words::{Text, say};
use web_time::Instant;

use crate::code::{MatchGame, describe_bout, open_match};
use crate::friends::Meeting;
use crate::link::Kind;
use crate::saving::{Saved, Slot};
use crate::{CodeBoard, CodeGame, Linked, Lobby, TicTacToe};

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
    Grid(Box<TicTacToe>),
    /// A duel, or a friend's challenge.
    Board(CodeBoard),
}

impl From<AnyGame> for Linked {
    fn from(game: AnyGame) -> Self {
        match game {
            AnyGame::Code(game) => Self::Board((*game).into()),
            AnyGame::Grid(game) => Self::Grid(game),
            AnyGame::Board(board) => Self::Board(board),
        }
    }
}

/// The game that [`Lobby::resume`] would give.
pub(super) struct Unfinished {
    /// Someone who plays in it, and so can resume it.
    pub(super) player: PlayerName,
    pub(super) about: Text,
}

impl Unfinished {
    pub(super) fn of(lobby: &Lobby) -> Option<Self> {
        let saved = resumable(lobby).ok()??;
        let bout = bout_of(lobby, &saved);
        let about = match (&bout, &saved) {
            (Some(bout), _) => describe_bout(bout),
            (None, Saved::Bookmark(_)) => {
                Meeting::title_of(lobby, &saved.state()).unwrap_or(say!("game-with-hidden-secret"))
            }
            (None, Saved::Record(stored)) => {
                let (id, moves) = (stored.receipt.id, &stored.record.moves);
                say!(
                    "unfinished-game",
                    id,
                    title = moves.title_text(),
                    moves = moves.count()
                )
            }
        };
        let player = match bout {
            Some(bout) if !bout.sides.contains(lobby.player()) => saved.player(),
            _ => lobby.player(),
        };
        let player = player.clone();
        Some(Self { player, about })
    }
}

fn bout_of(lobby: &Lobby, saved: &Saved) -> Option<Bout> {
    match saved {
        Saved::Record(stored) => stored.record.bout.clone(),
        Saved::Bookmark(_) => Some(MatchGame::read(lobby, &saved.state()).ok()?.bout),
    }
}

/// The newest of the player's unfinished games, open matches and hidden secrets.
fn resumable(lobby: &Lobby) -> Result<Option<Saved>, StoreError> {
    let game = lobby.last_played(&lobby.own().stage(Stage::Unfinished))?;
    let games = game.into_iter().chain(open_match(lobby)?);
    let bookmarks = lobby.store().bookmarks().map(|store| store.resumable());
    let is_own = |saved: &Saved| match bout_of(lobby, saved) {
        Some(bout) => MatchGame::involves(&bout, lobby.player()),
        None => {
            saved.player() == lobby.player() || Meeting::involves(&saved.state(), lobby.player())
        }
    };
    let hidden = (bookmarks.transpose()?.into_iter().flatten())
        .map(|(revision, bookmark)| (revision, Saved::Bookmark(bookmark)))
        .find(|(_, saved)| is_own(saved));
    // A bookmark shares its revision with the game saved before it, so it comes last, to win a tie.
    let all = (games.map(|stored| (stored.receipt.revision, stored.into()))).chain(hidden);
    Ok(all
        .max_by_key(|(revision, _)| *revision)
        .map(|(_, saved)| saved))
}

impl Lobby {
    /// The record that `filter` matches and that was played last.
    ///
    /// # Errors
    /// The store cannot be read.
    pub fn last_played(&self, filter: &Filter) -> Result<Option<Stored>, StoreError> {
        Ok(self.store().select(filter, Page::LastPlayed)?.pop())
    }

    /// The unfinished game or match that the player played last.
    ///
    /// # Errors
    /// The store cannot be read, or holds a game that this version cannot play.
    pub fn resume(&self) -> Result<Option<AnyGame>, StoreError> {
        Ok(match resumable(self)? {
            None => None,
            Some(Saved::Record(stored)) => Some(match self.reopen(&stored)? {
                AnyGame::Code(game) => AnyGame::Code(game.next_of_match().map_or(game, Box::new)),
                game => game,
            }),
            Some(saved) => {
                let owner = self.clone().with_player(saved.player().clone());
                match (saved.state().is_of(Kind::Friend), Slot::of(saved)) {
                    (true, slot) => Meeting::restore(&owner, slot)
                        .ok()
                        .map(|it| AnyGame::Board(CodeBoard::new(it))),
                    (false, slot) => CodeGame::restore(&owner, slot)
                        .ok()
                        .map(|it| AnyGame::Code(Box::new(it))),
                }
            }
        })
    }

    /// The game of `stored` as it stands, for its own player.
    pub(crate) fn reopen(&self, stored: &Stored) -> Result<AnyGame, StoreError> {
        let owner = self.clone().with_player(stored.record.player.clone());
        let game = match stored.record.moves {
            Moves::Code { .. } => {
                CodeGame::resume(owner, stored).map(|game| AnyGame::Code(game.into()))
            }
            _ => TicTacToe::resume(owner, stored).map(|game| AnyGame::Grid(game.into())),
        };
        game.ok_or_else(|| {
            StoreError::Unavailable(
                say!(self.language() => "unknown-opponent", id = stored.receipt.id),
            )
        })
    }

    /// A few words on the game that [`Lobby::resume`] would give, if the store shows one.
    pub(crate) fn unfinished_text(&self) -> Option<Text> {
        Unfinished::of(self).map(|game| game.about)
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
            // Judging writes, and merely looking must not shut an older version out.
            _ if self.store().is_of_an_older_format() => {}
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
        let mut histories = self.store().histories(filter)?;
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
        let boards = Leaderboard::all(&self.store().histories(&filter.clone().player(None))?);
        Ok(match &filter.player {
            Some(player) => boards
                .into_iter()
                .filter_map(|board| board.only(player))
                .collect(),
            None => boards,
        })
    }
}
