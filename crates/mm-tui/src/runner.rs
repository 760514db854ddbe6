//! What both boards share: the actions of a session run off the drawing thread, and the keys for leaving.

use std::thread;
use std::time::Duration;

use mm_io::{Line, Tone};
use mm_play::{Finished, Leave, Playable, Session, SessionStage, Settled};

use crate::input::{Input, Key};
use crate::screen::Shortcut;
use crate::task::Task;

pub(crate) struct Runner<Game: Playable> {
    pub(crate) session: Session<Game>,
    running: Task<Finished<Game>>,
}

/// The key for each answer to the question whether to leave.
fn shortcut(answer: Leave, can_be_resumed: bool) -> Shortcut {
    match answer {
        Leave::GiveUp => Shortcut::button("f", "forfeit", Key::Char('f')),
        Leave::ForNow if can_be_resumed => {
            Shortcut::button("Enter", "leave it for later", Key::Enter)
        }
        Leave::ForNow => Shortcut::button("Enter", "leave", Key::Enter),
        _ => Shortcut::button("n", "keep playing", Key::Char('n')),
    }
}

impl<Game: Playable> Runner<Game> {
    pub(crate) fn new(game: Game) -> Self {
        Self {
            session: Session::new(game),
            running: Task::idle(),
        }
    }

    pub(crate) fn is_busy(&self) -> bool {
        self.running.is_busy()
    }

    /// Takes in the action that has finished, if one has, and starts the next.
    pub(crate) fn advance(&mut self) -> Option<Settled<Game::Action>> {
        let settled = self
            .running
            .take()
            .map(|finished| self.session.settle(finished));
        if let Some(job) = self.session.next_job() {
            self.running = Task::start(move || {
                thread::sleep(if cfg!(test) {
                    Duration::ZERO
                } else {
                    job.pause()
                });
                job.run()
            });
        }
        settled
    }

    /// Deals with an input that is about leaving, and says whether it was one.
    pub(crate) fn intercepts(&mut self, input: Input) -> bool {
        match (self.session.stage(), input) {
            (_, Input::Key(Key::Escape)) => self.session.ask_to_leave(),
            (SessionStage::Playing, _) => {
                self.session.request(Ok(None));
                return false;
            }
            (_, Input::Key(Key::Char('y' | 'Y' | 'l' | 'L') | Key::Enter)) => {
                self.session.leave(Leave::ForNow)
            }
            (_, Input::Key(Key::Char('f' | 'F'))) => self.session.leave(Leave::GiveUp),
            (_, Input::Key(Key::Char('n' | 'N'))) => self.session.leave(Leave::Stay),
            _ => {}
        }
        true
    }

    /// The keys for leaving, while those are all that work.
    pub(crate) fn shortcuts(&self) -> Option<Vec<Shortcut>> {
        let can_be_resumed = self.session.game().can_be_resumed();
        let answers = self.session.ways_to_leave().iter();
        match self.session.stage() {
            SessionStage::Halted => Some(vec![Shortcut::LEAVE]),
            SessionStage::AskingToLeave => Some(
                answers
                    .map(|&answer| shortcut(answer, can_be_resumed))
                    .collect(),
            ),
            _ => None,
        }
    }

    /// The question or the refusal that the player must see first.
    pub(crate) fn alert(&self) -> Vec<Line> {
        let alert = match self.session.stage() {
            SessionStage::AskingToLeave if self.session.game().can_be_resumed() => {
                Some("Leave? Enter or y keeps the game for later, n plays on, and f forfeits it.")
            }
            SessionStage::AskingToLeave if self.session.game().can_be_given_up() => Some(
                "Leave? This board is not kept. Enter or y leaves, n stays, and f forfeits and shows the solution.",
            ),
            SessionStage::AskingToLeave => {
                Some("Leave? This board is not kept. Enter or y leaves, and n stays.")
            }
            _ => self.session.notice(),
        };
        (alert.into_iter())
            .flat_map(|alert| [Line::new().toned(Tone::Bad, alert), Line::new()])
            .collect()
    }
}
