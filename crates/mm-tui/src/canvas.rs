//! Drawing lines of text, clipped, and remembering what can be clicked.

use mm_io::{ColourDepth, Line, Look, Tone};
use mm_view::Renderer;
use mm_words::{Language, ToText};
use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Position, Rect};
use ratatui::style::{Color, Modifier, Style};
use ratatui::widgets::{Block, BorderType, Widget};

use crate::input::Target;

pub(crate) struct Canvas<'a> {
    buffer: &'a mut Buffer,
    look: Look,
    /// Puts what is to be drawn into the player's language.
    pub(crate) view: Renderer,
    targets: Vec<(Rect, Target)>,
}

impl<'a> Canvas<'a> {
    pub(crate) fn new(buffer: &'a mut Buffer, look: Look, language: Language) -> Self {
        Self {
            buffer,
            look,
            view: Renderer::new(language),
            targets: Vec::new(),
        }
    }

    /// What can be clicked, the topmost last.
    pub(crate) fn finish(self) -> Vec<(Rect, Target)> {
        self.targets
    }

    pub(crate) fn depth(&self) -> ColourDepth {
        self.look.depth()
    }

    /// Whether shapes can be built from coloured half blocks.
    pub(crate) fn can_paint(&self) -> bool {
        matches!(self.depth(), ColourDepth::Indexed | ColourDepth::Full)
            && self.look.text("▀") == "▀"
    }

    fn style(&self, tone: Tone) -> Style {
        let colour = |colour: anstyle::Color| match colour {
            anstyle::Color::Ansi(basic) => BASIC[basic as usize],
            anstyle::Color::Ansi256(indexed) => Color::Indexed(indexed.0),
            anstyle::Color::Rgb(rgb) => Color::Rgb(rgb.0, rgb.1, rgb.2),
        };
        let wanted = self.look.style(tone);
        let mut style = Style {
            fg: wanted.get_fg_color().map(colour),
            bg: wanted.get_bg_color().map(colour),
            ..Style::new()
        };
        style.add_modifier.set(
            Modifier::BOLD,
            wanted.get_effects().contains(anstyle::Effects::BOLD),
        );
        style.add_modifier.set(
            Modifier::DIM,
            wanted.get_effects().contains(anstyle::Effects::DIMMED),
        );
        style.remove_modifier(Modifier::all() - style.add_modifier)
    }

    /// Draws `line` from `x`, `y`, and gives the room that it took.
    pub(crate) fn put(&mut self, x: u16, y: u16, line: &Line) -> Rect {
        self.put_within(Rect::new(x, y, u16::MAX - x, 1), line)
    }

    pub(crate) fn put_within(&mut self, room: Rect, line: &Line) -> Rect {
        let Rect { x, y, .. } = room;
        let mut end = x;
        for span in line.spans() {
            if self.buffer.area.contains(Position::new(end, y)) {
                end = self
                    .buffer
                    .set_stringn(
                        end,
                        y,
                        self.look.span_text(span),
                        (room.right() - end).into(),
                        self.style(span.tone),
                    )
                    .0;
            }
        }
        Rect::new(x, y, end - x, 1)
    }

    /// Draws `line` in the middle of the first row of `area`.
    pub(crate) fn centre(&mut self, area: Rect, line: &Line) -> Rect {
        self.put(
            area.x + area.width.saturating_sub(line.width() as u16) / 2,
            area.y,
            line,
        )
    }

    /// Draws `lines`, wrapped, as far as they fit, and gives the room that is left.
    pub(crate) fn text(&mut self, area: Rect, lines: &[Line]) -> Rect {
        let mut used = 0;
        for (line, row) in wrap(lines, area.width).iter().zip(area.rows()) {
            self.put_within(row, line);
            used += 1;
        }
        Rect {
            y: area.y + used,
            height: area.height - used,
            ..area
        }
    }

    pub(crate) fn fill(&mut self, area: Rect, tone: Tone) {
        self.buffer.set_style(area, self.style(tone));
    }

    /// Draws a frame, and gives the room inside it.
    pub(crate) fn frame(&mut self, area: Rect, title: impl ToText) -> Rect {
        let title = self.view.words(title);
        let area = area.intersection(self.buffer.area);
        Block::bordered()
            .border_type(BorderType::Rounded)
            .border_style(self.style(Tone::Faint))
            .render(area, self.buffer);
        for position in area.positions() {
            let cell = &mut self.buffer[position];
            cell.set_symbol(&self.look.text(cell.symbol()));
        }
        if !title.is_empty() {
            let title = Line::new().strong(format!(" {title} "));
            self.put(
                area.x + 1 + u16::from(title.width() + 2 < area.width.into()),
                area.y,
                &title,
            );
        }
        area.inner(Margin::new(2, 1))
    }

    pub(crate) fn mark(&mut self, area: Rect, target: Target) {
        self.targets.push((area, target));
    }

    /// Draws `line` as something to click.
    pub(crate) fn button(&mut self, x: u16, y: u16, line: &Line, target: Target) -> Rect {
        let area = self.put(x, y, line);
        self.mark(area, target);
        area
    }
}

pub(crate) fn wrap(lines: &[Line], width: u16) -> Vec<Line> {
    lines
        .iter()
        .flat_map(|line| line.wrapped(width.into()))
        .collect()
}

/// A box of at most this size in the middle of `area`.
pub(crate) fn centred(area: Rect, width: u16, height: u16) -> Rect {
    let (width, height) = (width.min(area.width), height.min(area.height));
    Rect::new(
        area.x + (area.width - width) / 2,
        area.y + (area.height - height) / 2,
        width,
        height,
    )
}

/// The basic colours, in the order of their numbers.
const BASIC: [Color; 16] = {
    use Color::*;
    [
        Black,
        Red,
        Green,
        Yellow,
        Blue,
        Magenta,
        Cyan,
        Gray,
        DarkGray,
        LightRed,
        LightGreen,
        LightYellow,
        LightBlue,
        LightMagenta,
        LightCyan,
        White,
    ]
};
