//! The dialogue of Tic-Tac-Toe, for any seats.

use mm_config::text::is_one_of;
use mm_io::{Console, Echo, Line, Stop};
use mm_play::{Change, Command, CommandEntry, Input, Phase, Play, Playable, TicTacToe, Topic};

use mm_tictactoe::Shape;
use mm_view::Renderer;
use mm_words::{Text, say};

use super::help::{POINTER, words};
use super::prompter::Prompter;
use super::voice::Voice;

pub(super) struct TicTacToeDialogue<'a> {
    console: &'a Console,
    game: &'a TicTacToe,
}

pub(super) fn tally(game: &TicTacToe) -> Text {
    say!(
        "sentence",
        text = say!(
            "labelled",
            label = say!("tally"),
            text = game.score_line_text()
        )
    )
}

impl<'a> TicTacToeDialogue<'a> {
    pub(super) fn new(console: &'a Console, game: &'a TicTacToe) -> Self {
        Self { console, game }
    }

    fn view(&self) -> Renderer {
        Prompter(self.console).view()
    }

    fn say(&self, topic: Topic) -> Result<(), Stop> {
        let messages = self.game.messages();
        let wanted = messages.iter().filter(|message| message.topic == topic);
        self.console
            .say_all(wanted.map(|message| self.view().message(message)))
    }
}

impl Voice for TicTacToeDialogue<'_> {
    fn introduce(&self) -> Result<(), Stop> {
        let (game, view) = (self.game, self.view());
        let heading = view
            .strong(game.title_text())
            .plain(": ")
            .then(view.plain(game.seats()));
        Prompter(self.console).paragraph([heading])?;
        (self.console).say_all(game.setup().player().map(|_| view.faint(POINTER)))?;
        let is_named = game.setup().shape() != Shape::CLASSIC && game.setup().player().is_some();
        (self.console).say_all(is_named.then(|| view.faint(game.typing_text())))?;
        self.show_board()?;
        self.say(Topic::Reply)
    }

    /// The board is not shown if the computer is about to answer a person.
    fn show_board(&self) -> Result<(), Stop> {
        if self.game.phase() == Phase::ComputerToReply {
            return Ok(());
        }
        let grid = mm_view::diagram(&self.game.diagram());
        Prompter(self.console).paragraph(grid.into_iter().chain([Line::new()]))
    }

    fn show_change(&self, before: &Play, change: Change) -> Result<(), Stop> {
        match before {
            _ if change == Change::Answered => {
                self.show_board().and_then(|()| self.say(Topic::Reply))
            }
            Play::TicTacToe(before) if before.board() == self.game.board() => Ok(()),
            _ => self.say(Topic::Turn).and_then(|()| self.show_board()),
        }
    }

    fn conclude(&self) -> Result<(), Stop> {
        self.say(Topic::Ending)?;
        let summary = (self.game.final_record()).map(|ended| self.view().summary(&ended));
        self.console.say_all(summary)?;
        Prompter(self.console).say(tally(self.game))
    }

    fn prompt(&self) -> (Text, Echo) {
        (
            say!("to-move", mark = self.game.board().turn()),
            Echo::Shown,
        )
    }

    fn read(&self, text: &str) -> Result<Option<Input>, Stop> {
        if is_one_of(&say!("typed-undo"), text) {
            return Ok(Some(Command::Undo.into()));
        }
        let square = Prompter(self.console).understood(text, self.game.read_square(text))?;
        Ok(square.map(Input::Square))
    }

    fn help(&self, commands: &[CommandEntry]) -> Vec<Line> {
        let typing = [
            Text::NOTHING,
            self.game.typing_text(),
            say!("grid-key"),
            say!("diagram-key"),
        ];
        let lines =
            (self.game.rules_text().into_iter().chain(typing)).map(|line| self.view().plain(line));
        lines.chain(words(self.view(), commands)).collect()
    }
}
