use mm_config::Variant;
use mm_config::text::list;
use mm_core::{Feedback, Row, RowNumber, Rules};
use web_time::Instant;

use crate::{Coach, OutOfTime, search};

/// A row whose removal alone lets some code fit.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Suspect {
    /// Which row it is.
    pub number: RowNumber,
    /// What it says now.
    pub row: Row,
    /// The feedback that would agree with all the other rows, in order.
    pub could_be: Vec<Feedback>,
}

/// Why no code fits some rows.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Diagnosis {
    /// The rows that may be mis-scored.
    pub suspects: Vec<Suspect>,
    /// Set if there may be more suspects, or more that they could be.
    pub cut_short: Option<OutOfTime>,
}

impl Diagnosis {
    pub(crate) fn of(rules: Rules, rows: &[Row], deadline: Instant) -> Self {
        let mut cut_short = None;
        // Each search gets a part of the time left, so that one hard question cannot starve the rest.
        let mut find = |rows: &[Row]| {
            let now = Instant::now();
            let found = search::find(
                rules,
                rows,
                now + deadline.saturating_duration_since(now) / 3,
            );
            cut_short = cut_short.or(found.err());
            found.ok().flatten()
        };
        let without = |index: usize| [&rows[..index], &rows[index + 1..]].concat();
        let witnesses: Vec<_> = (0..rows.len())
            .filter_map(|index| Some((index, find(&without(index))?)))
            .collect();
        let pegs = rules.pegs() as u8;
        let suspect = |(index, witness): (usize, mm_core::Code)| {
            let (row, mut mended) = (rows[index], rows.to_vec());
            let all = (0..=pegs)
                .flat_map(|black| (0..=pegs - black).map(move |white| Feedback::new(black, white)));
            let agrees = |&feedback: &Feedback| {
                mended[index].feedback = feedback;
                feedback == witness.score(row.guess)
                    || (feedback != row.feedback
                        && rules.allows(feedback)
                        && find(&mended).is_some())
            };
            Suspect {
                number: RowNumber::from_index(index),
                row,
                could_be: all.filter(agrees).collect(),
            }
        };
        Self {
            suspects: witnesses.into_iter().map(suspect).collect(),
            cut_short,
        }
    }

    /// A line that says what is wrong, and then one for each suspect.
    pub fn describe(&self, variant: &Variant) -> Vec<String> {
        let numbers = list(self.suspects.iter().map(|suspect| suspect.number), "or");
        let verdict = match (self.suspects.len(), self.cut_short) {
            (0, None) => "No single row explains it, so at least two are mis-scored.".to_owned(),
            (0, Some(_)) => "Time ran out before a row was found to blame.".to_owned(),
            (_, None) => format!("Row {numbers} may be mis-scored."),
            (_, Some(_)) => {
                format!("Row {numbers} may be mis-scored; time ran out before all was checked.")
            }
        };
        let line = |suspect: &Suspect| {
            let option = |feedback: &Feedback| format!("{},{}", feedback.black(), feedback.white());
            let options = match &suspect.could_be[..] {
                few @ ([] | [_] | [_, _] | [_, _, _]) => {
                    few.iter().map(option).collect::<Vec<_>>().join(" or ")
                }
                many => format!(
                    "any of {}",
                    many.iter().map(option).collect::<Vec<_>>().join(" ")
                ),
            };
            format!(
                "Row {}, {}, could have been {options}.",
                suspect.number,
                variant.write_row(suspect.row)
            )
        };
        [format!("No code fits all these rows. {verdict}")]
            .into_iter()
            .chain(self.suspects.iter().map(line))
            .collect()
    }
}

impl Coach {
    /// Why no code fits `rows`; `None` unless that is proven.
    pub fn diagnose(self, rules: Rules, rows: &[Row]) -> Option<Diagnosis> {
        let deadline = self.deadline();
        (search::find(rules, rows, deadline) == Ok(None))
            .then(|| Diagnosis::of(rules, rows, deadline))
    }
}
