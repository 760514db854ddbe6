//! What to play after some rows, in words and in a chart.

use mm_coach::{Advice, Adviser, Coaching, Notebook, OutOfTime, RatedGuess};
use mm_config::Variant;
use mm_core::{Code, Row};
use mm_rows::first_codes;
use mm_screen::Block;
use mm_words::{Text, ToText, say};

/// The codes that are shown beside one piece of advice.
pub const CODES_SHOWN: usize = 20;

/// The rows that a person has reported, and who is to advise on them.
#[derive(Clone, Debug)]
pub struct Assistant {
    pub(super) variant: Variant,
    pub(super) rows: Vec<Row>,
    pub(super) adviser: Adviser,
}

impl Assistant {
    /// An assistant that starts from the rows of `notebook`.
    pub fn new(notebook: Notebook, adviser: Adviser) -> Self {
        Self {
            variant: notebook.variant().clone(),
            rows: notebook.rows().to_vec(),
            adviser,
        }
    }

    /// What to do after its rows.
    pub fn advise(&self, coach: &dyn Coaching) -> Result<Advice, OutOfTime> {
        coach.ask(self.adviser, self.variant.rules(), &self.rows)
    }

    /// What each of `guesses` would give away after its rows, and then the `top` best unlike guesses.
    pub fn rate(
        &self,
        coach: &dyn Coaching,
        guesses: &[Code],
        top: usize,
    ) -> Result<Vec<RatedGuess>, OutOfTime> {
        let mut rated = match guesses {
            [] => Vec::new(),
            _ => coach.rate(self.variant.rules(), &self.rows, guesses)?,
        };
        if top > 0 {
            rated.extend(coach.best_guesses(self.variant.rules(), &self.rows, top)?);
        }
        Ok(rated)
    }

    /// `advice` in words.
    pub(super) fn describe(&self, advice: &Advice) -> Vec<Text> {
        let variant = &self.variant;
        match advice {
            Advice::Solved(code) => vec![say!("solved", code = variant.code_text(*code))],
            Advice::Play(plan) => vec![plan.survey.to_text(), plan.summary(variant)],
            Advice::Mend(diagnosis) => diagnosis.lines(variant),
        }
    }

    /// `advice` in full, with at most so many of the `codes` that fit.
    pub fn answer(&self, advice: &Advice, codes: usize) -> Vec<Text> {
        let mut lines = self.describe(advice);
        if let Advice::Play(plan) = advice
            && plan.survey.count() > 1
        {
            lines.push(first_codes(&self.variant, &plan.survey, codes));
        }
        lines
    }

    /// The codes of `advice` again, with each colour as its number, if they can be written so.
    pub fn in_numbers(&self, advice: &Advice) -> Option<Text> {
        let numbers = |&code: &Code| self.variant.write_numbers(code);
        Some(match advice {
            Advice::Solved(code) => say!("solved-in-numbers", code = numbers(code)?),
            Advice::Play(plan) => {
                let shown = plan.survey.codes().iter().take(CODES_SHOWN);
                let left = shown.map(numbers).collect::<Option<Vec<_>>>()?.join(" ");
                say!("play-in-numbers", left, guess = numbers(&plan.guess)?)
            }
            Advice::Mend(_) => return None,
        })
    }
}

/// What each of `ratings` gives away, and how it splits the codes; nothing if there are none.
pub fn ratings_chart(variant: &Variant, ratings: &[RatedGuess]) -> Vec<Block> {
    let (splits, losses): (Vec<_>, Vec<_>) = ratings
        .iter()
        .map(|it| (it.partition.clone(), it.lost))
        .unzip();
    Block::splits(variant, &splits, &losses)
}
