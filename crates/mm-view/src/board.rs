//! Pegs, feedback, rows and what is said beside them.

use mm_config::{Colour, PaletteKind, Variant};
use mm_core::{Code, Feedback, Peg, Row, RowNumber};
use mm_io::{Line, Rgb, Tone};
use mm_screen::{Count, marks_by_place};

use crate::Renderer;

/// The ground of feedback marks, on which black and white both show in any theme.
pub(crate) const KEYHOLES: Rgb = [122, 122, 122];

/// How a peg of this colour is drawn.
pub fn tone(colour: &Colour) -> Tone {
    colour
        .shade()
        .map_or(Tone::Strong, |shade| Tone::Swatch(shade.0))
}

/// A peg's letter on its colour. All pegs of a palette are equally wide.
pub fn peg(variant: &Variant, peg: Peg) -> Line {
    let width = |colour: &Colour| Line::from(colour.symbol().to_string()).width();
    let (colour, widest) = (
        variant.palette().colour(peg),
        variant
            .palette()
            .colours()
            .iter()
            .map(width)
            .max()
            .unwrap_or(1),
    );
    Line::new().toned(
        tone(colour),
        format!(
            " {}{} ",
            colour.symbol(),
            " ".repeat(widest - width(colour))
        ),
    )
}

/// A code's pegs, side by side.
pub fn code(variant: &Variant, code: Code) -> Line {
    code.pegs().iter().map(|&each| peg(variant, each)).collect()
}

/// A row's pegs, each with its own mark after its letter if it has one.
pub(crate) fn marked_code(variant: &Variant, row: Row) -> Line {
    let marked = |(&each, mark): (&Peg, Option<Count>)| {
        let colour = variant.palette().colour(each);
        mark.map_or_else(
            || peg(variant, each),
            |mark| {
                Line::new()
                    .toned(
                        tone(colour),
                        format!(" {}{}", colour.symbol(), mark.glyph()),
                    )
                    .padded(peg(variant, each).width())
            },
        )
    };
    row.guess
        .pegs()
        .iter()
        .zip(marks_by_place(None, row))
        .map(marked)
        .collect()
}

/// `●○··`, with black and white in their own colours.
pub fn marks(variant: &Variant, feedback: Feedback) -> Line {
    let ink = |mark: char| if mark == '○' { [255; 3] } else { [0; 3] };
    mm_screen::marks(variant.rules(), feedback)
        .chars()
        .map(|mark| Line::new().toned(Tone::Inked(ink(mark), KEYHOLES), mark))
        .collect()
}

/// Every peg on offer, without names.
pub fn pegs(variant: &Variant) -> Line {
    (variant.rules().palette())
        .map(|each| peg(variant, each))
        .collect()
}

/// A line for each hole, with the colours that `grid` leaves it, each in its own column.
pub fn possibilities(variant: &Variant, grid: &[Vec<Peg>]) -> Vec<Line> {
    let cell = |colours: &[Peg], colour: Peg| match peg(variant, colour) {
        shown if colours.contains(&colour) => shown,
        hidden => Line::new().faint(" ·").padded(hidden.width()),
    };
    let line = |(colours, number): (&Vec<Peg>, usize)| {
        let cells = variant
            .rules()
            .palette()
            .map(|colour| cell(colours, colour));
        Line::new()
            .faint(format!("{number:>2} "))
            .then(cells.collect())
    };
    grid.iter().zip(1..).map(line).collect()
}

impl Renderer {
    /// Every peg on offer, with the names of colours.
    pub fn palette(self, variant: &Variant) -> Line {
        let entry = |each: Peg| match variant.kind() {
            PaletteKind::Digits => peg(variant, each),
            _ => peg(variant, each).plain(format!(" {}  ", self.words(variant.colour_text(each)))),
        };
        variant.rules().palette().map(entry).collect()
    }

    /// One row of a board, with its feedback as marks and in words.
    pub fn row(self, variant: &Variant, number: RowNumber, row: Row) -> Line {
        Line::new()
            .faint(format!("{number:>2}  "))
            .then(marked_code(variant, row))
            .plain("  ")
            .then(marks(variant, row.feedback))
            .plain(format!(
                "  {}",
                self.words(variant.terms().in_words(row.feedback))
            ))
    }

    /// A whole board.
    pub fn rows(self, variant: &Variant, rows: &[Row]) -> Vec<Line> {
        rows.iter()
            .enumerate()
            .map(|(index, &each)| self.row(variant, RowNumber::from_index(index), each))
            .collect()
    }
}
