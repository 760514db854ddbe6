//! The questions about the records that front ends and several activities ask.

mod game_list;

pub use self::game_list::GameList;

/// How many of the player's latest games are searched for the way in which a game was last played.
const GAMES_SEARCHED: u32 = 30;

/// The records, as the context's player may see them.
#[derive(Clone, Copy)]
pub struct Archive<'a>(&'a Context);

impl Context {
    /// Its records.
    pub fn archive(&self) -> Archive<'_> {
        Archive(self)
    }
}

impl Archive<'_> {
    /// The newest `size` of the games that `filter` matches.
    pub fn games(self, filter: Filter, size: u32) -> Result<GameList, StoreError> {
        GameList::read(self.0, filter, size, None)
    }

    /// The records of the newest `size` of the games that `filter` matches.
    pub fn newest(self, filter: &Filter, size: u32) -> Result<Vec<Stored>, StoreError> {
        (self.0.store()).select(filter, Page::Newest { past: None, size })
    }

    /// The record that `filter` matches and that was played last.
    pub fn last_played(self, filter: &Filter) -> Result<Option<Stored>, StoreError> {
        Ok(self.0.store().select(filter, Page::LastPlayed)?.pop())
    }

    /// The record with `id`, which `filter` must match.
    pub fn record(self, id: RecordId, filter: &Filter) -> Result<Stored, OpenError> {
        let missing = match *filter == Filter::all() {
            true => say!("no-such-game", id),
            false => say!("no-such-matching-game", id),
        };
        (self.last_played(&filter.clone().id(id))?).ok_or(OpenError::Refused(missing))
    }

    /// On a screen, the player's latest game of this kind that they set up themselves.
    pub fn last_set_up(self, game: GameKind) -> Option<Stored> {
        let own = Some(self.0.own_filter().games([game])).filter(|_| self.0.is_on_a_screen())?;
        let mut latest = self.newest(&own, GAMES_SEARCHED).ok()?.into_iter();
        latest.find(|stored| stored.record.kind == PlayKind::Solo)
    }

    /// The player's games with the daily secret of `date`, under any rules that share it: any ranked one, and then the oldest first.
    pub fn daily_tries(self, variant: &Variant, date: Date) -> Result<Vec<Stored>, StoreError> {
        let (past, size) = (None, u32::MAX);
        let mut tries = (self.0.store()).select(
            &self.0.own_filter().daily(date),
            Page::Oldest { past, size },
        )?;
        let codes = Some(variant.code_set());
        tries.retain(|stored| stored.record.moves.variant().map(Variant::code_set) == codes);
        tries.sort_by_key(|stored| stored.record.ranking != Ranking::Ranked);
        Ok(tries)
    }

    /// Whether the player could still play the code of `date` for real.
    pub fn has_yet_to_play(self, variant: &Variant, date: Date) -> bool {
        let is_over = |stored: &Stored| stored.record.outcome != Outcome::Unfinished;
        date >= self.0.now().date()
            && !(self.daily_tries(variant, date)).is_ok_and(|tries| tries.iter().any(is_over))
    }

    /// Whether `record` is another's game of a daily code that the player has yet to play.
    fn would_spoil(self, record: &Record) -> bool {
        let daily = record.daily.zip(record.moves.variant());
        record.player != *self.0.player()
            && daily.is_some_and(|(date, variant)| self.has_yet_to_play(variant, date))
    }

    /// `stored` without its secret and its guesses, if they would give a daily code away.
    pub fn without_spoilers(self, mut stored: Stored) -> Stored {
        if self.would_spoil(&stored.record)
            && let Moves::Code { rows, secret, .. } = &mut stored.record.moves
        {
            (*rows, *secret) = (Vec::new(), None);
        }
        stored
    }

    /// Refuses a game that would give away a daily code which the player has yet to play.
    pub fn check_for_spoiler(self, stored: &Stored) -> Result<(), OpenError> {
        let (id, player) = (stored.receipt.id, self.0.player());
        match self.would_spoil(&stored.record) {
            true => Err(OpenError::Refused(say!("spoiler", id, player))),
            false => Ok(()),
        }
    }

    /// Who has records among those that `filter` matches.
    pub fn players(self, filter: &Filter) -> Result<Vec<PlayerTotal>, StoreError> {
        Ok(PlayerTotal::all(&self.0.store().histories(filter)?))
    }

    /// The figures of each player and contest that `filter` matches, as far as they have been judged.
    pub fn statistics(self, filter: &Filter) -> Result<Vec<Statistics>, StoreError> {
        let (mut histories, today) = (self.0.store().histories(filter)?, self.0.now().date());
        histories.sort_by(|a, b| a.player.cmp(&b.player));
        let figures = histories.iter().map(|it| Statistics::of(it, today));
        Ok(figures.collect())
    }

    /// The player's own figures in `contest`, which is played under `variant`.
    pub fn statistics_of(self, contest: &Contest, variant: &Variant) -> Option<Statistics> {
        let all = self
            .statistics(&self.0.own_filter().games([GameKind::of(variant)]))
            .ok()?;
        all.into_iter().find(|figures| figures.contest == *contest)
    }

    /// Judges the honest games of `filter` that have no figures yet, newest first, until `watcher`
    /// says to stop. It gives the number that it has judged.
    pub fn judge(self, filter: &Filter, watcher: &dyn Watcher) -> Result<u64, StoreError> {
        judge(self.0.store(), self.0.reviewer(), filter, watcher)
    }

    /// The bytes of a sound copy of the records.
    pub fn snapshot(self) -> Result<Vec<u8>, StoreError> {
        self.0.store().snapshot()
    }

    /// Adds what the bytes of another records file have, whole or not at all.
    pub fn import(self, file: Vec<u8>) -> Result<Imported, StoreError> {
        self.0.store().import_bytes(file)
    }

    /// A warning of what has had to be left out, or of a wait. Each is handed out once.
    pub fn take_notice(self) -> Option<Text> {
        self.0.store().take_notice()
    }

    /// Whether the records outlive the program.
    pub fn durability(self) -> Durability {
        self.0.store().durability()
    }
}

use jiff::civil::Date;
use mm_config::Variant;
use mm_records::{
    Contest, Durability, Filter, GameKind, Imported, Moves, Outcome, Page, PlayKind, PlayerTotal,
    Ranking, Record, RecordId, Statistics, StoreError, Stored,
};
use mm_solver::Watcher;
use mm_words::{Text, say};

use crate::backlog::judge;
use crate::context::Context;
use crate::error::OpenError;
