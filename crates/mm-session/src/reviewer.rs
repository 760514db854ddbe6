use std::collections::VecDeque;
use std::sync::Arc;

use mm_coach::{Answers, Coaching, Habit, OutOfTime, Review, Survey};
use mm_config::Variant;
use mm_core::{Code, Round, Row, RowNumber, Rules, Status};
use mm_link::{BadLink, Link};
use mm_records::Seat;
use mm_screen::{GameReview, SiftedCodes, Sifting};
use mm_words::{Text, say};
use parking_lot::Mutex;

use crate::error::OpenError;

/// Enough for the games that habits and practice look back over.
const GAMES_CACHED: usize = 24;
/// The most codes of each kind that a sifting shows.
const CODES_SIFTED: usize = 60;

/// A coach, with a cache of its latest reviews. A game's ending, its figures in the records, the
/// page of its review and the player's habits all need the same review.
pub struct Reviewer {
    coach: Arc<dyn Coaching>,
    cache: Mutex<VecDeque<Cached>>,
}

struct Cached {
    rules: Rules,
    rows: Vec<Row>,
    review: Review,
    habits: Option<Vec<Option<Habit>>>,
}

impl Reviewer {
    pub(crate) fn new(coach: Arc<dyn Coaching>) -> Arc<Self> {
        let cache = Mutex::default();
        Arc::new(Self { coach, cache })
    }

    pub(crate) fn coach(&self) -> &dyn Coaching {
        &*self.coach
    }

    fn cached<T>(
        &self,
        rules: Rules,
        rows: &[Row],
        work: impl FnOnce(&mut Cached) -> T,
    ) -> Option<T> {
        let is_it = |it: &&mut Cached| it.rules == rules && it.rows == rows;
        self.cache.lock().iter_mut().find(is_it).map(work)
    }

    /// How well the guesses of `rows` were chosen.
    pub fn review(&self, rules: Rules, rows: &[Row]) -> Result<Review, OutOfTime> {
        if let Some(review) = self.cached(rules, rows, |it| it.review.clone()) {
            return Ok(review);
        }
        let review = self.coach.review(rules, rows)?;
        let mut cache = self.cache.lock();
        cache.push_front(Cached {
            rules,
            rows: rows.to_vec(),
            review: review.clone(),
            habits: None,
        });
        cache.truncate(GAMES_CACHED);
        Ok(review)
    }

    /// The habit of each of `rows`, or `None` for one that lost nothing.
    pub fn habits(&self, rules: Rules, rows: &[Row]) -> Result<Vec<Option<Habit>>, OutOfTime> {
        if let Some(Some(habits)) = self.cached(rules, rows, |it| it.habits.clone()) {
            return Ok(habits);
        }
        let habits = self.coach.habits(rules, &self.review(rules, rows)?)?;
        self.cached(rules, rows, |it| it.habits = Some(habits.clone()));
        Ok(habits)
    }

    /// The review of `rows`, as the reader's own guesses against an honest maker.
    pub fn game(
        &self,
        variant: &Variant,
        secret: Option<Code>,
        rows: &[Row],
    ) -> Result<GameReview, OutOfTime> {
        let review = self.review(variant.rules(), rows)?;
        let mut game = GameReview::new(variant.clone(), review, Some(Seat::Breaker));
        game.secret = secret;
        Ok(game)
    }

    /// The review that [`GameReview::link`] wrote.
    pub fn follow(&self, link: &Link) -> Result<GameReview, OpenError> {
        let variant = link.variant()?;
        let (rows, secret) = (link.rows(&variant)?, link.code("secret", &variant)?);
        let round = Round::replay(variant.rules(), rows.iter().copied()).ok();
        let round = (round.filter(|_| !rows.is_empty())).ok_or(BadLink::Damaged("rows"))?;
        // Something follows the rows in every whole link, unless the last row gives the secret.
        let after_rows = ["secret", "partial", "computer", "devious"].map(|key| link.get(key));
        if after_rows == [None; 4] && round.status() != Status::Won {
            return Err(OpenError::Refused(say!("link-incomplete")));
        }
        if secret.is_some_and(|secret| RowNumber::ruling_out(secret, &rows).is_some()) {
            return Err(BadLink::Damaged("secret").into());
        }
        let mut game = self.game(&variant, secret, &rows)?;
        game.is_shared = true;
        if link.optional("computer")? == Some(true) {
            game.seat = None;
        }
        if link.optional("devious")? == Some(true) {
            game.review = game.review.with_answers(Answers::Dodging);
        }
        Ok(game)
    }

    /// The guess `number` of `game` in detail; `None` if there is no such guess.
    pub fn sift(&self, game: &GameReview, number: RowNumber) -> Result<Option<Sifting>, OutOfTime> {
        let rows = game.rows();
        let Some(&row) = rows.get(number.index()) else {
            return Ok(None);
        };
        let survey = |count: usize| self.coach.survey(game.variant.rules(), &rows[..count]);
        let (before, after) = (survey(number.index())?, survey(number.get())?);
        let gone_count = before.count().saturating_sub(after.count());
        let is_left = |code: &Code| row.admits(*code);
        let mut groups = vec![
            sifted(say!("sifted-left"), after.count(), &after, is_left),
            sifted(say!("sifted-out"), gone_count, &before, |it| !is_left(it)),
        ];
        groups.retain(|group| !group.codes.is_empty());
        let (critique, splits) = game.critique(number);
        Ok(Some(Sifting {
            critique,
            splits,
            groups,
        }))
    }
}

/// The first few of the `count` codes of `survey` that are `wanted`.
fn sifted(name: Text, count: u64, survey: &Survey, wanted: impl Fn(&Code) -> bool) -> SiftedCodes {
    let codes = survey.codes().iter().copied().filter(wanted);
    let codes: Vec<Code> = codes.take(CODES_SIFTED).collect();
    let (shown, is_all) = (codes.len(), codes.len() as u64 >= count);
    let count = survey.precision().count_text(count);
    let heading = say!("sifted-codes", name, count, is_all, shown);
    SiftedCodes { heading, codes }
}
