//! What single guesses gave away, in positions that need not be of one game.

use mm_core::{Code, Row, Rules};
use web_time::Instant;

use crate::appraisal::{Appraiser, Question};
use crate::{Coach, Figure, OutOfTime};

/// The answer of [`Coach::weigh`]. The limit of guesses plays no part in it.
#[derive(Clone, Debug, PartialEq)]
pub struct Weighing {
    /// The guesses that perfect play needs from the start.
    pub par: Figure,
    /// One for each guess that was asked about, until the coach ran out of steps.
    pub guesses: Vec<WeighedGuess>,
}

/// What one guess gave away.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WeighedGuess {
    /// The guesses that it lost.
    pub lost: Figure,
    /// The best guess in its place.
    pub best: Code,
}

impl Coach {
    /// Weighs each guess of `asked` after its rows, in order, with a third of the steps that one review may take.
    ///
    /// # Errors
    /// On a large board, time ran out before par was known.
    pub fn weigh(&self, rules: Rules, asked: &[(Vec<Row>, Code)]) -> Result<Weighing, OutOfTime> {
        let (study, deadline) = (self.studies.get(rules), self.deadline());
        let mut appraiser = Appraiser::new(rules, study.as_deref(), self.hard_deadline()).hurried();
        let all = self.survey(rules, &[])?;
        let par = appraiser.appraise(Question::unlimited(&[], &all)).value;
        let (mut guesses, mut last) = (Vec::new(), &[][..]);
        for (rows, guess) in asked {
            if appraiser.is_exhausted() || (study.is_none() && Instant::now() >= deadline) {
                break;
            }
            let survey = self.survey(rules, rows).ok();
            let Some(survey) = survey.filter(|survey| survey.count() > 0) else {
                break;
            };
            if std::mem::replace(&mut last, rows) != rows {
                appraiser.forget_position();
            }
            let appraisal = appraiser.appraise(Question::unlimited(rows, &survey).about(&[*guess]));
            // A search that was cut short leaves only an estimate, which is not comparable with the others.
            if appraiser.is_exhausted() {
                break;
            }
            // Without a proof, a guess may seem to beat the value that was found, or to lose over one guess.
            let mut lost = appraisal.rivals[0].needs.excess_over(appraisal.value);
            lost.guesses = lost.guesses.min(1.0);
            let best = appraisal.best.guess;
            guesses.push(WeighedGuess { lost, best });
        }
        Ok(Weighing { par, guesses })
    }
}
