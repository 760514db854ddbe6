//! A board of rows, whatever is played on it.

mod keys;
mod painter;
mod panel;

use mm_io::Line;
use mm_play::{CodeBoard, Controller, RowEditor, Scene, Tool};

use mm_view::Renderer;
use mm_words::Text;
use ratatui::layout::{Rect, Size};

use self::painter::Scale;
use crate::canvas::{Canvas, centred};
use crate::input::Input;
use crate::screen::{Scroll, Shortcut};
use crate::view::View;

const NARROWEST_PANEL: u16 = 19;
const WIDEST_PANEL: u16 = 52;

pub(crate) struct BoardView<'a> {
    pub(crate) controller: &'a Controller,
    pub(crate) board: &'a CodeBoard,
    pub(crate) editor: &'a RowEditor,
    pub(crate) scroll: &'a Scroll,
    pub(crate) is_busy: bool,
}

impl BoardView<'_> {
    fn scene(&self) -> &Scene {
        self.board.scene()
    }

    fn renderer(&self) -> Renderer {
        Renderer::new(self.controller.play().lobby().language())
    }

    fn tool(&self) -> Tool {
        self.editor.tool(self.scene())
    }
}

impl View for BoardView<'_> {
    fn title(&self) -> Text {
        Text::join([&self.scene().title_text, &self.scene().caption()], " · ")
    }

    fn shortcuts(&self) -> Vec<Shortcut> {
        self.keys()
    }

    fn help(&self) -> (Vec<Shortcut>, Vec<Text>) {
        // A narrow panel cuts its messages short, so they are here in full.
        let messages = self
            .messages(self.renderer())
            .into_iter()
            .map(Text::verbatim);
        (
            self.more_keys(),
            messages
                .chain([Text::NOTHING])
                .chain(self.board.help_text())
                .collect(),
        )
    }

    fn needs(&self) -> Size {
        Size::new(
            Scale::Small.width(&self.scene().variant) + NARROWEST_PANEL,
            13,
        )
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, alert: Vec<Line>) {
        let scale = Scale::largest_within(self.scene(), area);
        let width = scale.width(&self.scene().variant);
        let area = centred(
            area,
            width + 1 + WIDEST_PANEL,
            scale.height(self.scene()).max(21),
        );
        self.draw_board(canvas, Rect { width, ..area }, scale);
        let gap = u16::from(area.width > width + NARROWEST_PANEL);
        let panel = Rect {
            x: area.x + width + gap,
            width: area.width - width - gap,
            ..area
        };
        self.draw_panel(canvas, panel, alert);
    }

    fn meaning(&self, input: Input) -> Option<mm_play::Input> {
        self.edit(input).map(Into::into)
    }
}
