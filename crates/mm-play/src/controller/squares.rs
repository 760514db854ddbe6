//! What the player has in hand at Tic-Tac-Toe: the square that is aimed at, or the move under review.

use mm_tictactoe::Square;

use super::{Command, Controller, Play};
use crate::{Diagram, Heading, Message, Phase, TicTacToe};

#[derive(Clone, Copy, Default)]
pub(super) struct Pointer {
    pub(super) aim: Option<Square>,
    /// The index of the move that the review is at.
    pub(super) reviewed: Option<usize>,
}

impl Controller {
    fn tictactoe(&self) -> Option<&TicTacToe> {
        match &self.play {
            Play::TicTacToe(game) => Some(game),
            Play::Rows(..) => None,
        }
    }

    /// The square that the player has aimed at, if they have.
    pub fn aim(&self) -> Option<Square> {
        self.pointer.aim
    }

    /// What to draw of `game`, which is the one in play, and what to say beside it.
    pub fn showing(&self, game: &TicTacToe) -> (Diagram, Vec<Message>) {
        let reviewed = self.pointer.reviewed.and_then(|index| game.reviewed(index));
        reviewed.unwrap_or_else(|| (game.diagram(), game.messages()))
    }

    pub(super) fn aim_at(&mut self, square: Square) {
        let is_there = self
            .tictactoe()
            .is_some_and(|game| game.setup().shape().squares().contains(square));
        self.pointer.aim = is_there.then_some(square);
    }

    pub(super) fn nudge(&mut self, heading: Heading) {
        let shape = self.tictactoe().map(|game| game.setup().shape());
        self.pointer.aim =
            shape.and_then(|shape| heading.step(shape, self.aim().unwrap_or(shape.centre())));
    }

    pub(super) fn step_through_review(&mut self, command: Command) {
        let (Some(game), at) = (self.tictactoe(), self.pointer.reviewed) else {
            return;
        };
        self.pointer.reviewed = match (command, at) {
            (Command::Earlier, Some(index)) => Some(index.saturating_sub(1)),
            (Command::Later, Some(index)) => {
                Some(index + 1).filter(|&next| next < game.squares().len())
            }
            _ => Some(game.move_to_review()),
        };
    }

    pub(super) fn commands_of(&self, game: &TicTacToe) -> Vec<Command> {
        let undo = game.moves_before_undo().map(|_| Command::Undo);
        let review = game.squares().first().map(|_| Command::Review);
        let commands = match (self.play.phase(), self.pointer.reviewed) {
            (Phase::Over, Some(_)) => [
                Some(Command::Again),
                Some(Command::Earlier),
                Some(Command::Later),
                None,
            ],
            (Phase::Over, None) => [Some(Command::Again), Some(Command::SwapSides), review, undo],
            _ => [Some(Command::Hint), Some(Command::Undo), None, None],
        };
        commands.into_iter().flatten().collect()
    }
}
