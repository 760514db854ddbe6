//! The daily code. It depends only on the date and the set of legal codes, and must never change.

use jiff::civil::Date;
use mm_config::Variant;
use mm_core::{Code, Dice, Peg, Seed};
use mm_records::{
    Contest, GameKind, Outcome, Page, Record, RecordId, Statistics, StoreError, Stored,
};
use mm_words::{Text, say};

use crate::saving::{Saved, Slot, key_of, stable_hash};
use crate::{Breaker, CodeGame, DayResult, Lobby, Maker, Setup, Turn};

/// The pegs in order of their symbols, since the order of a palette makes no code legal or illegal.
fn sorted(variant: &Variant) -> Vec<Peg> {
    let mut pegs: Vec<Peg> = variant.rules().palette().collect();
    pegs.sort_by_key(|&peg| variant.palette().colour(peg).symbol());
    pegs
}

pub(super) fn secret(variant: &Variant, date: Date) -> Code {
    let seed = stable_hash(&format!("{date} {}", variant.code_set()));
    let (drawn, pegs) = (
        variant.rules().codes().draw(&mut Dice::seeded(Seed(seed))),
        sorted(variant),
    );
    Some(drawn.map(|_, peg| pegs[peg.index()]))
        .filter(|&code| variant.rules().check(code).is_ok())
        .unwrap_or(drawn)
}

/// The player's games with this secret, under any rules that share it.
fn tries(lobby: &Lobby, variant: &Variant, date: Date) -> Result<Vec<Stored>, StoreError> {
    let mut tries = lobby.store().select(
        &lobby.own().daily(date),
        Page::Oldest {
            past: None,
            size: u32::MAX,
        },
    )?;
    tries.retain(|stored| {
        stored.record.moves.variant().map(Variant::code_set) == Some(variant.code_set())
    });
    Ok(tries)
}

/// Whether the player has no game with this secret but the one saved as `own`.
pub(super) fn is_first_try(
    lobby: &Lobby,
    variant: &Variant,
    date: Date,
    own: Option<RecordId>,
) -> bool {
    let is_own = |stored: &Stored| Some(stored.receipt.id) == own;
    tries(lobby, variant, date).is_ok_and(|tries| tries.iter().all(is_own))
}

fn is_over(stored: &Stored) -> bool {
    stored.record.outcome != Outcome::Unfinished
}

/// The player's unfinished try at the code of `date`, or else their next. That keeps any hints
/// that were taken before its first guess.
pub(super) fn start(lobby: &Lobby, setup: Setup, date: Date) -> CodeGame {
    let tries = tries(lobby, &setup.variant, date).unwrap_or_default();
    let unfinished = tries.iter().find(|stored| !is_over(stored));
    if let Some(game) = unfinished.and_then(|stored| CodeGame::resume(lobby.clone(), stored)) {
        return game;
    }
    let (codes, player) = (setup.variant.code_set(), lobby.player().key());
    let key = key_of(&format!("daily {date} {codes}\n{player}\n{}", tries.len()));
    let slot = match (setup.breaker, Saved::find(lobby, key)) {
        (Breaker::Human, None) => Slot::new(key),
        (Breaker::Human, Some(saved @ Saved::Bookmark(_))) => Slot::of(saved),
        _ => Slot::drawn(),
    };
    let state = slot.state();
    CodeGame::in_slot(lobby, setup, slot).with_saved_turn(&state)
}

/// The player's first try at the code of `date`, if that try is over.
pub(crate) fn result(lobby: &Lobby, variant: &Variant, date: Date) -> Option<CodeGame> {
    let tries = tries(lobby, variant, date).ok()?;
    CodeGame::resume(lobby.clone(), tries.first().filter(|first| is_over(first))?)
}

/// The player's unfinished try at the code of `date`.
pub(crate) fn in_play(lobby: &Lobby, variant: &Variant, date: Date) -> Option<Stored> {
    tries(lobby, variant, date)
        .ok()?
        .into_iter()
        .next()
        .filter(|first| !is_over(first))
}

/// How the player's first try at the code of `date` stands.
pub(crate) fn first_result(lobby: &Lobby, variant: &Variant, date: Date) -> DayResult {
    let first = tries(lobby, variant, date)
        .unwrap_or_default()
        .into_iter()
        .next();
    match first.map(|stored| (stored.record.outcome, stored.record.moves.count())) {
        None => DayResult::Unplayed,
        Some((Outcome::Unfinished, _)) => DayResult::Begun,
        Some((Outcome::Won, guesses)) => DayResult::Won(guesses),
        Some(_) => DayResult::Lost,
    }
}

/// `the next comes in 9 h 12 min`. A new day's code comes at the player's own midnight.
pub(crate) fn until_the_next(lobby: &Lobby) -> Text {
    let now = lobby.now();
    let minutes = 24 * 60 - (now.hour() as u32 * 60 + now.minute() as u32);
    say!("next-daily", hours = minutes / 60, minutes = minutes % 60)
}

/// Whether `record` is another's game of a daily code that the player could still play for real.
pub(crate) fn would_spoil(lobby: &Lobby, record: &Record) -> bool {
    let (Some(date), Some(variant)) = (record.daily, record.moves.variant()) else {
        return false;
    };
    record.player != *lobby.player()
        && date >= lobby.now().date()
        && !tries(lobby, variant, date).is_ok_and(|tries| tries.iter().any(is_over))
}

impl CodeGame {
    /// For a daily code that is over: `Par is 4.34. Your daily streak is 3 days. The next comes in 2 h.`
    /// It has the coach work par out, so it is for after the result has been shown.
    pub(super) fn daily_standing(&self) -> Option<Text> {
        self.daily()
            .filter(|_| matches!(self.turn(), Turn::Over(_)))?;
        let (lobby, next) = (self.lobby(), until_the_next(self.lobby()).into_sentence());
        // A screen draws the figures.
        if lobby.is_on_a_screen() {
            return Some(next);
        }
        let par = lobby
            .coach()
            .review(self.round.rules(), &[])
            .ok()
            .map(|review| say!("par-is", par = review.par.to_string()));
        let streak = self.statistics().map(|figures| {
            let (days, longest) = (figures.daily_streak.current, figures.daily_streak.longest);
            say!(
                "your-daily-streak",
                days,
                is_longest = longest <= days,
                longest
            )
        });
        Some(Text::join([par, streak, Some(next)], " "))
    }

    /// The player's figures in the games that are like this one, if they guess in it.
    pub(super) fn statistics(&self) -> Option<Statistics> {
        let contest = match (self.setup.breaker, self.setup.maker) {
            (Breaker::Human, Maker::Human) => Contest::BetweenPeople(self.variant().clone()),
            (Breaker::Human, _) => Contest::Breaking(self.variant().clone()),
            _ => return None,
        };
        let own = self.lobby().own().games([GameKind::of(self.variant())]);
        self.lobby()
            .stored_statistics(&own)
            .ok()?
            .into_iter()
            .find(|figures| figures.contest == contest)
    }

    /// `today's is done: won in 4 guesses`, for a menu.
    pub(crate) fn result(&self) -> Text {
        say!(
            "daily-done",
            outcome = Text::key(self.outcome().name()),
            guesses = self.round.rows().len()
        )
    }
}
