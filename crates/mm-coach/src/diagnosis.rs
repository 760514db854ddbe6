use mm_core::{Feedback, Row, RowNumber, Rules};
use mm_notation::Variant;
use mm_words::{Subject, Text, ToText, say};
use web_time::Instant;

use crate::{Coach, OutOfTime, Search};

/// The most feedbacks listed for a suspect: all that four pegs can have as two counts.
const MOST_OPTIONS: usize = 14;

/// A row whose removal alone lets some code fit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Suspect {
    /// Which row it is.
    pub number: RowNumber,
    /// The row as it stands.
    pub row: Row,
    /// The feedback that would agree with all the other rows, in order.
    pub could_be: Vec<Feedback>,
}

/// Why no code fits some rows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnosis {
    /// The rows that may be mis-scored.
    pub suspects: Vec<Suspect>,
    /// Set if time ran out, so that suspects or their alternatives may be missing.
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
            let share = deadline.saturating_duration_since(now) / 3;
            let found = Search::new(rules).deadline(now + share).first(rows);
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

        let headline = say!("rows-clash").then(verdict);
        let suspects = self.suspects.iter().map(|suspect| suspect.line(variant));
        [headline].into_iter().chain(suspects).collect()
    }
}

impl Suspect {
    fn line(&self, variant: &Variant) -> Text {
        let drawn = |feedback: &Feedback| {
            as_typed(feedback).about(Subject::Feedback(*feedback, variant.rules().pegs()))
        };
        let each = self.could_be.iter().map(drawn);
        let options = if self.could_be.len() <= 3 {
            each.reduce(|others, last| say!("any-of", others, last))
                .to_text()
        } else {
            let more = (self.could_be.len() > MOST_OPTIONS).then(|| Text::verbatim('…'));
            let options = Text::join(each.take(MOST_OPTIONS).chain(more), " ");
            say!("any-of-these", options)
        };
        let guess = variant.code_text(self.row.guess);
        let given = drawn(&self.row.feedback);
        say!("suspect", row = self.number, guess, given, options)
    }
}

/// Counts are written as they are typed, since the next thing to do is to type one. Marks are
/// written as signs, since a B could be taken for Blue.
fn as_typed(feedback: &Feedback) -> Text {
    let typed = feedback.to_string();
    Text::verbatim(typed.replace('B', "●").replace('W', "○").replace('-', "·"))
}

impl Coach {
    /// Why no code fits `rows`; `None` unless that is proven.
    pub fn diagnose(&self, rules: Rules, rows: &[Row]) -> Option<Diagnosis> {
        let deadline = self.deadline();
        (Search::new(rules).deadline(deadline).first(rows) == Ok(None))
            .then(|| Diagnosis::of(rules, rows, deadline))
    }
}
