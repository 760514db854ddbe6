//! The first screen, and the menus within it.

use mm_io::{Line, Tone};
use mm_screen::{Direction, Group, Item, Menu, MenuEntry};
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

/// The column at which an entry's button starts, unless its line is longer.
const BUTTONS: u16 = 58;

fn itself(entry: &MenuEntry) -> Option<Item> {
    Some(entry.item)
}

fn its_button(entry: &MenuEntry) -> Option<Item> {
    Some(entry.button.as_ref()?.item)
}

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

    fn open(&mut self, index: usize, way_in: fn(&MenuEntry) -> Option<Item>) {
        if let Some(item) = self.menu.entries.get(index).and_then(way_in) {
            let session = self.session.clone();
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
        let button = self
            .menu
            .entries
            .get(self.at)
            .and_then(|entry| entry.button.as_ref());
        let leave = self.group.map_or(say!("exit"), |_| say!("key-back"));
        [
            Shortcut::choose(),
            Shortcut::button("Enter", say!("open"), Key::Enter),
        ]
        .into_iter()
        .chain(button.map(|it| Shortcut::button("→", it.label.clone(), Key::Right)))
        .chain([Shortcut::button("Esc", leave, Key::Escape)])
        .collect()
    }

    fn needs(&self) -> Size {
        Size::new(40, self.height() + BANNER)
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let area = centred(area, 78, self.height() + BANNER + 1 + NOTICE);
        canvas.centre(area, &self.banner());
        let (mut y, view, mut spare_lines) = (
            area.y + BANNER,
            canvas.view,
            area.height.saturating_sub(self.height() + BANNER),
        );
        let names = self
            .menu
            .entries
            .iter()
            .map(|entry| view.plain(&entry.name).width());
        let indent = names.max().unwrap_or(0) + 5;
        for (index, entry) in self.menu.entries.iter().enumerate() {
            let (pointer, tone) = if index == self.at {
                ("▸", Tone::Strong)
            } else {
                (" ", Tone::Plain)
            };
            let line = Line::new()
                .toned(Tone::Accent, format!("{pointer} {} ", entry.key))
                .then(view.toned(tone, &entry.name));
            let line = line.padded(indent).hanging().then(view.faint(&entry.about));
            let takes_two = spare_lines > 0 && line.width() > area.width.into();
            (y, spare_lines) = (
                y + u16::from(entry.starts_section),
                spare_lines - u16::from(takes_two),
            );
            let mut end = area.x;
            for line in line
                .wrapped(area.width.into())
                .iter()
                .take(1 + usize::from(takes_two))
            {
                end = canvas.button(area.x, y, line, Target::Item(index)).right();
                y += 1;
            }
            // The footer has the button too, for where it does not fit.
            if let Some(button) = &entry.button {
                let (x, line) = (
                    end.max(area.x + BUTTONS),
                    Line::new()
                        .toned(Tone::Accent, " › ")
                        .then(view.plain(&button.label)),
                );
                if x + line.width() as u16 <= area.right() {
                    canvas.button(x, y - 1, &line, Target::Adjust(index, Direction::On));
                }
            }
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
            Input::Key(Key::Enter) => self.open(self.at, itself),
            Input::Key(Key::Right | Key::Char('+')) => self.open(self.at, its_button),
            Input::Click(Target::Item(index)) => self.open(index, itself),
            Input::Click(Target::Adjust(index, _)) => self.open(index, its_button),
            Input::Key(Key::Escape) => return Next::Close,
            Input::Key(Key::Char(typed)) => {
                let chosen = (self.menu.entries.iter())
                    .position(|entry| entry.key.eq_ignore_ascii_case(&typed));
                chosen
                    .into_iter()
                    .for_each(|index| self.open(index, itself));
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
