//! The slow part of a move, which a front end may run on another thread.

use std::time::Duration;

use mm_screen::{Action, Recap, RowsView, Turn, View};
use mm_words::ToText;

use super::{Controller, Stage};
use crate::editor::RowEditor;
use crate::error::Refusal;
use crate::flow::Play;

/// How long each move stands when the computer has every seat, so that a person can follow.
const WATCHING_PACE: Duration = Duration::from_millis(700);

/// Something that a board needs done, ready to be run on any thread.
pub struct Work {
    play: Play,
    job: Job,
}

enum Job {
    Act(Action),
    Recap,
    Prepare,
}

/// [`Work`] that has been run.
pub struct Done {
    from: Play,
    product: Product,
}

enum Product {
    Move(Action, Result<Play, Refusal>),
    Recap(Box<Recap>),
    Prepared,
}

/// What has become of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    /// The board is as it was.
    Nothing,
    /// A question of the player's has been answered.
    Answered,
    /// The computer has thought.
    Thought,
    /// A person has moved.
    Moved,
}

impl Work {
    /// Does the work, and saves what comes of it.
    pub fn run(self) -> Done {
        let product = match self.job {
            Job::Act(action) => Product::Move(action, self.play.act(action)),
            Job::Recap => Product::Recap(Box::new(self.play.recap())),
            Job::Prepare => {
                self.play.flow().prepare();
                Product::Prepared
            }
        };
        Done {
            from: self.play,
            product,
        }
    }
}

impl Controller {
    /// What is left on the player's clock, if one is running. When that is gone, work is due.
    pub fn time_left(&self) -> Option<Duration> {
        let deadline = self.scene().deadline.filter(|_| !self.is_halted())?;
        let left = deadline.duration_since(self.play.context().now().timestamp());
        Some(left.try_into().unwrap_or_default())
    }

    /// The work that nobody has to ask for.
    fn job_due(&self) -> Option<Job> {
        match self.scene().turn() {
            _ if self.is_halted() => None,
            Turn::Think => Some(Job::Act(Action::Think)),
            Turn::Over(_) => self.recap.is_none().then_some(Job::Recap),
            _ if self.time_left() == Some(Duration::ZERO) => Some(Job::Act(Action::TimeUp)),
            _ => (!self.play.flow().is_prepared()).then_some(Job::Prepare),
        }
    }

    /// If there is work that nobody has to ask for, such as the computer's move or the recap of an
    /// ending, how long to wait before it.
    pub fn due(&self) -> Option<Duration> {
        Some(match self.job_due()? {
            Job::Act(Action::Think) if self.scene().is_watched => WATCHING_PACE,
            _ => Duration::ZERO,
        })
    }

    /// Whether the player has asked for something that is not under way yet.
    pub fn has_requests(&self) -> bool {
        !self.queue.is_empty()
    }

    /// The next work to run and [settle](Controller::settle), unless there is none or some is
    /// under way.
    pub fn next_work(&mut self) -> Option<Work> {
        let job = match self.scene().turn() {
            _ if self.is_busy || self.is_halted() => return None,
            Turn::Think if self.queue.front() != Some(&Action::GiveUp) => self.job_due(),
            _ => self
                .queue
                .pop_front()
                .map(Job::Act)
                .or_else(|| self.job_due()),
        }?;
        self.is_busy = true;
        let play = self.play.clone();
        Some(Work { play, job })
    }

    /// Applies the result of the work that [`Controller::next_work`] gave last.
    pub fn settle(&mut self, done: Done) -> Change {
        // The player may have gone on to another board without waiting for a recap.
        if !done.from.is(&self.play) {
            return Change::Nothing;
        }
        self.is_busy = false;
        match done.product {
            Product::Recap(recap) => self.recap = Some(*recap),
            Product::Prepared => {}
            Product::Move(action, Ok(next)) => return self.advance(action, next),
            Product::Move(action, Err(refusal)) => {
                if let Some(board) = self.play.scene().rows() {
                    self.editor = self.editor.refused(action, board);
                }
                // The computer would only try the same again.
                let is_stuck = action == Action::Think && refusal != Refusal::Overtaken;
                self.refuse(if is_stuck { &Refusal::Stuck } else { &refusal });
            }
        }
        Change::Nothing
    }

    /// Runs the next work on this thread, if there is any.
    pub fn work(&mut self) -> Change {
        (self.next_work()).map_or(Change::Nothing, |work| self.settle(work.run()))
    }

    fn advance(&mut self, action: Action, next: Play) -> Change {
        next.flow().ponder();
        self.notice.take_if(|_| action == Action::TimeUp);
        let (before, now) = (
            std::mem::replace(&mut self.play, next.clone()),
            next.scene(),
        );
        match (before.scene().rows(), &now.view) {
            (Some(before), View::Rows(now))
                if before.variant == now.variant && !now.has_replaced(before) =>
            {
                self.advance_rows(action, before, now)
            }
            (_, View::Rows(now)) => self.editor = RowEditor::new(now),
            (_, View::Grid(now)) if matches!(action, Action::Hint | Action::Help) => {
                self.aim = { now.diagram.advised }.next()
            }

            (_, View::Grid(_)) => {}
        }
        // A command after the ending, such as a step through the review, leaves the ending as it is.
        if !(before.scene().turn().is_over() && matches!(action, Action::Command(_))) {
            self.recap = None;
            if now.turn().is_over() {
                self.queue.clear();
                if self.stage != Stage::Leaving {
                    self.stage = Stage::Playing;
                }
            }
        }
        match action {
            Action::Think => Change::Thought,
            _ if action.is_a_question() => Change::Answered,
            _ => Change::Moved,
        }
    }

    fn advance_rows(&mut self, action: Action, before: &RowsView, now: &RowsView) {
        let taken = self.editor.taken(action, before, now);
        let is_the_other_side =
            (before.turn, now.turn) == (Turn::Guess, Turn::Guess) && before.guesser != now.guesser;
        self.editor = match is_the_other_side {
            true => (self.other_editor.replace(taken)).unwrap_or_else(|| RowEditor::new(now)),
            false => taken,
        };
        if (before.turn, self.stage) == (Turn::Hide, Stage::Playing)
            && matches!(now.turn, Turn::Hide | Turn::Guess)
            && now.guesser.is_some()
            && self.queue.is_empty()
            && self.play.context().is_on_a_screen()
        {
            self.stage = Stage::HandingOver;
        }
    }

    /// Shows `refusal`, and drops the input that was queued behind the refused action.
    pub(super) fn refuse(&mut self, refusal: &Refusal) {
        self.queue.clear();
        self.notice = Some(refusal.to_text());
        if self.stage != Stage::Leaving && matches!(refusal, Refusal::Overtaken | Refusal::Stuck) {
            self.stage = Stage::Halted;
        }
    }
}
