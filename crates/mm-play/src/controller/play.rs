//! Either kind of board, so that the controller treats both alike.

use mm_tictactoe::Square;
use mm_words::Text;

use crate::saving::Slot;
use crate::{
    Action, CodeBoard, Link, Linked, Lobby, Need, Phase, Playable, Refusal, Report, Role,
    RowEditor, TicTacToe, TicTacToeAction,
};

/// What is being played. A front end must draw each, so none will be added.
#[derive(Clone)]
pub enum Play {
    /// A board of rows, and what the player has in hand at it.
    Rows(CodeBoard, RowEditor),
    /// A game of Tic-Tac-Toe.
    TicTacToe(Box<TicTacToe>),
}

/// Something to do on either kind of board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Move {
    Act(Action),
    Square(Square),
}

impl From<CodeBoard> for Play {
    fn from(board: CodeBoard) -> Self {
        let editor = RowEditor::new(board.scene());
        Self::Rows(board, editor)
    }
}

impl From<TicTacToe> for Play {
    fn from(game: TicTacToe) -> Self {
        Self::TicTacToe(Box::new(game))
    }
}

impl Play {
    /// Lets the coach think while the player does, where a hint or a review may follow.
    pub(super) fn ponder(&self) {
        if let Self::Rows(board, _) = self
            && let scene = board.scene()
            && matches!(
                scene.role,
                Role::Guessing | Role::Assisted | Role::Practising
            )
            && !matches!(scene.need, Need::Nothing(_))
        {
            self.lobby()
                .coach()
                .ponder(scene.variant.rules(), &scene.rows);
        }
    }

    /// The board that a link has opened, if it has opened one.
    pub fn of(linked: Linked) -> Option<Self> {
        match linked {
            Linked::Board(board) => Some(board.into()),
            Linked::Grid(game) => Some(Self::TicTacToe(game)),
            Linked::Review(_) | Linked::Report(_) => None,
        }
    }

    /// Who is to act.
    pub fn phase(&self) -> Phase {
        match self {
            Self::Rows(board, _) => board.phase(),
            Self::TicTacToe(game) => game.phase(),
        }
    }

    /// A link that names the board.
    pub fn link(&self) -> Link {
        match self {
            Self::Rows(board, _) => board.link(),
            Self::TicTacToe(game) => game.link(),
        }
    }

    /// The lobby of the player whose board it is.
    pub fn lobby(&self) -> &Lobby {
        match self {
            Self::Rows(board, _) => board.flow().lobby(),
            Self::TicTacToe(game) => game.lobby(),
        }
    }

    /// The page that [`Command::Table`](crate::Command::Table) leads to, if that is on offer.
    pub fn table(&self) -> Option<Report> {
        match self {
            Self::Rows(board, _) => self.lobby().follow_table(&board.link_to_table()?).ok(),
            Self::TicTacToe(_) => None,
        }
    }

    pub(super) fn slot(&self) -> &Slot {
        match self {
            Self::Rows(board, _) => board.flow().slot(),
            Self::TicTacToe(game) => game.slot(),
        }
    }

    pub(super) fn bookmark(&self) -> Result<(), Refusal> {
        match self {
            Self::Rows(board, _) => board.flow().bookmark(),
            Self::TicTacToe(game) => game.bookmark(),
        }
    }

    pub(super) fn cost(&self, action: Action) -> Option<Text> {
        match self {
            Self::Rows(board, _) => board.flow().cost(action),
            Self::TicTacToe(game) => game.cost(action),
        }
    }

    /// Whether leaving it loses nothing, so that no question need be asked.
    pub(super) fn is_free_to_leave(&self) -> bool {
        matches!(self, Self::Rows(board, _) if matches!(board.scene().role, Role::Overtime | Role::Learning))
    }

    pub(super) fn can_be_given_up(&self) -> bool {
        self.phase() != Phase::Over
            && match self {
                Self::Rows(board, _) => board.can_be_given_up(),
                Self::TicTacToe(game) => game.can_be_given_up(),
            }
    }

    /// What follows from `next`, already saved.
    pub(super) fn after(&self, next: Move) -> Result<Self, Refusal> {
        match (self, next) {
            (Self::Rows(board, _), Move::Act(action)) => board.perform(action).map(Self::from),
            (Self::Rows(..), Move::Square(_)) => Err(Refusal::OutOfTurn),
            (Self::TicTacToe(game), _) => {
                let action = match next {
                    Move::Square(square) => TicTacToeAction::Play(square),
                    Move::Act(Action::Hint) => TicTacToeAction::Hint,
                    Move::Act(Action::Think) => TicTacToeAction::Think,
                    Move::Act(Action::Undo) => TicTacToeAction::Undo,
                    Move::Act(Action::GiveUp) => TicTacToeAction::GiveUp,
                    Move::Act(_) => return Err(Refusal::OutOfTurn),
                };
                game.perform(action).map(Self::from)
            }
        }
    }
}
