//! The dialogue of a board of rows.

use std::time::Duration;

use mm_core::Code;
use mm_io::{Audience, Console, Line, Stop};
use mm_screen::{
    Action, Block, HelpStep, PlayerEnters, Rivals, RowSource, RowsView, Scene, Topic, Turn,
};
use mm_session::{Change, Play};
use mm_view::Renderer;
use mm_words::say;

use crate::help::{heading, rows_help};
use crate::prompter::Prompter;
use crate::typed_rows::RowReader;
use crate::voice::Voice;

/// How long each word of an opening count stands.
const COUNTING_PACE: Duration = Duration::from_millis(330);

pub(crate) struct RowsVoice<'a> {
    console: &'a Console,
    prompter: Prompter<'a>,
    view: Renderer,
    play: &'a Play,
    scene: &'a Scene,
    board: &'a RowsView,
}

impl<'a> RowsVoice<'a> {
    pub(crate) fn new(console: &'a Console, play: &'a Play, board: &'a RowsView) -> Self {
        Self {
            console,
            prompter: Prompter(console),
            view: Prompter(console).view(),
            play,
            scene: play.scene(),
            board,
        }
    }

    fn messages(&self, topics: &[Topic]) -> Vec<Line> {
        let wanted = self.scene.on(topics);
        wanted.map(|message| self.view.message(message)).collect()
    }

    fn replies(&self) -> impl Iterator<Item = Line> {
        let replies = self.board.replies.iter();
        replies.flat_map(|reply| self.view.reply(&self.board.variant, reply))
    }

    fn is_with_a_person(&self) -> bool {
        self.console.audience() == Audience::Person
    }

    fn labelled(&self, label: Line, code: Code) -> Line {
        (label.plain(" ").padded(8)).then(mm_view::code(&self.board.variant, code))
    }

    /// The secret, where it is part of what is given.
    fn given_secret(&self) -> Option<Line> {
        let secret = (self.board.secret).filter(|_| self.board.source == RowSource::Given)?;
        Some(self.labelled(self.view.plain(say!("secret")), secret))
    }

    /// Says the newest answer.
    fn answer(&self) -> Result<(), Stop> {
        let Some(reply) = self.board.replies.last() else {
            return Ok(());
        };
        (self.console).say_all(self.view.reply(&self.board.variant, reply))?;
        let has_more = reply.lines.is_empty() && reply.lines_left > 0;
        // A hint that has said something, and a check, each point at the board.
        let has_said_nothing = self.board.next_help == HelpStep::BestGuess
            && self.board.focus.is_none()
            && self.board.trial.is_none()
            && reply.grid.is_empty();
        let pointer = has_more
            .then_some(say!("pointer-why"))
            .or(has_said_nothing.then_some(say!("another-hint")));
        (self.console).say_all(pointer.map(|it| self.view.faint(it)))?;
        self.show_trial()
    }

    /// Shows the row that a code breaks, with what it would have earned beside what it did.
    fn show_trial(&self) -> Result<(), Stop> {
        let (board, view) = (self.board, self.view);
        let Some((number, would)) = board.trial.and_then(|trial| trial.broken) else {
            return Ok(());
        };
        let row = view.row(&board.variant, number, board.rows[number.index()]);
        let line = row
            .plain("  ")
            .then(view.faint(say!("would-be")))
            .plain(" ");
        (self.console).say(line.then(mm_view::marks(&board.variant, would)))
    }

    /// Says each row of two rivals that was not on show `before`, with its player's name.
    fn show_new_rows(&self, now: &Rivals, before: Option<&Rivals>) -> Result<(), Stop> {
        for (place, game) in now.games.iter().enumerate() {
            let seen = before.map_or(0, |rivals| rivals.games[place].rows.len());
            let rows = self.view.rows(&game.variant, &game.rows).into_iter();
            let named = |row: Line| row.plain("  ").then(self.view.faint(&game.title));
            self.console.say_all(rows.skip(seen).map(named))?;
        }
        Ok(())
    }

    /// Says what the player needs to know for the turn that begins.
    fn announce(&self) -> Result<(), Stop> {
        let (board, notes) = (self.board, self.messages(&[Topic::Turn]));
        let left = board.countdown().map(|it| self.view.plain(it).plain("  "));
        let left = left.unwrap_or_default();
        let last = match (board.turn, &board.guess_label) {
            (Turn::Guess, _) => Some(left.then(mm_view::pegs(&board.variant))),
            (Turn::Answer(guess), Some(label)) => {
                Some(self.labelled(left.then(self.view.plain(label)), guess))
            }
            (Turn::Answer(_) | Turn::Mend, _) => None,
            _ => return self.console.say_all(notes),
        };
        (self.prompter).paragraph(notes.into_iter().chain(self.given_secret()).chain(last))
    }
}

impl Voice for RowsVoice<'_> {
    fn introduce(&self) -> Result<(), Stop> {
        let (scene, board, view) = (self.scene, self.board, self.view);
        for &count in (scene.opening_count.iter()).filter(|_| self.is_with_a_person()) {
            self.console.say(Line::new().strong(count))?;
            self.console.pause(COUNTING_PACE);
        }
        (self.prompter).paragraph([heading(view, scene), view.palette(&board.variant)])?;
        self.prompter.say_all(scene.said(Topic::Briefing))?;
        if board.turn.is_over() {
            self.prompter.paragraph(self.messages(&[Topic::Idea]))?;
            self.prompter.paragraph(self.given_secret())?;
            return self.show_board();
        }
        if scene.is_in_play() {
            let gives_marks = board.enters != PlayerEnters::Guesses;
            (self.prompter).say_all(gives_marks.then(|| board.variant.feedback_help()))?;
            self.console.say(view.faint(&scene.typing_tip))?;
        }
        (self.console).say_all(scene.price_of_help.iter().map(|it| view.faint(it)))?;
        self.show_board()?;
        // A resumed turn has the hints that it was left with.
        self.console.say_all(self.replies())
    }

    fn show_board(&self) -> Result<(), Stop> {
        self.prompter.paragraph(match &self.board.rivals {
            Some(both) if both.games.iter().any(|game| !game.rows.is_empty()) => {
                self.view.blocks(&[Block::Games(both.games.to_vec())])
            }
            _ => self.view.rows(&self.board.variant, &self.board.rows),
        })?;
        self.announce()
    }

    fn show_change(&self, before: &Scene, change: Change) -> Result<(), Stop> {
        let (board, Some(before)) = (self.board, before.rows()) else {
            return self.show_board();
        };
        let is_judged = board.replies.last().is_some_and(|it| it.is_a_verdict);
        let has_grown = board.rows.len() == before.rows.len() + 1;
        match &board.rivals {
            _ if is_judged && board.turn.is_over() => return Ok(()),
            _ if is_judged || change == Change::Answered => return self.answer(),
            Some(rivals) => {
                self.show_new_rows(rivals, before.rivals.as_ref())?;
                if self.is_with_a_person() {
                    return self.show_board();
                }
            }
            None if board.has_replaced(before) => {
                return self.answer().and_then(|()| self.show_board());
            }
            None if board.rows == before.rows => self.show_trial()?,
            // A person sees the whole board each turn; a transcript needs each row once.
            None if has_grown && (change == Change::Thought || !self.is_with_a_person()) => {
                (self.console).say_all(self.view.rows(&board.variant, &board.rows).pop())?;
            }
            None => return self.show_board(),
        }
        self.announce()
    }

    fn conclude(&self) -> Result<(), Stop> {
        let (prompter, view) = (self.prompter, self.view);
        prompter.paragraph(self.messages(&[Topic::Win, Topic::Ending]))?;
        (self.console).say_all(self.scene.record.iter().map(|it| view.summary(it)))?;
        self.show_trial()?;
        prompter.paragraph(self.replies())?;
        prompter.paragraph(self.messages(&[Topic::Afterword]))?;
        prompter.paragraph(self.messages(&[Topic::Share]))?;
        for lines in view.paragraphs(&self.play.flow().afterword()) {
            prompter.paragraph(lines)?;
        }
        prompter.paragraph(view.blocks(&self.play.flow().appendix()))
    }

    fn read(&self, text: &str) -> Result<Option<Action>, Stop> {
        RowReader::new(self.console, self.play.context(), self.board).read(text)
    }

    fn typing_help(&self) -> Vec<Line> {
        rows_help(self.view, self.scene, self.board)
    }
}
