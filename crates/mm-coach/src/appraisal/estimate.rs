//! An appraisal from the sizes of parts alone, where there are too many codes to play games out.

use mm_core::{Code, Dice, Row, Rules, Scoring, Seed};
use mm_solver::Split;

use super::{Appraisal, Question, Rated};
use crate::{Chance, Figure, Precision, Survey};

/// On a board too large to rate every guess, this many guesses are rated against this many codes.
pub(crate) const GUESSES_RATED: usize = 200;
pub(crate) const CODES_RATED: usize = 2000;

/// Supposes that every later guess tells as much as a good opening does.
pub(super) struct Estimator {
    /// The entropy of a good opening's feedback, in nats.
    entropy: f64,
    scoring: Scoring,
}

impl Estimator {
    /// An estimate gives chances only for this many last guesses, which a split alone settles.
    pub(super) const FORESIGHT: usize = 2;

    pub(super) fn new(rules: Rules) -> Self {
        const OPENINGS: usize = 30;
        let mut dice = Dice::seeded(Seed(0));
        let draw = |_| rules.codes().draw(&mut dice);
        let sample: Vec<Code> = (0..CODES_RATED).map(draw).collect();
        let entropy = |&opening: &Code| -> f64 {
            let split = Split::under(rules.scoring(), opening, sample.iter().copied());
            let shares = (split.parts().iter()).map(|part| f64::from(part.1) / sample.len() as f64);
            shares.map(|share| -share * share.ln()).sum()
        };
        Self {
            scoring: rules.scoring(),
            entropy: sample[..OPENINGS].iter().map(entropy).fold(0.1, f64::max),
        }
    }

    pub(super) fn appraise(&self, question: Question<'_>) -> Appraisal {
        let survey = question.survey;
        let rated = |guess: Code| self.rate(question, guess, survey.codes().iter().copied());
        let spread: Vec<Rated> = (survey.spread(GUESSES_RATED))
            .map(|guess| self.rate(question, guess, survey.spread(CODES_RATED)))
            .collect();
        let rivals: Vec<Rated> = question.rivals.iter().copied().map(rated).collect();
        // A rival may be a probe that beats every candidate.
        let first_best = |better: &dyn Fn(&Rated, &Rated) -> bool| {
            let pick = |a: Rated, b: Rated| if better(&a, &b) { a } else { b };
            let candidate = spread.iter().copied().reduce(pick);
            let candidate = rated(candidate.map_or(survey.codes()[0], |best| best.guess));
            rivals.iter().copied().fold(candidate, pick)
        };
        let quickest = first_best(&|best, next| best.needs.guesses <= next.needs.guesses);
        let mut best = first_best(&Rated::is_as_good_as);
        // Few probes were tried, and with two guesses left a probe may find more.
        if let Some(chance) = &mut best.chance {
            chance.proven &= chance.guesses_left == 1 || chance.is_certain();
        }
        Appraisal {
            value: quickest.needs,
            best,
            rivals,
            limit_binds: quickest.chance.is_some_and(|chance| !chance.is_certain()),
        }
    }

    /// Rates `guess` against `secrets`, which stand for all the candidates.
    fn rate(
        &self,
        question: Question<'_>,
        guess: Code,
        secrets: impl Iterator<Item = Code>,
    ) -> Rated {
        let Question { rows, survey, .. } = question;
        let wins = u64::from(rows.iter().all(|row: &Row| row.admits(guess)));
        // The win is counted apart, or a guess from a sample would look far too likely to win.
        let split = Split::under(
            self.scoring,
            guess,
            secrets.filter(|&secret| secret != guess),
        );
        let sizes = || split.parts().iter().map(|part| f64::from(part.1));
        let scale = (survey.count() - wins) as f64 / sizes().sum::<f64>().max(1.0);
        let later: f64 = sizes().map(|size| self.total(size * scale)).sum();
        let needs = 1.0 + later / survey.count() as f64;
        let chance = question.left.and_then(|left| {
            let found = match left {
                1 => wins,
                Self::FORESIGHT => wins + split.parts().len() as u64,
                _ => return None,
            };
            Some(Chance {
                found: found.min(survey.count()),
                candidates: survey.count(),
                guesses_left: left,
                proven: survey.precision() == Precision::Exact,
            })
        });
        Rated {
            guess,
            needs: Figure::new(needs, is_exact(survey)),
            chance,
        }
    }

    /// The guesses summed over a part of `size`.
    fn total(&self, size: f64) -> f64 {
        let ideal = 2.0 * size - 1.0;
        if size <= 2.0 {
            ideal.max(size)
        } else {
            ideal.max(size * (1.0 + size.ln() / self.entropy))
        }
    }
}

/// Whether so few codes are left that the estimate is exact.
fn is_exact(survey: &Survey) -> bool {
    survey.precision() == Precision::Exact && survey.count() <= 2
}
