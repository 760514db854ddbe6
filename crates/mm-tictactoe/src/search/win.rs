//! A proven win, played out move by move.

use super::rating::Threat;
use super::{STEPS_FOR_RUNS, Search};
use crate::{Board, Mark, Square};

impl Search<'_> {
    /// The moves of both sides by which `winner` wins from `board`, if so many `steps` a move prove that.
    /// The loser holds out as long as is found, but spends no four that would only put the end off.
    pub(crate) fn win_for(
        &mut self,
        winner: Mark,
        mut board: Board,
        steps: u64,
    ) -> Option<Vec<Square>> {
        let mut line = Vec::new();
        while !board.is_won {
            let finding = Some(self.find(board, steps)).filter(|it| it.winner == Some(winner))?;
            let square = match board.turn() == winner {
                true => finding.square?,
                false => self.resistance(board).or(finding.square)?,
            };
            line.push(square);
            board = board.after(square);
        }
        (board.turn() != winner).then_some(line)
    }

    /// The likeliest move that blocks, on a `board` that is set out and lost.
    fn resistance(&mut self, board: Board) -> Option<Square> {
        self.allow(STEPS_FOR_RUNS);
        let own = board.turn();
        let moves = match self.position.count(own.other(), Threat::Five) {
            0 => board.moves() - self.position.fours(own),
            _ => board.moves(),
        };
        let moves = self.safe_among(moves);
        self.likeliest(moves)
    }

    /// The moves of both sides in the shortest run of fours by which `mark` would win on `board`, if
    /// it were to move.
    pub(crate) fn run_of(&mut self, mark: Mark, board: Board) -> Option<Vec<(Mark, Square)>> {
        self.position.set_out(board);
        if mark != board.turn() {
            self.position.pass();
        }
        self.allow(STEPS_FOR_RUNS);
        let mut run = Vec::new();
        loop {
            let (four, _) = self.first_of_run(self.everywhere)?;
            run.push((mark, four));
            if self.position.rating(four, mark).threat == Threat::Five {
                return Some(run);
            }
            self.position.play(four);
            let super::fours::Urgency::Block(block) = self.urgency() else {
                return Some(run);
            };
            run.push((mark.other(), block));
            self.position.play(block);
        }
    }
}
