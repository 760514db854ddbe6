//! The slow part of a move, which a front end may run on another thread.

use std::time::Duration;

use mm_records::BoardKey;
use mm_words::ToText;

use super::{Controller, Move, Play, Stage};
use crate::{Action, CodeBoard, Lobby, Need, Phase, Recap, Refusal};

/// A move or a recap, ready to be worked out on any thread.
pub struct Work {
    board: BoardKey,
    task: Task,
}

enum Task {
    Move(Box<Play>, Move),
    Recap(CodeBoard, Lobby),
}

/// [`Work`] that has been run.
pub struct Done {
    board: BoardKey,
    product: Product,
}

enum Product {
    Move(Move, Result<Play, Refusal>),
    Recap(Recap),
}

/// What has become of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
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
        let product = match self.task {
            Task::Move(play, next) => Product::Move(next, play.after(next)),
            Task::Recap(board, lobby) => Product::Recap(board.recap_in(&lobby)),
        };
        let board = self.board;
        Done { board, product }
    }
}

impl Controller {
    /// If there is work that nobody has to ask for, how long to wait before it so that a person
    /// can follow. That is the computer's move, or the recap of an ending.
    pub fn due(&self) -> Option<Duration> {
        let phase = self.play.phase();
        let is_due = match (phase, &self.play) {
            (Phase::ComputerToReply | Phase::ComputerWatched, _) => true,
            (Phase::Over, Play::Rows(..)) => self.recap.is_none(),
            _ => false,
        };
        (is_due && !self.is_halted()).then(|| phase.pause())
    }

    /// Whether the player has asked for something that is not under way yet.
    pub fn has_requests(&self) -> bool {
        !self.queue.is_empty()
    }

    /// The next work to run and [settle](Controller::settle), unless there is none or some is
    /// under way.
    pub fn next_work(&mut self) -> Option<Work> {
        let is_giving_up = self.queue.front() == Some(&Move::Act(Action::GiveUp));
        let task = match (self.play.phase(), &self.play) {
            _ if self.is_busy || self.is_halted() => return None,
            (Phase::ComputerToReply | Phase::ComputerWatched, _) if !is_giving_up => {
                Task::Move(Box::new(self.play.clone()), Move::Act(Action::Think))
            }
            (Phase::Over, Play::Rows(board, _))
                if self.recap.is_none() && self.queue.is_empty() =>
            {
                Task::Recap(board.clone(), self.lobby())
            }
            _ => Task::Move(Box::new(self.play.clone()), self.queue.pop_front()?),
        };
        self.is_busy = true;
        let board = self.play.slot().key();
        Some(Work { board, task })
    }

    /// Takes in the work that [`Controller::next_work`] gave last.
    pub fn settle(&mut self, done: Done) -> Change {
        // The player may have gone on to another board without waiting for a recap.
        if done.board != self.play.slot().key() {
            return Change::Nothing;
        }
        self.is_busy = false;
        match done.product {
            Product::Recap(recap) => self.recap = Some(recap),
            Product::Move(made, Ok(next)) => return self.advance(made, next),
            Product::Move(refused, Err(refusal)) => {
                if let (Play::Rows(board, editor), Move::Act(action)) = (&mut self.play, refused) {
                    *editor = editor.refused(action, board.scene());
                }
                // The computer would only try the same again.
                let is_stuck = refused == Move::Act(Action::Think) && !refusal.ends_the_game();
                self.refuse(if is_stuck { &Refusal::Stuck } else { &refusal });
            }
        }
        Change::Nothing
    }

    /// Runs the next work on this thread, if there is any.
    pub fn work(&mut self) -> Change {
        (self.next_work()).map_or(Change::Nothing, |work| self.settle(work.run()))
    }

    fn advance(&mut self, made: Move, mut next: Play) -> Change {
        next.ponder();
        if let (Play::Rows(old, in_hand), Play::Rows(new, editor), Move::Act(action)) =
            (&self.play, &mut next, made)
        {
            let (before, now) = (old.scene(), new.scene());
            let taken = in_hand.taken(action, before, now);
            let is_the_other_side = before.need == Need::Guess
                && now.need == Need::Guess
                && before.guesser != now.guesser;
            *editor = match is_the_other_side {
                true => self.other_hand.replace(taken).unwrap_or(editor.clone()),
                false => taken,
            };
        }
        if let (Play::Rows(old, _), Play::Rows(new, _)) = (&self.play, &next)
            && (old.scene().need, self.stage) == (Need::Secret, Stage::Playing)
            && matches!(new.scene().need, Need::Secret | Need::Guess)
            && new.scene().guesser.is_some()
            && self.queue.is_empty()
            && self.play.lobby().is_on_a_screen()
        {
            self.stage = Stage::HandingOver;
        }
        if let Play::TicTacToe(game) = &next {
            self.pointer.aim = game.hint().map(|advice| advice.square).or(self.pointer.aim);
        }
        (self.play, self.recap, self.pointer.reviewed) = (next, None, None);
        if self.play.phase() == Phase::Over {
            self.queue.clear();
            if self.stage != Stage::Leaving {
                self.stage = Stage::Playing;
            }
        }
        match made {
            Move::Act(Action::Think) => Change::Thought,
            Move::Act(action) if action.is_a_question() => Change::Answered,
            _ => Change::Moved,
        }
    }

    /// What was asked for behind a refused move was meant for a board that never came.
    pub(super) fn refuse(&mut self, refusal: &Refusal) {
        self.queue.clear();
        self.notice = Some(refusal.to_text());
        self.stage = match (self.stage, refusal) {
            (Stage::Leaving, _) => Stage::Leaving,
            (_, Refusal::Overtaken) => Stage::Overtaken,
            (_, Refusal::Stuck) => Stage::Stuck,
            (stage, _) => stage,
        };
    }
}
