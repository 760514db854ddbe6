//! Everything that is asked of the records, so that no front end has to query a store.

mod backlog;
mod game_list;
mod holdings;
mod past;

use std::path::Path;

use mm_coach::OutOfTime;
use mm_config::PlayerName;
use mm_config::text::for_a_shell;
use mm_records::{
    Durability, Filter, Format, GameKind, Imported, Mastery, Moves, Order, Outcome, PlayerTotal,
    RecordId, Stage, StoreError, Stored, export,
};
use mm_words::{Text, ToText, say};

pub(crate) use self::backlog::Backlog;
pub use self::game_list::GameList;
pub use self::holdings::Holdings;
pub use self::past::AnyGame;
use self::past::Unfinished;
use crate::code::would_spoil;
use crate::tictactoe::review_blocks;
use crate::{Block, Emphasis, GameReview, Link, Lobby, Maker, Report, Surface};

/// The records of a lobby's store.
#[derive(Clone, Copy)]
pub struct Archive<'a>(&'a Lobby);

/// Why a past game cannot be shown.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[error("{}", self.to_text())]
pub enum ArchiveError {
    /// The records cannot be read.
    #[error(transparent)]
    Store(#[from] StoreError),
    /// No game has this number.
    NoSuchGame(RecordId),
    /// No game that a filter matches has this number.
    NoSuchMatch(RecordId),
    /// This player has no game to review.
    NothingToReview(PlayerName),
    /// This game can still be resumed.
    Unfinished(RecordId),
    /// This game has no guesses to review.
    NotCodeBreaking(RecordId),
    /// This game is of a daily code that this player has yet to play.
    Spoiler(RecordId, PlayerName),
    /// The coach could not finish the review.
    #[error(transparent)]
    OutOfTime(#[from] OutOfTime),
}

impl ToText for ArchiveError {
    fn to_text(&self) -> Text {
        match self {
            Self::Store(error) => error.to_text(),
            Self::NoSuchGame(id) => say!("no-such-game", id),
            Self::NoSuchMatch(id) => say!("no-such-matching-game", id),
            Self::NothingToReview(player) => say!("nothing-to-review", player),
            Self::Unfinished(id) => say!("review-of-unfinished", id),
            Self::NotCodeBreaking(id) => say!("review-of-tictactoe", id),
            Self::Spoiler(id, player) => say!("spoiler", id, player),
            Self::OutOfTime(error) => error.to_text(),
        }
    }
}

impl Lobby {
    /// Its records.
    pub fn archive(&self) -> Archive<'_> {
        Archive(self)
    }
}

#[expect(
    clippy::missing_errors_doc,
    reason = "each fails as its type of error says"
)]
impl<'a> Archive<'a> {
    /// The newest `size` of the games that `filter` matches.
    pub fn games(self, filter: Filter, size: u32) -> Result<GameList, StoreError> {
        GameList::read(self.0, filter, size, None)
    }

    /// The record with `id`, if `filter` matches it.
    pub fn record(self, id: RecordId, filter: &Filter) -> Result<Stored, ArchiveError> {
        let missing = if *filter == Filter::all() {
            ArchiveError::NoSuchGame(id)
        } else {
            ArchiveError::NoSuchMatch(id)
        };
        self.0.last_played(&filter.clone().id(id))?.ok_or(missing)
    }

    /// The game of `stored`, move by move.
    pub fn replay(self, stored: &Stored) -> Result<Report, ArchiveError> {
        self.check_for_spoiler(stored)?;
        Ok(Report::replay(stored, self.0.now().time_zone()))
    }

    pub(crate) fn check_for_spoiler(self, stored: &Stored) -> Result<(), ArchiveError> {
        match would_spoil(self.0, &stored.record) {
            true => Err(ArchiveError::Spoiler(
                stored.receipt.id,
                self.0.player().clone(),
            )),
            false => Ok(()),
        }
    }

    /// The game with `id` move by move and, if it may have one, its review.
    pub fn open(self, id: RecordId) -> Result<Report, ArchiveError> {
        let stored = self.record(id, &Filter::all())?;
        let report = self.replay(&stored)?;
        let review = match self.review_of(&stored) {
            Ok(review) => review.report().content,
            Err(error @ ArchiveError::OutOfTime(_)) => vec![Block::text(Emphasis::Plain, error)],
            Err(ArchiveError::NotCodeBreaking(_))
                if let Moves::TicTacToe { start, squares, .. } = &stored.record.moves =>
            {
                let step = (self.0.surface() == Surface::Pages)
                    .then(|| Block::Step(say!("step-through-game"), Link::to_game(id)));
                review_blocks(*start, squares)
                    .into_iter()
                    .chain(step)
                    .collect()
            }
            Err(_) => return Ok(report),
        };
        Ok(report.followed_by(review))
    }

    /// The review of the game with `id`, which must match `among`; or else of the player's last finished one.
    pub fn review(self, id: Option<RecordId>, among: &Filter) -> Result<GameReview, ArchiveError> {
        let finished = (self.0.own().stage(Stage::Over)).games(GameKind::CODE_BREAKING);
        let nothing = || ArchiveError::NothingToReview(self.0.player().clone());
        self.review_of(&match id {
            Some(id) => self.record(id, among)?,
            None => self.0.last_played(&finished)?.ok_or_else(nothing)?,
        })
    }

    fn review_of(self, stored: &Stored) -> Result<GameReview, ArchiveError> {
        self.check_for_spoiler(stored)?;
        let (id, record) = (stored.receipt.id, &stored.record);
        if record.outcome == Outcome::Unfinished {
            return Err(ArchiveError::Unfinished(id));
        }
        let Moves::Code {
            variant,
            rows,
            secret,
            ..
        } = &record.moves
        else {
            return Err(ArchiveError::NotCodeBreaking(id));
        };
        let maker = Maker::named(record.opponent.name()).unwrap_or_default();
        let reviewed = self.0.review(variant, *secret, rows)?;
        Ok(GameReview {
            seat: Some(record.seat),
            review: reviewed.review.with_answers(maker.answers()),
            ..reviewed
        })
    }

    /// Who has records among those that `filter` matches.
    pub fn players(self, filter: &Filter) -> Result<Vec<PlayerTotal>, StoreError> {
        Ok(PlayerTotal::all(&self.0.store().histories(filter)?))
    }

    /// The standing with the tutor of each player with attempts that `filter` covers.
    pub fn mastery(self, filter: &Filter) -> Result<Vec<Mastery>, StoreError> {
        Ok(Mastery::all(&self.0.store().attempts(filter)?))
    }

    /// The matching records, in pieces of text to be written one after another.
    pub fn export(
        self,
        filter: &'a Filter,
        format: Format,
        order: Order,
    ) -> impl Iterator<Item = Result<String, StoreError>> + 'a {
        export(self.0.store(), filter, format, order)
    }

    /// How many records `filter` matches, and how many attempts go with them.
    pub fn count(self, filter: &Filter) -> Result<Holdings, StoreError> {
        Ok(Holdings {
            records: self.0.store().count(filter)?,
            attempts: self.0.store().attempts(filter)?.len() as u64,
        })
    }

    /// Deletes all that [`Archive::count`] counts, and says how much that was.
    pub fn delete(self, filter: &Filter) -> Result<Holdings, StoreError> {
        let cleared = self.0.store().clear(filter)?;
        Ok(Holdings {
            records: cleared.games,
            attempts: cleared.attempts,
        })
    }

    /// Writes a sound copy of the records to a new file.
    pub fn back_up(self, path: &Path) -> Result<(), StoreError> {
        self.0.store().back_up(path)
    }

    /// Adds what another records file has, whole or not at all.
    pub fn import(self, path: &Path) -> Result<Imported, StoreError> {
        self.0.store().import(path)
    }

    /// The bytes of a sound copy of the records.
    pub fn snapshot(self) -> Result<Vec<u8>, StoreError> {
        self.0.store().snapshot()
    }

    /// As [`Archive::import`], from the bytes of a file.
    pub fn import_bytes(self, file: Vec<u8>) -> Result<Imported, StoreError> {
        self.0.store().import_bytes(file)
    }

    /// A warning of what has had to be left out, or of a wait. Each is handed out once.
    pub fn take_notice(self) -> Option<String> {
        self.0.store().take_notice()
    }

    /// Whether the records outlive the program.
    pub fn durability(self) -> Durability {
        self.0.store().durability()
    }

    /// What becomes of the records when the player leaves. It is empty if they cannot be read,
    /// which has been warned of if it mattered.
    pub fn farewell_text(self) -> Vec<Text> {
        let Ok(count) = self.0.store().count(&Filter::all()) else {
            return Vec::new();
        };
        if self.durability() == Durability::InMemory {
            let played = self.count(&Filter::all()).unwrap_or_default();
            let lost = match played.records {
                0 => say!("puzzles-and-practice"),
                _ => played.to_text(),
            };
            return Vec::from_iter(
                (played != Holdings::default()).then(|| say!("saving-is-off", lost)),
            );
        }
        let mut lines = Vec::new();
        if let Some(Unfinished { player, about }) = Unfinished::of(self.0) {
            let name = for_a_shell(player.as_str());
            lines.extend([
                say!("unfinished-is-saved", player, about),
                say!("how-to-resume", name),
            ]);
        }
        lines.push(say!("kept-in-all", records = count));
        lines
    }
}
