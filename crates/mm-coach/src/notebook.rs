use mm_core::{CodeError, Row, Rules};
use mm_notation::Variant;
use mm_words::{Text, ToText, say};

use crate::Coach;

/// The rows that a person reports. Each could be true by itself, though together they may not be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notebook {
    variant: Variant,
    rows: Vec<Row>,
}

/// Why a row cannot be noted or corrected.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.to_text())]
pub enum NoteError {
    /// The guess is not a legal code.
    #[error(transparent)]
    Guess(#[from] CodeError),
    /// No secret gives that feedback for that guess.
    Impossible(Text),
    /// The row does not exist, since there are only this many.
    NoSuchRow(usize),
    /// There is no room for another row.
    Full,
}

impl ToText for NoteError {
    fn to_text(&self) -> Text {
        match self {
            Self::Guess(error) => error.to_text(),
            Self::Impossible(reason) => reason.clone(),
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
            return Err(NoteError::Impossible(say!(
                "row-impossible",
                guess = variant.code_text(row.guess),
                feedback = variant.feedback_text(row.feedback)
            )));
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
        let mut longer = self.clone();
        longer.rows.push(row);
        Ok(longer)
    }
}
