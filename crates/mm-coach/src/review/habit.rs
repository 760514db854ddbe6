//! Classifying the guesses that lost something by habit.

use mm_core::{Code, Row, Rules};
use mm_words::{Text, ToText, say};
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::Review;
use crate::{Coach, OutOfTime};

/// The candidates that are rated, at most, to see whether any would have lost less than a guess.
const CANDIDATES_RATED: usize = 300;
/// Sums of fractions that differ by less than this are equal.
const ROUNDING: f64 = 1e-9;

/// A kind of guess that loses something. A guess has the first of these that fits it.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    IntoStaticStr,
    EnumString,
    VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Habit {
    /// It is the first guess.
    Opening,
    /// It has been played before.
    Repeat,
    /// It holds a colour that no candidate has, and a candidate would have lost less.
    DeadColour,
    /// It cannot be the secret, and a candidate would have lost less.
    Misfit,
    /// It could be the secret, but no candidate is as good as the best guess.
    MissedProbe,
    /// It is any other guess that lost something.
    WeakSplit,
}

impl Habit {
    /// Every habit, in order.
    pub const ALL: &[Self] = Self::VARIANTS;

    /// Its keyword in JSON and in links.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The habit with this keyword.
    pub fn named(name: &str) -> Option<Self> {
        name.parse().ok()
    }
}

/// `playing a code that cannot be the secret`.
impl ToText for Habit {
    fn to_text(&self) -> Text {
        say!("habit", name = Text::key(self.name()))
    }
}

impl Coach {
    /// The habit of each move of `review`, or `None` for one that lost nothing.
    ///
    /// # Errors
    /// On a large board, time ran out.
    pub fn habits(&self, rules: Rules, review: &Review) -> Result<Vec<Option<Habit>>, OutOfTime> {
        let rows: Vec<Row> = review.moves.iter().map(|played| played.row).collect();
        let habit = |index: usize| {
            let (played, earlier) = (&review.moves[index], &rows[..index]);
            let guess = played.row.guess;
            if played.lost.guesses < ROUNDING {
                return Ok(None);
            } else if index == 0 {
                return Ok(Some(Habit::Opening));
            } else if earlier.iter().any(|row| row.guess == guess) {
                return Ok(Some(Habit::Repeat));
            }
            // Where the limit does not bind, the best guess is a candidate if any candidate is as good.
            let is_settled =
                played.chance.is_none() && (played.best_could_win || played.ignored.is_none());
            let least_lost = match (is_settled, played.best_could_win) {
                (true, true) => 0.0,
                (true, false) => played.lost.guesses,
                (false, _) => self.least_lost_by_a_candidate(rules, earlier)?,
            };
            let is_dead = |peg| review.hindsight[index].ruled_out.contains(peg);
            Ok(Some(match played.ignored {
                Some(_) if least_lost + ROUNDING > played.lost.guesses => Habit::WeakSplit,
                Some(_) if guess.pegs().iter().any(is_dead) => Habit::DeadColour,
                Some(_) => Habit::Misfit,
                None if least_lost > ROUNDING => Habit::MissedProbe,
                None => Habit::WeakSplit,
            }))
        };
        (0..rows.len()).map(habit).collect()
    }

    fn least_lost_by_a_candidate(&self, rules: Rules, rows: &[Row]) -> Result<f64, OutOfTime> {
        let candidates: Vec<Code> = self.survey(rules, rows)?.spread(CANDIDATES_RATED).collect();
        let rated = self.rate(rules, rows, &candidates)?;
        let lost = rated.iter().map(|it| it.lost.guesses);
        Ok(lost.fold(f64::INFINITY, f64::min))
    }
}
