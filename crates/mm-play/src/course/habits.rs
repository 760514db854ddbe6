//! What a player's latest honest games lost, habit by habit.

use std::collections::BTreeMap;
use std::time::Duration;

use mm_coach::{Habit, OutOfTime};
use mm_config::PlayerName;
use mm_records::{Evidence, Filter, GameKind, Moves, Page, Record, Stage, StoreError};
use web_time::Instant;

use crate::{GameReview, Lobby};

/// The records that are fetched at a time.
const BATCH: u32 = 100;
/// A habit that costs less than this a game is not worth a player's attention.
const SLIGHT: f64 = 0.02;

type Losses = BTreeMap<Habit, f64>;

/// The guesses that one player has lost to each habit.
#[derive(Clone, Debug, PartialEq)]
pub struct Habits {
    player: PlayerName,
    /// The newest first.
    games: Vec<Losses>,
}

fn per_game(games: &[Losses], habit: Habit) -> f64 {
    let lost = games
        .iter()
        .filter_map(|game| game.get(&habit))
        .fold(0.0, |sum, lost| sum + lost);
    lost / games.len().max(1) as f64
}

impl Habits {
    /// They are of at most so many games.
    pub const GAMES: usize = 20;

    /// Whose they are.
    pub fn player(&self) -> &PlayerName {
        &self.player
    }

    /// How many games they are of.
    pub fn games(&self) -> usize {
        self.games.len()
    }

    /// The guesses that `habit` has lost per game.
    pub fn lost(&self, habit: Habit) -> f64 {
        per_game(&self.games, habit)
    }

    /// The habit that has lost most, unless none has lost anything to speak of.
    pub(crate) fn costliest(&self) -> Option<Habit> {
        let all = Habit::ALL
            .iter()
            .copied()
            .filter(|&habit| self.lost(habit) >= SLIGHT);
        all.max_by(|&one, &other| self.lost(one).total_cmp(&self.lost(other)))
    }

    /// What `habit` lost per game in the older half of the games and in the newer, given six games.
    pub(crate) fn then_and_now(&self, habit: Habit) -> Option<(f64, f64)> {
        let (newer, older) = self.games.split_at(self.games.len() / 2);
        (newer.len() >= 3).then(|| (per_game(older, habit), per_game(newer, habit)))
    }
}

impl Lobby {
    /// The habit of each guess of `game`, or `None` for one that lost nothing.
    ///
    /// # Errors
    /// On a large board, time ran out.
    pub fn habits_in(&self, game: &GameReview) -> Result<Vec<Option<Habit>>, OutOfTime> {
        self.reviewer().habits(game.variant.rules(), &game.rows())
    }

    fn losses(&self, record: &Record) -> Option<Losses> {
        let Moves::Code { variant, rows, .. } = &record.moves else {
            return None;
        };
        let review = self.reviewer().review(variant.rules(), rows).ok()?;
        let mut losses = Losses::new();
        for (habit, played) in self
            .reviewer()
            .habits(variant.rules(), rows)
            .ok()?
            .into_iter()
            .zip(&review.moves)
        {
            habit.inspect(|&habit| *losses.entry(habit).or_default() += played.lost.guesses);
        }
        Some(losses)
    }

    /// The habits of `player` in the games of `filter`. With a `patience`, older games are left out
    /// once that has passed.
    pub(crate) fn habits_of(
        &self,
        player: &PlayerName,
        filter: &Filter,
        patience: Option<Duration>,
    ) -> Result<Habits, StoreError> {
        let (filter, began) = (
            filter.clone().player(player.clone()).stage(Stage::Over),
            Instant::now(),
        );
        let (mut habits, mut past) = (
            Habits {
                player: player.clone(),
                games: Vec::new(),
            },
            None,
        );
        loop {
            let batch = self
                .store()
                .select(&filter, Page::Newest { past, size: BATCH })?;
            for stored in batch
                .iter()
                .filter(|stored| stored.record.evidence() == Evidence::Honest)
            {
                habits.games.extend(self.losses(&stored.record));
                if habits.games() == Habits::GAMES
                    || patience.is_some_and(|patience| began.elapsed() > patience)
                {
                    return Ok(habits);
                }
            }
            match batch.last() {
                Some(last) => past = Some(last.receipt.id),
                None => return Ok(habits),
            }
        }
    }

    /// The player's own habits, as far as they can be worked out while a person waits.
    pub(crate) fn own_habits(&self) -> Result<Habits, StoreError> {
        let filter = Filter::all().games(GameKind::CODE_BREAKING);
        self.habits_of(self.player(), &filter, Some(Duration::from_millis(1500)))
    }

    /// The habits of each player who has an honest game among those that `filter` matches.
    ///
    /// # Errors
    /// The records cannot be read.
    pub fn habits(&self, filter: &Filter) -> Result<Vec<Habits>, StoreError> {
        let players = self.archive().players(filter)?;
        let mut all = (players.iter())
            .map(|total| self.habits_of(&total.player, filter, None))
            .collect::<Result<Vec<_>, _>>()?;
        all.retain(|habits| habits.games() > 0);
        Ok(all)
    }
}
