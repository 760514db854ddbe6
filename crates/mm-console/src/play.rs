//! The loop of any board: a line is read and given to the controller, and what comes of it is said.

use std::num::NonZeroU64;

use mm_config::text::{fold, is_one_of};
use mm_io::{Audience, Console, Echo, Line, Stop};
use mm_records::Outcome;
use mm_screen::{Action, Command, CommandEntry, Effect, Recap, Topic, Turn, View, clock_face};
use mm_session::{Change, Controller, Destination, Input, Play, Session};
use mm_words::say;

use crate::failure::Failure;
use crate::grid::GridVoice;
use crate::help::command_words;
use crate::prompter::{Answer, Prompter};
use crate::rows::RowsVoice;
use crate::voice::Voice;
use crate::words::Word;

pub(crate) struct PlayDialogue<'a> {
    console: &'a Console,
    prompter: Prompter<'a>,
    session: &'a Session,
    controller: Controller,
}

impl<'a> PlayDialogue<'a> {
    pub(crate) fn new(console: &'a Console, session: &'a Session, play: Play) -> Self {
        Self {
            console,
            prompter: Prompter(console),
            session,
            controller: Controller::new(play),
        }
    }

    /// Plays so many `games`, or else until the player has had enough.
    pub(crate) fn run(mut self, games: Option<NonZeroU64>) -> Result<(), Failure> {
        for played in 1.. {
            self.voice().introduce()?;
            while !self.controller.scene().turn().is_over() {
                self.take_turn()?;
                if self.controller.has_left() {
                    return Ok(());
                }
            }
            self.voice().conclude()?;
            let goes_on = match games {
                None => self.go_on_as_asked()?,
                Some(games) if played < games.get() && !self.was_given_up() => {
                    self.go_on(Command::Again)?
                }
                Some(_) => false,
            };
            if !goes_on {
                break;
            }
        }
        Ok(())
    }

    fn voice(&self) -> Box<dyn Voice + '_> {
        let (prompter, scene) = (self.prompter, self.controller.scene());
        match &scene.view {
            View::Rows(board) => {
                Box::new(RowsVoice::new(self.console, self.controller.play(), board))
            }
            View::Grid(grid) => Box::new(GridVoice {
                prompter,
                scene,
                grid,
            }),
        }
    }

    fn was_given_up(&self) -> bool {
        self.controller.scene().turn() == Turn::Over(Outcome::Abandoned)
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
            self.voice().show_change(before.scene(), change)?;
        }
        Ok(())
    }

    fn is_mid_argument(&self) -> bool {
        let newest = (self.controller.scene().rows()).and_then(|board| board.replies.last());
        newest.is_some_and(|reply| !reply.lines.is_empty() && reply.lines_left > 0)
    }

    fn report_trouble(&self) -> Result<(), Failure> {
        if let Some(warning) = self.session.context().take_warning() {
            self.prompter.warn(warning);
        }
        match self.controller.notice() {
            Some(reason) if self.controller.is_halted() => Err(Failure::NoAnswer(reason.clone())),
            notice => Ok(self.prompter.say_all(notice)?),
        }
    }

    /// Asks until something is typed that is for the controller.
    fn ask_for_input(&mut self) -> Result<(), Stop> {
        let input = loop {
            let scene = self.controller.scene();
            let echo = match scene.turn() {
                Turn::Hide => Echo::Hidden,
                _ => Echo::Shown,
            };
            let prompt = self.prompter.view().words(&scene.prompt);
            let text = match self.controller.time_left() {
                None => self.console.ask_with(&(prompt + ": "), echo)?,
                Some(left) => match self
                    .console
                    .ask_within(&format!("{prompt} ({}): ", clock_face(left)), left)
                {
                    Ok(Some(text)) => text,
                    Ok(None) => return Ok(()),
                    // A program does not come back in time, so its board ends here.
                    Err(Stop::EndOfInput) if self.console.audience() == Audience::Program => {
                        break Input::Move(Action::GiveUp);
                    }
                    Err(stop) => return Err(stop),
                },
            };
            if let Some(input) = self.read(&text)? {
                break input;
            }
        };
        self.controller.take(input);
        if let Some(question) = self.controller.question() {
            self.prompter.say(question.detail)?;
            let is_sure = self.prompter.confirm(&say!("really-quit"))?;
            (self.controller).take(if is_sure { question.yes } else { Command::Stay });
        }
        Ok(())
    }

    /// What `text` means to the controller, or `None` once it has been answered here.
    fn read(&self, text: &str) -> Result<Option<Input>, Stop> {
        let (scene, voice, view) = (self.controller.scene(), self.voice(), self.prompter.view());
        let spells_a_code =
            (scene.rows()).is_some_and(|board| board.variant.read_code(text).is_ok());
        // An English word is a command even if it spells a code, so that a script can rely on it.
        let word = Word::read(text).filter(|_| fold(text).is_ascii() || !spells_a_code);
        let is_named =
            |it: &&CommandEntry| matches!(it.command, Command::Own(_)) && is_one_of(&it.name, text);
        let command = match (word, scene.commands.iter().find(is_named)) {
            (Some(Word::Help), _) => {
                let mut lines = Vec::from_iter(scene.rules.iter().map(|it| view.plain(it)));
                lines.push(Line::new());
                lines.extend(voice.typing_help());
                lines.extend(command_words(view, &self.controller.commands()));
                lines.push(Line::new());
                self.prompter.paragraph(lines)?;
                return self.console.wait().map(|()| None);
            }
            (Some(Word::Board), _) => return voice.show_board().map(|()| None),
            (Some(Word::Hint), _) => Command::Hint,
            (Some(Word::Quit), _) if scene.entry(Command::GiveUp).is_some() => Command::GiveUp,
            (Some(Word::Quit), _) => Command::Leave,
            (
                None,
                Some(CommandEntry {
                    effect: Effect::Open(link),
                    ..
                }),
            ) if let Ok(Destination::Report(report)) = self.session.follow(link) => {
                return self.prompter.report(&report).map(|()| None);
            }
            (None, Some(own)) => own.command,
            (None, None) => return Ok(voice.read(text)?.map(Input::Move)),
        };
        Ok(Some(command.into()))
    }

    /// Carries out a `command` that follows an ending, and says whether there is then a board to play.
    fn go_on(&mut self, command: Command) -> Result<bool, Failure> {
        match self.controller.entry(command).map(|entry| entry.effect) {
            Some(Effect::ShowReview) => {
                self.controller.work();
                let report = self.controller.recap().and_then(Recap::report);
                let lines = (report.iter()).flat_map(|it| self.prompter.view().blocks(&it.content));
                self.prompter.paragraph(lines.chain([Line::new()]))?;
                return Ok(false);
            }
            Some(Effect::Open(link)) => match self.session.follow(&link)? {
                Destination::Board(play) => self.controller.start(play),
                Destination::Report(report) => {
                    return Ok(self.prompter.report(&report).map(|()| false)?);
                }
                _ => return Ok(false),
            },
            _ => self.controller.take(command),
        }
        if self.controller.has_requests() {
            self.controller.work();
        }
        self.report_trouble().map(|()| true)
    }

    /// Asks what is to follow an ending, until there is a board to play or the player has had enough.
    fn go_on_as_asked(&mut self) -> Result<bool, Failure> {
        while let Some(command) = self.ask_what_next()? {
            if self.go_on(command)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The command that the player wants after an ending, if any. A program is asked only whether
    /// to play again, and only after a game that was played out.
    fn ask_what_next(&self) -> Result<Option<Command>, Stop> {
        let (is_a_person, commands) = (
            self.console.audience() == Audience::Person,
            self.controller.commands(),
        );
        let mut others: Vec<_> = (commands.iter())
            .filter_map(|entry| Some((entry.typed.clone()?, entry.command)))
            .collect();
        let leads_on = |entry: &&CommandEntry| {
            entry.command.leads_on() && (is_a_person || entry.command != Command::Rematch)
        };
        let (question, yes) = match commands.iter().find(leads_on) {
            Some(entry)
                if entry.command == Command::NextGame && (!is_a_person || others.is_empty()) =>
            {
                if self.controller.scene().said(Topic::Idea).next().is_some() {
                    self.console.wait()?;
                }
                return Ok(Some(entry.command));
            }
            _ if self.was_given_up() && !is_a_person => return Ok(None),
            Some(entry) => (say!("question", text = entry.name), entry.command),
            // With nothing to play again, the question is of the next best thing.
            None => match others.pop().filter(|_| is_a_person) {
                Some((_, Command::Review)) if self.controller.recap().is_some() => return Ok(None),
                Some(((_, question), command)) => (question, command),
                None => return Ok(None),
            },
        };
        let phrases = Vec::from_iter(others.into_iter().map(|((phrase, _), it)| (phrase, it)));
        Ok(match self.prompter.go_on(&question, &phrases)? {
            Answer::Yes => Some(yes),
            Answer::No => None,
            Answer::Other(command) => Some(command),
        })
    }
}
