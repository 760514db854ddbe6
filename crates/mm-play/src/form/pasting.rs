//! An answer that is pasted, a row to a line.

use super::puzzle::Wanted;
use super::{FieldId, Filled, Form, calendar};
use crate::{Block, Emphasis, InputError};

/// What follows when a line of an answer has been ended. A front end must serve each, so none will be added.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LineEnd {
    /// The answer is whole.
    Done,
    /// Another line may follow.
    More,
    /// The line is at fault, or the answer is not whole yet.
    Refused(InputError),
}

impl Form {
    /// What follows the last line of the answer that [takes lines](crate::Field::takes_lines). A
    /// puzzle may have rows to spare, so one of several lines is ended only by an empty line.
    pub fn after_a_line(&self) -> LineEnd {
        let text = self
            .answers
            .0
            .get(&FieldId::Rows)
            .map_or("", String::as_str);
        let last_of_several = text.rsplit_once('\n').map(|(_, last)| last.trim());
        let posed = match self.filled() {
            Ok(Filled::Puzzle(Wanted::Posed(posed))) => posed,
            Ok(_) => return LineEnd::Done,
            // Its clue may be on the next line.
            Err(_) if self.is_a_lone_guess(last_of_several.unwrap_or(text)) => {
                return LineEnd::More;
            }
            Err(error) => return LineEnd::Refused(error),
        };
        // One empty line may part a title from the rows.
        let has_ended = last_of_several == Some("")
            && (!posed.typed.notebook.rows().is_empty() || text.ends_with("\n\n"));
        match posed.check() {
            Ok(()) if has_ended || last_of_several.is_none() => LineEnd::Done,
            Err(fault) if has_ended || !posed.is_short() => LineEnd::Refused(InputError(fault)),
            _ => LineEnd::More,
        }
    }

    fn is_a_lone_guess(&self, line: &str) -> bool {
        (self.lobby.presets().iter()).any(|preset| preset.variant.read_code(line).is_ok())
    }

    /// What goes with the answers: pasted rows as they have been read, or the month of a daily code.
    pub fn reading(&self) -> Vec<Block> {
        let posed = match self.filled() {
            Ok(Filled::Puzzle(Wanted::Posed(posed))) => posed,
            Ok(Filled::Game(setup)) => return calendar::month(&self.lobby, &setup),
            _ => return Vec::new(),
        };
        let (notebook, remarks) = (&posed.typed.notebook, posed.typed.remarks_text.iter());
        let rows = Block::Rows(notebook.variant().clone(), notebook.rows().to_vec());
        let remarks = remarks.map(|remark| Block::text(Emphasis::Faint, remark));
        [rows].into_iter().chain(remarks).collect()
    }
}
