//! The dialogue of a board of squares.

use mm_config::text::is_one_of;
use mm_io::{Line, Stop};
use mm_screen::{Action, GridView, Scene, Topic, Turn};
use mm_session::Change;
use mm_tictactoe::Shape;
use mm_words::say;

use crate::help::heading;
use crate::prompter::Prompter;
use crate::voice::Voice;

pub(crate) struct GridVoice<'a> {
    pub(crate) prompter: Prompter<'a>,
    pub(crate) scene: &'a Scene,
    pub(crate) grid: &'a GridView,
}

impl GridVoice<'_> {
    fn say(&self, topics: &[Topic]) -> Result<(), Stop> {
        let messages = self.scene.on(topics);
        (self.prompter.0).say_all(messages.map(|it| self.prompter.view().message(it)))
    }
}

impl Voice for GridVoice<'_> {
    fn introduce(&self) -> Result<(), Stop> {
        let (Prompter(console), view) = (self.prompter, self.prompter.view());
        self.prompter.paragraph([heading(view, self.scene)])?;
        self.say(&[Topic::Briefing])?;
        if !self.scene.is_watched {
            console.say(view.faint(&self.scene.typing_tip))?;
            let has_names = self.grid.shape() != Shape::CLASSIC;
            console.say_all(has_names.then(|| view.faint(self.grid.typing_help())))?;
        }
        self.show_board()?;
        self.say(&[Topic::Reply])
    }

    /// The board is not shown if the computer is about to answer a person.
    fn show_board(&self) -> Result<(), Stop> {
        if self.grid.turn == Turn::Think && !self.scene.is_watched {
            return Ok(());
        }
        let lines = mm_view::diagram(&self.grid.diagram).into_iter();
        self.prompter.paragraph(lines.chain([Line::new()]))
    }

    fn show_change(&self, before: &Scene, change: Change) -> Result<(), Stop> {
        match before.grid() {
            _ if change == Change::Answered => {
                self.show_board().and_then(|()| self.say(&[Topic::Reply]))
            }
            Some(before) if before.diagram.board == self.grid.diagram.board => Ok(()),
            _ => self.say(&[Topic::Turn]).and_then(|()| self.show_board()),
        }
    }

    fn conclude(&self) -> Result<(), Stop> {
        self.say(&[Topic::Win, Topic::Ending])?;
        let summary = (self.scene.record.as_ref()).map(|it| self.prompter.view().summary(it));
        self.prompter.0.say_all(summary)?;
        (self.prompter).say(say!("sentence", text = self.grid.tally_line()))
    }

    fn read(&self, text: &str) -> Result<Option<Action>, Stop> {
        if is_one_of(&say!("typed-undo"), text) {
            return Ok(Some(Action::Undo));
        }
        let square = self
            .prompter
            .understood(text, self.grid.read_square(text))?;
        Ok(square.map(Action::Place))
    }

    fn typing_help(&self) -> Vec<Line> {
        let lines = [self.grid.typing_help()].into_iter().chain(self.grid.key());
        lines.map(|line| self.prompter.view().plain(line)).collect()
    }
}
