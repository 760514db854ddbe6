//! The one controller behind every front end.

mod command;
mod offers;
mod play;
mod squares;
mod work;

use std::collections::VecDeque;

use mm_config::PlayerName;
use mm_core::{Mode, RowNumber};
use mm_words::{Subject, Text, ToText, say};

pub use self::command::{Command, CommandEntry, Input, Question};
use self::play::Move;
pub use self::play::Play;
use self::squares::Pointer;
pub use self::work::{Change, Done, Work};
use crate::saving::Saved;
use crate::{
    Action, DraftEdit, Edit, FollowUp, LinkError, Lobby, MarkingEdit, Need, Notes, Phase, Recap,
    Role, RowEditor, Scene, Sides, Tool,
};

/// One board in front of a player. A front end gives it each [`Input`], runs its [`Work`] on any
/// thread, and draws it.
#[derive(Clone)]
pub struct Controller {
    play: Play,
    /// Who is at the board. A new game is theirs, whoever this one belongs to.
    player: PlayerName,
    stage: Stage,
    /// What the player has asked for, and is not done yet.
    queue: VecDeque<Move>,
    is_busy: bool,
    notice: Option<Text>,
    /// `None` until it has been worked out, after the ending has been shown.
    recap: Option<Recap>,
    /// In a duel on one device, the notes of the player who is waiting.
    other_hand: Option<RowEditor>,
    pointer: Pointer,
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
    /// The computer has found no move.
    Stuck,
    /// The board has gone on in another window.
    Overtaken,
}

impl Controller {
    /// A controller for the player whose board `play` is.
    pub fn new(play: impl Into<Play>) -> Self {
        let play = play.into();
        play.ponder();
        Self {
            player: play.lobby().player().clone(),
            play,
            stage: Stage::Playing,
            queue: VecDeque::new(),
            is_busy: false,
            notice: None,
            recap: None,
            other_hand: None,
            pointer: Pointer::default(),
        }
    }

    /// Says who is at the board now. The board keeps its owner, but the next one will be theirs.
    pub fn set_player(&mut self, player: &PlayerName) {
        if *player != self.player {
            // Its practice was set up for the last player.
            self.recap = None;
        }
        self.player.clone_from(player);
    }

    /// Whether `player` may take the board over as it is. Another's daily code or challenge must be
    /// [opened](Lobby::follow) afresh.
    pub fn is_open_to(&self, player: &PlayerName) -> bool {
        let link = self.play.link();
        self.play.lobby().player() == player || !(link.is_daily() || link.holds_a_letter())
    }

    /// The board as it was last saved, and what the player has in hand.
    pub fn play(&self) -> &Play {
        &self.play
    }

    /// Why the last thing that the player did was not taken.
    pub fn notice(&self) -> Option<&Text> {
        self.notice.as_ref()
    }

    /// Whether the notice or the newest message speaks of `row`, so that it is to be lit.
    pub fn speaks_of(&self, row: RowNumber) -> bool {
        match (&self.notice, &self.play) {
            (Some(notice), _) => notice.subjects().contains(&&Subject::Row(row)),
            (None, Play::Rows(board, _)) => board.scene().cited.contains(&row),
            (None, Play::TicTacToe(_)) => false,
        }
    }

    /// What follows from the ending, once that has been worked out.
    pub fn recap(&self) -> Option<&Recap> {
        self.recap.as_ref()
    }

    /// Whether the board can go no further here. The notice says why.
    pub fn is_halted(&self) -> bool {
        matches!(self.stage, Stage::Stuck | Stage::Overtaken)
    }

    /// Whether the player has left. The computer's thinking is not waited for.
    pub fn has_left(&self) -> bool {
        let is_moving = self.is_busy && self.play.phase() == Phase::PersonToAct;
        self.stage == Stage::Leaving && !is_moving && self.queue.is_empty()
    }

    /// Takes in what the player has done. It touches no record, unless it starts another board.
    pub fn take(&mut self, input: impl Into<Input>) {
        let input = input.into();
        if self.stage == Stage::HandingOver {
            self.stage = Stage::Playing;
        }
        let answers = self.question().map(|question| question.answers);
        let on_offer = answers.clone().unwrap_or_else(|| self.commands());
        let command = (on_offer.iter().map(|entry| entry.command)).find(|&it| input == it.into());
        if answers.is_some() || self.is_halted() || self.stage == Stage::Leaving {
            return command.into_iter().for_each(|answer| self.answer(answer));
        }
        let was_repeating = std::mem::replace(&mut self.stage, Stage::Playing) == Stage::Repeating;
        self.notice = None;
        let is_in_play = matches!(
            self.play.phase(),
            Phase::PersonToAct | Phase::ComputerToReply
        );
        match (command, input) {
            (Some(Command::Submit), _) | (_, Input::Edit(Edit::Submit)) if is_in_play => {
                self.submit(was_repeating);
            }
            (Some(command), _) => self.obey(command),
            // Anything else was typed ahead of the ending, or at a game that is only watched.
            _ if !is_in_play => {}
            (_, Input::Edit(edit)) => self.edit(edit),
            (_, Input::Move(action)) => self.queue.push_back(Move::Act(action)),
            (_, Input::Square(square)) => {
                self.aim_at(square);
                self.queue.push_back(Move::Square(square));
            }
            (_, Input::Aim(square)) => self.aim_at(square),
            (_, Input::Nudge(heading)) => self.nudge(heading),
            (_, Input::Command(Command::GiveUp)) => {}
            // The board gives the reason why that is not on offer.
            (_, Input::Command(other)) => self.queue.extend(other.action().map(Move::Act)),
        }
    }

    fn answer(&mut self, answer: Command) {
        self.stage = match answer {
            Command::Leave => Stage::Leaving,
            _ => Stage::Playing,
        };
        if answer == Command::GiveUp {
            self.queue.push_back(Move::Act(Action::GiveUp));
        }
    }

    fn obey(&mut self, command: Command) {
        match command {
            Command::Erase => self.edit(match &self.play {
                Play::Rows(board, editor) if editor.tool(board.scene()) == Tool::Marking => {
                    Edit::Marking(MarkingEdit::Clear)
                }
                _ => Edit::Draft(DraftEdit::Erase),
            }),
            Command::Hold => self.edit(Edit::Draft(DraftEdit::Hold)),
            Command::CrossOff => self.edit(Edit::Draft(DraftEdit::CrossOffNext)),
            Command::OwnGuess | Command::Cancel => self.edit(Edit::OwnGuess),
            Command::Peek => self.edit(Edit::Peek),
            Command::ChangePegs => self.edit(Edit::ChangePegs),
            Command::Check | Command::Hint | Command::Why => self.ask(command),
            Command::Review | Command::Earlier | Command::Later => {
                self.step_through_review(command)
            }
            Command::GiveUp => self.stage = Stage::AskingToGiveUp,
            Command::Leave => {
                self.stage = match self.play.phase() {
                    Phase::Over | Phase::ComputerWatched => Stage::Leaving,
                    _ if self.play.is_free_to_leave() => Stage::Leaving,
                    _ => Stage::AskingToLeave,
                };
            }
            _ => match self.next_board(command) {
                Some(play) => self.start(play),
                None => self.queue.extend(command.action().map(Move::Act)),
            },
        }
    }

    /// Asks for help that starts from what the player has in hand.
    fn ask(&mut self, command: Command) {
        if let Play::Rows(board, editor) = &self.play
            && board.scene().takes_checks()
        {
            let (scene, draft) = (board.scene(), editor.draft());
            match (command, draft.code(&scene.variant)) {
                (Command::Check, Ok(code)) => self.queue.push_back(Move::Act(Action::Check(code))),
                (Command::Check, Err(reason)) => self.notice = Some(reason),
                _ => {
                    let notes = Some(Notes::of(draft, &scene.variant))
                        .filter(|&notes| notes != scene.notes);
                    self.queue
                        .extend(notes.map(|notes| Move::Act(Action::Note(notes))));
                }
            }
        }
        self.queue.extend(command.action().map(Move::Act));
    }

    fn edit(&mut self, edit: Edit) {
        if let Play::Rows(board, editor) = &mut self.play {
            let (edited, request) = editor.edited(board.scene(), edit);
            *editor = edited;
            match request {
                Ok(action) => self.queue.extend(action.map(Move::Act)),
                Err(reason) => self.notice = Some(reason.to_text()),
            }
        }
    }

    /// A guess that has been played before is nearly always a slip, so it takes a second press.
    fn submit(&mut self, is_confirmed: bool) {
        if let Play::Rows(board, editor) = &self.play
            && let scene @ Scene {
                role: Role::Guessing,
                need: Need::Guess,
                ..
            } = board.scene()
            && scene.variant.rules().mode() != Mode::Hard
            && let Ok(guess) = editor.draft().code(&scene.variant)
            && let Some(row) = scene.earlier_row_of(guess, scene.rows.len())
            && !is_confirmed
        {
            self.stage = Stage::Repeating;
            self.notice = Some(say!("played-before", row));
        } else {
            self.edit(Edit::Submit);
        }
    }

    fn next_board(&self, command: Command) -> Option<Play> {
        let lobby = &self.lobby();
        Some(match (&self.play, command) {
            (Play::Rows(board, _), Command::Again) => {
                board.follow_in(FollowUp::Again, lobby)?.into()
            }
            (Play::Rows(board, _), Command::NextGame) => board.follow(FollowUp::NextGame)?.into(),
            (Play::Rows(board, _), Command::Rematch) => board.follow(FollowUp::Rematch)?.into(),
            (Play::Rows(..), Command::Practise) => self.recap.as_ref()?.practice.clone()?.into(),
            (Play::TicTacToe(game), Command::Again) => game.again_in(Sides::Kept, lobby).into(),
            (Play::TicTacToe(game), Command::SwapSides) => {
                game.again_in(Sides::Swapped, lobby).into()
            }
            _ => return None,
        })
    }

    fn start(&mut self, play: Play) {
        let player = self.player.clone();
        *self = Self {
            player,
            ..Self::new(play)
        };
    }

    /// The lobby of whoever is at the board.
    fn lobby(&self) -> Lobby {
        self.play.lobby().clone().with_player(self.player.clone())
    }

    /// Keeps the board in the records from now on, even before its first move, so that its
    /// [link](Play::link) opens it as it stands.
    pub fn keep(&mut self) {
        self.play.slot().pin();
        if let Err(refusal) = self.play.bookmark() {
            self.refuse(&refusal);
        }
    }

    /// Brings the board up to date if it has gone on in another window.
    /// The last notice and any question are put away.
    ///
    /// # Errors
    /// The board as it stands cannot be shown to the player who is at it.
    pub fn catch_up(&mut self) -> Result<Change, LinkError> {
        let (lobby, slot) = (self.lobby(), self.play.slot());
        let saved = slot.fetch(&lobby);
        if let Some(Saved::Record(stored)) = &saved {
            lobby.archive().check_for_spoiler(stored)?;
        }
        let newer = saved.filter(|saved| !slot.holds(saved));
        let Some(mut play) = newer
            .map(|saved| lobby.restore(saved))
            .transpose()?
            .and_then(Play::of)
        else {
            if !self.is_halted() {
                (self.stage, self.notice) = (Stage::Playing, None);
            }
            return Ok(Change::Nothing);
        };
        if let (Play::Rows(old, in_hand), Play::Rows(new, editor)) = (&self.play, &mut play) {
            *editor = in_hand.carried_over(old.scene(), new.scene());
        }
        self.start(play);
        Ok(Change::Moved)
    }
}
