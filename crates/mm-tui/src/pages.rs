//! Screens that are only read: records, a review, help.

use mm_io::{Line, Tone};
use mm_play::Lobby;
use mm_records::{Filter, Page, StoreError};
use ratatui::layout::Rect;

use crate::canvas::{Canvas, wrap};
use crate::input::{Input, Key, Target, step};
use crate::screen::{Next, Screen, Scroll, Shortcut};
use crate::task::Task;

const HISTORY_SHOWN: u32 = 200;

type Tab = (&'static str, Vec<Line>);

pub(crate) struct Pages {
    title: &'static str,
    tabs: Vec<Tab>,
    loading: Task<Vec<Tab>>,
    at: usize,
    scroll: Scroll,
}

impl Pages {
    pub(crate) const HELP: &str = "Help";

    pub(crate) fn single(title: &'static str, lines: Vec<Line>) -> Self {
        Self {
            title,
            tabs: vec![("", lines)],
            loading: Task::idle(),
            at: 0,
            scroll: Scroll::default(),
        }
    }

    pub(crate) fn help(screen: &dyn Screen) -> Self {
        let (more, rules) = screen.help();
        let unexplained: Vec<_> = screen
            .shortcuts()
            .into_iter()
            .filter(|short| more.iter().all(|long| long.keys != short.keys))
            .collect();
        let keys = unexplained.into_iter().chain(more).chain([Shortcut::note(
            "Ctrl-C",
            "exit; a saved game can be resumed",
        )]);
        let key = |shortcut: Shortcut| {
            Line::new()
                .toned(Tone::Accent, shortcut.keys)
                .padded(14)
                .hanging()
                .plain(shortcut.action)
        };
        Self::single(
            Self::HELP,
            keys.map(key)
                .chain([Line::new()])
                .chain(rules.into_iter().map(Line::from))
                .collect(),
        )
    }

    pub(crate) fn records(lobby: Lobby) -> Self {
        let load = move || {
            let or_why = |lines: Result<Vec<Line>, StoreError>| {
                lines.unwrap_or_else(|error| vec![Line::new().toned(Tone::Bad, error.to_string())])
            };
            let latest = lobby.store().select(
                &lobby.own(),
                Page::Newest {
                    past: None,
                    size: HISTORY_SHOWN,
                },
            );
            vec![
                (
                    "Statistics",
                    or_why(
                        lobby
                            .statistics(&lobby.own())
                            .map(|all| mm_view::statistics(&all)),
                    ),
                ),
                (
                    "Leaderboard",
                    or_why(
                        lobby
                            .leaderboards(&Filter::all())
                            .map(|boards| mm_view::leaderboards(&boards)),
                    ),
                ),
                (
                    "Your latest games",
                    or_why(
                        latest.map(|records| mm_view::history(&records, lobby.now().time_zone())),
                    ),
                ),
            ]
        };
        Self {
            loading: Task::start(load),
            ..Self::single("Records", vec!["Reading the records...".into()])
        }
    }

    fn show(&mut self, tab: usize) {
        (self.at, self.scroll) = (tab.min(self.tabs.len() - 1), Scroll::default());
    }
}

impl Screen for Pages {
    fn title(&self) -> String {
        self.title.to_owned()
    }

    fn shortcuts(&self) -> Vec<Shortcut> {
        let tabs = (self.tabs.len() > 1).then_some(Shortcut::button("←→", "page", Key::Right));
        tabs.into_iter()
            .chain([
                Shortcut::button("↑↓", "scroll", Key::PageDown),
                Shortcut::button("Esc", "back", Key::Escape),
            ])
            .collect()
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let inside = canvas.frame(area, "");
        let mut x = area.x + 2;
        for (index, (name, _)) in self.tabs.iter().enumerate().filter(|_| self.tabs.len() > 1) {
            let tab = if index == self.at {
                Line::new().strong(format!("[{name}]"))
            } else {
                Line::new().toned(Tone::Accent, format!(" {name} "))
            };
            x = canvas.button(x, area.y, &tab, Target::Item(index)).right() + 1;
        }

        let lines = wrap(&self.tabs[self.at].1, inside.width);
        let window = self.scroll.window(lines.len(), inside.height.into(), 0);
        if window.end < lines.len() {
            canvas.button(
                area.right() - 10,
                area.bottom() - 1,
                &Line::new().toned(Tone::Accent, " ▼ more "),
                Target::Button(Key::PageDown),
            );
        }
        canvas.text(inside, &lines[window]);
    }

    fn handle(&mut self, input: Input) -> Next {
        match input {
            Input::Key(Key::Up) => self.scroll.by(-1),
            Input::Key(Key::Down) => self.scroll.by(1),
            Input::Key(Key::PageUp) => self.scroll.by(-6),
            Input::Key(Key::PageDown | Key::Char(' ')) => self.scroll.by(6),
            Input::Key(key @ (Key::Left | Key::Right | Key::Tab)) => {
                self.show(step(self.at, self.tabs.len(), key))
            }
            Input::Click(Target::Item(tab)) => self.show(tab),
            Input::Key(Key::Escape | Key::Enter | Key::Char('?' | 'q')) => return Next::Close,
            _ => {}
        }
        Next::Stay
    }

    fn advance(&mut self) -> Option<Next> {
        self.tabs = self.loading.take()?;
        Some(Next::Stay)
    }

    fn is_busy(&self) -> bool {
        self.loading.is_busy()
    }
}
