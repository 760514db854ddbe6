//! The rows that a person scores, at the assistant or against the computer.

use mm_coach::{NoteError, Notebook};
use mm_config::Variant;
use mm_core::{Code, Row, RowNumber, Rules};
use mm_screen::Action;
use mm_session::Refusal;
use mm_words::say;

/// Rows as a person has reported them. Each could be true alone, but together they may not be.
#[derive(Clone, Debug, Default)]
pub struct Scoresheet {
    /// The rows.
    pub rows: Vec<Row>,
    /// The rows before an earlier one was changed to all right, if that was the last change. It
    /// may have ended the game, so undoing puts these back.
    pub before_win: Option<Vec<Row>>,
}

impl Scoresheet {
    /// The sheet after `action`, where a bare feedback is for the guess `proposed`.
    pub fn after(
        &self,
        variant: &Variant,
        proposed: Option<Code>,
        action: Action,
    ) -> Result<Self, Refusal> {
        let (mut rows, count) = (self.rows.clone(), self.rows.len());
        let old = |number: RowNumber| rows.get(number.index()).ok_or(NoteError::NoSuchRow(count));
        let (index, row) = match (proposed, action) {
            (_, Action::Undo) => return self.undone(),
            (Some(guess), Action::Answer(feedback)) => (count, Row { guess, feedback }),
            (_, Action::Report(row)) => (count, row),
            (_, Action::Correct(number, feedback)) => {
                let guess = old(number)?.guess;
                (number.index(), Row { guess, feedback })
            }
            (_, Action::Replace(number, row)) => old(number).map(|_| (number.index(), row))?,
            _ => return Err(Refusal::OutOfTurn),
        };
        let row = row.with_whites_from_the_left();
        Notebook::check(variant, row)?;
        match rows.get_mut(index) {
            Some(old) => *old = row,
            None if count >= Rules::MAX_GUESSES => return Err(NoteError::Full.into()),
            None => rows.push(row),
        }
        let before_win = (index < count && row.wins()).then(|| self.rows.clone());
        Ok(Self { rows, before_win })
    }

    fn undone(&self) -> Result<Self, Refusal> {
        let (_, earlier) = self
            .rows
            .split_last()
            .ok_or(Refusal::Because(say!("nothing-to-undo")))?;
        Ok(Self {
            rows: self.before_win.as_deref().unwrap_or(earlier).to_vec(),
            before_win: None,
        })
    }
}
