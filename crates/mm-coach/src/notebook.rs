use mm_config::Variant;
use mm_core::{CodeError, Row, RowNumber, Rules};
use mm_words::{Text, ToText, say};

use crate::Coach;

/// The rows that a person reports. Each could be true by itself, though together they may not be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notebook {
    variant: Variant,
    rows: Vec<Row>,
}

/// Why a [`Notebook`] cannot take a change.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[error("{}", self.to_text())]
pub enum NoteError {
    /// The guess is not a legal code.
    #[error(transparent)]
    Guess(#[from] CodeError),
    /// No secret gives that feedback for that guess.
    #[non_exhaustive]
    Impossible {
        /// The guess, as written.
        guess: String,
        /// The feedback, in words.
        feedback: String,
        /// The refusal itself.
        reason: Text,
    },
    /// There are only this many rows.
    NoSuchRow(usize),
    /// There is no room for another row.
    Full,
}

impl ToText for NoteError {
    fn to_text(&self) -> Text {
        match self {
            Self::Guess(error) => error.to_text(),
            Self::Impossible { reason, .. } => reason.clone(),
            Self::NoSuchRow(rows) => say!("no-such-row", rows),
            Self::Full => say!("board-full", most = Rules::MAX_GUESSES),
        }
    }
}

impl Notebook {
    /// An empty notebook.
    pub fn new(variant: Variant) -> Self {
        Self {
            variant,
            rows: Vec::new(),
        }
    }

    /// Checks that some secret gives `row`, whatever the other rows say.
    ///
    /// # Errors
    /// The guess is illegal, or it cannot earn that feedback.
    pub fn check(variant: &Variant, row: Row) -> Result<(), NoteError> {
        variant.rules().check(row.guess)?;
        if Coach::default().find(variant.rules(), &[row]) == Ok(None) {
            return Err(NoteError::Impossible {
                guess: variant.write_code(row.guess),
                feedback: variant.terms().describe(row.feedback),
                reason: say!(
                    "row-impossible",
                    guess = variant.code_text(row.guess),
                    feedback = variant.feedback_text(row.feedback)
                ),
            });
        }
        Ok(())
    }

    /// The game that the rows are from.
    pub fn variant(&self) -> &Variant {
        &self.variant
    }

    /// The rows, oldest first.
    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    /// The notebook with `row` after the others.
    ///
    /// # Errors
    /// Those of [`Notebook::check`], or it is full.
    pub fn add(&self, row: Row) -> Result<Self, NoteError> {
        if self.rows.len() == Rules::MAX_GUESSES {
            return Err(NoteError::Full);
        }
        Self::check(&self.variant, row)?;
        Ok(self.with_rows([&self.rows[..], &[row]].concat()))
    }

    /// The notebook without its last row, or `None` if it has none.
    pub fn undo(&self) -> Option<Self> {
        self.rows
            .split_last()
            .map(|(_, earlier)| self.with_rows(earlier.to_vec()))
    }

    /// The row at `number`.
    ///
    /// # Errors
    /// There is none.
    pub fn row(&self, number: RowNumber) -> Result<Row, NoteError> {
        self.rows
            .get(number.index())
            .copied()
            .ok_or(NoteError::NoSuchRow(self.rows.len()))
    }

    /// The notebook with `row` in place of the one at `number`.
    ///
    /// # Errors
    /// Those of [`Notebook::check`], or there is no such row.
    pub fn correct(&self, number: RowNumber, row: Row) -> Result<Self, NoteError> {
        self.row(number)?;
        Self::check(&self.variant, row)?;
        let mut rows = self.rows.clone();
        rows[number.index()] = row;
        Ok(self.with_rows(rows))
    }

    fn with_rows(&self, rows: Vec<Row>) -> Self {
        Self {
            variant: self.variant.clone(),
            rows,
        }
    }
}
