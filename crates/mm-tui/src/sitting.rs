//! What both boards share: actions run one at a time off the drawing thread, and leaving asks first.

use std::collections::VecDeque;
use std::thread;
use std::time::Duration;

use mm_io::{Line, Tone};
use mm_play::Refusal;

use crate::input::{Input, Key};
use crate::screen::{Next, Shortcut};
use crate::task::Task;

const WATCHING_PACE: Duration = if cfg!(test) {
    Duration::ZERO
} else {
    mm_play::WATCHING_PACE
};

/// A game of `mm-play`, as a [`Sitting`] drives it.
pub(crate) trait Played: Clone + Send + 'static {
    type Action: Copy + Send;
    const THINK: Self::Action;
    const GIVE_UP: Self::Action;

    fn perform(&self, action: Self::Action) -> Result<Self, Refusal>;
    fn phase(&self) -> Phase;
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Phase {
    PersonToAct,
    ComputerToReply,
    /// Nobody is playing, so the computer takes its time.
    ComputerWatched,
    Over,
}

/// An action that has been dealt with.
pub(crate) enum Settled<Action> {
    Taken(Action),
    Refused(Action),
}

pub(crate) struct Sitting<Game: Played> {
    pub(crate) game: Game,
    /// What the player has asked for while an earlier action was running.
    queue: VecDeque<Game::Action>,
    running: Task<(Game::Action, Result<Game, Refusal>)>,
    pub(crate) notice: Option<String>,
    state: State,
    giving_up: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Playing,
    AskingToLeave,
    /// What the player has already asked for is still being done and saved.
    Leaving,
    /// The game can go no further here.
    Halted,
}

impl<Game: Played> Sitting<Game> {
    pub(crate) fn new(game: Game) -> Self {
        Self {
            game,
            queue: VecDeque::new(),
            running: Task::idle(),
            notice: None,
            state: State::Playing,
            giving_up: false,
        }
    }

    pub(crate) fn request(&mut self, action: Game::Action) {
        self.queue.push_back(action);
    }

    pub(crate) fn is_busy(&self) -> bool {
        self.running.is_busy()
    }

    /// Whether the screen is to close now. The computer's thinking saves nothing, so it is not waited for.
    pub(crate) fn has_left(&self) -> bool {
        let thinking = self.game.phase() == Phase::ComputerToReply && !self.giving_up;
        self.state == State::Leaving && (!self.is_busy() || thinking)
    }

    /// Takes in the action that has finished, if one has, and starts the next.
    pub(crate) fn advance(&mut self) -> Option<Settled<Game::Action>> {
        let settled = self
            .running
            .take()
            .map(|(action, result)| self.settle(action, result));
        if !self.running.is_busy() && self.state != State::Halted {
            let (phase, game) = (self.game.phase(), self.game.clone());
            let next = match phase {
                Phase::Over => None,
                _ if self.giving_up && self.queue.is_empty() => Some(Game::GIVE_UP),
                Phase::PersonToAct => self.queue.pop_front(),
                Phase::ComputerToReply | Phase::ComputerWatched => Some(Game::THINK),
            };
            if let Some(action) = next {
                self.running = Task::start(move || {
                    thread::sleep(if phase == Phase::ComputerWatched {
                        WATCHING_PACE
                    } else {
                        Duration::ZERO
                    });
                    (action, game.perform(action))
                });
            }
        }
        settled
    }

    fn settle(
        &mut self,
        action: Game::Action,
        result: Result<Game, Refusal>,
    ) -> Settled<Game::Action> {
        match result {
            Ok(game) => {
                if game.phase() == Phase::Over && self.state == State::AskingToLeave {
                    self.state = State::Playing;
                }
                self.game = game;
                Settled::Taken(action)
            }
            Err(refusal) => {
                if refusal.ends_the_game() {
                    self.state = State::Halted;
                }
                self.queue.clear();
                self.notice = Some(refusal.to_string());
                Settled::Refused(action)
            }
        }
    }

    /// Deals with an input that is about leaving; `None` if it is the board's.
    pub(crate) fn intercept(&mut self, input: Input) -> Option<Next> {
        let is_escape = input == Input::Key(Key::Escape);
        match (self.state, input) {
            (State::Halted, _) => return Some(if is_escape { Next::Close } else { Next::Stay }),
            (State::AskingToLeave, Input::Key(Key::Char('l' | 'L') | Key::Enter)) => {
                self.state = State::Leaving
            }
            (State::AskingToLeave, Input::Key(Key::Char('y' | 'Y'))) => {
                (self.state, self.giving_up) = (State::Playing, true);
            }
            (State::AskingToLeave, Input::Key(Key::Char('n' | 'N') | Key::Escape)) => {
                self.state = State::Playing
            }
            (State::AskingToLeave | State::Leaving, _) => {}
            _ if is_escape && matches!(self.game.phase(), Phase::Over | Phase::ComputerWatched) => {
                return Some(Next::Close);
            }
            _ if is_escape => self.state = State::AskingToLeave,
            _ => {
                self.notice = None;
                return None;
            }
        }
        Some(Next::Stay)
    }

    /// The keys for leaving, while those are all that work.
    pub(crate) fn shortcuts(&self) -> Option<Vec<Shortcut>> {
        match self.state {
            State::Playing | State::Leaving => None,
            State::Halted => Some(vec![Shortcut::button("Esc", "leave", Key::Escape)]),
            State::AskingToLeave => Some(vec![
                Shortcut::button("y", "give up", Key::Char('y')),
                Shortcut::button("n", "keep playing", Key::Char('n')),
                Shortcut::button("Enter", "leave it for later", Key::Enter),
            ]),
        }
    }

    /// The question or the refusal that the player must see first.
    pub(crate) fn alert(&self) -> Vec<Line> {
        let question = "Leave? Enter keeps the game for later, y gives it up, and n plays on.";
        let alert = if self.state == State::AskingToLeave {
            Some(question)
        } else {
            self.notice.as_deref()
        };
        alert
            .into_iter()
            .flat_map(|alert| [Line::new().toned(Tone::Bad, alert), Line::new()])
            .collect()
    }
}
