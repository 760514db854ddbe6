//! What any guess would give away, with no secret.

use std::collections::HashSet;

use mm_core::{Code, Feedback, LeadingZero, Mode, Peg, Row, Rules};

use web_time::Instant;

use crate::advice::CODES_RATED;
use crate::appraisal::{Appraiser, Question, Study};
use crate::{Advice, Coach, Figure, OutOfTime, Partition, Survey};

/// The guesses that are considered for a list of the best, times the codes that each is tried on.
const MOST_SCORES: usize = 20_000_000;

/// A guess, judged before it is played. The limit of guesses plays no part.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct RatedGuess {
    /// The guess, and how it splits the codes that fit.
    pub partition: Partition,
    /// The guesses that it gives away on average, as a review would say.
    pub lost: Figure,
}

/// Rates the guesses of one position.
struct Rater<'a> {
    appraiser: Appraiser<'a>,
    question: Question<'a>,
}

impl Rater<'_> {
    /// `guess`, and the guesses that the position needs.
    fn rate(&mut self, guess: Code) -> (RatedGuess, f64) {
        let appraisal = self.appraiser.appraise(Question {
            rivals: &[guess],
            ..self.question
        });
        let (value, needs) = (
            appraisal.value,
            appraisal.rivals[0]
                .at_worst_a_pass(self.question, appraisal.value)
                .needs,
        );
        let rated = RatedGuess {
            partition: self.question.survey.partition(self.question.rows, guess),
            lost: Figure::new(
                (needs.guesses - value.guesses).max(0.0),
                needs.proven && value.proven,
            ),
        };
        (rated, value.guesses)
    }
}

/// Whether `guess` takes the colours that no row has in their order. Any other order is its twin.
fn is_first_of_its_kind(rules: Rules, rows: &[Row], guess: Code) -> bool {
    let is_fresh = |peg: &Peg| {
        let is_special = *peg == Peg::ZERO && rules.leading_zero() == LeadingZero::Forbidden;
        !is_special && !rows.iter().any(|row| row.guess.pegs().contains(peg))
    };
    let pegs = guess.pegs().iter().enumerate();
    let brought_in =
        pegs.filter(|&(place, peg)| is_fresh(peg) && !guess.pegs()[..place].contains(peg));
    brought_in
        .zip(rules.palette().filter(is_fresh))
        .all(|((_, &peg), next)| peg == next)
}

/// Guesses of which no two sort the codes alike, those that leave the fewest first.
fn contenders(rules: Rules, rows: &[Row], survey: &Survey) -> Vec<Code> {
    let sample: Vec<Code> = survey.spread(CODES_RATED).collect();
    let others = rules
        .codes()
        .iter()
        .take_while(|_| rules.mode() != Mode::Hard && rules.codes().count() <= Survey::LISTABLE);
    let mut seen = HashSet::<Vec<Feedback>>::new();
    let mut guesses: Vec<(f64, Code)> = (survey.codes().iter().copied().chain(others))
        .filter(|&guess| {
            survey.count() > survey.codes().len() as u64 || is_first_of_its_kind(rules, rows, guess)
        })
        .take(MOST_SCORES / sample.len())
        .filter(|&guess| {
            seen.insert(
                sample
                    .iter()
                    .map(|&code| rules.score(code, guess))
                    .collect(),
            )
        })
        .map(|guess| {
            (
                survey.split_some(guess, sample.iter().copied()).expected(),
                guess,
            )
        })
        .collect();
    guesses.sort_by(|one, other| one.0.total_cmp(&other.0));
    guesses.into_iter().map(|(_, guess)| guess).collect()
}

/// No play after this guess can be quicker: of each part, one code at best is found at once.
fn least_needed(partition: &Partition) -> f64 {
    let codes = partition.codes();
    3.0 - (partition.parts.len() + usize::from(partition.could_win)) as f64 / codes as f64
}

impl Coach {
    /// Each of `guesses` after `rows`, in order; none if no code fits.
    ///
    /// # Errors
    /// On a large board, time ran out.
    pub fn rate(
        self,
        rules: Rules,
        rows: &[Row],
        guesses: &[Code],
    ) -> Result<Vec<RatedGuess>, OutOfTime> {
        self.with_rater(rules, rows, |rater| {
            guesses.iter().map(|&guess| rater.rate(guess).0).collect()
        })
    }

    /// The `count` guesses that lose the least after `rows`, of which no two have the same parts.
    /// Where it cannot rate every guess in its steps, they are the best of the most promising.
    ///
    /// # Errors
    /// On a large board, time ran out.
    pub fn best_guesses(
        self,
        rules: Rules,
        rows: &[Row],
        count: usize,
    ) -> Result<Vec<RatedGuess>, OutOfTime> {
        let Advice::Play(plan) = self.hint(rules, rows)? else {
            return Ok(Vec::new());
        };
        self.with_rater(rules, rows, |rater| {
            let (first, value) = rater.rate(plan.guess);
            let (mut best, deadline) = (vec![first], self.deadline());
            for guess in contenders(rules, rows, &plan.survey) {
                if let Some(last) = best.get(count.saturating_sub(1)) {
                    if rater.appraiser.is_spent()
                        || (!last.lost.proven && Instant::now() >= deadline)
                    {
                        break;
                    }
                    if least_needed(&plan.survey.partition(rows, guess)) - value
                        >= last.lost.guesses
                    {
                        continue;
                    }
                }
                best.push(rater.rate(guess).0);
                best.sort_by(|one, other| one.lost.guesses.total_cmp(&other.lost.guesses));
                let mut seen = HashSet::new();
                best.retain(|it| seen.insert(it.partition.parts.clone()));
            }
            best.truncate(count);
            best
        })
    }

    fn with_rater(
        self,
        rules: Rules,
        rows: &[Row],
        work: impl FnOnce(&mut Rater<'_>) -> Vec<RatedGuess>,
    ) -> Result<Vec<RatedGuess>, OutOfTime> {
        let (survey, study) = (self.survey(rules, rows)?, Study::of(rules));
        if survey.codes().is_empty() {
            return Ok(Vec::new());
        }
        Ok(work(&mut Rater {
            appraiser: Appraiser::new(rules, study.as_deref(), self.last_guard()).thorough(),
            question: Question {
                left: None,
                ..Question::new(rules, rows, &survey)
            },
        }))
    }
}
