//! Advice that knows the guess limit.

use mm_core::{Row, Rules};
use mm_solver::Strategy;

use crate::appraisal::{Appraisal, Appraiser, Question, Study};
use crate::{Advice, Basis, Chance, Coach, OutOfTime, Plan, Survey};

impl Plan {
    fn best_of(appraisal: &Appraisal, rows: &[Row], survey: Survey) -> Self {
        let best = appraisal.best;
        let chance = best.chance.filter(|_| appraisal.limit_binds);
        let basis = chance.map_or(Basis::Quickest, |_| Basis::Safest);
        Self {
            chance,
            needs: Some(best.needs),
            ..Self::new(rows, survey, best.guess, basis)
        }
    }
}

impl Coach {
    /// The advice of [`Adviser::Best`](crate::Adviser::Best).
    pub(crate) fn hint(self, rules: Rules, rows: &[Row]) -> Result<Advice, OutOfTime> {
        let deadline = self.deadline();
        Advice::after(rules, rows, deadline, |survey| {
            let usual = survey.choose(rules, rows, Strategy::ExpectedSize, self, deadline);
            let rivals = &Vec::from_iter(usual.map(|(guess, _)| guess));
            let study = Study::of(rules);
            let mut appraisal = Appraiser::new(rules, study.as_deref(), self.last_guard())
                .thorough()
                .appraise(Question {
                    rivals,
                    ..Question::new(rules, rows, &survey)
                });
            if let Some(usual) = appraisal.rivals.first() {
                appraisal.best = appraisal.best.or_equally(usual, rows);
            }
            Plan::best_of(&appraisal, rows, survey)
        })
    }

    /// The advice of [`Adviser::Usual`](crate::Adviser::Usual).
    pub(crate) fn assist(self, rules: Rules, rows: &[Row]) -> Result<Advice, OutOfTime> {
        let usual = match self.advise(rules, rows, Strategy::Knuth)? {
            Advice::Play(plan) => plan,
            other => return Ok(other),
        };
        let question = Question {
            rivals: &[usual.guess],
            ..Question::new(rules, rows, &usual.survey)
        };
        let study = Study::of(rules);
        let mut appraiser = Appraiser::new(rules, study.as_deref(), self.last_guard()).thorough();
        if !appraiser.doubts(question, usual.guess) {
            return Ok(Advice::Play(usual));
        }
        let appraisal = Appraisal {
            limit_binds: true,
            ..appraiser.appraise(question)
        };
        let is_safe = appraisal.rivals[0].chance.is_none_or(Chance::is_certain);
        Ok(Advice::Play(if is_safe {
            usual
        } else {
            Plan::best_of(&appraisal, rows, usual.survey)
        }))
    }
}
