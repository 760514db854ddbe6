//! A board of squares.

use mm_io::{Line, Tone};
use mm_screen::{Action, Diagram, GridView, Heading, Turn};
use mm_session::Controller;
use mm_tictactoe::{Mark, Shape, Square};
use mm_view::Renderer;
use mm_words::{Text, say};
use ratatui::layout::{Rect, Size};

use crate::canvas::{Canvas, centred};
use crate::input::{Input, Key, Target};
use crate::screen::Shortcut;
use crate::view::Drawing;

const CELL: Size = Size::new(13, 5);
const BOARD: Size = Size::new(3 * CELL.width + 2, 3 * CELL.height + 2);
/// The width of a square past 3 × 3.
const SMALL_CELL: u16 = 3;
const X: [&str; 3] = ["▀█▄ ▄█▀", "  ███  ", "▄█▀ ▀█▄"];
const O: [&str; 3] = ["▄█▀▀▀█▄", "██   ██", "▀█▄▄▄█▀"];

pub(crate) struct GridDrawing<'a> {
    pub(crate) controller: &'a Controller,
    pub(crate) grid: &'a GridView,
}

impl GridDrawing<'_> {
    fn shape(&self) -> Shape {
        self.grid.shape()
    }

    /// The square that Enter plays.
    fn aim(&self) -> Square {
        self.controller.aim().unwrap_or(self.shape().centre())
    }

    /// Where the aim goes as a square's name is typed. A letter puts it mid-way down its column, so
    /// that a digit which finds it in row 1 or 2 is the second of two, if the board has such a row.
    fn aim_after(&self, typed: char) -> Option<Square> {
        let (shape, (column, row)) = (self.shape(), self.shape().place(self.aim()));
        match typed.to_digit(36)? as usize {
            letter @ 10.. => shape.at(letter - 10, shape.place(shape.centre()).1),
            digit => shape
                .at_number(column, 10 * shape.row_number(row) + digit)
                .or(shape.at_number(column, digit)),
        }
    }

    /// The column and the row of `square`, from 0.
    fn place(&self, square: Square) -> (u16, u16) {
        let (column, row) = self.shape().place(square);
        (column as u16, row as u16)
    }

    fn board_size(&self) -> Size {
        match self.shape() {
            Shape::CLASSIC => BOARD,
            shape => Size::new(
                SMALL_CELL * (shape.columns() as u16 + 1),
                BOARD.height.max(shape.rows() as u16 + 1),
            ),
        }
    }

    /// Makes `cell` the place to click for `square`, and puts the cursor round it if it is there.
    fn offer(&self, canvas: &mut Canvas<'_>, cell: Rect, square: Square) {
        canvas.mark(cell, Target::Square(square));
        if square == self.aim() && self.grid.turn == Turn::Place {
            let margin = u16::from(cell.width > SMALL_CELL);
            for (x, bracket) in [(cell.x + margin, "["), (cell.right() - 1 - margin, "]")] {
                canvas.put(x, cell.y + cell.height / 2, &Line::new().strong(bracket));
            }
        }
    }

    /// A board past 3 × 3 is drawn as the line game draws it.
    fn draw_small_squares(&self, canvas: &mut Canvas<'_>, area: Rect, diagram: &Diagram) {
        for (line, y) in mm_view::diagram(diagram).iter().zip(area.y..) {
            canvas.put(area.x, y, line);
        }
        for square in self.shape().squares() {
            let (column, row) = self.place(square);
            self.offer(
                canvas,
                Rect::new(
                    area.x + SMALL_CELL * (column + 1),
                    area.y + row + 1,
                    SMALL_CELL,
                    1,
                ),
                square,
            );
        }
    }

    fn draw_large_squares(&self, canvas: &mut Canvas<'_>, area: Rect, diagram: &Diagram) {
        for offset in 0..BOARD.height {
            let (fill, cross) = if offset % (CELL.height + 1) == CELL.height {
                ("─", "┼")
            } else {
                (" ", "│")
            };
            canvas.put(
                area.x,
                area.y + offset,
                &Line::new().faint(vec![fill.repeat(CELL.width.into()); 3].join(cross)),
            );
        }
        for square in self.shape().squares() {
            let (column, row) = self.place(square);
            let cell = Rect::new(
                area.x + column * (CELL.width + 1),
                area.y + row * (CELL.height + 1),
                CELL.width,
                CELL.height,
            );
            Self::draw_large_square(canvas, cell, diagram, square);
            self.offer(canvas, cell, square);
        }
    }

    fn draw_large_square(canvas: &mut Canvas<'_>, cell: Rect, diagram: &Diagram, square: Square) {
        let row = |offset: u16| Rect {
            y: cell.y + offset,
            ..cell
        };
        let wins = diagram.board.winning_line().contains(square);
        match diagram.board.mark(square) {
            None => drop(canvas.centre(row(2), &Line::new().faint(square.to_string()))),
            Some(mark) => {
                let (art, tone) = if mark == Mark::X {
                    (X, Tone::Accent)
                } else {
                    (O, Tone::Bad)
                };
                for (line, offset) in art.into_iter().zip(1..) {
                    canvas.centre(
                        row(offset),
                        &Line::new().toned(if wins { Tone::Good } else { tone }, line),
                    );
                }
            }
        }
        let border = [
            (wins, Tone::Good, "* * * * *"),
            (diagram.mistake == Some(square), Tone::Bad, "! ! ! ! !"),
            (diagram.advised.contains(square), Tone::Good, "+ + + + +"),
            (diagram.lit.contains(square), Tone::Accent, "< < < > > >"),
        ];
        if let Some((_, tone, border)) = border.into_iter().find(|it| it.0) {
            for offset in [0, 4] {
                canvas.centre(row(offset), &Line::new().toned(tone, border));
            }
        } else if diagram.last == Some(square) {
            canvas.centre(row(4), &canvas.view.faint(say!("last-move")));
        }
    }

    fn status(&self, view: Renderer) -> Vec<Line> {
        let (scene, instruction) = (self.controller.scene(), self.controller.instruction());
        let mut lines = Vec::from_iter(instruction.map(|text| view.strong(text)));
        lines.extend(scene.messages.iter().map(|message| view.message(message)));
        if let Some(ended) = &scene.record {
            lines.extend([Line::new(), view.summary(ended)]);
        }
        lines
    }
}

impl Drawing for GridDrawing<'_> {
    fn title(&self) -> Text {
        self.controller.scene().title.clone()
    }

    fn shortcuts(&self) -> Vec<Shortcut> {
        let digits =
            (self.shape() == Shape::CLASSIC).then(|| Shortcut::note("1-9", say!("key-play")));
        let others = [
            Shortcut::note("←↑↓→", say!("key-move")),
            Shortcut::button("Enter", say!("key-play-here"), Key::Enter),
        ];
        digits.into_iter().chain(others).collect()
    }

    fn help(&self) -> (Vec<Shortcut>, Vec<Text>) {
        (
            vec![Shortcut::note(say!("click"), say!("key-play-square"))],
            [
                &self.controller.scene().rules[..],
                &self.grid.key()[usize::from(self.shape() == Shape::CLASSIC)..],
            ]
            .concat(),
        )
    }

    fn needs(&self) -> Size {
        Size {
            width: self.board_size().width + 22,
            ..self.board_size()
        }
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, alert: Vec<Line>) {
        let (Size { width, height }, view) = (self.board_size(), canvas.view);
        let (area, diagram) = (
            centred(area, width + 44, height),
            self.controller.with_aim(&self.grid.diagram),
        );
        match self.shape() {
            Shape::CLASSIC => self.draw_large_squares(canvas, area, &diagram),
            _ => self.draw_small_squares(canvas, area, &diagram),
        }
        let side = Rect {
            x: area.x + width + 2,
            width: area.width - width - 2,
            ..area
        };
        let tally = self.grid.tally.clone();
        let inside = canvas.frame(Rect { height: 5, ..side }, say!("tally"));
        canvas.text(
            inside,
            &tally.map(|(who, count)| view.plain(who).padded(16).strong(count.to_string())),
        );
        let inside = canvas.frame(
            Rect {
                y: side.y + 5,
                height: side.height - 5,
                ..side
            },
            "",
        );
        canvas.text(inside, &[alert, self.status(view)].concat());
    }

    fn meaning(&self, input: Input) -> Option<mm_session::Input> {
        use mm_session::Input::{Aim, Move, Nudge};
        let place = |square: Square| Move(Action::Place(square));
        Some(match input {
            Input::Key(Key::Left) => Nudge(Heading::Left),
            Input::Key(Key::Right) => Nudge(Heading::Right),
            Input::Key(Key::Up) => Nudge(Heading::Up),
            Input::Key(Key::Down) => Nudge(Heading::Down),
            Input::Key(Key::Enter | Key::Char(' ')) => place(self.aim()),
            Input::Key(Key::Char(digit)) if self.shape() == Shape::CLASSIC => {
                place(digit.to_string().parse().ok()?)
            }
            Input::Key(Key::Char(typed)) => Aim(self.aim_after(typed)?),
            Input::Click(Target::Square(square)) => place(square),
            _ => return None,
        })
    }
}
