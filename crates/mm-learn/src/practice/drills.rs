//! Which of a player's mistakes are due for practice.

use std::collections::{BTreeSet, HashSet};
use std::time::Duration;

use jiff::Timestamp;
use jiff::civil::Date;
use mm_coach::{Habit, Review, ReviewedMove};
use mm_config::Variant;
use mm_core::{Row, RowNumber};
use mm_link::Link;
use mm_records::{
    Attempt, Exercise, GameKind, Grade, Moves, Page, Record, Seat, Stage, StoreError,
};
use mm_screen::GameReview;
use mm_session::Context;
use web_time::Instant;

use crate::habits::Habits;
use crate::mastery::own_attempts;

/// The games that are searched for mistakes.
const RECENT_GAMES: u32 = 20;
/// Once a mistake has been found, the search for more ends after this long.
const PATIENCE: Duration = Duration::from_secs(2);
/// A mistake counts twice if its habit still costs a quarter of a guess a game.
const HABIT_WEIGHT: f64 = 4.0;
/// A position is done with once it has been played well on so many days.
const GOOD_DAYS: usize = 2;

/// A position in which the player went wrong.
#[derive(Clone, Debug)]
pub(crate) struct Drill {
    pub(super) variant: Variant,
    pub(super) position: Vec<Row>,
    pub(super) mistake: Row,
    /// Tries from before the mistake was made do not count.
    pub(super) since: Timestamp,
    /// Whether the mistake was the player's own.
    pub(super) is_own: bool,
}

impl Drill {
    fn new(variant: &Variant, rows: &[Row], since: Timestamp) -> Option<Self> {
        let (&mistake, position) = rows.split_last()?;
        Some(Self {
            variant: variant.clone(),
            position: position.to_vec(),
            mistake,
            since,
            is_own: true,
        })
    }

    /// The mistakes of a game that began at `started`, each with what it wasted. The one that the
    /// review blames comes first, and ranks with the worst. Of those that were made with the same
    /// codes left, only one is kept.
    fn mistakes(variant: &Variant, review: &Review, started: Timestamp) -> Vec<(f64, Self)> {
        let rows: Vec<Row> = review.moves.iter().map(|played| played.row).collect();
        let blamed = review.costliest().map(RowNumber::index);
        let worst = review
            .moves
            .iter()
            .map(ReviewedMove::waste)
            .fold(0.0, f64::max);
        let waste = |index: usize| match Some(index) == blamed {
            true => worst,
            false => review.moves[index].waste(),
        };
        let mut codes_left = HashSet::new();
        (blamed.into_iter().chain(0..rows.len()))
            .filter(|&index| review.moves[index].is_mistake())
            .filter(|&index| codes_left.insert(review.moves[index].before))
            .filter_map(|index| Some((waste(index), Self::new(variant, &rows[..=index], started)?)))
            .collect()
    }

    /// The mistakes of `game`, the costliest first. They are the player's own if their records have it.
    pub(crate) fn all_of(context: &Context, game: &GameReview) -> Result<Vec<Self>, StoreError> {
        let filter = context.own_filter().games([GameKind::of(&game.variant)]);
        let (games, played) = (context.store().select(&filter, Page::Every)?, game.rows());
        let is_it = |record: &Record| {
            record.seat == Seat::Breaker
                && matches!(&record.moves, Moves::Code { rows, .. } if *rows == played)
        };
        let started = games
            .iter()
            .rfind(|it| is_it(&it.record))
            .map(|it| it.record.started);
        let drills = costliest_first(Self::mistakes(
            &game.variant,
            &game.review,
            started.unwrap_or_default(),
        ));
        Ok(drills
            .into_iter()
            .map(|drill| Self {
                is_own: started.is_some(),
                ..drill
            })
            .collect())
    }

    pub(super) fn link(&self) -> Link {
        (Link::default().with_position(&self.variant, &self.rows()))
            .with("since", self.since.as_second())
            .with_unless("own", self.is_own, true)
    }

    pub(super) fn read(link: &Link) -> Option<Self> {
        let (variant, since) = (link.variant().ok()?, link.needed("since").ok()?);
        let rows = link.rows(&variant).ok()?;
        let drill = Self::new(&variant, &rows, Timestamp::from_second(since).ok()?)?;
        Some(Self {
            is_own: link.get("own").is_none(),
            ..drill
        })
    }

    /// Whether a try now would say anything of the player.
    pub(super) fn counts(&self, context: &Context) -> bool {
        let at_any_time = Self {
            since: Timestamp::MIN,
            ..self.clone()
        };
        let (_, tried_today) = at_any_time.history(context, &own_attempts(context));
        self.is_own && !tried_today
    }

    pub(super) fn rows(&self) -> Vec<Row> {
        [&self.position[..], &[self.mistake]].concat()
    }

    fn is_tried_in(&self, attempt: &Attempt) -> bool {
        attempt.exercise == Exercise::Practice
            && attempt.ended.as_second() >= self.since.as_second()
            && attempt.variant == self.variant
            && attempt.rows.split_last().map(|rows| rows.1) == Some(&self.position[..])
    }

    /// The days on which it was played well, and whether it was tried today.
    fn history(&self, context: &Context, attempts: &[Attempt]) -> (BTreeSet<Date>, bool) {
        let now = context.now();
        let day = |attempt: &Attempt| context.local_time(attempt.ended).date();
        let mut tries = attempts.iter().filter(|attempt| self.is_tried_in(attempt));
        let good = tries
            .clone()
            .filter(|attempt| attempt.grade == Grade::Clean);
        (
            good.map(day).collect(),
            tries.any(|attempt| day(attempt) == now.date()),
        )
    }

    /// On how many more days it has to be played well.
    pub(super) fn days_to_go(&self, context: &Context, attempts: &[Attempt]) -> usize {
        GOOD_DAYS.saturating_sub(self.history(context, attempts).0.len())
    }

    fn is_due(&self, context: &Context, attempts: &[Attempt]) -> bool {
        let (good_days, tried_today) = self.history(context, attempts);
        good_days.len() < GOOD_DAYS && !tried_today
    }
}

fn costliest_first(mut mistakes: Vec<(f64, Drill)>) -> Vec<Drill> {
    mistakes.sort_by(|one, other| other.0.total_cmp(&one.0));
    mistakes.into_iter().map(|(_, drill)| drill).collect()
}

/// The mistakes of `record`, each with what it wasted times what its habit weighs.
fn mistakes_in(
    context: &Context,
    record: &Record,
    weight: impl Fn(Habit) -> f64,
) -> Vec<(f64, Drill)> {
    match &record.moves {
        Moves::Code { variant, rows, .. } if record.seat == Seat::Breaker => {
            let (Ok(review), Ok(habits)) = (
                context.reviewer().review(variant.rules(), rows),
                context.reviewer().habits(variant.rules(), rows),
            ) else {
                return Vec::new();
            };
            let weighed = |(waste, drill): (f64, Drill)| {
                let weight = weight(habits[drill.position.len()].unwrap_or(Habit::WeakSplit));
                (weight > 0.0).then_some((waste * weight, drill))
            };
            Drill::mistakes(variant, &review, record.started)
                .into_iter()
                .filter_map(weighed)
                .collect()
        }
        _ => Vec::new(),
    }
}

/// Those that come back from earlier days, and then the costliest of the player's recent games, where
/// a habit that they still have counts for more. With `only`, just the recent ones of that habit.
pub(super) fn due_drills(context: &Context, only: Option<Habit>) -> Result<Vec<Drill>, StoreError> {
    let attempts = context.store().attempts(&context.own_filter())?;
    let finished = (context.own_filter().stage(Stage::Over)).games(GameKind::CODE_BREAKING);

    let habits = Habits::own(context)?;
    let weight = |habit: Habit| match only {
        Some(only) => f64::from(u8::from(only == habit)),
        None => {
            1.0 + HABIT_WEIGHT
                * habits
                    .then_and_now(habit)
                    .map_or(habits.lost(habit), |(_, now)| now)
        }
    };
    let (began, mut recent) = (Instant::now(), Vec::new());
    for stored in context.archive().newest(&finished, RECENT_GAMES)? {
        if !recent.is_empty() && began.elapsed() > PATIENCE {
            break;
        }
        let mistakes = mistakes_in(context, &stored.record, weight).into_iter();
        recent.extend(mistakes.filter(|(_, drill)| drill.is_due(context, &attempts)));
    }
    let returning = (attempts.iter())
        .filter(|attempt| attempt.exercise == Exercise::Practice && only.is_none())
        .filter_map(|attempt| Drill::new(&attempt.variant, &attempt.rows, Timestamp::MIN))
        .filter(|drill| drill.is_due(context, &attempts));
    let mut seen = HashSet::new();
    Ok((returning.chain(costliest_first(recent)))
        .filter(|drill| seen.insert((drill.variant.rules(), drill.position.clone())))
        .collect())
}
