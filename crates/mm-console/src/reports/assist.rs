//! One piece of advice for a real board, and the guesses that are rated beside it.

use mm_coach::{Advice, Adviser, OutOfTime, Precision, RatedGuess};
use mm_core::Code;
use mm_play::{Assistant, CODES_SHOWN, Report, TypedRows};

use super::CoachReports;
use crate::{Failure, Style, json};

/// What is wanted beside the advice. The default is nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Extras {
    /// Guesses to rate, in order.
    pub rate: Vec<Code>,
    /// How many of the best guesses to rate after those.
    pub top: Option<usize>,
    /// Whether to list every code that fits.
    pub lists_all: bool,
}

impl Extras {
    /// `None` if no rating is wanted.
    fn ratings(&self, assistant: &Assistant) -> Result<Option<Vec<RatedGuess>>, OutOfTime> {
        let is_wanted = !self.rate.is_empty() || self.top.is_some();
        is_wanted
            .then(|| assistant.rate(&self.rate, self.top.unwrap_or(0)))
            .transpose()
    }
}

impl CoachReports<'_> {
    /// Says once what to play after the `typed` rows.
    pub fn advise(self, typed: &TypedRows, adviser: Adviser, style: Style) -> Result<(), Failure> {
        self.advise_with(typed, adviser, &Extras::default(), style)
    }

    /// As [`CoachReports::advise`], with `extras`.
    pub fn advise_with(
        self,
        typed: &TypedRows,
        adviser: Adviser,
        extras: &Extras,
        style: Style,
    ) -> Result<(), Failure> {
        let (variant, view) = (typed.notebook.variant(), self.printer.view());
        let assistant = |adviser: Adviser| self.lobby.assistant(typed.notebook.clone(), adviser);
        let asked = assistant(adviser);
        let advice = asked.advise();
        let plan = match &advice {
            Ok(Advice::Play(plan)) => Some(plan),
            _ => None,
        };
        let ratings = match (extras.ratings(&asked), &advice) {
            (Err(error), Ok(_)) => return Err(self.printer.prompter().failure()(error)),
            (ratings, _) => ratings.unwrap_or_default(),
        };
        let is_listable = plan.is_some_and(|plan| plan.survey.precision() == Precision::Exact);
        let shown = if extras.lists_all && is_listable {
            usize::MAX
        } else {
            CODES_SHOWN
        };
        if style == Style::Json {
            let best = plan.and_then(|_| match assistant(Adviser::Best).advise() {
                Ok(Advice::Play(best)) => Some(best.guess),
                _ => None,
            });
            let object = json::Assistance::new(variant, advice.as_ref().ok(), shown);
            self.printer.json(
                &object
                    .with_best(variant, best)
                    .with_ratings(variant, ratings.as_deref()),
            )?;
        } else if let Ok(advice) = &advice {
            let numbers = asked
                .in_numbers_text(advice)
                .filter(|_| typed.is_in_numbers);
            (self.printer.prompter()).say_all(
                asked
                    .answer_listing(advice, shown)
                    .into_iter()
                    .chain(numbers),
            )?;
            let chart = Report::ratings(variant, &ratings.unwrap_or_default());
            self.printer
                .prompter()
                .paragraph(view.blocks(&chart.content))?;
        }
        match advice.map_err(self.printer.prompter().failure())? {
            Advice::Mend(_) => Err(self.contradiction()),
            Advice::Play(_) | Advice::Solved(_) => Ok(()),
        }
    }
}
