//! What the player has in hand at a board and has not played yet.

mod draft;
mod marking;

use mm_core::{Row, RowNumber};
use mm_screen::{Action, Command, InputError, PlayerEnters, RowsView, Turn};
use mm_words::{Text, say};

pub use self::draft::{Draft, DraftEdit, Hole};
pub use self::marking::{Marking, MarkingEdit};

/// What the player is setting out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    /// A row of pegs.
    Draft,
    /// A feedback.
    Marking,
}

/// What the player does to a [`RowEditor`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    /// Type the symbol of a colour.
    Symbol(char),
    /// Change the row of pegs.
    Draft(DraftEdit),
    /// Change the feedback.
    Marking(MarkingEdit),
    /// Start a guess of one's own, or go back from any row of pegs to the feedback.
    OwnGuess,
    /// Play what is in hand.
    Submit,
    /// Start to change the pegs of the row that is chosen.
    ChangePegs,
    /// Show the secret that is being set out, or cover it again.
    Peek,
}

/// Why a row of pegs is in hand where feedback is the usual thing to give.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum DraftPurpose {
    OwnGuess,
    Row(RowNumber),
}

/// The row being built, and the feedback being given.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct RowEditor {
    draft: Draft,
    marking: Marking,
    purpose: Option<DraftPurpose>,
    is_peeking: bool,
}

impl RowEditor {
    /// An empty editor for `board`.
    pub(crate) fn new(board: &RowsView) -> Self {
        Self {
            draft: Draft::new(board.variant.rules()),
            marking: Marking::for_board(board),
            purpose: None,
            is_peeking: false,
        }
    }

    /// The row of pegs.
    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    /// The feedback.
    pub fn marking(&self) -> Marking {
        self.marking
    }

    /// Which of them is in use.
    pub fn tool(&self, board: &RowsView) -> Tool {
        match (board.turn, board.enters) {
            _ if self.purpose.is_some() => Tool::Draft,
            (Turn::Hide | Turn::Guess, _) => Tool::Draft,
            (_, PlayerEnters::Guesses) => Tool::Draft,
            _ => Tool::Marking,
        }
    }

    /// Whether a row of pegs is in hand in place of the usual feedback.
    pub fn can_be_cancelled(&self) -> bool {
        self.purpose.is_some()
    }

    /// Whether the pegs in hand are to be drawn face down.
    pub fn is_concealed(&self, board: &RowsView) -> bool {
        board.turn == Turn::Hide && !self.is_peeking
    }

    /// What the player is in the middle of, if that is not simply the board's next move.
    pub(crate) fn instruction(&self, board: &RowsView) -> Option<Text> {
        let (variant, row) = (&board.variant, self.focus(board));
        let (terms, scoring) = (variant.terms(), variant.rules().scoring());
        Some(match self.purpose {
            _ if self.draft.is_crossing() => say!("pick-to-cross-off", kind = variant.kind()),
            Some(DraftPurpose::OwnGuess) => say!("set-out-own-guess"),
            Some(DraftPurpose::Row(_)) => say!("set-out-row", row),
            None if row != board.next_row() => say!("give-true-counts", row, terms, scoring),
            None => return None,
        })
    }

    /// The commands that change what is in hand, beyond submitting and erasing it.
    pub(crate) fn commands(&self, board: &RowsView) -> &'static [Command] {
        match self.tool(board) {
            _ if board.turn == Turn::Hide => &[Command::Peek],
            Tool::Draft if self.purpose.is_some() => &[Command::Cancel],
            Tool::Marking if board.enters != PlayerEnters::GuessesAndMarks => &[],
            Tool::Marking if self.marking.row().is_some() => {
                &[Command::OwnGuess, Command::ChangePegs]
            }
            Tool::Marking => &[Command::OwnGuess],
            Tool::Draft => &[],
        }
    }

    /// The row that the player is at.
    pub fn focus(&self, board: &RowsView) -> RowNumber {
        match (self.purpose, self.marking.row(), self.tool(board)) {
            (Some(DraftPurpose::Row(row)), ..) | (_, Some(row), Tool::Marking) => row,
            _ => board.next_row(),
        }
    }

    /// The editor after `edit`, and its result: an action, a reason for refusing it, or
    /// neither.
    pub(crate) fn edited(
        &self,
        board: &RowsView,
        edit: Edit,
    ) -> (Self, Result<Option<Action>, InputError>) {
        let (mut next, mut request) = (self.clone(), Ok(None));
        let takes_guesses = board.enters == PlayerEnters::GuessesAndMarks;
        match edit {
            Edit::Symbol(typed) => match board.variant.palette().peg(typed) {
                Some(peg) => next.draft = next.draft.edited(DraftEdit::Choose(peg)),
                None => request = board.read_code(&typed.to_string()).map(|_| None),
            },
            Edit::Draft(edit) => next.draft = next.draft.edited(edit),
            Edit::Marking(edit) => {
                let (marking, action) = self.marking.edited(board, edit);
                (next.marking, request) = (marking, Ok(action));
            }
            Edit::Peek => next.is_peeking = !self.is_peeking,
            Edit::OwnGuess if self.purpose.is_some() => next = next.with_empty_draft(board),
            Edit::OwnGuess => next.purpose = takes_guesses.then_some(DraftPurpose::OwnGuess),
            Edit::ChangePegs => {
                let chosen = self.marking.row().filter(|_| takes_guesses);
                if let Some((number, row)) =
                    chosen.and_then(|it| Some((it, board.rows.get(it.index())?)))
                {
                    next.draft =
                        Draft::new(board.variant.rules()).edited(DraftEdit::Copy(row.guess));
                    next.purpose = Some(DraftPurpose::Row(number));
                }
            }
            Edit::Submit => match self.action(board) {
                Ok(action) => {
                    (next.draft, next.marking) = (next.draft.played(), Marking::BLANK);
                    (next.purpose, request) = (None, Ok(Some(action)));
                }
                Err(reason) => request = Err(board.refusal(reason)),
            },
        }
        (next, request)
    }

    /// The move that is in hand, or why there is none yet.
    fn action(&self, board: &RowsView) -> Result<Action, Text> {
        if self.tool(board) == Tool::Marking {
            return self.marking.action(board.variant.rules());
        }
        // It has been played on a real board, so the assistant must ask whether the rules are right.
        if self.purpose == Some(DraftPurpose::OwnGuess) {
            return self.draft.whole().map(Action::Guess);
        }
        let (guess, feedback) = (self.draft.code(&board.variant)?, self.marking.feedback());
        Ok(match self.purpose {
            Some(DraftPurpose::Row(number)) => Action::Replace(number, Row { guess, feedback }),
            _ => Action::Guess(guess),
        })
    }

    fn with_empty_draft(self, board: &RowsView) -> Self {
        Self {
            draft: Draft::new(board.variant.rules()),
            purpose: None,
            ..self
        }
    }

    /// The editor once `action` has taken the board from `before` to `now`.
    pub(crate) fn taken(&self, action: Action, before: &RowsView, now: &RowsView) -> Self {
        let mut next = self.clone();
        if before.turn == Turn::Hide {
            (next.draft, next.is_peeking) = (next.draft.without_held(), false);
        }
        // A wrong answer stays in hand, beside the row that it breaks.
        if let (Action::Guess(_), Some(trial)) = (action, now.trial) {
            next.draft = next.draft.edited(DraftEdit::Copy(trial.code));
        }
        // Counts that come after a new guess, or after an undo, are never for an earlier row.
        if matches!(action, Action::Guess(_) | Action::Undo) && self.marking.row().is_some() {
            next.marking = Marking::BLANK;
        }
        if now.turn == Turn::Mend && next.marking.row().is_none() {
            next.marking = Marking::for_board(now);
        }
        next
    }

    /// The editor with a refused `action` back in hand, to be changed.
    pub(crate) fn refused(&self, action: Action, board: &RowsView) -> Self {
        let mut next = self.clone();
        match action {
            Action::Guess(code) => next.draft = next.draft.edited(DraftEdit::Copy(code)),
            Action::Answer(feedback) => next.marking = Marking::given(None, feedback),
            Action::Correct(number, feedback) => {
                next.marking = Marking::given(Some(number), feedback)
            }
            Action::Replace(number, row) if number.index() < board.rows.len() => {
                next.marking = Marking::given(Some(number), row.feedback);
                next.draft = next.draft.edited(DraftEdit::Copy(row.guess));
                next.purpose = Some(DraftPurpose::Row(number));
            }
            _ => {}
        }
        next
    }

    /// The editor once the board has gone from `before` to `now` in another window. Only a guess
    /// that was being set out is still of use, and a secret must never become one.
    pub(crate) fn carried_over(&self, before: &RowsView, now: &RowsView) -> Self {
        let mut next = Self::new(now);
        if (before.turn, now.turn) == (Turn::Guess, Turn::Guess) && !now.has_replaced(before) {
            next.draft = self.draft.clone();
        }
        next
    }
}
