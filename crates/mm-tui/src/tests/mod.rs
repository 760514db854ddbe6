//! The screens, driven by events and drawn into memory.

mod boards;
mod new_activity;
#[path = "../../../mm-words/tests/support/pseudo.rs"]
mod pseudo;
mod screens;

use std::sync::Arc;
use std::time::{Duration, Instant};

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use mm_config::{BuiltIn, Changes};
use mm_io::{Line, Look};
use mm_play::{Lobby, Setup, Source, activities};
use mm_records::SqliteStore;
use mm_screen::Surface;
use mm_session::testing::FixedClock;
use mm_session::{Context, Start};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::app::App;

/// Only work that will never end takes this long.
const PATIENCE: Duration = Duration::from_secs(300);

fn lobby(context: &Context) -> Lobby {
    Lobby::with(context.clone(), activities())
}

fn context() -> Context {
    Context::new(Arc::new(SqliteStore::in_memory()))
        .with_clock(Arc::new(FixedClock("2026-12-25T09:00[+00:00]")))
        .with_surface(Surface::Screen)
}

fn setup(changes: Changes) -> Setup {
    Setup::new(
        changes
            .apply(&context().variant(None).unwrap(), &BuiltIn)
            .unwrap(),
    )
}

fn with_secret(changes: Changes, secret: &str) -> Setup {
    let setup = setup(changes);
    let secret = setup.variant.read_code(secret).unwrap();
    setup.source(Source::Given(secret))
}

struct Player {
    app: App,
    area: Rect,
}

impl Player {
    fn new(context: &Context, look: Look, setup: Option<Setup>) -> Self {
        let game = setup.map(|setup| setup.start(context).unwrap());
        Self {
            app: App::new(lobby(context).session(), look, game, drop),
            area: Rect::new(0, 0, 80, 24),
        }
    }

    fn home(context: &Context) -> Self {
        Self::new(context, Look::default(), None)
    }

    fn game(setup: Setup) -> Self {
        Self::new(&context(), Look::default(), Some(setup))
    }

    fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.area = Rect::new(0, 0, width, height);
        self
    }

    /// The screen once all work is done.
    fn screen(&mut self) -> String {
        self.app.advance();
        let deadline = Instant::now() + PATIENCE;
        while self.app.is_busy() {
            assert!(Instant::now() < deadline, "the screen never came to rest");
            std::thread::sleep(Duration::from_millis(1));
            self.app.advance();
        }
        let mut buffer = Buffer::empty(self.area);
        self.app.draw(&mut buffer);
        let line = |row: Rect| {
            row.positions()
                .map(|at| buffer[at].symbol())
                .collect::<String>()
                .trim_end()
                .to_owned()
                + "\n"
        };
        self.area.rows().map(line).collect()
    }

    fn send(&mut self, event: Event) -> &mut Self {
        self.app.handle(&event).unwrap();
        self.app.advance();
        self
    }

    /// Types `keys` without waiting between them.
    fn rush(&mut self, keys: &str) -> &mut Self {
        for key in keys.chars() {
            let code = match key {
                '\n' => KeyCode::Enter,
                '\t' => KeyCode::Tab,
                '⎋' => KeyCode::Esc,
                '⌫' => KeyCode::Backspace,
                '←' => KeyCode::Left,
                '→' => KeyCode::Right,
                '↑' => KeyCode::Up,
                '↓' => KeyCode::Down,
                '⇞' => KeyCode::PageUp,
                '⇟' => KeyCode::PageDown,
                other => KeyCode::Char(other),
            };
            self.send(Event::Key(KeyEvent::from(code)));
        }
        self
    }

    fn press(&mut self, keys: &str) -> &mut Self {
        for key in keys.chars() {
            self.screen();
            self.rush(&key.to_string());
        }
        self
    }

    fn click_at(&mut self, button: MouseButton, column: u16, row: u16) -> &mut Self {
        self.send(Event::Mouse(MouseEvent {
            kind: MouseEventKind::Down(button),
            column,
            row,
            modifiers: KeyModifiers::NONE,
        }))
    }

    fn click(&mut self, button: MouseButton, text: &str) -> &mut Self {
        let screen = self.screen();
        let found = screen.lines().zip(0..).find_map(|(line, row)| {
            Some((Line::from(line.split_once(text)?.0).width() as u16, row))
        });
        let (column, row) = found.unwrap_or_else(|| panic!("no {text:?} on:\n{screen}"));
        self.click_at(button, column, row)
    }

    #[track_caller]
    fn sees(&mut self, text: &str) -> &mut Self {
        let screen = self.screen();
        assert!(screen.contains(text), "no {text:?} on:\n{screen}");
        self
    }
}
