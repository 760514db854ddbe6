//! A screen that is only read: a report, or help.

use mm_io::{Line, Tone};
use mm_screen::Report;
use mm_view::Renderer;
use mm_words::{Text, say};
use ratatui::layout::Rect;

use crate::canvas::{Canvas, wrap};
use crate::input::{Input, Key, Target};
use crate::screen::{Next, Screen, Scroll, Shortcut};

enum Page {
    Report(Report),
    /// The keys, and then the rules.
    Help(Vec<Shortcut>, Vec<Text>),
}

pub(crate) struct Reader {
    title: Text,
    page: Page,
    scroll: Scroll,
}

impl Reader {
    pub(crate) const KEYS: Text = say!("keys");

    pub(crate) fn new(report: Report) -> Self {
        Self {
            title: report.title.clone(),
            page: Page::Report(report),
            scroll: Scroll::default(),
        }
    }

    pub(crate) fn help(screen: &dyn Screen) -> Self {
        let (more, rules) = screen.help();
        let mut keys = screen.shortcuts();
        keys.retain(|short| more.iter().all(|long| long.keys != short.keys));
        keys.extend(more);
        keys.push(Shortcut::note("Ctrl-C", say!("key-ctrl-c")));
        Self {
            title: Self::KEYS,
            page: Page::Help(keys, rules),
            scroll: Scroll::default(),
        }
    }

    fn lines(&self, view: Renderer) -> Vec<Line> {
        let key = |shortcut: &Shortcut| {
            let (start, action) = (
                view.toned(Tone::Accent, &shortcut.keys),
                view.words(&shortcut.action),
            );
            start.padded(14).hanging().plain(action)
        };
        match &self.page {
            Page::Report(report) => {
                let extras = report.share_link().map(|link| view.qr_code(link));
                [view.blocks(&report.content), extras.unwrap_or_default()].concat()
            }
            Page::Help(keys, rules) => (keys.iter().map(key).chain([Line::new()]))
                .chain(rules.iter().map(|line| view.plain(line)))
                .collect(),
        }
    }
}

impl Screen for Reader {
    fn title(&self) -> Text {
        self.title.clone()
    }

    fn shortcuts(&self) -> Vec<Shortcut> {
        vec![
            Shortcut::button("↑↓", say!("key-scroll"), Key::PageDown),
            Shortcut::back(),
        ]
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let inside = canvas.frame(area, "");
        let lines = wrap(&self.lines(canvas.view), inside.width);
        let window = self.scroll.window(lines.len(), inside.height.into(), 0);
        if window.end < lines.len() {
            let more = Line::new().toned(
                Tone::Accent,
                format!(" ▼ {} ", canvas.view.words(say!("more"))),
            );
            canvas.button(
                area.right() - 2 - more.width() as u16,
                area.bottom() - 1,
                &more,
                Target::Button(Key::PageDown),
            );
        }
        canvas.text(inside, &lines[window]);
    }

    fn to_send(&self) -> Vec<Text> {
        match &self.page {
            Page::Report(report) => report
                .share_link()
                .map(|link| link.lines.clone())
                .unwrap_or_default(),
            Page::Help(..) => Vec::new(),
        }
    }

    fn handle(&mut self, input: Input) -> Next {
        match input {
            Input::Key(Key::Up) => self.scroll.by(-1),
            Input::Key(Key::Down) => self.scroll.by(1),
            Input::Key(Key::PageUp) => self.scroll.by(-6),
            Input::Key(Key::PageDown | Key::Char(' ')) => self.scroll.by(6),
            Input::Key(Key::Escape | Key::Enter | Key::Char('?' | 'q')) => return Next::Close,
            _ => {}
        }
        Next::Stay
    }
}
