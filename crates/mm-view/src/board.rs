//! Pegs, feedback, rows and what is said beside them.

use mm_config::{Colour, PaletteKind, Variant};
use mm_core::{Code, Feedback, Peg, Row, RowNumber};
use mm_io::{Line, Rgb, Tone};
use mm_play::{Message, Topic};

/// The ground of feedback marks, on which black and white both show in any theme.
const KEYHOLES: Rgb = [122, 122, 122];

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

/// Every peg on offer, with the names of colours.
pub fn palette(variant: &Variant) -> Line {
    let entry = |each: Peg| match variant.palette().kind() {
        PaletteKind::Digits => peg(variant, each),
        _ => peg(variant, each).plain(format!(" {}  ", variant.palette().colour(each).name())),
    };
    variant.rules().palette().map(entry).collect()
}

/// `●○··`, with black and white in their own colours.
pub fn marks(variant: &Variant, feedback: Feedback) -> Line {
    let ink = |mark: char| if mark == '○' { [255; 3] } else { [0; 3] };
    mm_play::marks(variant.rules(), feedback)
        .chars()
        .map(|mark| Line::new().toned(Tone::Inked(ink(mark), KEYHOLES), mark))
        .collect()
}

/// One row of a board, with its feedback as marks and in words.
pub fn row(variant: &Variant, number: RowNumber, row: Row) -> Line {
    Line::new()
        .faint(format!("{number:>2}  "))
        .then(code(variant, row.guess))
        .plain("  ")
        .then(marks(variant, row.feedback))
        .plain(format!("  {}", variant.terms().describe(row.feedback)))
}

/// A whole board.
pub fn rows(variant: &Variant, rows: &[Row]) -> Vec<Line> {
    rows.iter()
        .enumerate()
        .map(|(index, &each)| row(variant, RowNumber::from_index(index), each))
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

/// A message, in the tone of its topic.
pub fn message(message: &Message) -> Line {
    let tone = match message.topic {
        Topic::Win => Tone::Good,
        Topic::Ending => Tone::Strong,
        _ => Tone::Plain,
    };
    Line::new().toned(tone, &message.text)
}
