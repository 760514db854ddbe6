//! The dialogue of a board of rows, whatever is played on it.

use mm_io::{Audience, Console, Echo, Line, Stop};
use mm_play::{
    Block, Change, CodeBoard, CommandEntry, Input, Lobby, Need, Play, Rivals, Role, Scene, Topic,
};
use mm_view::Renderer;
use mm_words::{Text, say};

use super::help::{board_help, pointers};
use super::prompter::Prompter;
use super::typed_rows::RowReader;
use super::voice::Voice;

pub(super) struct BoardDialogue<'a> {
    console: &'a Console,
    prompter: Prompter<'a>,
    view: Renderer,
    lobby: &'a Lobby,
    board: &'a CodeBoard,
}

impl<'a> BoardDialogue<'a> {
    pub(super) fn new(console: &'a Console, lobby: &'a Lobby, board: &'a CodeBoard) -> Self {
        Self {
            console,
            prompter: Prompter(console),
            view: Prompter(console).view(),
            lobby,
            board,
        }
    }

    fn messages(&self, topics: &[Topic]) -> Vec<Line> {
        let wanted =
            (self.board.scene().messages.iter()).filter(|message| topics.contains(&message.topic));
        wanted.map(|message| self.view.message(message)).collect()
    }

    fn is_with_a_person(&self) -> bool {
        self.console.audience() == Audience::Person
    }

    fn secret_of_a_lesson(&self) -> Option<Line> {
        let scene = self.board.scene();
        let secret = scene.secret.filter(|_| scene.role == Role::Learning)?;
        Some(
            self.view
                .plain(say!("secret"))
                .plain(" ")
                .padded(8)
                .then(mm_view::code(&scene.variant, secret)),
        )
    }

    /// Says the newest answer.
    fn answer(&self) -> Result<(), Stop> {
        let scene = self.board.scene();
        let Some(reply) = scene.replies.last() else {
            return Ok(());
        };
        self.console
            .say_all(self.view.reply(&scene.variant, reply))?;
        let has_more = reply.lines.is_empty() && reply.lines_left > 1;
        self.console
            .say_all(has_more.then(|| self.view.faint(say!("pointer-why"))))?;
        self.show_trial()
    }

    /// Shows the row that a code breaks, with what it would have earned beside what it did.
    fn show_trial(&self) -> Result<(), Stop> {
        let scene = self.board.scene();
        let Some((number, would)) = scene.trial.and_then(|trial| trial.broken) else {
            return Ok(());
        };
        let row = self
            .view
            .row(&scene.variant, number, scene.rows[number.index()])
            .plain("  ");
        self.console.say(
            row.then(self.view.faint(say!("would-be")))
                .plain(" ")
                .then(mm_view::marks(&scene.variant, would)),
        )
    }

    /// Says each row of a duel that was not on show `before`, with its player's name.
    fn show_new_rows(&self, now: &Rivals, before: Option<&Rivals>) -> Result<(), Stop> {
        for (place, game) in now.games.iter().enumerate() {
            let seen = before.map_or(0, |rivals| rivals.games[place].rows.len());
            let rows = self
                .view
                .rows(&game.variant, &game.rows)
                .into_iter()
                .skip(seen);
            self.console
                .say_all(rows.map(|row| row.plain("  ").then(self.view.faint(&game.title))))?;
        }
        Ok(())
    }

    /// Says what the player needs to know for the turn that begins.
    fn announce(&self, scene: &Scene) -> Result<(), Stop> {
        let (variant, notes) = (&scene.variant, self.messages(&[Topic::Turn]));
        let left = scene
            .countdown_text()
            .map(|left| self.view.plain(left).plain("  "))
            .unwrap_or_default();
        let last = match scene.need {
            Need::Guess => Some(left.then(mm_view::pegs(variant))),
            Need::Feedback(guess) if scene.role == Role::Learning => Some(
                self.view
                    .plain(say!("guess"))
                    .plain(" ")
                    .padded(8)
                    .then(mm_view::code(variant, guess)),
            ),
            Need::Feedback(guess) if scene.role != Role::Assisted => Some(
                left.then(self.view.plain(say!("my-guess")))
                    .plain(" ")
                    .then(mm_view::code(variant, guess)),
            ),
            Need::Feedback(_) | Need::Mending => None,
            Need::Secret | Need::Thought | Need::Nothing(_) => return self.console.say_all(notes),
        };
        self.prompter.paragraph(
            notes
                .into_iter()
                .chain(self.secret_of_a_lesson())
                .chain(last),
        )
    }
}

impl Voice for BoardDialogue<'_> {
    fn introduce(&self) -> Result<(), Stop> {
        let scene = self.board.scene();
        for &count in (self.board.opening_count().iter()).filter(|_| self.is_with_a_person()) {
            self.console.say(Line::new().strong(count))?;
            self.console.pause(CodeBoard::COUNTING_PACE);
        }
        let heading = self
            .view
            .strong(&scene.title_text)
            .plain(": ")
            .then(self.view.plain(&scene.subtitle_text));
        self.prompter
            .paragraph([heading, self.view.palette(&scene.variant)])?;
        self.prompter.say_all(scene.said(Topic::Briefing))?;
        self.console.say_all(pointers(self.view, scene))?;
        self.console.say_all(
            self.board
                .price_of_help()
                .map(|price| self.view.faint(price)),
        )?;
        if let Need::Nothing(_) = scene.need {
            self.prompter.paragraph(self.messages(&[Topic::Idea]))?;
            self.prompter.paragraph(self.secret_of_a_lesson())?;
        }
        self.show_board()?;
        // A resumed turn has the hints that it was left with.
        let replies = scene
            .replies
            .iter()
            .filter(|_| !matches!(scene.need, Need::Nothing(_)));
        self.console
            .say_all(replies.flat_map(|reply| self.view.reply(&scene.variant, reply)))
    }

    fn show_board(&self) -> Result<(), Stop> {
        let scene = self.board.scene();
        self.prompter.paragraph(match &scene.rivals {
            Some(both) if both.games.iter().any(|game| !game.rows.is_empty()) => {
                self.view.blocks(&[Block::Games(both.games.to_vec())])
            }
            _ => self.view.rows(&scene.variant, &scene.rows),
        })?;
        self.announce(scene)
    }

    fn show_change(&self, before: &Play, change: Change) -> Result<(), Stop> {
        let (scene, Play::Rows(before, _)) = (self.board.scene(), before) else {
            return Ok(());
        };
        let has_grown = scene.rows.len() == before.scene().rows.len() + 1;
        match change {
            Change::Answered => return self.answer(),
            _ if scene.role == Role::Learning && matches!(scene.need, Need::Nothing(_)) => {
                return Ok(());
            }
            _ if scene.role == Role::Learning => return self.answer(),
            _ if let Some(rivals) = &scene.rivals => {
                self.show_new_rows(rivals, before.scene().rivals.as_ref())?;
                if self.is_with_a_person() {
                    return self.show_board();
                }
            }
            _ if scene.rows == before.scene().rows => self.show_trial()?,
            // A person sees the whole board each turn; a transcript needs each row once.
            _ if has_grown && (change == Change::Thought || !self.is_with_a_person()) => {
                self.console
                    .say_all(self.view.rows(&scene.variant, &scene.rows).pop())?;
            }
            _ => return self.show_board(),
        }
        self.announce(scene)
    }

    fn conclude(&self) -> Result<(), Stop> {
        let (scene, prompter) = (self.board.scene(), self.prompter);
        prompter.paragraph(self.messages(&[Topic::Win, Topic::Ending]))?;
        let summary = scene.record.iter().map(|ended| self.view.summary(ended));
        self.console.say_all(summary)?;
        self.show_trial()?;
        prompter.paragraph(
            scene
                .replies
                .iter()
                .flat_map(|reply| self.view.reply(&scene.variant, reply)),
        )?;
        prompter.paragraph(self.messages(&[Topic::Afterword]))?;
        prompter.paragraph(self.messages(&[Topic::Share]))?;
        prompter.paragraph(
            self.board
                .afterword()
                .iter()
                .map(|it| self.view.message(it)),
        )
    }

    fn prompt(&self) -> (Text, Echo) {
        let scene = self.board.scene();
        let echo = match scene.need {
            Need::Secret => Echo::Hidden,
            _ => Echo::Shown,
        };
        (scene.prompt_text(), echo)
    }

    fn read(&self, text: &str) -> Result<Option<Input>, Stop> {
        let reader = RowReader::new(self.console, self.lobby, self.board.scene());
        Ok(reader.read(text)?.map(Input::Move))
    }

    fn help(&self, commands: &[CommandEntry]) -> Vec<Line> {
        board_help(self.view, self.board, commands)
    }
}
