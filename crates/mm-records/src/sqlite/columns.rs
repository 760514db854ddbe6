//! How values are written in columns. Each reader gives `None` for what no writer wrote.

use mm_config::{Colour, Palette, PaletteKind, Shade, Terms};
use mm_core::{Code, Feedback, Round, Row, Rules};
use mm_tictactoe::{Board, Square};

const TERMS: [(Terms, &str); 3] = [
    (Terms::Pegs, "pegs"),
    (Terms::Baseball, "baseball"),
    (Terms::BullsAndCows, "bulls-and-cows"),
];

pub(super) fn write_terms(terms: Terms) -> Option<&'static str> {
    TERMS
        .iter()
        .find(|known| known.0 == terms)
        .map(|known| known.1)
}

pub(super) fn read_terms(text: &str) -> Option<Terms> {
    TERMS
        .iter()
        .find(|known| known.1 == text)
        .map(|known| known.0)
}

/// `0123456789`, or `Blue#1e5ae6 Mauve`.
pub(super) fn write_palette(palette: &Palette) -> String {
    let colour = |colour: &Colour| match colour.shade() {
        Some(Shade([red, green, blue])) => {
            format!("{}#{red:02x}{green:02x}{blue:02x}", colour.name())
        }
        None => colour.name().to_owned(),
    };
    match palette.kind() {
        PaletteKind::Digits => palette.symbols(),
        _ => palette
            .colours()
            .iter()
            .map(colour)
            .collect::<Vec<_>>()
            .join(" "),
    }
}

pub(super) fn read_palette(text: &str) -> Option<Palette> {
    let colour = |word: &str| match word.split_once('#') {
        Some((name, hex)) => {
            let [_, shade @ ..] = u32::from_str_radix(hex, 16).ok()?.to_be_bytes();
            Colour::new(name, Some(Shade(shade))).ok()
        }
        None => Colour::new(word, None).ok(),
    };
    Palette::digits(text)
        .ok()
        .or_else(|| Palette::new(text.split(' ').map(colour).collect::<Option<_>>()?).ok())
}

/// A letter per peg, `a` for the palette's first.
pub(super) fn write_code(code: Code) -> String {
    code.pegs()
        .iter()
        .map(|peg| char::from(b'a' + peg.index() as u8))
        .collect()
}

pub(super) fn read_code(rules: Rules, text: &str) -> Option<Code> {
    rules
        .code(
            text.bytes()
                .map(|letter| usize::from(letter.wrapping_sub(b'a'))),
        )
        .ok()
}

/// `aabb=1,2 abcd=4,0`.
pub(super) fn write_rows(rows: &[Row]) -> String {
    let row = |row: &Row| {
        format!(
            "{}={},{}",
            write_code(row.guess),
            row.feedback.black(),
            row.feedback.white()
        )
    };
    rows.iter().map(row).collect::<Vec<_>>().join(" ")
}

/// Rows that make a game.
pub(super) fn read_rows(rules: Rules, text: &str) -> Option<Vec<Row>> {
    read_loose_rows(rules, text).filter(|rows| Round::replay(rules, rows.iter().copied()).is_ok())
}

/// Rows that need not make a game, as those of a puzzle need not.
pub(super) fn read_loose_rows(rules: Rules, text: &str) -> Option<Vec<Row>> {
    let row = |word: &str| {
        let (guess, feedback) = word.split_once('=')?;
        let (black, white) = feedback.split_once(',')?;
        Some(Row {
            guess: read_code(rules, guess)?,
            feedback: Feedback::new(black.parse().ok()?, white.parse().ok()?),
        })
    };
    text.split_whitespace().map(row).collect()
}

/// `5 1 9`.
pub(super) fn write_squares(squares: &[Square]) -> String {
    squares
        .iter()
        .map(Square::to_string)
        .collect::<Vec<_>>()
        .join(" ")
}

pub(super) fn read_squares(start: Board, text: &str) -> Option<Vec<Square>> {
    let squares: Vec<Square> = text
        .split_whitespace()
        .map(|word| word.parse().ok())
        .collect::<Option<_>>()?;
    squares
        .iter()
        .copied()
        .try_fold(start, Board::play)
        .is_ok()
        .then_some(squares)
}
