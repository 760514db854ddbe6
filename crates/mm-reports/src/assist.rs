//! One piece of advice for a real board, and the guesses that are rated beside it.

use mm_coach::{Advice, Adviser, Precision};
use mm_console::Failure;
use mm_core::Code;
use mm_learn::{Assistant, CODES_SHOWN, TypedRows, ratings_chart};
use mm_session::OpenError;
use mm_words::say;

use crate::coach::CoachReports;
use crate::json;
use crate::printer::{Printer, Style};

/// What is wanted beside the advice. The default is nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Extras {
    /// Guesses to rate, in order.
    pub rate: Vec<Code>,
    /// How many of the best guesses to rate after those.
    pub top: Option<usize>,
    /// Whether to list every code that fits.
    pub lists_all: bool,
}

impl CoachReports<'_> {
    /// Says once what to play after the `typed` rows, with any `extras`.
    pub fn advise(
        self,
        typed: &TypedRows,
        adviser: Adviser,
        extras: &Extras,
        style: Style,
    ) -> Result<(), Failure> {
        let (variant, coach, prompter) = (
            typed.notebook.variant(),
            self.0.context().coach(),
            self.0.prompter(),
        );
        let assistant = |adviser: Adviser| Assistant::new(typed.notebook.clone(), adviser);
        let asked = assistant(adviser);
        let advice = asked.advise(coach);
        let plan = match &advice {
            Ok(Advice::Play(plan)) => Some(plan),
            _ => None,
        };
        let is_rated = !extras.rate.is_empty() || extras.top.is_some();
        let ratings = is_rated.then(|| asked.rate(coach, &extras.rate, extras.top.unwrap_or(0)));
        let ratings = match (ratings.transpose(), &advice) {
            (Err(error), Ok(_)) => return Err(OpenError::from(error).into()),
            (ratings, _) => ratings.unwrap_or_default(),
        };
        let is_listable = plan.is_some_and(|plan| plan.survey.precision() == Precision::Exact);
        let shown = match extras.lists_all && is_listable {
            true => usize::MAX,
            false => CODES_SHOWN,
        };
        if style == Style::Json {
            let best = plan.and_then(|_| match assistant(Adviser::Best).advise(coach) {
                Ok(Advice::Play(best)) => Some(best.guess),
                _ => None,
            });
            let object = json::Assistance::new(variant, advice.as_ref().ok(), shown);
            let object = object.with_best(variant, best);
            Printer::of(self.0).json(&object.with_ratings(variant, ratings.as_deref()))?;
        } else if let Ok(advice) = &advice {
            prompter.say_all(asked.answer(advice, shown))?;
            prompter.say_all(asked.in_numbers(advice).filter(|_| typed.is_in_numbers))?;
            let chart = ratings_chart(variant, &ratings.unwrap_or_default());
            prompter.paragraph(prompter.view().blocks(&chart))?;
        }
        match advice.map_err(OpenError::from)? {
            Advice::Mend(_) => Err(Failure::NoAnswer(say!("contradiction"))),
            Advice::Play(_) | Advice::Solved(_) => Ok(()),
        }
    }
}
