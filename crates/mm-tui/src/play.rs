//! The screen of any board: its controller, with the work of that run off the drawing thread.

use std::thread;

use mm_config::PlayerName;
use mm_io::{Line, Tone};
use mm_play::{Command, CommandEntry, Controller, Destination, Done, Phase, Play};

use mm_view::Renderer;
use mm_words::Text;
use ratatui::layout::{Rect, Size};

use crate::board::BoardView;
use crate::canvas::Canvas;
use crate::commands::Commands;
use crate::input::{Input, Key};
use crate::screen::{Next, Screen, Scroll, Shortcut};
use crate::task::Task;
use crate::tictactoe::TicTacToeView;
use crate::view::View;

pub(crate) struct PlayScreen {
    controller: Controller,
    working: Task<Done>,
    scroll: Scroll,
}

impl PlayScreen {
    pub(crate) fn new(play: impl Into<Play>) -> Self {
        Self {
            controller: Controller::new(play),
            working: Task::idle(),
            scroll: Scroll::default(),
        }
    }

    fn view(&self) -> Box<dyn View + '_> {
        let controller = &self.controller;
        match controller.play() {
            Play::Rows(board, editor) => Box::new(BoardView {
                controller,
                board,
                editor,
                scroll: &self.scroll,
                is_busy: self.is_busy(),
            }),
            Play::TicTacToe(game) => Box::new(TicTacToeView { controller, game }),
        }
    }

    /// Whether the keys that set out a move are in use.
    fn is_in_play(&self) -> bool {
        let controller = &self.controller;
        matches!(
            controller.play().phase(),
            Phase::PersonToAct | Phase::ComputerToReply
        ) && controller
            .question()
            .is_none_or(|question| question.yes == Command::Stay)
            && !controller.is_halted()
    }

    /// The question or the refusal that the player must see first.
    fn alert(&self, view: Renderer) -> Vec<Line> {
        let question = self.controller.question();
        let question = question.map(|question| question.title.then(question.detail));
        (question.or(self.controller.notice().cloned()).into_iter())
            .flat_map(|alert| [view.toned(Tone::Bad, alert), Line::new()])
            .collect()
    }
}

impl Screen for PlayScreen {
    fn title(&self) -> Text {
        self.view().title()
    }

    fn owner(&self) -> Option<&PlayerName> {
        Some(self.controller.play().lobby().player())
    }

    /// The ways to set out a move come first and last, round the commands.
    fn shortcuts(&self) -> Vec<Shortcut> {
        let language = self.controller.play().lobby().language();
        let commands = Commands::of(&self.controller)
            .shortcuts(|entry| Text::verbatim(language.write(&entry.name).to_lowercase()));
        let mut own = self
            .view()
            .shortcuts()
            .into_iter()
            .filter(|_| self.is_in_play());
        own.next().into_iter().chain(commands).chain(own).collect()
    }

    fn help(&self) -> (Vec<Shortcut>, Vec<Text>) {
        let (more, rules) = self.view().help();
        let mut keys = Commands::of(&self.controller).shortcuts(CommandEntry::about_with_cost);
        keys.extend(more);
        (keys, rules)
    }

    fn takes(&self, typed: char) -> bool {
        matches!(self.controller.play(), Play::Rows(board, _) if board.scene().variant.palette().peg(typed).is_some())
    }

    fn needs(&self) -> Size {
        self.view().needs()
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        self.view().draw(canvas, area, self.alert(canvas.view));
    }

    fn handle(&mut self, input: Input) -> Next {
        match input {
            Input::Key(Key::PageUp) => self.scroll.by(-3),
            Input::Key(Key::PageDown) => self.scroll.by(3),
            _ => self.scroll.follow(),
        }
        let mut meaning = self.view().meaning(input).filter(|_| self.is_in_play());
        if let (None, Input::Key(key)) = (meaning, input) {
            meaning = Commands::of(&self.controller).find(key).map(Into::into);
        }
        let review = self
            .controller
            .recap()
            .and_then(|recap| recap.review.as_ref());
        match (meaning, review) {
            (Some(mm_play::Input::Command(Command::Review)), Some(Ok(review))) => {
                return Next::Go(Destination::Report(review.report()));
            }
            (Some(mm_play::Input::Command(Command::Table)), _) => {
                return self
                    .controller
                    .play()
                    .table()
                    .map_or(Next::Stay, |table| Next::Go(Destination::Report(table)));
            }
            (Some(input), _) => self.controller.take(input),
            (None, _) => {}
        }
        Next::Stay
    }

    fn advance(&mut self) -> Option<Next> {
        let change = self.working.take().map(|done| self.controller.settle(done));
        if self.controller.has_left() {
            return Some(Next::Close);
        }
        let pause = self.controller.due().filter(|_| !cfg!(test));
        if let Some(work) = self.controller.next_work() {
            self.working = Task::start(move || {
                thread::sleep(pause.unwrap_or_default());
                work.run()
            });
        }
        change.map(|_| Next::Stay)
    }

    fn is_busy(&self) -> bool {
        self.working.is_busy()
    }
}
