mod score;
mod verdict;

use mm_core::{Code, Row, RowNumber, Rules};
use mm_solver::Strategy;

pub use self::score::Score;
use crate::{Basis, Coach, OutOfTime, Precision, Survey};

/// One guess, judged by what was known when it was played.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct ReviewedMove {
    /// The guess and its feedback.
    pub row: Row,
    /// The codes that fitted before it.
    pub before: u64,
    /// The codes that fit after it.
    pub after: u64,
    /// The codes that it leaves on average.
    pub expected: f64,
    /// The choice of the `expected-size` strategy.
    pub best: Code,
    /// The codes that `best` leaves on average.
    pub best_expected: f64,
    /// The first earlier row that the guess does not fit. With none, it could have won.
    pub ignored: Option<RowNumber>,
    /// How `best` was chosen. Unless by the strategy in full, the skill is an estimate.
    pub basis: Basis,
    /// Whether the codes were counted.
    pub precision: Precision,
    /// How much of the best guess's progress it stood to make.
    pub skill: Score,
    /// How kind the feedback was, among those that it could have earned.
    pub luck: Score,
}

/// How well a game was played.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Review {
    /// Each guess, up to the first row that leaves no code.
    pub moves: Vec<ReviewedMove>,
}

impl Review {
    /// The mean skill, if there was a move.
    pub fn skill(&self) -> Option<Score> {
        Score::mean(self.moves.iter().map(|played| played.skill))
    }

    /// The mean luck, if there was a move.
    pub fn luck(&self) -> Option<Score> {
        Score::mean(self.moves.iter().map(|played| played.luck))
    }
}

impl Coach {
    /// Judges each of `rows`, with its full patience for each.
    ///
    /// # Errors
    /// On a large board, time ran out.
    pub fn review(self, rules: Rules, rows: &[Row]) -> Result<Review, OutOfTime> {
        let (mut moves, mut before) = (Vec::new(), self.survey(rules, &[])?);
        for (index, &row) in rows.iter().enumerate() {
            let (earlier, deadline) = (&rows[..index], self.deadline());
            let Some(best) = before.choose(rules, earlier, Strategy::ExpectedSize, deadline) else {
                break;
            };
            let after = match before.precision() {
                Precision::Exact => Survey::exact(
                    before
                        .codes()
                        .iter()
                        .copied()
                        .filter(|&code| row.admits(code))
                        .collect(),
                ),
                Precision::Estimate => self.survey(rules, &rows[..=index])?,
            };
            moves.push(judge(earlier, row, best, &before, &after));
            before = after;
        }
        Ok(Review { moves })
    }
}

fn judge(
    earlier: &[Row],
    row: Row,
    (best, basis): (Code, Basis),
    before: &Survey,
    after: &Survey,
) -> ReviewedMove {
    let split = before.split(row.guess);
    let (expected, best_expected) = (
        before.expected(&split),
        before.expected(&before.split(best)),
    );
    // Only a guess picked from a sample can be beaten.
    let (best, best_expected) = if expected < best_expected {
        (row.guess, expected)
    } else {
        (best, best_expected)
    };
    let ignored = RowNumber::ruling_out(row.guess, earlier);
    let mut skill = score::progress(before.count() as f64, expected, best_expected);
    if ignored.is_some() && best_expected <= 1.0 && RowNumber::ruling_out(best, earlier).is_none() {
        skill *= if before.count() == 1 {
            0.0
        } else {
            score::MISSED_CHANCE
        };
    }
    ReviewedMove {
        row,
        before: before.count(),
        after: after.count().min(before.count()),
        expected,
        best,
        best_expected,
        ignored,
        basis,
        precision: before.precision(),
        skill: Score::of(skill),
        luck: Score::of(score::luck(&split, row)),
    }
}
