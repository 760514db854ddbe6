//! The loop of any board: a line is read and given to the controller, and what comes of it is said.

use std::num::NonZeroU64;

use mm_config::text::fold;
use mm_io::{Audience, Console, Line, Stop};
use mm_play::{
    Action, Change, CodeBoard, Command, Controller, Input, Need, Phase, Play, Reply, Topic,
};
use mm_records::Outcome;
use mm_words::{Text, say};

use super::board::BoardDialogue;
use super::command::Word;
use super::prompter::{Answer, Prompter};
use super::tictactoe::TicTacToeDialogue;
use super::voice::Voice;
use crate::Failure;

pub(super) struct PlayDialogue<'a> {
    console: &'a Console,
    prompter: Prompter<'a>,
    controller: Controller,
}

/// What to type for a command that can follow an ending, as a phrase that starts with its word.
fn phrase(command: Command) -> Option<Text> {
    Some(match command {
        Command::Review => say!("to-review"),
        Command::Practise => say!("to-practise"),
        Command::SwapSides => say!("to-swap-sides"),
        Command::Undo => say!("to-undo"),
        Command::Table => say!("to-challenge"),
        _ => return None,
    })
}

fn voice<'a>(console: &'a Console, play: &'a Play) -> Box<dyn Voice + 'a> {
    match play {
        Play::Rows(board, _) => Box::new(BoardDialogue::new(console, play.lobby(), board)),
        Play::TicTacToe(game) => Box::new(TicTacToeDialogue::new(console, game)),
    }
}

impl<'a> PlayDialogue<'a> {
    pub(super) fn new(console: &'a Console, play: impl Into<Play>) -> Self {
        Self {
            console,
            prompter: Prompter(console),
            controller: Controller::new(play),
        }
    }

    /// Plays so many `games`, or else until the player has had enough.
    pub(super) fn run(mut self, games: Option<NonZeroU64>) -> Result<(), Failure> {
        for played in 1.. {
            self.voice().introduce()?;
            while self.controller.play().phase() != Phase::Over {
                self.take_turn()?;
                if self.controller.has_left() {
                    return Ok(());
                }
            }
            self.voice().conclude()?;
            let next = match games {
                None => self.ask_what_next()?,
                Some(games) => {
                    (played < games.get() && !self.was_given_up()).then_some(Command::Again)
                }
            };
            let Some(command) = next else { break };
            self.controller.take(command);
            self.work()?;
        }
        Ok(())
    }

    fn voice(&self) -> Box<dyn Voice + '_> {
        voice(self.console, self.controller.play())
    }

    fn was_given_up(&self) -> bool {
        match self.controller.play() {
            Play::Rows(board, _) => board.scene().need == Need::Nothing(Outcome::Abandoned),
            Play::TicTacToe(game) => game.board().outcome().is_none(),
        }
    }

    fn take_turn(&mut self) -> Result<(), Failure> {
        let before = self.controller.play().clone();
        match self.controller.due() {
            Some(pause) => self.console.pause(pause),
            None => self.ask_for_input()?,
        }
        let change = self.controller.work();
        // A line game has no board to light, so an argument comes whole.
        while change == Change::Answered && self.is_mid_argument() {
            self.controller.take(Input::Move(Action::Why));
            if self.controller.work() != Change::Answered {
                break;
            }
        }
        self.report_trouble()?;
        if change != Change::Nothing {
            self.voice().show_change(&before, change)?;
        }
        Ok(())
    }

    fn is_at_an_example(&self) -> bool {
        matches!(self.controller.play(), Play::Rows(board, _) if board.scene().said(Topic::Idea).next().is_some())
    }

    fn is_mid_argument(&self) -> bool {
        let is_open = |reply: &Reply| !reply.lines.is_empty() && reply.lines_left > 0;
        matches!(self.controller.play(), Play::Rows(board, _) if board.scene().replies.last().is_some_and(is_open))
    }

    /// Does what has been asked for after an ending.
    fn work(&mut self) -> Result<(), Failure> {
        if self.controller.has_requests() {
            self.controller.work();
        }
        self.report_trouble()
    }

    fn report_trouble(&self) -> Result<(), Failure> {
        if let Some(warning) = self.controller.play().lobby().take_warning_text() {
            self.console.warn(&self.prompter.view().words(warning));
        }
        match self.controller.notice() {
            Some(reason) if self.controller.is_halted() => {
                Err(Failure::NoAnswer(self.prompter.view().words(reason)))
            }
            notice => Ok(self.prompter.say_all(notice)?),
        }
    }

    /// Asks until something is typed that is for the controller.
    fn ask_for_input(&mut self) -> Result<(), Stop> {
        let input: Input = loop {
            let (voice, commands) = (self.voice(), self.controller.commands());
            let (prompt, echo) = voice.prompt();
            let text = self
                .console
                .ask_with(&(self.prompter.view().words(prompt) + ": "), echo)?;
            match Word::read(&text).filter(|_| !self.is_a_guess_in_another_script(&text)) {
                Some(Word::Help) => {
                    let help = voice.help(&commands).into_iter();
                    self.prompter.paragraph(help.chain([Line::new()]))?;
                    self.console.wait()?;
                }
                Some(Word::Board) => voice.show_board()?,
                Some(Word::Hint) => break Command::Hint.into(),
                Some(Word::Quit) => {
                    let give_up = self.controller.entry(Command::GiveUp);
                    break give_up.map_or(Command::Leave, |entry| entry.command).into();
                }
                None => {
                    if let Some(input) = voice.read(&text)? {
                        break input;
                    }
                }
            }
        };
        self.controller.take(input);
        if let Some(question) = self.controller.question() {
            self.prompter.say(question.detail)?;
            let is_sure = self.prompter.confirm(&say!("really-quit"))?;
            self.controller
                .take(if is_sure { question.yes } else { Command::Stay });
        }
        Ok(())
    }

    /// Only the English words win over a guess that they spell, as they always have.
    fn is_a_guess_in_another_script(&self, text: &str) -> bool {
        let spells_a_code = |board: &CodeBoard| board.scene().variant.read_code(text).is_ok();
        !fold(text).is_ascii()
            && matches!(self.controller.play(), Play::Rows(board, _) if spells_a_code(board))
    }

    /// The command that the player wants after an ending, if any. A program is asked only whether
    /// to play again, and only after a game that was played out.
    fn ask_what_next(&mut self) -> Result<Option<Command>, Stop> {
        let is_a_person = self.console.audience() == Audience::Person;
        loop {
            let commands = self.controller.commands();
            let find = |wanted: Command| commands.iter().find(|entry| entry.command == wanted);
            let others = commands
                .iter()
                .filter(|it| {
                    it.command != Command::Table || (is_a_person && find(Command::Again).is_some())
                })
                .filter_map(|it| Some((phrase(it.command)?, it.command)));
            let mut others: Vec<_> = others.collect();
            let (question, yes) = match find(Command::Again)
                .or(find(Command::NextGame))
                .or(find(Command::Rematch).filter(|_| is_a_person))
            {
                Some(entry)
                    if entry.command == Command::NextGame
                        && (!is_a_person || others.is_empty()) =>
                {
                    // A worked example has to be read before its exercise is set.
                    if self.is_at_an_example() {
                        self.console.wait()?;
                    }
                    return Ok(Some(entry.command));
                }
                _ if self.was_given_up() && !is_a_person => return Ok(None),
                Some(entry) => (say!("question", text = entry.name), entry.command),
                None if !is_a_person => return Ok(None),
                // With nothing to play again, the question is of the next best thing.
                None => match others.pop() {
                    Some((_, Command::Review)) if self.controller.recap().is_some() => {
                        return Ok(None);
                    }
                    Some((_, Command::Review)) => (say!("review-question"), Command::Review),
                    Some((_, Command::Undo)) => (say!("undo-question"), Command::Undo),
                    Some((_, command)) => (say!("practise-question"), command),
                    None => return Ok(None),
                },
            };
            let chosen = match self.prompter.go_on(&question, &others)? {
                Answer::Yes => Some(yes),
                Answer::No => None,
                Answer::Other(command) => Some(command),
            };
            match (chosen, self.controller.play()) {
                (Some(Command::Review), _) => self.show_review()?,
                (Some(Command::Table), play) => play
                    .table()
                    .map_or(Ok(()), |table| self.prompter.report(&table))?,
                _ => return Ok(chosen),
            }
        }
    }

    fn show_review(&mut self) -> Result<(), Stop> {
        if let Play::TicTacToe(game) = self.controller.play() {
            let (view, report) = (self.prompter.view(), game.review_report());
            return self.prompter.paragraph(
                report
                    .iter()
                    .flat_map(|it| view.blocks(&it.content))
                    .chain([Line::new()]),
            );
        }
        self.controller.work();
        let review = self
            .controller
            .recap()
            .and_then(|recap| recap.review.as_ref());
        let lines = match review {
            Some(Ok(review)) => self.prompter.view().blocks(&review.report().content),
            Some(Err(error)) => vec![self.prompter.view().plain(error)],
            None => Vec::new(),
        };
        self.prompter
            .paragraph(lines.into_iter().chain([Line::new()]))
    }
}
