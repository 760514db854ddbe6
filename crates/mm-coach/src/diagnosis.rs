use mm_config::Variant;
use mm_core::{Feedback, Row, RowNumber, Rules};
use mm_words::{Text, ToText, say};
use web_time::Instant;

use crate::{Coach, OutOfTime, search};

/// Two counts of four pegs never have more. A mark on each peg can have dozens.
const MOST_OPTIONS: usize = 14;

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
            if now >= deadline {
                cut_short = Some(OutOfTime);
                return None;
            }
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

        let suspect = |(index, witness): (usize, mm_core::Code)| {
            let (row, mut mended) = (rows[index], rows.to_vec());

            let agrees = |&feedback: &Feedback| {
                mended[index].feedback = feedback;
                feedback == row.feedback_if(witness)
                    || (feedback != row.feedback && find(&mended).is_some())
            };
            Suspect {
                number: RowNumber::from_index(index),
                row,
                could_be: rules.feedbacks().filter(agrees).collect(),
            }
        };
        Self {
            suspects: witnesses.into_iter().map(suspect).collect(),
            cut_short,
        }
    }

    /// A line that says what is wrong, and then one for each suspect.
    pub fn lines(&self, variant: &Variant) -> Vec<Text> {
        let rows = Text::any_of(self.suspects.iter().map(|suspect| suspect.number));
        let verdict = match (self.suspects.len(), self.cut_short) {
            (0, None) => say!("two-rows-wrong"),
            (0, Some(_)) => say!("no-suspect-in-time"),
            (_, None) => say!("suspects", rows),
            (_, Some(_)) => say!("suspects-so-far", rows),
        };
        // The counts are written as they are typed, since the next thing to do is to type one.
        // Marks are signs, as a B could be taken for Blue.
        let counts = |feedback: &Feedback| {
            Text::verbatim(
                feedback
                    .to_string()
                    .replace('B', "●")
                    .replace('W', "○")
                    .replace('-', "·"),
            )
        };
        let line = |Suspect {
                        number,
                        row,
                        could_be,
                    }: &Suspect| {
            let each = could_be.iter().map(counts);
            let options = match could_be.len() {
                ..=3 => each
                    .reduce(|others, last| say!("any-of", others, last))
                    .to_text(),
                _ => say!(
                    "any-of-these",
                    options = Text::join(
                        each.take(MOST_OPTIONS)
                            .chain((could_be.len() > MOST_OPTIONS).then(|| Text::verbatim('…'))),
                        " "
                    )
                ),
            };
            say!(
                "suspect",
                row = number,
                guess = variant.code_text(row.guess),
                given = counts(&row.feedback),
                options
            )
        };
        [say!("rows-clash").then(verdict)]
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
