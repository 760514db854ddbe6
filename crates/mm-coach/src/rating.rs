//! Rating guesses before they are played.

use std::collections::HashSet;

use mm_core::{Code, Feedback, LeadingZero, Mode, Peg, Row, Rules};
use mm_solver::Split;
use web_time::Instant;

use crate::appraisal::{Appraiser, CODES_RATED, Question};
use crate::{Advice, Adviser, Coach, Figure, OutOfTime, Partition, Survey};

/// Bounds the search for the best guesses: the guesses considered × the codes that each is scored on.
const MOST_SCORES: usize = 20_000_000;

/// A guess, judged before it is played. The limit of guesses plays no part.
#[derive(Clone, Debug, PartialEq)]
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
    /// The rating of `guess`, and the mean number of guesses that the position needs.
    fn rate(&mut self, guess: Code) -> (RatedGuess, f64) {
        let Question { rows, survey, .. } = self.question;
        let appraisal = self.appraiser.appraise(self.question.about(&[guess]));
        let played = appraisal.rivals[0].capped_at_a_wasted_guess(self.question, appraisal.value);
        let rated = RatedGuess {
            partition: survey.partition(rows, guess),
            lost: played.needs.excess_over(appraisal.value),
        };
        (rated, appraisal.value.guesses)
    }
}

/// Whether `guess` brings in unplayed colours in palette order. Any other order is equivalent.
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

/// Guesses that each split the codes differently, those that leave the fewest codes first.
fn contenders(rules: Rules, rows: &[Row], survey: &Survey) -> Vec<Code> {
    let sample: Vec<Code> = survey.spread(CODES_RATED).collect();
    let may_probe = rules.mode() != Mode::Hard && rules.codes().count() <= Survey::LISTABLE;
    let probes = rules.codes().iter().take_while(|_| may_probe);
    let is_sample = survey.count() > survey.codes().len() as u64;
    let distinct = (survey.codes().iter().copied().chain(probes))
        .filter(|&guess| is_sample || is_first_of_its_kind(rules, rows, guess));
    let (mut seen, mut guesses) = (HashSet::<Vec<Feedback>>::new(), Vec::new());
    for guess in distinct.take(MOST_SCORES / sample.len()) {
        let feedback = sample.iter().map(|&code| rules.score(code, guess));
        if seen.insert(feedback.collect()) {
            let split = Split::under(rules.scoring(), guess, sample.iter().copied());
            guesses.push((split.expected(), guess));
        }
    }
    guesses.sort_by(|one, other| one.0.total_cmp(&other.0));
    guesses.into_iter().map(|(_, guess)| guess).collect()
}

/// A lower bound on the guesses needed: in each part, at most one code is found by the next guess.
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
        &self,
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
        &self,
        rules: Rules,
        rows: &[Row],
        count: usize,
    ) -> Result<Vec<RatedGuess>, OutOfTime> {
        let Advice::Play(plan) = self.ask(Adviser::Best, rules, rows)? else {
            return Ok(Vec::new());
        };
        self.with_rater(rules, rows, |rater| {
            let (first, value) = rater.rate(plan.guess);
            let (mut best, deadline) = (vec![first], self.deadline());
            for guess in contenders(rules, rows, &plan.survey) {
                if let Some(last) = best.get(count.saturating_sub(1)) {
                    let is_late = !last.lost.proven && Instant::now() >= deadline;
                    if rater.appraiser.is_exhausted() || is_late {
                        break;
                    }
                    let least_lost = least_needed(&plan.survey.partition(rows, guess)) - value;
                    if least_lost >= last.lost.guesses {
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
        &self,
        rules: Rules,
        rows: &[Row],
        work: impl FnOnce(&mut Rater<'_>) -> Vec<RatedGuess>,
    ) -> Result<Vec<RatedGuess>, OutOfTime> {
        let (survey, study) = (self.survey(rules, rows)?, self.studies.get(rules));
        if survey.codes().is_empty() {
            return Ok(Vec::new());
        }
        Ok(work(&mut Rater {
            appraiser: Appraiser::new(rules, study.as_deref(), self.hard_deadline()).thorough(),
            question: Question::unlimited(rows, &survey),
        }))
    }
}
