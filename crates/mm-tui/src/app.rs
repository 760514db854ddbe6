//! The stack of screens, and the title and keys around the topmost.

use std::collections::VecDeque;
use std::mem;

use crossterm::event::{Event, KeyEventKind, MouseButton, MouseEvent, MouseEventKind};
use mm_config::text::latin_keys;
use mm_io::{Look, Tone};
use mm_screen::Surface;
use mm_session::{Destination, Play, Session};
use mm_words::{Text, say};
use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Position, Rect};

use crate::TuiError;
use crate::canvas::{Canvas, centred, wrap};
use crate::form::FormScreen;
use crate::games::GamesScreen;
use crate::input::{Input, Key, Target, is_control};
use crate::menu::MenuScreen;
use crate::play::{Pause, PlayScreen};
use crate::reader::Reader;
use crate::screen::{Next, Screen, Shortcut};

/// The title, and two lines of keys.
const CHROME: u16 = 3;

enum Typed {
    Input(Input),
    Paste(String),
}

pub(crate) struct App {
    session: Session,
    look: Look,
    pause: Pause,
    screens: Vec<Box<dyn Screen>>,
    /// What was clickable when it was last drawn.
    targets: Vec<(Rect, Target)>,
    /// What has been typed for a screen that is still opening.
    typed_ahead: VecDeque<Typed>,
    /// Whether the last input was a paste that had no place to go.
    has_refused_paste: bool,
    /// What the player has asked to copy.
    to_copy: Vec<Text>,
    warning: Option<Text>,
    stale: bool,
}

impl App {
    pub(crate) fn new(session: &Session, look: Look, board: Option<Play>, pause: Pause) -> Self {
        let session = session.with_surface(Surface::Screen);
        let first: Box<dyn Screen> = match board {
            Some(board) => Box::new(PlayScreen::new(session.clone(), board, pause)),
            None => Box::new(MenuScreen::new(session.clone(), None, None)),
        };
        Self {
            session,
            look,
            pause,
            screens: vec![first],
            targets: Vec::new(),
            typed_ahead: VecDeque::new(),
            has_refused_paste: false,
            to_copy: Vec::new(),
            warning: None,
            stale: true,
        }
    }

    pub(crate) fn is_busy(&self) -> bool {
        self.screens.last().is_some_and(|screen| screen.is_busy())
    }

    pub(crate) fn is_ticking(&self) -> bool {
        self.screens
            .last()
            .is_some_and(|screen| screen.is_ticking())
    }

    /// Takes in finished work, and says whether the screen needs drawing.
    pub(crate) fn advance(&mut self) -> bool {
        while let Some(next) = self.next() {
            self.go(next);
        }
        self.warning = self
            .warning
            .take()
            .or_else(|| self.session.context().take_warning());
        if let Some(notice) = self.session.context().archive().take_notice() {
            (self.warning, self.stale) = (Some(notice), true);
        }
        mem::take(&mut self.stale)
    }

    pub(crate) fn handle(&mut self, event: &Event) -> Result<(), TuiError> {
        let input = match event {
            Event::Key(key) if key.kind == KeyEventKind::Release => None,
            Event::Key(key) if is_control(key, 'c') => return Err(TuiError::Interrupted),
            Event::Key(key) => Key::read(key).map(Input::Key),
            Event::Mouse(mouse) => self.aim(mouse),
            Event::Paste(text) => {
                let lines = text.replace("\r\n", "\n").replace('\r', "\n");
                self.typed_ahead.push_back(Typed::Paste(lines));
                None
            }
            _ => {
                self.stale = true;
                None
            }
        };
        self.typed_ahead.extend(input.map(Typed::Input));
        Ok(())
    }

    /// What follows from the topmost screen's finished work, or else from the next input for it.
    fn next(&mut self) -> Option<Next> {
        let screen = self.screens.last_mut()?;
        let finished = screen.advance();
        if finished.is_some() || screen.is_leading_on() {
            return finished;
        }
        let input = match self.typed_ahead.pop_front()? {
            Typed::Input(input) => input,
            Typed::Paste(text) => {
                self.has_refused_paste = !screen.takes_paste(&text);
                return Some(Next::Stay);
            }
        };
        self.has_refused_paste = false;
        Some(match input {
            Input::Key(Key::Tab) if !screen.to_send().is_empty() => {
                self.to_copy = screen.to_send();
                Next::Stay
            }
            Input::Key(Key::Char('?')) if screen.title() != Reader::KEYS && !screen.is_typing() => {
                let help = Reader::help(&**screen);
                self.screens.push(Box::new(help));
                Next::Stay
            }
            Input::Key(Key::Char(typed)) if !screen.takes(typed) && is_hangul(typed) => {
                for key in latin_keys(&typed.to_string()).chars().rev() {
                    self.typed_ahead
                        .push_front(Typed::Input(Input::Key(Key::Char(key))));
                }
                Next::Stay
            }
            input => screen.handle(input),
        })
    }

    /// The lines to show outside the full screen, if the player has just asked to copy a message.
    pub(crate) fn take_lines_to_copy(&mut self) -> Option<Vec<String>> {
        let message = Some(mem::take(&mut self.to_copy)).filter(|it| !it.is_empty())?;
        let lines = message
            .into_iter()
            .chain([Text::NOTHING, say!("copy-and-go-back")]);
        let write = |line: Text| {
            self.look
                .text(&self.session.language().write(&line))
                .to_string()
        };
        Some(lines.map(write).collect())
    }

    pub(crate) fn has_closed(&self) -> bool {
        self.screens.is_empty()
    }

    fn aim(&self, mouse: &MouseEvent) -> Option<Input> {
        let under = self
            .targets
            .iter()
            .rfind(|(area, _)| area.contains(Position::new(mouse.column, mouse.row)));
        match (mouse.kind, under.map(|found| found.1)) {
            (MouseEventKind::ScrollUp, _) => Some(Input::Key(Key::PageUp)),
            (MouseEventKind::ScrollDown, _) => Some(Input::Key(Key::PageDown)),
            (MouseEventKind::Down(MouseButton::Left), Some(Target::Button(key))) => {
                Some(Input::Key(key))
            }
            (MouseEventKind::Down(MouseButton::Left), target) => target.map(Input::Click),
            (MouseEventKind::Down(MouseButton::Right), target) => target.map(Input::RightClick),
            _ => None,
        }
    }

    fn go(&mut self, next: Next) {
        self.stale = true;
        match next {
            Next::Stay => {}
            Next::Close => self.close(),
            Next::Go(destination) => self.open(destination),
            Next::GoInstead(destination) => {
                self.screens.pop();
                self.open(destination);
            }
        }
    }

    fn close(&mut self) {
        self.screens.pop();
        if let Some(below) = self.screens.last_mut() {
            below.return_to();
        }
    }

    pub(crate) fn open(&mut self, destination: Destination) {
        let session = self.session.clone();
        let screen: Box<dyn Screen> = match destination {
            Destination::Board(board) => Box::new(PlayScreen::new(session, board, self.pause)),
            Destination::Review(review) => {
                let board = Play::of_review(session.context(), *review);
                Box::new(PlayScreen::new(session, board, self.pause))
            }
            Destination::Menu(None) | Destination::Exit => return self.close(),
            Destination::Menu(group) => Box::new(MenuScreen::new(session, group, None)),
            Destination::Form(form) => Box::new(FormScreen::new(form)),
            Destination::Report(report) => Box::new(Reader::new(report)),
            Destination::Games(games) => Box::new(GamesScreen::new(session, games)),
            Destination::Player(player) => {
                let greeting =
                    (player != *session.context().player()).then(|| say!("greeting", player));
                self.screens.clear();
                self.session = session.with_player(player);
                Box::new(MenuScreen::new(self.session.clone(), None, greeting))
            }
            // It is open already.
            Destination::FullScreen => return,
        };
        self.screens.push(screen);
    }

    pub(crate) fn draw(&mut self, buffer: &mut Buffer) {
        let (area, Some(screen)) = (buffer.area, self.screens.last()) else {
            return;
        };
        let mut canvas = Canvas::new(buffer, self.look, self.session.language());
        let view = canvas.view;
        let (width, height) = (screen.needs().width + 2, screen.needs().height + CHROME);
        if area.width < width || area.height < height {
            canvas.text(
                area,
                &[view.plain(say!(
                    "too-small",
                    width = u32::from(width),
                    height = u32::from(height)
                ))],
            );
        } else {
            let area = centred(area.inner(Margin::new(1, 0)), 150, area.height);
            let title = canvas.put(area.x, area.y, &view.strong(screen.title()));
            let player = view.faint(screen.owner().unwrap_or(self.session.context().player()));
            if let Some(x) = area
                .right()
                .checked_sub(player.width() as u16)
                .filter(|&x| x > title.right())
            {
                canvas.put(x, area.y, &player);
            }
            let refusal = self.has_refused_paste.then_some(say!("paste-has-no-place"));
            let copy = (!screen.to_send().is_empty())
                .then(|| Shortcut::button("Tab", say!("copy"), Key::Tab));
            let warning = wrap(
                refusal
                    .as_ref()
                    .or(self.warning.as_ref())
                    .map(|text| view.toned(Tone::Bad, text))
                    .as_slice(),
                area.width,
            );
            let warned = (warning.len() as u16).min(area.height - height);
            let body = Rect {
                y: area.y + 1,
                height: area.height - CHROME - warned,
                ..area
            };
            screen.draw(&mut canvas, body);
            canvas.text(
                Rect {
                    y: body.bottom(),
                    height: warned,
                    ..area
                },
                &warning,
            );
            footer(
                &mut canvas,
                Rect {
                    y: area.bottom() - 2,
                    height: 2,
                    ..area
                },
                copy.into_iter().chain(screen.shortcuts()).collect(),
            );
        }
        self.targets = canvas.finish();
    }
}

fn is_hangul(typed: char) -> bool {
    !typed.is_ascii() && latin_keys(&typed.to_string()).is_ascii()
}

/// Help comes first, so that it shows however narrow the window is.
fn footer(canvas: &mut Canvas<'_>, area: Rect, shortcuts: Vec<Shortcut>) {
    let (mut x, mut y) = (area.x, area.y);
    let help = Shortcut::button("?", Reader::KEYS, Key::Char('?'));
    for shortcut in [help].into_iter().chain(shortcuts) {
        let line = canvas
            .view
            .toned(Tone::Accent, shortcut.keys)
            .plain(format!(
                " {}",
                canvas.view.words(shortcut.action).to_lowercase()
            ));
        if x + line.width() as u16 > area.right() {
            (x, y) = (area.x, y + 1);
        }
        let drawn = canvas.put(x, y, &line);
        if let Some(key) = shortcut.key {
            canvas.mark(drawn, Target::Button(key));
        }
        x = drawn.right() + 3;
    }
}
