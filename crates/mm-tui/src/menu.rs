//! The first screen, and the menus within it.

use mm_io::{Line, Tone};
use mm_screen::{Group, Menu};
use mm_session::{Destination, OpenError, Session};
use mm_words::{Text, ToText, say};
use ratatui::layout::{Rect, Size};

use crate::canvas::{Canvas, centred};
use crate::input::{Input, Key, Target};
use crate::screen::{Next, Screen, Shortcut};
use crate::task::Task;

/// The lines of the banner above the entries, and of a notice below them.
const BANNER: u16 = 2;
const NOTICE: u16 = 2;

pub(crate) struct MenuScreen {
    session: Session,
    group: Option<Group>,
    menu: Menu,
    at: usize,
    notice: Option<(Tone, Text)>,
    opening: Task<Result<Destination, OpenError>>,
}

impl MenuScreen {
    pub(crate) fn new(session: Session, group: Option<Group>, greeting: Option<Text>) -> Self {
        let menu = session.menu(group);
        let greeting = greeting.or(menu.welcome.clone());
        Self {
            menu,
            session,
            group,
            at: 0,
            notice: greeting.map(|greeting| (Tone::Plain, greeting)),
            opening: Task::idle(),
        }
    }

    fn open(&mut self, index: usize) {
        if let Some(entry) = self.menu.entries.get(index) {
            let (session, item) = (self.session.clone(), entry.item);
            (self.at, self.opening) = (index, Task::start(move || session.open(item)));
        }
    }

    /// The lines that the entries take, with a gap before each section.
    fn height(&self) -> u16 {
        (self.menu.entries.iter())
            .map(|entry| 1 + u16::from(entry.starts_section))
            .sum()
    }

    fn banner(&self) -> Line {
        let colours = self.session.context().registry().colours();
        let letter = |(letter, colour)| {
            Line::new()
                .toned(mm_view::tone(colour), format!(" {letter} "))
                .plain(" ")
        };
        (self
            .session
            .language()
            .write(&say!("mastermind"))
            .to_uppercase())
        .chars()
        .zip(colours.iter().take(6).cycle())
        .map(letter)
        .collect()
    }
}

impl Screen for MenuScreen {
    fn title(&self) -> Text {
        self.menu.title.clone().unwrap_or(say!("home"))
    }

    fn shortcuts(&self) -> Vec<Shortcut> {
        vec![
            Shortcut::choose(),
            Shortcut::button("Enter", say!("open"), Key::Enter),
            Shortcut::button(
                "Esc",
                self.group.map_or(say!("exit"), |_| say!("key-back")),
                Key::Escape,
            ),
        ]
    }

    fn needs(&self) -> Size {
        Size::new(40, self.height() + BANNER)
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let area = centred(area, 68, self.height() + BANNER + 1 + NOTICE);
        canvas.centre(area, &self.banner());
        let (mut y, view) = (area.y + BANNER, canvas.view);
        for (index, entry) in self.menu.entries.iter().enumerate() {
            let (pointer, tone) = if index == self.at {
                ("▸", Tone::Strong)
            } else {
                (" ", Tone::Plain)
            };
            let line = Line::new()
                .toned(Tone::Accent, format!("{pointer} {} ", entry.key))
                .then(view.toned(tone, &entry.name));
            y += u16::from(entry.starts_section);
            canvas.button(
                area.x,
                y,
                &line.padded(22).then(view.faint(&entry.about)),
                Target::Item(index),
            );
            y += 1;
        }
        let y = (y + 1).min(area.bottom());
        let below = Rect {
            y,
            height: area.bottom() - y,
            ..area
        };
        let notice = (self.notice.as_ref()).map(|(tone, text)| view.toned(*tone, text));
        canvas.text(below, notice.as_slice());
    }

    fn handle(&mut self, input: Input) -> Next {
        self.notice = None;
        match input {
            Input::Key(key @ (Key::Up | Key::Down | Key::Tab)) => {
                self.at = key.direction().step(self.at, self.menu.entries.len());
            }
            Input::Key(Key::Enter) => self.open(self.at),
            Input::Click(Target::Item(index)) => self.open(index),
            Input::Key(Key::Escape) => return Next::Close,
            Input::Key(Key::Char(typed)) => {
                let chosen = (self.menu.entries.iter())
                    .position(|entry| entry.key.eq_ignore_ascii_case(&typed));
                chosen.into_iter().for_each(|index| self.open(index));
            }
            _ => {}
        }
        Next::Stay
    }

    fn advance(&mut self) -> Option<Next> {
        Some(match self.opening.take()? {
            Ok(destination) => Next::Go(destination),
            Err(error) => {
                self.notice = Some((Tone::Bad, error.to_text()));
                Next::Stay
            }
        })
    }

    fn is_busy(&self) -> bool {
        self.opening.is_busy()
    }

    fn is_leading_on(&self) -> bool {
        self.is_busy()
    }

    fn return_to(&mut self) {
        let chosen = self.menu.entries.get(self.at).map(|entry| entry.item);
        self.menu = self.session.menu(self.group);
        self.at = (self
            .menu
            .entries
            .iter()
            .position(|entry| Some(entry.item) == chosen))
        .unwrap_or(0);
    }
}
