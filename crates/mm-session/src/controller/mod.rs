//! The one controller behind every front end.

mod offers;
mod work;

use std::collections::VecDeque;

use mm_core::{Mode, RowNumber};
use mm_screen::{
    Action, Command, CommandEntry, Effect, GridView, Heading, InputError, Leaving, PlayerEnters,
    Recap, RowSource, RowsView, Scene, Turn,
};
use mm_tictactoe::{Shape, Square};
use mm_words::{Subject, Text, say};

use crate::editor::{DraftEdit, Edit, MarkingEdit, RowEditor, Tool};
use crate::error::OpenError;
use crate::flow::Play;
use crate::session::Session;

pub use self::offers::Question;
pub use self::work::{Change, Done, Work};

/// Anything that a player does at a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    /// A command.
    Command(Command),
    /// A change to the row or the feedback that is in hand.
    Edit(Edit),
    /// A whole move.
    Move(Action),
    /// Choose a square without playing it yet.
    Aim(Square),
    /// Move that choice by one square.
    Nudge(Heading),
}

impl From<Command> for Input {
    fn from(command: Command) -> Self {
        Self::Command(command)
    }
}

impl From<Edit> for Input {
    fn from(edit: Edit) -> Self {
        Self::Edit(edit)
    }
}

/// One board in front of a player. A front end gives it each [`Input`], runs its [`Work`] on any
/// thread, and draws it.
#[derive(Clone)]
pub struct Controller {
    play: Play,

    stage: Stage,
    /// What the player has asked for, and is not done yet.
    queue: VecDeque<Action>,
    is_busy: bool,
    notice: Option<Text>,
    /// `None` until it has been worked out, after the ending has been shown.
    recap: Option<Recap>,
    editor: RowEditor,
    /// Where two people guess on one device, the editor of the one who is waiting.
    other_editor: Option<RowEditor>,
    aim: Option<Square>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Playing,
    /// The row in hand has been played before, and waits for a second press.
    Repeating,
    /// A secret has been hidden, and the device goes to whoever guesses. Any input ends that.
    HandingOver,
    AskingToGiveUp,
    AskingToLeave,
    /// The player leaves once what they have asked for is done and saved.
    Leaving,
    /// The computer has found no move, or the board has gone on in another window.
    Halted,
}

impl Controller {
    /// A controller for the player whose board `play` is.
    pub fn new(play: impl Into<Play>) -> Self {
        let play = play.into();
        play.flow().ponder();
        Self {
            editor: play.scene().rows().map(RowEditor::new).unwrap_or_default(),
            play,
            stage: Stage::Playing,
            queue: VecDeque::new(),
            is_busy: false,
            notice: None,
            recap: None,
            other_editor: None,
            aim: None,
        }
    }

    /// The board as it was last saved.
    pub fn play(&self) -> &Play {
        &self.play
    }

    /// What to show of it.
    pub fn scene(&self) -> &Scene {
        self.play.scene()
    }

    /// What the player has in hand at a board of rows.
    pub fn editor(&self) -> &RowEditor {
        &self.editor
    }

    /// The square of a grid that the player has aimed at, if they have.
    pub fn aim(&self) -> Option<Square> {
        self.aim
    }

    /// Why the last thing that the player did was refused.
    pub fn notice(&self) -> Option<&Text> {
        self.notice.as_ref()
    }

    /// Whether the notice or the newest reply speaks of `row`, so that it is to be lit.
    pub fn speaks_of(&self, row: RowNumber) -> bool {
        match &self.notice {
            Some(notice) => notice.subjects().contains(&&Subject::Row(row)),
            None => (self.scene().rows()).is_some_and(|board| board.cited.contains(&row)),
        }
    }

    /// What follows from the ending, once that has been worked out.
    pub fn recap(&self) -> Option<&Recap> {
        self.recap.as_ref()
    }

    /// Whether the board can go no further here. The notice says why.
    pub fn is_halted(&self) -> bool {
        self.stage == Stage::Halted
    }

    /// Whether the player has left. The computer's thinking is not waited for.
    pub fn has_left(&self) -> bool {
        let is_moving = self.is_busy && self.scene().turn().is_a_persons();
        self.stage == Stage::Leaving && !is_moving && self.queue.is_empty()
    }

    /// Handles what the player has done. It touches no record, unless it starts another board.
    pub fn take(&mut self, input: impl Into<Input>) {
        let input = input.into();

        if self.stage == Stage::HandingOver {
            self.stage = Stage::Playing;
            if input == Command::Submit.into() {
                return;
            }
        }
        let answers = self.question().map(|question| question.answers);
        let on_offer = answers.clone().unwrap_or_else(|| self.commands());
        let entry = on_offer.into_iter().find(|it| input == it.command.into());
        if answers.is_some() || matches!(self.stage, Stage::Halted | Stage::Leaving) {
            return entry.into_iter().for_each(|it| self.answer(it.command));
        }
        let was_repeating = std::mem::replace(&mut self.stage, Stage::Playing) == Stage::Repeating;
        self.notice = None;
        match (entry, input) {
            (_, Input::Command(Command::Submit) | Input::Edit(Edit::Submit))
                if self.scene().is_in_play() =>
            {
                self.submit(was_repeating)
            }
            (Some(entry), _) => self.obey(&entry),
            // Anything else was typed ahead of the ending, or at a game that is only watched.
            _ if !self.scene().is_in_play() => {}
            (_, Input::Edit(edit)) => self.edit(edit),
            (_, Input::Move(action)) => {
                if let Action::Place(square) = action {
                    self.aim_at(|_| Some(square));
                }
                self.queue.push_back(action);
            }
            (_, Input::Aim(square)) => self.aim_at(|_| Some(square)),
            (_, Input::Nudge(heading)) => {
                let from = self.aim;
                self.aim_at(|shape| heading.step(shape, from.unwrap_or(shape.centre())));
            }
            (_, Input::Command(command)) => {
                // The board gives the reason why it has no such help now.
                let action = Some(Action::from(command));
                self.queue
                    .extend(action.filter(|it| it.is_a_question() || *it == Action::Undo));
            }
        }
    }

    fn answer(&mut self, answer: Command) {
        self.stage = match answer {
            Command::Leave => Stage::Leaving,
            _ => Stage::Playing,
        };
        if answer == Command::GiveUp {
            self.queue.push_back(Action::GiveUp);
        }
    }

    fn obey(&mut self, entry: &CommandEntry) {
        let is_marking = |board: &RowsView| self.editor.tool(board) == Tool::Marking;
        match entry.command {
            Command::Erase if self.scene().rows().is_some_and(is_marking) => {
                self.edit(Edit::Marking(MarkingEdit::Clear))
            }
            Command::Erase => self.edit(Edit::Draft(DraftEdit::Erase)),
            Command::Hold => self.edit(Edit::Draft(DraftEdit::Hold)),
            Command::CrossOff => self.edit(Edit::Draft(DraftEdit::CrossOffNext)),
            Command::OwnGuess | Command::Cancel => self.edit(Edit::OwnGuess),
            Command::Peek => self.edit(Edit::Peek),
            Command::ChangePegs => self.edit(Edit::ChangePegs),
            Command::Check | Command::Hint | Command::Why => self.ask(entry.command),
            Command::GiveUp => self.stage = Stage::AskingToGiveUp,
            Command::Leave
                if self.scene().is_in_play() && self.scene().leaving != Leaving::Free =>
            {
                self.stage = Stage::AskingToLeave;
            }
            Command::Leave => self.stage = Stage::Leaving,
            command => match entry.effect {
                Effect::Act => self.queue.push_back(command.into()),
                Effect::Start => {
                    if let Some(play) = self.play.flow().next(command) {
                        self.start(play);
                    }
                }
                Effect::ShowReview | Effect::Open(_) => {}
            },
        }
    }

    /// Asks for help. Where a row can be checked, the help starts from what the player has in hand.
    fn ask(&mut self, command: Command) {
        let scene = self.play.scene();
        if let (Some(board), Some(_)) = (scene.rows(), scene.entry(Command::Check)) {
            let draft = self.editor.draft();
            match (command, draft.code(&board.variant)) {
                (Command::Check, Ok(code)) => return self.queue.push_back(Action::Check(code)),
                (Command::Check, Err(reason)) => return self.notice = Some(reason),
                _ => {
                    let notes = Some(draft.notes(&board.variant)).filter(|&it| it != board.notes);
                    self.queue.extend(notes.map(Action::Note));
                }
            }
        }
        let is_help = command == Command::Hint && self.play.context().is_on_a_screen();
        self.queue.push_back(if is_help {
            Action::Help
        } else {
            command.into()
        });
    }

    fn edit(&mut self, edit: Edit) {
        if let Some(board) = self.play.scene().rows() {
            let (edited, request) = self.editor.edited(board, edit);
            self.editor = edited;
            match request {
                Ok(action) => self.queue.extend(action),
                Err(InputError(reason)) => self.notice = Some(reason),
            }
        }
    }

    fn aim_at(&mut self, square: impl FnOnce(Shape) -> Option<Square>) {
        let shape = self.scene().grid().map(GridView::shape);
        self.aim = shape.and_then(|shape| square(shape).filter(|&it| shape.squares().contains(it)));
    }

    /// A guess that has been played before is nearly always a slip, so it takes a second press
    /// wherever guesses are counted.
    fn submit(&mut self, is_confirmed: bool) {
        if let Some(board) = self.scene().rows()
            && (board.turn, board.source) == (Turn::Guess, RowSource::Played)
            && board.enters == PlayerEnters::Guesses
            && board.guesses_left.is_some()
            && board.variant.rules().mode() != Mode::Hard
            && let Ok(guess) = self.editor.draft().code(&board.variant)
            && let Some(row) = board.earlier_row_of(guess, board.rows.len())
            && !is_confirmed
        {
            self.stage = Stage::Repeating;
            self.notice = Some(say!("played-before", row));
        } else {
            self.edit(Edit::Submit);
        }
    }

    /// Puts `play` in place of the board.
    pub fn start(&mut self, play: Play) {
        *self = Self::new(play);
    }

    /// Puts `play` in place of the board, which other people have moved on. While it waits for the
    /// same kind of move, the player keeps what they have in hand.
    pub fn follow(&mut self, play: Play) {
        if self.scene().turn() != play.scene().turn() {
            return self.start(play);
        }
        if self.play.scene() != play.scene() {
            self.notice = None;
            self.recap
                .iter_mut()
                .for_each(|it| it.appendix = play.flow().appendix());
        }
        self.play = play;
    }

    /// Keeps the board in the records from now on, even before its first move, so that its
    /// [link](Play::link) opens it as it stands.
    pub fn pin(&mut self) {
        self.play.flow().slot().pin();
        if let Err(refusal) = self.play.flow().bookmark() {
            self.refuse(&refusal);
        }
    }

    /// Brings the board up to date if it has gone on in another window, and puts away the last
    /// notice and any question. It fails if the player of `session` may not see the board.
    pub fn catch_up(&mut self, session: &Session) -> Result<Change, OpenError> {
        let slot = self.play.flow().slot();
        let Some(saved) = slot.fetch_if_changed() else {
            if let Some(stored) = slot.stored() {
                session.context().archive().check_for_spoiler(&stored)?;
            }
            // It may tell the time.
            if let Some(recap) = &mut self.recap {
                recap.afterword = self.play.flow().afterword();
            }
            if !self.is_halted() {
                (self.stage, self.notice) = (Stage::Playing, None);
            }
            return Ok(Change::Nothing);
        };
        let play = session.restore(saved)?;
        let both = self.scene().rows().zip(play.scene().rows());
        let editor = both.map(|(before, now)| self.editor.carried_over(before, now));
        self.start(play);
        self.editor = editor.unwrap_or(self.editor.clone());
        Ok(Change::Moved)
    }
}
