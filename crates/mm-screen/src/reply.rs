use mm_coach::Partition;
use mm_config::Variant;
use mm_core::{Code, Feedback, Peg, Row, RowNumber};
use mm_tutor::Line;
use mm_words::{Text, ToText, say};

/// The answer to a player's question at a board of rows: a sentence, and what is drawn under it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reply {
    /// The sentence.
    pub text: Text,
    /// The argument for it, as far as that has been told.
    pub lines: Vec<Line>,
    /// How many lines of the argument are yet to be told.
    pub lines_left: usize,
    /// How some guesses split the codes that fit, to be [charted](crate::Block::splits).
    pub splits: Vec<Partition>,
    /// What each place can still hold; it is empty unless that was asked for.
    pub grid: Vec<Vec<Peg>>,
    /// Whether it judges the player's last move, which then adds no row.
    pub is_a_verdict: bool,
}

impl Reply {
    /// A sentence with nothing under it.
    pub fn of(text: impl ToText) -> Self {
        Self {
            text: text.to_text(),
            ..Self::default()
        }
    }
}

/// A code, tried against the rows as if it were the secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trial {
    /// The code.
    pub code: Code,
    /// The first row that it breaks, with the feedback that the row would then have earned.
    pub broken: Option<(RowNumber, Feedback)>,
}

impl Trial {
    /// `code`, tried against `rows`.
    pub fn new(code: Code, rows: &[Row]) -> Self {
        let broken =
            RowNumber::ruling_out(code, rows).map(|row| (row, rows[row.index()].feedback_if(code)));
        Self { code, broken }
    }

    /// What `row` would have earned, if that is the row that the code breaks.
    pub fn would_earn(self, row: RowNumber) -> Option<Feedback> {
        self.broken
            .filter(|&(broken, _)| broken == row)
            .map(|(_, would)| would)
    }

    /// How the code breaks its row, if it breaks one.
    pub fn fault(self, variant: &Variant, rows: &[Row]) -> Option<Text> {
        let (row, would) = self.broken?;
        let [would, did] = [would, rows[row.index()].feedback].map(|it| variant.feedback_text(it));
        Some(say!("breaks-row", row, would, did))
    }

    /// Whether the code could be the secret, and why.
    pub fn verdict(self, variant: &Variant, rows: &[Row]) -> Text {
        let code = variant.code_text(self.code);
        match self.fault(variant, rows) {
            Some(fault) => say!("cannot-be-the-secret", code).then(fault),
            None => say!("could-be-the-secret", code),
        }
    }
}
