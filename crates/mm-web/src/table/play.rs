//! What is played at a table, and how an input is handed to it.

use mm_play::{
    Aftermath, CodeBoard, GridGame, Link, Linked, Lobby, Phase, Playable, Refusal, RowEditor,
    Scene, Settled,
};

use super::input::{CodeMeaning, GridMeaning};
use super::{Input, notes};

const NO_COUNTS: &str = "Give the two counts first. If the guess earned nothing, type 0.";

#[derive(Clone)]
pub(crate) enum Play {
    Code(Box<CodePlay>),
    Grid(Box<GridGame>),
}

/// A board of rows, with what the player has in hand.
#[derive(Clone)]
pub(crate) struct CodePlay {
    pub(crate) board: CodeBoard,
    pub(crate) editor: RowEditor,
    /// `None` until the ending has been shown.
    pub(crate) aftermath: Option<Aftermath>,
}

/// Who has refused an input.
pub(super) enum Rebuff {
    Editor(String),
    Game(Refusal),
}

impl From<Refusal> for Rebuff {
    fn from(refusal: Refusal) -> Self {
        Self::Game(refusal)
    }
}

impl From<CodeBoard> for Play {
    fn from(board: CodeBoard) -> Self {
        Self::with_notes(board, &Link::default())
    }
}

impl Play {
    /// `board`, with the half-built row that `link` holds.
    pub(crate) fn with_notes(board: CodeBoard, link: &Link) -> Self {
        Self::Code(Box::new(CodePlay {
            editor: notes::read(board.scene(), link),
            board,
            aftermath: None,
        }))
    }

    pub(crate) fn phase(&self) -> Phase {
        match self {
            Self::Code(play) => play.board.phase(),
            Self::Grid(game) => game.phase(),
        }
    }

    /// What the page is to send next, unasked.
    pub(crate) fn due(&self) -> Option<Input> {
        match (self.phase(), self) {
            (Phase::ComputerToReply | Phase::ComputerWatched, _) => Some(Input::Think),
            (Phase::Over, Self::Code(play)) if play.aftermath.is_none() => Some(Input::Reflect),
            _ => None,
        }
    }

    pub(super) fn link(&self) -> Link {
        match self {
            Self::Code(play) => notes::write(&play.editor, play.scene(), play.board.link()),
            Self::Grid(game) => game.link(),
        }
    }

    /// The same game as the records now have it, if they do.
    pub(super) fn reopened(&self, lobby: &Lobby) -> Option<Self> {
        let link = self.link();
        Some(match lobby.follow(&Link::to_game(link.game()?)).ok()? {
            Linked::Board(board) => Self::with_notes(board, &link),
            Linked::Grid(game) => Self::Grid(game),
            _ => return None,
        })
    }

    pub(super) fn is_ahead_of(&self, other: &Self) -> bool {
        let progress = |play: &Self| {
            let moves = match play {
                Self::Code(play) => play.scene().rows.len(),
                Self::Grid(game) => game.squares().len(),
            };
            (play.phase() == Phase::Over, moves)
        };
        progress(self) > progress(other)
    }

    pub(super) fn after(&self, input: Input) -> Result<Self, Rebuff> {
        match self {
            Self::Code(play) => play.after(input),
            Self::Grid(game) => Ok(Self::Grid(Box::new(match input.at_grid() {
                // It was typed ahead of the ending.
                Some(GridMeaning::Act(_)) if game.phase() == Phase::Over => (**game).clone(),
                Some(GridMeaning::Act(action)) => game.perform(action)?,
                Some(GridMeaning::Again(sides)) if game.phase() == Phase::Over => game.again(sides),
                _ => return Err(Refusal::OutOfTurn.into()),
            }))),
        }
    }
}

impl CodePlay {
    pub(crate) fn scene(&self) -> &Scene {
        self.board.scene()
    }

    fn after(&self, input: Input) -> Result<Play, Rebuff> {
        let (scene, mut next) = (self.scene(), self.clone());
        let is_over = self.board.phase() == Phase::Over;
        let sequel = |board: Option<CodeBoard>| Ok(board.ok_or(Refusal::OutOfTurn)?.into());
        let action = match input.at_board(scene).ok_or(Refusal::OutOfTurn)? {
            CodeMeaning::Follow(wanted) => return sequel(self.board.follow(wanted)),
            CodeMeaning::Practise => return sequel(next.aftermath.and_then(|it| it.practice)),
            CodeMeaning::Reflect => {
                next.aftermath = is_over.then(|| self.board.aftermath());
                None
            }
            // It was typed ahead of the ending.
            CodeMeaning::Edit(_) if is_over => None,
            CodeMeaning::Edit(_)
                if input == Input::Confirm && !self.editor.marking().is_touched() =>
            {
                return Err(Rebuff::Editor(NO_COUNTS.to_owned()));
            }
            CodeMeaning::Edit(edit) => {
                let (editor, request) = self.editor.edited(scene, edit);
                next.editor = editor;
                request.map_err(|error| Rebuff::Editor(error.to_string()))?
            }
            CodeMeaning::Act(action) => Some(action),
        };
        if let Some(action) = action {
            next.board = self.board.perform(action)?;
            next.editor = (next.editor).after(&Settled::Taken(action), scene, next.scene());
        }
        Ok(Play::Code(Box::new(next)))
    }
}
