//! The screen of any board: its controller, with the work of that run off the drawing thread.

use std::time::Duration;

use mm_config::PlayerName;
use mm_io::{Line, Tone};
use mm_screen::{Command, CommandEntry, Effect, Report, View};
use mm_screen::{Turn, clock_face};
use mm_session::{Controller, Destination, Done, Play, Session};
use mm_view::Renderer;
use mm_words::Text;
use ratatui::layout::{Rect, Size};

use crate::board::RowsDrawing;
use crate::canvas::Canvas;
use crate::commands::Commands;
use crate::grid::GridDrawing;
use crate::input::{Input, Key};
use crate::screen::{Next, Screen, Scroll, Shortcut};
use crate::task::Task;
use crate::view::Drawing;

/// Waits before the computer's move, so that a person can follow it.
pub(crate) type Pause = fn(Duration);

pub(crate) struct PlayScreen {
    pause: Pause,
    session: Session,
    controller: Controller,
    working: Task<Done>,
    scroll: Scroll,
}

impl PlayScreen {
    pub(crate) fn new(session: Session, play: Play, pause: Pause) -> Self {
        Self {
            pause,
            session,
            controller: Controller::new(play),
            working: Task::idle(),
            scroll: Scroll::default(),
        }
    }

    fn drawing(&self) -> Box<dyn Drawing + '_> {
        let (controller, scene) = (&self.controller, self.controller.scene());
        match &scene.view {
            View::Rows(board) => Box::new(RowsDrawing {
                controller,
                scene,
                board,
                editor: controller.editor(),
                scroll: &self.scroll,
                is_busy: self.is_busy(),
            }),
            View::Grid(grid) => Box::new(GridDrawing { controller, grid }),
        }
    }

    fn obey(&mut self, entry: CommandEntry) -> Next {
        let destination = match entry.effect {
            Effect::ShowReview => self
                .controller
                .recap()
                .and_then(|recap| match &recap.review {
                    Some(Ok(review)) => Some(Destination::Review(Box::new(review.clone()))),
                    _ => recap.report().map(Into::into),
                }),
            Effect::Open(link) => Some(
                self.session
                    .follow(&link)
                    .unwrap_or_else(|error| Report::of_text(entry.name, [error]).into()),
            ),
            _ => {
                self.controller.take(entry.command);
                None
            }
        };
        match destination {
            Some(board @ Destination::Board(_)) => Next::GoInstead(board),
            other => other.map_or(Next::Stay, Next::Go),
        }
    }

    /// Whether the keys that set out a move are in use.
    fn is_in_play(&self) -> bool {
        let controller = &self.controller;
        controller.scene().is_in_play()
            && controller
                .question()
                .is_none_or(|question| question.yes == Command::Submit)
            && !controller.is_halted()
    }

    /// The question or the refusal that the player must see first.
    fn alert(&self, view: Renderer) -> Vec<Line> {
        let texts = match self.controller.question() {
            Some(question) => vec![question.title, question.detail],
            None => Vec::from_iter(self.controller.notice().cloned()),
        };
        let gap = texts.first().map(|_| Line::new());
        texts
            .iter()
            .filter(|it| !it.is_empty())
            .map(|it| view.toned(Tone::Bad, it))
            .chain(gap)
            .collect()
    }
}

impl Screen for PlayScreen {
    fn title(&self) -> Text {
        let clock = self
            .controller
            .time_left()
            .map(|left| Text::verbatim(clock_face(left)));
        Text::join([clock, Some(self.drawing().title())], " · ")
    }

    fn is_ticking(&self) -> bool {
        self.controller.time_left().is_some()
    }

    fn owner(&self) -> Option<&PlayerName> {
        self.controller.owner()
    }

    /// The ways to set out a move come first and last, round the commands.
    fn shortcuts(&self) -> Vec<Shortcut> {
        let language = self.session.language();
        let commands = Commands::of(&self.controller).shortcuts(|entry| match entry.command {
            // These are on the page of keys.
            command if command.is_a_tool() || command == Command::Why => Text::NOTHING,
            _ => Text::verbatim(language.write(&entry.name).to_lowercase()),
        });
        let mut own = self
            .drawing()
            .shortcuts()
            .into_iter()
            .filter(|_| self.is_in_play());
        own.next().into_iter().chain(commands).chain(own).collect()
    }

    fn help(&self) -> (Vec<Shortcut>, Vec<Text>) {
        let (more, rules) = self.drawing().help();
        let mut keys = Commands::of(&self.controller).shortcuts(CommandEntry::about_with_cost);
        keys.extend(more);
        (keys, rules)
    }

    /// A code is set out, to be played with Enter.
    fn takes_paste(&mut self, text: &str) -> bool {
        let variant = self.controller.scene().rows().map(|it| it.variant.clone());
        let wants_a_code =
            matches!(self.controller.scene().turn(), Turn::Guess | Turn::Hide) && self.is_in_play();
        let code = variant.and_then(|it| Some(it.write_code(it.read_code(text).ok()?)));
        let Some(code) = code.filter(|_| wants_a_code) else {
            return false;
        };
        for symbol in code.chars() {
            self.handle(Input::Key(Key::Char(symbol)));
        }
        true
    }

    fn to_send(&self) -> Vec<Text> {
        self.controller.result_to_share()
    }

    fn takes(&self, typed: char) -> bool {
        (self.controller.scene().rows()).is_some_and(|it| it.variant.palette().peg(typed).is_some())
    }

    fn needs(&self) -> Size {
        self.drawing().needs()
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        self.drawing().draw(canvas, area, self.alert(canvas.view));
    }

    fn handle(&mut self, input: Input) -> Next {
        match input {
            Input::Key(Key::PageUp) => self.scroll.by(-3),
            Input::Key(Key::PageDown) => self.scroll.by(3),
            _ => self.scroll.follow(),
        }
        let meaning = self.drawing().meaning(input).filter(|_| self.is_in_play());
        match (meaning, input) {
            (Some(meaning), _) => self.controller.take(meaning),
            (None, Input::Key(key))
                if let Some(entry) = Commands::of(&self.controller).find(key) =>
            {
                return self.obey(entry);
            }
            (None, _) => {}
        }
        Next::Stay
    }

    fn advance(&mut self) -> Option<Next> {
        let change = self.working.take().map(|done| self.controller.settle(done));
        if self.controller.has_left() {
            return Some(Next::Close);
        }
        let (pause, due) = (self.pause, self.controller.due());
        if let Some(work) = self.controller.next_work() {
            self.working = Task::start(move || {
                pause(due.unwrap_or_default());
                work.run()
            });
        }
        change.map(|_| Next::Stay)
    }

    fn is_busy(&self) -> bool {
        self.working.is_busy()
    }
}
