//! What a rush shows.

use std::time::Duration;

use jiff::Timestamp;
use mm_records::Outcome;
use mm_rows::{given_rows_scene, marks_explained};
use mm_screen::Emphasis::Bad;
use mm_screen::{
    Block, Command, CommandEntry, Leaving, Reply, RowsView, Scene, Topic, Trial, Turn, plain,
};
use mm_tutor::Puzzle;
use mm_words::{Text, say};

use super::run::{Miss, Rush};
use crate::explained::solution_lines;

impl Rush {
    /// How a rush is played.
    pub(super) fn briefing() -> Text {
        say!("rush-briefing", penalty = Self::PENALTY.as_secs())
    }

    /// The board `elapsed` after the start, which is `now`. At the end it gives the score, and no answer.
    pub fn scene(&self, elapsed: Duration, now: Timestamp) -> Scene<RowsView> {
        let (variant, left, solved) = (self.variant(), self.time_left(elapsed), self.solved());
        let turn = match left {
            Some(_) => Turn::Guess,
            None if self.is_stopped => Turn::Over(Outcome::Abandoned),
            None => Turn::Over(Outcome::Won),
        };
        let mut scene = given_rows_scene(say!("rush"), variant, self.puzzle.rows(), turn);
        (scene.subtitle, scene.typing_tip) = (variant.board(), say!("pointer-rush"));
        (scene.rules, scene.leaving) = (
            vec![Self::briefing(), marks_explained(variant)],
            Leaving::Free,
        );
        let Some(left) = left else {
            let why = (!self.is_stopped).then_some(say!("time-is-up"));
            scene.say(
                Topic::Ending,
                why.into_iter().chain([say!("rush-score", solved)]),
            );
            scene.view.is_wordy = !self.misses.is_empty();
            return scene;
        };
        scene.deadline = now.checked_add(left).ok();
        let is_right = self
            .misses
            .last()
            .is_none_or(|miss| miss.index + 1 != self.index);
        match self.index {
            0 => scene.say(Topic::Briefing, [Self::briefing()]),
            _ => scene.view.replies.push(Reply::of(say!(
                "rush-verdict",
                is_right,
                solved,
                penalty = Self::PENALTY.as_secs()
            ))),
        }
        scene.offer([Command::Hold, Command::CrossOff]);
        scene.offer([CommandEntry::from(Command::GiveUp).costing(Some(say!("cost-rush")))]);
        scene
    }

    /// Adds the answer to the puzzle on the board to a `scene` that is over.
    pub fn reveal(&self, scene: &mut Scene<RowsView>) {
        scene.view.secret = Some(self.puzzle.answer());
        let answer = self.variant().code_text(self.puzzle.answer());
        scene.say(Topic::Afterword, [say!("rush-last-answer", answer)]);
    }

    /// Each wrong answer, with its puzzle and the reasons for the right one.
    pub fn reasons(&self) -> Vec<Block> {
        let variant = self.variant();
        let explain = |Miss {
                           index,
                           rows,
                           answer,
                       }: &Miss| {
            let puzzle = Puzzle::pose(variant, rows).ok()?;
            let wrong = say!("wrong-answer", code = variant.code_text(*answer));
            let blocks = [
                Block::Gap,
                Block::Heading(vec![plain(say!(
                    "rush-miss",
                    number = usize::from(*index) + 1
                ))]),
                Block::Rows(variant.clone(), rows.clone()),
                Block::text(
                    Bad,
                    wrong.then(Trial::new(*answer, rows).fault(variant, rows)),
                ),
                Block::plain(say!(
                    "answer-was",
                    answer = variant.code_text(puzzle.answer())
                )),
            ];
            Some(Vec::from_iter(
                blocks
                    .into_iter()
                    .chain(solution_lines(&puzzle).map(Block::plain)),
            ))
        };
        self.misses
            .iter()
            .filter_map(explain)
            .flatten()
            .skip(1)
            .collect()
    }
}
