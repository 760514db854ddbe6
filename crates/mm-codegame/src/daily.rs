//! The daily code. It depends only on the date and the set of legal codes, and must never change.

use jiff::civil::Date;
use mm_config::Variant;
use mm_core::{Code, Dice, Peg, Seed};
use mm_link::stable_hash;
use mm_records::{Contest, RecordId, Stored};
use mm_session::Context;
use mm_words::{Text, say};

pub(crate) fn daily_secret(variant: &Variant, date: Date) -> Code {
    let seed = Seed(stable_hash(&format!("{date} {}", variant.code_set())));
    let drawn = variant.rules().codes().draw(&mut Dice::seeded(seed));
    // The order of a palette makes no code legal or illegal, so it must not change the secret.
    let mut pegs: Vec<Peg> = variant.rules().palette().collect();
    pegs.sort_by_key(|&peg| variant.palette().colour(peg).symbol());
    Some(drawn.map(|_, peg| pegs[peg.index()]))
        .filter(|&code| variant.rules().check(code).is_ok())
        .unwrap_or(drawn)
}

/// Whether the player has no game with this secret but the one saved as `own`.
pub(crate) fn is_first_try(
    context: &Context,
    variant: &Variant,
    date: Date,
    own: Option<RecordId>,
) -> bool {
    let is_own = |stored: &Stored| Some(stored.receipt.id) == own;
    (context.archive().daily_tries(variant, date)).is_ok_and(|tries| tries.iter().all(is_own))
}

/// The days in a row, up to yesterday or today, on which the player has broken the daily code.
pub fn daily_streak(context: &Context, variant: &Variant) -> usize {
    let (archive, today) = (context.archive(), context.now().date());
    // The statistics read every game, which a menu should not wait for without cause.
    let has_tried = |date: Date| {
        archive
            .daily_tries(variant, date)
            .is_ok_and(|it| !it.is_empty())
    };
    let is_live = has_tried(today) || today.yesterday().is_ok_and(has_tried);
    let figures =
        is_live.then(|| archive.statistics_of(&Contest::Breaking(variant.clone()), variant));
    figures.flatten().map_or(0, |it| it.daily_streak.current)
}

/// `the next comes in 9 h 12 min`. A new day's code comes at the player's own midnight.
pub fn until_the_next_daily(context: &Context) -> Text {
    let seconds = context.next_midnight().map_or(0, |midnight| {
        midnight.as_second() - context.now().timestamp().as_second()
    });
    let minutes = seconds.unsigned_abs().div_ceil(60);
    say!("next-daily", hours = minutes / 60, minutes = minutes % 60)
}
