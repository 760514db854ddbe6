//! Drawing the board: the secret, the rows, and the row being built.

use mm_config::Variant;
use mm_core::{Code, Feedback, Peg, RowNumber};
use mm_io::{ColourDepth, Line, Rgb, Tone};
use mm_screen::{RowsView, Turn};
use mm_session::Tool;
use mm_tutor::Light;
use mm_words::say;
use ratatui::layout::{Margin, Rect};

use super::RowsDrawing;
use crate::canvas::Canvas;
use crate::input::Target;

/// The board brings its own colours, so it looks the same on a dark terminal and a light one.
const SLATE: Rgb = [52, 56, 68];
const SOCKET: Rgb = [38, 41, 51];
const CHALK: Rgb = [235, 235, 235];
const ENGRAVING: Rgb = [140, 146, 160];
const COVER: Rgb = [96, 102, 120];

/// The columns before the first hole: the frame, a pointer and the row's number.
const MARGIN: u16 = 6;
/// The frame, and the rule under the secret.
const TRIM: u16 = 3;

/// The lines that one row takes.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Scale {
    Small = 1,
    Medium = 2,
    Large = 3,
}

impl Scale {
    /// The largest at which the whole board fits beside a roomy panel; else the smallest, which scrolls.
    pub(super) fn largest_within(board: &RowsView, area: Rect) -> Self {
        let fits = |scale: &Self| {
            scale.height(board) <= area.height && scale.width(&board.variant) + 36 <= area.width
        };
        [Self::Large, Self::Medium]
            .into_iter()
            .find(fits)
            .unwrap_or(Self::Small)
    }

    pub(super) fn height(self, board: &RowsView) -> u16 {
        (board.room as u16 + 1) * self as u16 + TRIM
    }

    pub(super) fn width(self, variant: &Variant) -> u16 {
        let pegs = variant.rules().pegs() as u16;
        MARGIN + pegs * self.pitch(variant) + self.marks_width(variant) + 3
    }

    fn peg_width(self, variant: &Variant) -> u16 {
        mm_view::peg(variant, Peg::ZERO).width() as u16 + if self == Self::Large { 2 } else { 0 }
    }

    /// From one hole to the next. The gap holds the cursor's brackets.
    fn pitch(self, variant: &Variant) -> u16 {
        self.peg_width(variant) + if self.is_roomy(variant) { 2 } else { 1 }
    }

    fn marks_width(self, variant: &Variant) -> u16 {
        let pegs = variant.rules().pegs() as u16;
        if self.is_roomy(variant) {
            2 * pegs + 1
        } else {
            pegs
        }
    }

    fn is_roomy(self, variant: &Variant) -> bool {
        self > Self::Small || variant.rules().pegs() <= 5
    }
}

/// What stands in a hole.
#[derive(Clone, Copy)]
enum Piece {
    Empty,
    Covered,
    Peg(Peg),
    Held(Peg),
    /// A peg between two signs, which say what a hint or an ending makes of it.
    Signed(Peg, [char; 2]),
    /// A peg whose colour is out of the code.
    Out(Peg),
}

/// Draws the parts of one board at one scale.
struct Painter<'a, 'c> {
    canvas: &'a mut Canvas<'c>,
    variant: &'a Variant,
    scale: Scale,
    area: Rect,
}

impl Painter<'_, '_> {
    fn ink(&self, colour: Rgb, otherwise: Tone) -> Tone {
        if self.canvas.can_paint() {
            Tone::Inked(colour, SLATE)
        } else {
            otherwise
        }
    }

    /// The line of letters in the row that starts at `top`.
    fn middle(&self, top: u16) -> u16 {
        top + u16::from(self.scale == Scale::Large)
    }

    fn hole(&self, top: u16, position: usize) -> Rect {
        let x = self.area.x + MARGIN + position as u16 * self.scale.pitch(self.variant);
        Rect::new(
            x,
            top,
            self.scale.peg_width(self.variant),
            self.scale as u16,
        )
    }

    fn piece(&mut self, hole: Rect, piece: Piece) {
        let [left, right] = match piece {
            Piece::Held(_) => ['=', '='],
            Piece::Signed(_, signs) => signs,
            Piece::Out(_) => ['×', '×'],
            Piece::Peg(_) | Piece::Covered if self.canvas.depth() == ColourDepth::None => {
                ['(', ')']
            }
            _ => [' ', ' '],
        };
        let (symbol, tone) = match piece {
            Piece::Empty if self.scale > Scale::Small && self.canvas.can_paint() => {
                ('·', Tone::Inked(ENGRAVING, SOCKET))
            }
            Piece::Empty => ('·', self.ink(ENGRAVING, Tone::Faint)),
            Piece::Covered => ('?', Tone::Swatch(COVER)),
            Piece::Out(peg) => (
                self.variant.palette().colour(peg).symbol(),
                self.ink(ENGRAVING, Tone::Faint),
            ),
            Piece::Peg(peg) | Piece::Held(peg) | Piece::Signed(peg, _) => {
                let colour = self.variant.palette().colour(peg);
                let unshaded = if colour.is_blank() { SOCKET } else { CHALK };
                (
                    colour.symbol(),
                    Tone::Swatch(colour.shade().map_or(unshaded, |shade| shade.0)),
                )
            }
        };
        let y = self.middle(hole.y);
        let face = self.canvas.centre(
            Rect { y, ..hole },
            &Line::new().toned(tone, format!("{left}{symbol}{right}")),
        );
        let (Tone::Swatch(shade), true) = (tone, self.canvas.can_paint()) else {
            return;
        };
        let mut paint = |x: u16, y: u16, shade: Rgb, shape: String| {
            self.canvas
                .put(x, y, &Line::new().toned(Tone::Inked(shade, SLATE), shape))
        };
        let width = usize::from(face.width);
        match self.scale {
            Scale::Small => {}
            Scale::Medium => drop(paint(
                face.x,
                y + 1,
                shade.map(|channel| channel / 3 * 2),
                "▀".repeat(width),
            )),
            Scale::Large => {
                paint(face.x, y - 1, shade, "▄".repeat(width));
                paint(face.x, y + 1, shade, "▀".repeat(width));
                paint(face.x - 1, y, shade, "█".to_owned());
                paint(face.right(), y, shade, "█".to_owned());
            }
        }
    }

    fn pieces(&mut self, top: u16, piece: impl Fn(usize) -> Piece) {
        for position in 0..self.variant.rules().pegs() {
            self.piece(self.hole(top, position), piece(position));
        }
    }

    fn code(&mut self, top: u16, code: Option<Code>, otherwise: Piece) {
        self.pieces(top, |position| {
            code.map_or(otherwise, |code| Piece::Peg(code.pegs()[position]))
        });
    }

    fn marks(&mut self, top: u16, feedback: Feedback) {
        let marks = mm_view::marks(self.variant, feedback);
        let gap = if self.scale.is_roomy(self.variant) {
            " "
        } else {
            ""
        };
        let spans = &marks.spans()[..self.variant.rules().pegs()];
        let line = spans.iter().fold(Line::new(), |line, mark| {
            line.toned(mark.tone, format!("{gap}{}", mark.text))
        });
        let line = line.toned(spans[0].tone, gap);
        self.canvas.put(
            self.hole(top, self.variant.rules().pegs()).x + 1,
            self.middle(top),
            &line,
        );
    }

    fn label(&mut self, x: u16, top: u16, text: String, colour: Rgb, otherwise: Tone) {
        self.canvas.put(
            x,
            self.middle(top),
            &Line::new().toned(self.ink(colour, otherwise), text),
        );
    }
}

impl RowsDrawing<'_> {
    pub(super) fn draw_board(&self, canvas: &mut Canvas<'_>, area: Rect, scale: Scale) {
        let (board, variant, pitch) = (self.board, &self.board.variant, scale as u16);

        if canvas.can_paint() {
            canvas.fill(area.inner(Margin::new(0, 1)), Tone::Inked(CHALK, SLATE));
            for (y, edge) in [(area.y, "▄"), (area.bottom() - 1, "▀")] {
                canvas.put(
                    area.x,
                    y,
                    &Line::new().toned(Tone::Tinted(SLATE), edge.repeat(area.width.into())),
                );
            }
        } else {
            canvas.frame(area, "");
        }
        let mut painter = Painter {
            canvas,
            variant,
            scale,
            area,
        };
        match board.turn {
            Turn::Hide => self.draw_draft(&mut painter, area.y + 1),
            _ => painter.pieces(area.y + 1, |place| self.secret_piece(place)),
        }
        let rule = Line::new().toned(
            painter.ink(COVER, Tone::Faint),
            "─".repeat(usize::from(area.width) - 4),
        );
        painter.canvas.put(area.x + 2, area.y + 1 + pitch, &rule);

        let guesses = board.room;
        let window = self.scroll.window(
            guesses,
            usize::from((area.height - TRIM) / pitch) - 1,
            self.focus().index(),
        );
        for (hidden, y, arrow) in [
            (window.start, area.y + 1 + pitch, '▲'),
            (guesses - window.end, area.bottom() - 1, '▼'),
        ] {
            if hidden > 0 {
                let line = Line::new().toned(
                    painter.ink(CHALK, Tone::Accent),
                    format!(
                        " {arrow} {} ",
                        painter.canvas.view.words(say!("more-rows", rows = hidden))
                    ),
                );
                painter.canvas.centre(Rect { y, ..area }, &line);
            }
        }
        for (index, top) in window.zip((area.y + 2 + pitch..).step_by(pitch.into())) {
            self.draw_row(&mut painter, top, RowNumber::from_index(index));
        }
    }

    /// The secret's peg if it is shown or proven; between question marks if it is only supposed.
    fn secret_piece(&self, place: usize) -> Piece {
        let board = self.board;
        let proven =
            (board.secret.map(|secret| secret.pegs()[place])).or(board.findings.colour_of(place));
        match (proven, board.findings_supposed().colour_of(place)) {
            (Some(peg), _) => Piece::Peg(peg),
            (None, Some(peg)) => Piece::Signed(peg, ['?', '?']),
            (None, None) => Piece::Covered,
        }
    }

    fn played_piece(&self, number: RowNumber, place: usize) -> Piece {
        let board = self.board;
        let Some(peg) = board
            .rows
            .get(number.index())
            .map(|row| row.guess.pegs()[place])
        else {
            return Piece::Empty;
        };
        match (board.mark_of(number, place), board.light(number, place)) {
            (Some(mark), _) => Piece::Signed(peg, [' ', mark.glyph()]),
            (_, Some(Light::Out)) if board.findings.is_out(peg) => Piece::Out(peg),
            (_, Some(_)) if board.is_supposing() => Piece::Signed(peg, ['?', '?']),
            (_, Some(Light::NotHere)) => Piece::Signed(peg, ['×', '×']),
            (_, Some(_)) => Piece::Signed(peg, ['>', '<']),
            (_, None) => Piece::Peg(peg),
        }
    }

    fn draw_row(&self, painter: &mut Painter<'_, '_>, top: u16, number: RowNumber) {
        let (board, area) = (self.board, painter.area);
        let row = board.rows.get(number.index());
        let in_focus =
            number == self.editor.focus(board) && !matches!(board.turn, Turn::Over(_) | Turn::Hide);
        let pointer = if in_focus { '▸' } else { ' ' };
        let (colour, tone) = if in_focus {
            (CHALK, Tone::Strong)
        } else {
            (ENGRAVING, Tone::Faint)
        };
        painter.label(
            area.x + 1,
            top,
            format!("{pointer}{number:>2}"),
            colour,
            tone,
        );
        painter.canvas.mark(
            Rect {
                y: top,
                height: painter.scale as u16,
                ..area
            },
            Target::Row(number),
        );
        let is_awaited = matches!(board.turn, Turn::Guess | Turn::Answer(_) | Turn::Mend);
        match (board.turn, self.tool()) {
            (_, Tool::Draft) if is_awaited && in_focus => self.draw_draft(painter, top),
            _ if number != board.next_row() => {
                painter.pieces(top, |place| self.played_piece(number, place))
            }
            (Turn::Answer(guess), _) => painter.code(top, Some(guess), Piece::Empty),
            _ => painter.code(top, board.trial.map(|trial| trial.code), Piece::Empty),
        }
        let is_marking = in_focus && is_awaited && self.tool() == Tool::Marking;
        let marking = is_marking.then(|| self.editor.marking().feedback());
        if let Some(feedback) = marking.or(row.map(|row| row.feedback)) {
            painter.marks(top, feedback);
        }
        if self.controller.speaks_of(number) {
            painter.label(
                area.right() - 2,
                top,
                "<".to_owned(),
                [120, 220, 255],
                Tone::Accent,
            );
        } else if board.suspects.contains(&number) {
            painter.label(
                area.right() - 2,
                top,
                "!".to_owned(),
                [255, 200, 60],
                Tone::Bad,
            );
        }
    }

    fn draw_draft(&self, painter: &mut Painter<'_, '_>, top: u16) {
        let holes = self.editor.draft().holes();
        painter.pieces(top, |position| match holes[position].peg {
            None => Piece::Empty,
            Some(_) if self.editor.is_concealed(self.board) => Piece::Covered,
            Some(peg) if holes[position].held => Piece::Held(peg),
            Some(peg) => Piece::Peg(peg),
        });
        for position in 0..holes.len() {
            painter
                .canvas
                .mark(painter.hole(top, position), Target::Hole(position));
        }
        let cursor = painter.hole(top, self.editor.draft().cursor());
        painter.label(cursor.x - 1, top, "[".to_owned(), CHALK, Tone::Strong);
        painter.label(cursor.right(), top, "]".to_owned(), CHALK, Tone::Strong);
    }
}
