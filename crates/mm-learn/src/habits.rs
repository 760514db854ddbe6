//! What a player's latest unhelped guesses lost, habit by habit.

use std::collections::BTreeMap;
use std::time::Duration;

use mm_coach::Habit;
use mm_config::PlayerName;
use mm_core::RowNumber;
use mm_link::Link;
use mm_records::{Filter, GameKind, Moves, Page, Record, Stage, StoreError};
use mm_rows::HelpedTurns;
use mm_session::{Context, Reviewer};
use web_time::Instant;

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
    /// The most games that are counted.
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

/// What the guesses of `record` that had no help lost; `None` if it has no such guess, or had
/// help in turns that are not known.
fn losses(reviewer: &Reviewer, record: &Record) -> Option<Losses> {
    let Moves::Code { variant, rows, .. } = &record.moves else {
        return None;
    };
    let helped = HelpedTurns::of(&Link::from(record.state.as_str()));
    let own = Vec::from_iter((0..rows.len()).filter(|&it| !helped.has(RowNumber::from_index(it))));
    if own.is_empty() || (record.hints > 0 && helped.is_empty()) {
        return None;
    }
    let review = reviewer.review(variant.rules(), rows).ok()?;
    let (habits, mut losses) = (reviewer.habits(variant.rules(), rows).ok()?, Losses::new());
    for index in own {
        if let (Some(&Some(habit)), Some(played)) = (habits.get(index), review.moves.get(index)) {
            *losses.entry(habit).or_default() += played.lost.guesses;
        }
    }
    Some(losses)
}

impl Habits {
    /// The habits of `player` in the games of `filter`. Older games are left out after any `deadline`.
    fn of(
        context: &Context,
        player: PlayerName,
        filter: &Filter,
        deadline: Option<Instant>,
    ) -> Result<Self, StoreError> {
        let filter = filter.clone().player(player.clone()).stage(Stage::Over);
        let (games, mut past) = (Vec::new(), None);
        let mut habits = Self { player, games };
        loop {
            let batch = (context.store()).select(&filter, Page::Newest { past, size: BATCH })?;
            let records = batch.iter().map(|stored| &stored.record);
            for record in records.filter(|it| it.is_a_fair_try()) {
                habits.games.extend(losses(context.reviewer(), record));
                if habits.games() == Self::GAMES || deadline.is_some_and(|it| Instant::now() > it) {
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
    pub(crate) fn own(context: &Context) -> Result<Self, StoreError> {
        let filter = Filter::all().games(GameKind::CODE_BREAKING);
        let deadline = Instant::now() + Duration::from_millis(1500);
        Self::of(context, context.player().clone(), &filter, Some(deadline))
    }

    /// The habits of each player who has a game that counts among those that `filter` matches.
    pub fn all(context: &Context, filter: &Filter) -> Result<Vec<Self>, StoreError> {
        let players = context.archive().players(filter)?.into_iter();
        let all = players.map(|total| Self::of(context, total.player, filter, None));
        let mut all = all.collect::<Result<Vec<_>, _>>()?;
        all.retain(|habits| habits.games() > 0);
        Ok(all)
    }
}
