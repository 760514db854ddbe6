//! What single guesses gave away, in positions that need not be of one game.

use mm_core::{Code, Row, Rules};
use web_time::Instant;

use crate::appraisal::{Appraiser, Question, Study};
use crate::{Coach, Figure, OutOfTime};

/// The answer of [`Coach::weigh`]. The limit of guesses plays no part in it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Weighing {
    /// The guesses that perfect play needs from the start.
    pub par: Figure,
    /// One for each guess that was asked about, up to where the coach's allowance ended.
    pub guesses: Vec<WeighedGuess>,
}

/// What one guess gave away.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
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
    pub fn weigh(self, rules: Rules, asked: &[(Vec<Row>, Code)]) -> Result<Weighing, OutOfTime> {
        let (study, deadline) = (Study::of(rules), self.deadline());
        let mut appraiser = Appraiser::new(rules, study.as_deref(), self.last_guard()).hurried(3);
        let all = self.survey(rules, &[])?;
        let start = Question {
            left: None,
            ..Question::new(rules, &[], &all)
        };
        let par = appraiser.appraise(start).value;
        let (mut guesses, mut last) = (Vec::new(), &[][..]);
        for (rows, guess) in asked {
            if appraiser.is_spent() || (study.is_none() && Instant::now() >= deadline) {
                break;
            }
            let survey = self.survey(rules, rows).ok();
            let Some(survey) = survey.filter(|survey| survey.count() > 0) else {
                break;
            };
            if std::mem::replace(&mut last, rows) != rows {
                appraiser.leave_position();
            }
            let appraisal = appraiser.appraise(Question {
                left: None,
                rivals: &[*guess],
                ..Question::new(rules, rows, &survey)
            });
            // A search that was cut short leaves only an estimate, which is not to be set beside the others.
            if appraiser.is_spent() {
                break;
            }
            let (played, best) = (appraisal.rivals[0].needs, appraisal.value);
            // Short of a proof, a guess may beat the value that was found, or seem worse than a pass.
            let lost = (played.guesses - best.guesses).clamp(0.0, 1.0);
            guesses.push(WeighedGuess {
                lost: Figure::new(lost, played.proven && best.proven),
                best: appraisal.best.guess,
            });
        }
        Ok(Weighing { par, guesses })
    }
}
