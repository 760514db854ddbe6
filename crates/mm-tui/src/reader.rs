//! A screen that is only read: a report, or help.

use mm_io::{Line, Tone};
use mm_play::Report;
use ratatui::layout::Rect;

use crate::canvas::{Canvas, wrap};
use crate::input::{Input, Key, Target};
use crate::screen::{Next, Screen, Scroll, Shortcut};

pub(crate) struct Reader {
    title: String,
    lines: Vec<Line>,
    scroll: Scroll,
}

impl Reader {
    pub(crate) const KEYS: &str = "Keys";

    pub(crate) fn new(report: Report) -> Self {
        Self {
            lines: mm_view::render(&report.blocks),
            title: report.title,
            scroll: Scroll::default(),
        }
    }

    pub(crate) fn help(screen: &dyn Screen) -> Self {
        let (more, rules) = screen.help();
        let mut keys = screen.shortcuts();
        keys.retain(|short| more.iter().all(|long| long.keys != short.keys));
        keys.extend(more);
        keys.push(Shortcut::note(
            "Ctrl-C",
            "exit; a saved game can be resumed",
        ));
        let key = |shortcut: Shortcut| {
            let start = Line::new().toned(Tone::Accent, shortcut.keys).padded(14);
            start.hanging().plain(shortcut.action)
        };
        let lines = keys.into_iter().map(key).chain([Line::new()]);
        Self {
            title: Self::KEYS.to_owned(),
            lines: lines.chain(rules.into_iter().map(Line::from)).collect(),
            scroll: Scroll::default(),
        }
    }
}

impl Screen for Reader {
    fn title(&self) -> String {
        self.title.clone()
    }

    fn shortcuts(&self) -> Vec<Shortcut> {
        vec![
            Shortcut::button("↑↓", "scroll", Key::PageDown),
            Shortcut::BACK,
        ]
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let inside = canvas.frame(area, "");
        let lines = wrap(&self.lines, inside.width);
        let window = self.scroll.window(lines.len(), inside.height.into(), 0);
        if window.end < lines.len() {
            let more = Line::new().toned(Tone::Accent, " ▼ more ");
            canvas.button(
                area.right() - 10,
                area.bottom() - 1,
                &more,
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
            Input::Key(Key::Escape | Key::Enter | Key::Char('?' | 'q')) => return Next::Close,
            _ => {}
        }
        Next::Stay
    }
}
