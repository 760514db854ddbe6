//! What earlier releases offered, and nothing in the workspace uses any more.
#![expect(deprecated, reason = "these items use each other")]

use std::collections::VecDeque;
use std::time::Duration;

use crate::{
    Action, CodeBoard, InputError, Lobby, Phase, Playable, Recap, Refusal, RowEditor, Scene,
    TicTacToe, TicTacToeSetup,
};

// A re-export cannot warn, but unlike an alias of a type it lets `use` name the variants.
pub use crate::{
    AnswerKind as Takes, ColumnKind as Holds, FollowUp as Sequel, Recap as Aftermath,
    TicTacToe as GridGame, TicTacToeAction as GridAction, TicTacToeSetup as GridSetup,
    TicTacToeTurn as GridTurn,
};

impl Lobby {
    #[deprecated = "use `start_tictactoe`"]
    #[doc(hidden)]
    pub fn start_grid(&self, setup: TicTacToeSetup) -> TicTacToe {
        self.start_tictactoe(setup)
    }
}

impl CodeBoard {
    #[deprecated = "use `recap`"]
    #[doc(hidden)]
    pub fn aftermath(&self) -> Recap {
        self.recap()
    }
}

impl RowEditor {
    #[deprecated = "use `Controller`"]
    #[doc(hidden)]
    pub fn after(&self, settled: &Settled<Action>, before: &Scene, now: &Scene) -> Self {
        match *settled {
            Settled::Taken(action) => self.taken(action, before, now),
            Settled::Refused(action) => self.refused(action, now),
        }
    }
}

/// One game on screen, with the actions that the player has asked for and that are not done yet.
#[deprecated = "use `Controller`"]
pub struct Session<Game: Playable> {
    game: Game,
    queue: VecDeque<Game::Action>,
    is_busy: bool,
    notice: Option<String>,
    stage: SessionStage,
    giving_up: bool,
}

/// Whether the player is staying.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[deprecated = "use `Controller`"]
pub enum SessionStage {
    /// The player is staying.
    Playing,
    /// The player is being asked.
    AskingToLeave,
    /// The player is leaving, once what they have already asked for is done and saved.
    Leaving,
    /// The game can go no further here.
    Halted,
}

/// An answer to the question whether to leave.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[deprecated = "use `Controller`"]
pub enum Leave {
    /// Leave, and keep the game if it can be kept.
    ForNow,
    /// Give the game up, and see how it ends.
    GiveUp,
    /// Play on.
    Stay,
}

/// One action, ready to be done on any thread.
#[deprecated = "use `Controller`"]
pub struct Job<Game: Playable> {
    game: Game,
    action: Game::Action,
}

/// A [`Job`] that has been done.
#[deprecated = "use `Controller`"]
pub struct Finished<Game: Playable> {
    action: Game::Action,
    result: Result<Game, Refusal>,
}

/// What became of an action.
#[deprecated = "use `Controller`"]
pub enum Settled<Action> {
    /// The game has moved on.
    Taken(Action),
    /// The game is as it was.
    Refused(Action),
}

impl<Game: Playable> Job<Game> {
    /// How long to wait before it is done.
    pub fn pause(&self) -> Duration {
        self.game.phase().pause()
    }

    /// Does it, which may take a while.
    pub fn run(self) -> Finished<Game> {
        Finished {
            action: self.action,
            result: self.game.perform(self.action),
        }
    }
}

impl<Game: Playable> Session<Game> {
    /// A session that starts at `game`.
    pub fn new(game: Game) -> Self {
        Self {
            game,
            queue: VecDeque::new(),
            is_busy: false,
            notice: None,
            stage: SessionStage::Playing,
            giving_up: false,
        }
    }

    /// The game as it was last saved.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Whether the player is staying.
    pub fn stage(&self) -> SessionStage {
        self.stage
    }

    /// Why the last thing that the player did was refused.
    pub fn notice(&self) -> Option<&str> {
        self.notice.as_deref()
    }

    /// Takes in what the player has just done: an action to queue, a reason for refusing it, or
    /// neither. The last notice has now been seen.
    pub fn request(&mut self, request: Result<Option<Game::Action>, InputError>) {
        self.notice = request.as_ref().err().map(ToString::to_string);
        self.queue.extend(request.ok().flatten());
    }

    /// The player wants to leave. They are asked first if there is anything to lose.
    pub fn ask_to_leave(&mut self) {
        self.stage = match (self.stage, self.game.phase()) {
            (SessionStage::AskingToLeave, _) => SessionStage::Playing,
            (SessionStage::Playing, Phase::PersonToAct | Phase::ComputerToReply) => {
                SessionStage::AskingToLeave
            }
            _ => SessionStage::Leaving,
        };
    }

    /// The answers that the player has, while they are being asked whether to leave.
    pub fn ways_to_leave(&self) -> &'static [Leave] {
        match self.stage {
            SessionStage::AskingToLeave if self.game.can_be_given_up() => {
                &[Leave::GiveUp, Leave::Stay, Leave::ForNow]
            }
            SessionStage::AskingToLeave => &[Leave::Stay, Leave::ForNow],
            _ => &[],
        }
    }

    /// Takes the player's answer, if it is one of [`Session::ways_to_leave`].
    pub fn leave(&mut self, answer: Leave) {
        if self.ways_to_leave().contains(&answer) {
            self.giving_up |= answer == Leave::GiveUp;
            self.stage = match answer {
                Leave::ForNow => SessionStage::Leaving,
                Leave::GiveUp | Leave::Stay => SessionStage::Playing,
            };
        }
    }

    /// Whether the screen is to close now. The computer's thinking saves nothing, so it is not waited for.
    pub fn has_left(&self) -> bool {
        let thinking = self.game.phase() != Phase::PersonToAct && !self.giving_up;
        self.stage == SessionStage::Leaving && (!self.is_busy || thinking)
    }

    /// The next action to do, unless there is none or one is under way.
    pub fn next_job(&mut self) -> Option<Job<Game>> {
        let action = match self.game.phase() {
            _ if self.is_busy || self.stage == SessionStage::Halted => return None,
            Phase::Over => return None,
            _ if self.giving_up && self.queue.is_empty() => Game::GIVE_UP,
            Phase::PersonToAct => self.queue.pop_front()?,
            Phase::ComputerToReply | Phase::ComputerWatched => Game::THINK,
        };
        self.is_busy = true;
        Some(Job {
            game: self.game.clone(),
            action,
        })
    }

    /// Takes in the job that [`Session::next_job`] gave last.
    pub fn settle(&mut self, Finished { action, result }: Finished<Game>) -> Settled<Game::Action> {
        self.is_busy = false;
        match result {
            Ok(game) => {
                if game.phase() == Phase::Over && self.stage == SessionStage::AskingToLeave {
                    self.stage = SessionStage::Playing;
                }
                self.game = game;
                Settled::Taken(action)
            }
            Err(refusal) => {
                if refusal.ends_the_game() && self.stage != SessionStage::Leaving {
                    self.stage = SessionStage::Halted;
                }
                self.queue.clear();
                self.notice = Some(refusal.to_string());
                Settled::Refused(action)
            }
        }
    }
}
