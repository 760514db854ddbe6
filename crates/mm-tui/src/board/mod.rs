//! A board of rows, whatever is played on it.

mod keys;
mod painter;
mod panel;

use mm_core::RowNumber;
use mm_io::Line;
use mm_screen::{RowsView, Scene};
use mm_session::{Controller, RowEditor, Tool};
use mm_view::Renderer;
use mm_words::Text;
use ratatui::layout::{Rect, Size};

use self::painter::Scale;
use crate::canvas::{Canvas, centred};
use crate::input::Input;
use crate::screen::{Scroll, Shortcut};
use crate::view::Drawing;

const NARROWEST_PANEL: u16 = 19;
const WIDEST_PANEL: u16 = 52;

pub(crate) struct RowsDrawing<'a> {
    pub(crate) controller: &'a Controller,
    pub(crate) scene: &'a Scene,
    pub(crate) board: &'a RowsView,
    pub(crate) editor: &'a RowEditor,
    pub(crate) scroll: &'a Scroll,
    pub(crate) is_busy: bool,
}

impl RowsDrawing<'_> {
    fn renderer(&self) -> Renderer {
        Renderer::new(self.controller.play().context().language())
    }

    /// The row that is kept in view.
    fn focus(&self) -> RowNumber {
        let cited = self
            .board
            .cited
            .last()
            .filter(|_| self.board.turn.is_over());
        cited
            .copied()
            .unwrap_or_else(|| self.editor.focus(self.board))
    }

    fn tool(&self) -> Tool {
        self.editor.tool(self.board)
    }
}

impl Drawing for RowsDrawing<'_> {
    fn title(&self) -> Text {
        Text::join([&self.scene.title, &self.scene.caption], " · ")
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
                .chain(self.scene.rules.clone())
                .collect(),
        )
    }

    fn needs(&self) -> Size {
        Size::new(
            Scale::Small.width(&self.board.variant) + NARROWEST_PANEL,
            13,
        )
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, alert: Vec<Line>) {
        let scale = Scale::largest_within(self.board, area);
        let width = scale.width(&self.board.variant);
        let area = centred(
            area,
            width + 1 + WIDEST_PANEL,
            scale.height(self.board).max(21),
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

    fn meaning(&self, input: Input) -> Option<mm_session::Input> {
        self.edit(input).map(Into::into)
    }
}
