//! Stepping through the review of a game that is over.

use mm_screen::{Command, CommandEntry, Effect, Icon};
use mm_session::Context;
use mm_tictactoe::{Mark, Review};
use mm_words::say;

use super::GridGame;
use crate::contender::Contender;
use crate::review::{Step, is_a_mistake, retry};
use crate::setup::GridSetup;

const SHOW_WIN: char = 'w';
const TRY_ANOTHER: char = 't';

impl GridGame {
    /// The game that ends with the opening of `setup`, at the start of its review.
    pub(crate) fn under_review(context: &Context, setup: GridSetup) -> Self {
        let mut game = Self::start(context, setup);
        game.is_given_up = game.board.outcome().is_none();
        game.reviewed = game.review_step(Command::Review);
        game
    }

    /// The review. It is only for a game that is over.
    pub(super) fn review(&self) -> &Review {
        self.review
            .get_or_init(|| Review::of(self.setup.start, &self.squares))
    }

    /// The side that has lost the game on the board.
    fn loser(&self) -> Option<Mark> {
        Some(self.board.turn()).filter(|_| !self.board.winning_line().is_empty())
    }

    /// That side, if it is a person's.
    pub(super) fn beaten_person(&self) -> Option<Mark> {
        self.loser()
            .filter(|&mark| self.setup.contender(mark) == Contender::Human)
    }

    /// The index of the move by which a person lost, if the review finds it.
    pub(super) fn losing_move(&self) -> Option<usize> {
        let loser = self.beaten_person()?;
        self.review().losing_move(loser)
    }

    /// Where `command` steps to. A review starts at the move that lost the game, or else at the first
    /// mistake. After the last move it goes back to the ending, and after a forced win to the move that it is of.
    pub(super) fn review_step(&self, command: Command) -> Option<Step> {
        let moves = &self.review().moves;
        let Some(Step { index, in_win }) = self.reviewed else {
            let losing = self.loser().and_then(|it| self.review().losing_move(it));
            let first = losing.or(moves.iter().position(is_a_mistake)).unwrap_or(0);
            return (command == Command::Review && !moves.is_empty()).then_some(Step::at(first));
        };
        let in_win = match (command, in_win) {
            (Command::Earlier, None) => return Some(Step::at(index.saturating_sub(1))),
            (Command::Later, None) => {
                return Some(index + 1).filter(|&it| it < moves.len()).map(Step::at);
            }
            (Command::Earlier, Some(last)) => last.checked_sub(1),
            (Command::Later, Some(last)) => Some(last + 1),
            (Command::Own(SHOW_WIN), None) => Some(0),
            _ => None,
        };
        Some(Step {
            index,
            in_win: in_win.filter(|&last| last < moves[index].line.len()),
        })
    }

    pub(super) fn review_commands(&self, step: Step) -> Vec<CommandEntry> {
        let mut commands = Vec::from([Command::Later, Command::Earlier].map(CommandEntry::from));
        if !self.review().moves[step.index].line.is_empty() {
            let name = step
                .in_win
                .map_or(say!("show-the-win"), |_| say!("back-to-the-game"));
            commands.push(CommandEntry::own(SHOW_WIN, name, Icon::Steps, Effect::Act));
        }
        let link = retry(&self.setup, self.review(), step.index).link();
        commands.push(CommandEntry::own(
            TRY_ANOTHER,
            say!("try-another-move"),
            Icon::Undo,
            Effect::Open(link),
        ));
        commands.push(Command::Again.into());
        commands
    }
}
