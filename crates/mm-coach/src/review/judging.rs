//! From rows to a review.

use mm_core::{Row, RowNumber, Rules};
use mm_solver::Strategy;
use web_time::Instant;

use super::{Answers, Hindsight, Review, ReviewedMove, Score, score};
use crate::appraisal::{Appraisal, Appraiser, Question, Rated, Study};
use crate::{Basis, Chance, Coach, Figure, OutOfTime, Precision, Survey};

/// One guess and its position, before the next position is known.
struct Turn {
    row: Row,
    /// The guesses that were needed before it.
    value: Figure,
    played: Rated,
    best: Rated,
    limit_binds: bool,
}

impl Coach {
    /// Judges each of `rows` against perfect play.
    ///
    /// # Errors
    /// On a large board, time ran out.
    pub fn review(self, rules: Rules, rows: &[Row]) -> Result<Review, OutOfTime> {
        let (study, guard) = (Study::of(rules), self.last_guard());
        let mut appraiser = Appraiser::new(rules, study.as_deref(), guard).thorough();
        let (mut moves, mut hindsight, mut turns) = (Vec::new(), Vec::new(), Vec::new());
        let mut before = self.survey(rules, &[])?;
        let mut by_size = None;
        for (index, &row) in rows.iter().enumerate() {
            let (earlier, deadline) = (&rows[..index], self.deadline().min(guard));
            by_size = by_size
                .or_else(|| before.choose(rules, earlier, Strategy::ExpectedSize, self, deadline));
            let Some((usual, basis)) = by_size else {
                break;
            };
            let question = Question {
                rivals: &[row.guess, usual],
                ..Question::new(rules, earlier, &before)
            };
            let turn = Turn::new(question, row, appraiser.appraise(question));
            let after = before.after(rules, &rows[..=index], deadline)?;
            moves.push(turn.judged(earlier, basis, &before, &after));
            hindsight.push(Hindsight::new(
                rules,
                earlier,
                &before,
                row.guess,
                turn.best.guess,
            ));
            turns.push(turn);
            by_size = by_size.filter(|_| after.count() == before.count());
            before = after;
        }
        let still_needed = match turns.last() {
            Some(last) if last.row.wins() => Figure::new(0.0, true),
            // Rows that no code fits say nothing of luck.
            Some(last) if before.count() == 0 => Figure {
                guesses: last.played.needs.guesses - 1.0,
                ..last.played.needs
            },
            _ => {
                let question = Question {
                    left: None,
                    ..Question::new(rules, rows, &before)
                };
                appraiser.appraise(question).value
            }
        };
        let mut values = turns.iter().map(|turn| turn.value).chain([still_needed]);
        let par = values.next().unwrap_or(still_needed);
        for ((played, turn), next) in moves.iter_mut().zip(&turns).zip(values) {
            let needs = turn.played.needs;
            played.fortune = Figure::new(
                needs.guesses - 1.0 - next.guesses,
                needs.proven && next.proven,
            );
            played.luck = Score::of_fortune(played.fortune.guesses);
        }
        Ok(Review {
            moves,
            par,
            still_needed,
            answers: Answers::Honest,
            hindsight,
        })
    }
}

impl Survey {
    /// The codes that fit `rows`, where this survey is of all but the last of them.
    fn after(&self, rules: Rules, rows: &[Row], deadline: Instant) -> Result<Self, OutOfTime> {
        match (self.precision(), rows.split_last()) {
            (_, Some((last, earlier))) if earlier.contains(last) => Ok(self.clone()),
            (_, Some((last, _))) if last.wins() => {
                let fits = RowNumber::ruling_out(last.guess, rows).is_none();
                Ok(Self::exact(
                    rules,
                    fits.then_some(last.guess).into_iter().collect(),
                ))
            }
            (Precision::Exact, Some((last, _))) => {
                let codes = self.codes().iter().copied();
                Ok(Self::exact(
                    rules,
                    codes.filter(|&code| last.admits(code)).collect(),
                ))
            }
            _ => Self::of(rules, rows, deadline),
        }
    }
}

impl Turn {
    /// The rivals of `question` are the guess of `row`, and the choice of `expected-size`.
    fn new(question: Question<'_>, row: Row, appraisal: Appraisal) -> Self {
        let played = appraisal.rivals[0].at_worst_a_pass(question, appraisal.value);
        // Short of a proof, a guess may beat the value that was found.
        let mut value = appraisal.value;
        value.guesses = value.guesses.min(played.needs.guesses);
        let best = Some(played)
            .filter(|it| it.equals(&appraisal.best))
            .unwrap_or(appraisal.best);
        // A search that passed the usual guess over does not hold that against the player.
        let best = best.or_equally(&appraisal.rivals[1], question.rows);
        Self {
            row,
            value,
            played,
            best,
            limit_binds: appraisal.limit_binds
                || played.chance.is_some_and(|chance| !chance.is_certain()),
        }
    }

    /// The move, but for its luck.
    fn judged(
        &self,
        earlier: &[Row],
        basis: Basis,
        before: &Survey,
        after: &Survey,
    ) -> ReviewedMove {
        let Self { played, best, .. } = self;
        let difference = |less: Figure| {
            let guesses = (played.needs.guesses - less.guesses).max(0.0);
            Figure::new(guesses, played.needs.proven && less.proven)
        };
        let where_it_binds = |chance: Option<Chance>| chance.filter(|_| self.limit_binds);
        let merit = score::merit(played, best);
        ReviewedMove {
            row: self.row,
            before: before.count(),
            after: after.count().min(before.count()),
            expected: before.expected(&before.split(played.guess)),
            best: best.guess,
            best_expected: before.expected(&before.split(best.guess)),
            ignored: RowNumber::ruling_out(played.guess, earlier),
            basis,
            precision: before.precision(),
            skill: Score::of_merit(merit),
            luck: Score::of_fortune(0.0),
            lost: difference(self.value),
            fortune: Figure::new(0.0, true),
            chance: where_it_binds(played.chance),
            best_chance: where_it_binds(best.chance),
            best_could_win: RowNumber::ruling_out(best.guess, earlier).is_none(),
            behind: difference(best.needs),
            merit,
        }
    }
}
