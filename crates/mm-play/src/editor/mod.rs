//! What the player has in hand at a board and has not played yet.

mod draft;
mod marking;

use mm_core::{Row, RowNumber};
use mm_words::Text;

pub use self::draft::{Draft, DraftEdit, Hole};
pub use self::marking::{Count, Marking, MarkingEdit};
use crate::{Action, InputError, Need, Role, Scene};

/// Which of the two the player is working on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    /// A row of pegs.
    Draft,
    /// A feedback.
    Marking,
}

/// What the player does to a [`RowEditor`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Edit {
    /// Type the symbol of a colour.
    Symbol(char),
    /// Change the row of pegs.
    Draft(DraftEdit),
    /// Change the feedback.
    Marking(MarkingEdit),
    /// At the assistant, start a guess of one's own, or go back from any row of pegs to the feedback.
    OwnGuess,
    /// Play what is in hand.
    Submit,
    /// At the assistant, start to change the pegs of the row that is chosen.
    ChangePegs,
    /// Show the secret that is being set out, or cover it again.
    Peek,
}

/// Why a row of pegs is in hand at the assistant, where feedback is the usual thing to give.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DraftPurpose {
    OwnGuess,
    Row(RowNumber),
}

/// The row being built, and the feedback being given.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct RowEditor {
    draft: Draft,
    marking: Marking,
    purpose: Option<DraftPurpose>,
    is_peeking: bool,
}

impl RowEditor {
    /// An empty editor for `scene`.
    pub fn new(scene: &Scene) -> Self {
        Self {
            draft: Draft::new(scene.variant.rules()),
            marking: Marking::for_scene(scene),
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
    pub fn tool(&self, scene: &Scene) -> Tool {
        match (scene.need, scene.role) {
            _ if self.purpose.is_some() => Tool::Draft,
            (Need::Secret | Need::Guess, _) => Tool::Draft,
            (Need::Feedback(_), _) | (_, Role::Scoring | Role::Assisted) => Tool::Marking,
            _ => Tool::Draft,
        }
    }

    /// Whether a row of pegs is in hand at the assistant, in place of the usual feedback.
    pub fn can_be_cancelled(&self) -> bool {
        self.purpose.is_some()
    }

    /// Whether the pegs in hand are to be drawn face down.
    pub fn is_concealed(&self, scene: &Scene) -> bool {
        scene.need == Need::Secret && !self.is_peeking
    }

    pub(crate) fn purpose(&self) -> Option<DraftPurpose> {
        self.purpose
    }

    /// The row that the player is at.
    pub fn focus(&self, scene: &Scene) -> RowNumber {
        match (self.purpose, self.marking.row(), self.tool(scene)) {
            (Some(DraftPurpose::Row(row)), ..) | (_, Some(row), Tool::Marking) => row,
            _ => scene.next_row(),
        }
    }

    /// The editor after `edit`, and what that comes to: an action, a reason for refusing it, or
    /// neither.
    pub fn edited(&self, scene: &Scene, edit: Edit) -> (Self, Result<Option<Action>, InputError>) {
        let (mut next, mut request) = (self.clone(), Ok(None));
        let is_assisted = scene.role == Role::Assisted;
        match edit {
            Edit::Symbol(typed) => match scene.variant.palette().peg(typed) {
                Some(peg) => next.draft = next.draft.edited(DraftEdit::Choose(peg)),
                None => request = scene.read_code(&typed.to_string()).map(|_| None),
            },
            Edit::Draft(edit) => next.draft = next.draft.edited(edit),
            Edit::Marking(edit) => {
                let (marking, action) = self.marking.edited(scene, edit);
                (next.marking, request) = (marking, Ok(action));
            }
            Edit::Peek => next.is_peeking = !self.is_peeking,
            Edit::OwnGuess if self.purpose.is_some() => next = next.with_empty_draft(scene),
            Edit::OwnGuess => next.purpose = is_assisted.then_some(DraftPurpose::OwnGuess),
            Edit::ChangePegs => {
                let chosen = self.marking.row().filter(|_| is_assisted);
                if let Some((number, row)) =
                    chosen.and_then(|it| Some((it, scene.rows.get(it.index())?)))
                {
                    next.draft =
                        Draft::new(scene.variant.rules()).edited(DraftEdit::Copy(row.guess));
                    next.purpose = Some(DraftPurpose::Row(number));
                }
            }
            Edit::Submit => match self.action(scene) {
                Ok(action) => {
                    (next.draft, next.marking) = (next.draft.played(), Marking::BLANK);
                    (next.purpose, request) = (None, Ok(Some(action)));
                }
                Err(reason) => request = Err(scene.refusal(reason)),
            },
        }
        (next, request)
    }

    /// The move that is in hand, or why there is none yet.
    fn action(&self, scene: &Scene) -> Result<Action, Text> {
        if self.tool(scene) == Tool::Marking {
            return self.marking.action(scene.variant.rules());
        }
        let (guess, feedback) = (self.draft.code(&scene.variant)?, self.marking.feedback());
        Ok(match self.purpose {
            Some(DraftPurpose::Row(number)) => Action::Replace(number, Row { guess, feedback }),
            _ => Action::Guess(guess),
        })
    }

    fn with_empty_draft(self, scene: &Scene) -> Self {
        Self {
            draft: Draft::new(scene.variant.rules()),
            purpose: None,
            ..self
        }
    }

    /// The editor once `action` has taken the board from `before` to `now`.
    pub(crate) fn taken(&self, action: Action, before: &Scene, now: &Scene) -> Self {
        let mut next = self.clone();
        if before.need == Need::Secret {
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
        if now.need == Need::Mending && next.marking.row().is_none() {
            next.marking = Marking::for_scene(now);
        }
        next
    }

    /// The editor with a refused `action` back in hand, to be changed.
    pub(crate) fn refused(&self, action: Action, scene: &Scene) -> Self {
        let mut next = self.clone();
        match action {
            Action::Guess(code) => next.draft = next.draft.edited(DraftEdit::Copy(code)),
            Action::Answer(feedback) => next.marking = Marking::given(None, feedback),
            Action::Correct(number, feedback) => {
                next.marking = Marking::given(Some(number), feedback)
            }
            Action::Replace(number, row) if number.index() < scene.rows.len() => {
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
    pub(crate) fn carried_over(&self, before: &Scene, now: &Scene) -> Self {
        let mut next = Self::new(now);
        if (before.need, now.need) == (Need::Guess, Need::Guess) {
            next.draft = self.draft.clone();
        }
        next
    }
}
