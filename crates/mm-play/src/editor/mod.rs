//! What the player has in hand at a board and has not played yet.

mod draft;
mod marking;

use mm_core::RowNumber;

pub use self::draft::{Draft, DraftEdit, Hole};
pub use self::marking::{Count, Marking, MarkingEdit};
use crate::{Action, InputError, Need, Role, Scene, Settled};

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
    /// They type the symbol of a colour.
    Symbol(char),
    /// They change the row of pegs.
    Draft(DraftEdit),
    /// They change the feedback.
    Marking(MarkingEdit),
    /// At the assistant, they start a guess of their own, or think better of it.
    OwnGuess,
    /// They play what they have.
    Submit,
}

/// The row being built, and the feedback being given.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct RowEditor {
    draft: Draft,
    marking: Marking,
    is_on_own_guess: bool,
}

impl RowEditor {
    /// An empty editor for `scene`.
    pub fn new(scene: &Scene) -> Self {
        Self {
            draft: Draft::new(scene.variant.rules()),
            marking: Marking::for_scene(scene),
            is_on_own_guess: false,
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
            _ if self.is_on_own_guess => Tool::Draft,
            (Need::Secret | Need::Guess, _) => Tool::Draft,
            (Need::Feedback(_), _) | (_, Role::Scoring | Role::Assisted) => Tool::Marking,
            _ => Tool::Draft,
        }
    }

    /// The row that the player is at.
    pub fn focus(&self, scene: &Scene) -> RowNumber {
        let marked = self
            .marking
            .row()
            .filter(|_| self.tool(scene) == Tool::Marking);
        marked.unwrap_or(scene.next_row())
    }

    /// The editor after `edit`, and what to [request](crate::Session::request): an action, a
    /// reason for refusing it, or neither.
    pub fn edited(&self, scene: &Scene, edit: Edit) -> (Self, Result<Option<Action>, InputError>) {
        let mut next = self.clone();
        let mut request = Ok(None);
        match (edit, self.tool(scene)) {
            (Edit::Symbol(typed), _) => match scene.variant.palette().peg(typed) {
                Some(peg) => next.draft = next.draft.edited(DraftEdit::Choose(peg)),
                None => request = scene.read_code(&typed.to_string()).map(|_| None),
            },
            (Edit::Draft(edit), _) => next.draft = next.draft.edited(edit),
            (Edit::Marking(edit), _) => {
                let (marking, action) = self.marking.edited(scene, edit);
                (next.marking, request) = (marking, Ok(action));
            }
            (Edit::OwnGuess, _) => {
                next.is_on_own_guess = scene.role == Role::Assisted && !self.is_on_own_guess;
            }
            (Edit::Submit, Tool::Marking) => {
                (next.marking, request) = (Marking::BLANK, Ok(Some(self.marking.action())));
            }
            (Edit::Submit, Tool::Draft) => match self.draft.code(&scene.variant) {
                Ok(code) => {
                    (next.draft, next.is_on_own_guess) = (next.draft.played(), false);
                    request = Ok(Some(Action::Guess(code)));
                }
                Err(reason) => request = Err(scene.refusal(reason)),
            },
        }
        (next, request)
    }

    /// The editor once an action has been dealt with, which took the board from `before` to `now`.
    pub fn after(&self, settled: &Settled<Action>, before: &Scene, now: &Scene) -> Self {
        let mut next = self.clone();
        match (settled, before.need, now.need) {
            // A refused row stays, to be changed.
            (Settled::Refused(Action::Guess(code)), ..) => {
                next.draft = next.draft.edited(DraftEdit::Copy(*code));
            }
            (Settled::Taken(_), Need::Secret, _) => next.draft = next.draft.without_held(),
            (Settled::Taken(Action::Hint | Action::List), ..) => {}
            (Settled::Taken(_), _, Need::Mending) => next.marking = Marking::for_scene(now),
            _ => {}
        }
        next
    }
}
