//! Building a review from the rows of a game.

use mm_core::{Row, RowNumber, Rules};
use mm_solver::{Effort, Strategy};

use super::{Answers, Hindsight, Review, ReviewedMove, Score, score};
use crate::advice::Situation;
use crate::appraisal::{Appraisal, Appraiser, Question, Rated};
use crate::{Basis, Chance, Coach, Figure, OutOfTime, Survey};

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
    pub fn review(&self, rules: Rules, rows: &[Row]) -> Result<Review, OutOfTime> {
        let (study, guard) = (self.studies.get(rules), self.hard_deadline());
        let mut appraiser = Appraiser::new(rules, study.as_deref(), guard).thorough();
        let (mut moves, mut hindsight, mut turns) = (Vec::new(), Vec::new(), Vec::new());
        let mut before = self.survey(rules, &[])?;
        let mut by_size = None;
        for (index, &row) in rows.iter().enumerate() {
            let (earlier, deadline) = (&rows[..index], self.deadline().min(guard));
            let situation = Situation {
                rules,
                rows: earlier,
                survey: &before,
                deadline,
            };
            by_size = by_size
                .or_else(|| self.choose(situation, Strategy::ExpectedSize, Effort::default()));
            let Some((usual, basis)) = by_size else {
                break;
            };
            let rivals = [row.guess, usual];
            let question = situation.question().about(&rivals);
            let turn = Turn::new(question, row, appraiser.appraise(question));
            let after = before.after(rules, &rows[..=index], deadline)?;
            moves.push(turn.judged(earlier, basis, &before, &after));
            hindsight.push(Hindsight::new(situation, row.guess, turn.best.guess));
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
            _ => appraiser.appraise(Question::unlimited(rows, &before)).value,
        };
        let mut values = turns.iter().map(|turn| turn.value).chain([still_needed]);
        let par = values.next().unwrap_or(still_needed);
        for ((played, turn), next) in moves.iter_mut().zip(&turns).zip(values) {
            let needs = turn.played.needs;
            let saved = needs.guesses - 1.0 - next.guesses;
            played.fortune = Figure::new(saved, needs.proven && next.proven);
            played.luck = Score::of_fortune(saved);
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

impl Turn {
    /// The rivals of `question` are the guess of `row`, and the choice of `expected-size`.
    fn new(question: Question<'_>, row: Row, appraisal: Appraisal) -> Self {
        let played = appraisal.rivals[0].capped_at_a_wasted_guess(question, appraisal.value);
        // Short of a proof, a guess may beat the value that was found.
        let mut value = appraisal.value;
        value.guesses = value.guesses.min(played.needs.guesses);
        let is_best = played.ties_with(&appraisal.best);
        let best = if is_best { played } else { appraisal.best };
        // The search may have skipped the usual guess, which wins ties.
        let best = best.or_usual(&appraisal.rivals[1], question.rows);
        Self {
            row,
            value,
            played,
            best,
            limit_binds: appraisal.limit_binds
                || played.chance.is_some_and(|chance| !chance.is_certain()),
        }
    }

    /// The reviewed move. Its luck is filled in once the next position is known.
    fn judged(
        &self,
        earlier: &[Row],
        basis: Basis,
        before: &Survey,
        after: &Survey,
    ) -> ReviewedMove {
        let Self { played, best, .. } = self;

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
            lost: played.needs.excess_over(self.value),
            fortune: Figure::new(0.0, true),
            chance: where_it_binds(played.chance),
            best_chance: where_it_binds(best.chance),
            best_could_win: RowNumber::ruling_out(best.guess, earlier).is_none(),
            behind: played.needs.excess_over(best.needs),
            merit,
        }
    }
}
