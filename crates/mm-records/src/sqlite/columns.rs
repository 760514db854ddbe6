//! How values are written in columns. Each reader gives `None` for what no writer wrote.

use mm_config::{Blanks, Colour, Palette, PaletteKind, Shade, Terms};
use mm_core::{Code, Feedback, Round, Row, Rules};
use mm_tictactoe::{Board, Square};

use crate::Bout;

const TERMS: [(Terms, &str); 4] = [
    (Terms::Pegs, "pegs"),
    (Terms::Baseball, "baseball"),
    (Terms::BullsAndCows, "bulls-and-cows"),
    (Terms::AB, "1a2b"),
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

/// `0123456789`, or `Blue#1e5ae6 Black=K#000000 Mauve`; and then `_` if there are blanks.
pub(super) fn write_palette(palette: &Palette) -> String {
    let colour = |colour: &Colour| {
        let (name, symbol) = (colour.name(), colour.symbol());
        let letter = (!name.starts_with(symbol)).then(|| format!("={symbol}"));
        let shade = (colour.shade())
            .map(|Shade([red, green, blue])| format!("#{red:02x}{green:02x}{blue:02x}"));
        format!(
            "{name}{}{}",
            letter.unwrap_or_default(),
            shade.unwrap_or_default()
        )
    };
    if palette.kind() == PaletteKind::Digits {
        return palette.symbols();
    }
    let names: Vec<_> = palette.solid().iter().map(colour).collect();
    let blank = (palette.blanks() == Blanks::Allowed).then_some(Colour::BLANK);
    names.join(" ").chars().chain(blank).collect()
}

fn read_colour(word: &str) -> Option<Colour> {
    let (name, shade) = match word.split_once('#') {
        Some((name, hex)) => {
            let [_, shade @ ..] = u32::from_str_radix(hex, 16).ok()?.to_be_bytes();
            (name, Some(Shade(shade)))
        }
        None => (word, None),
    };
    match name.split_once('=') {
        Some((name, letter)) => Colour::new(name, shade).ok()?.lettered(letter).ok(),
        None => Colour::new(name, shade).ok(),
    }
}

pub(super) fn read_palette(text: &str) -> Option<Palette> {
    let (text, blanks) = match text.strip_suffix(Colour::BLANK) {
        Some(solid) => (solid, Blanks::Allowed),
        None => (text, Blanks::Forbidden),
    };
    let colours = || Palette::new(text.split(' ').map(read_colour).collect::<Option<_>>()?).ok();
    Palette::digits(text)
        .ok()
        .or_else(colours)?
        .with_blanks(blanks)
        .ok()
}

/// The parts of a [`Bout`], as a JSON array.
type BoutParts = (u64, String, [String; 2], u8, u8, [u32; 2]);

pub(super) fn write_bout(bout: &Bout) -> Option<String> {
    let sides = bout.sides.each_ref().map(ToString::to_string);
    let parts: BoutParts = (
        bout.id,
        bout.host.to_string(),
        sides,
        bout.games,
        bout.number,
        bout.points,
    );
    serde_json::to_string(&parts).ok()
}

pub(super) fn read_bout(text: &str) -> Option<Bout> {
    let (id, host, [first, second], games, number, points): BoutParts =
        serde_json::from_str(text).ok()?;
    let sides = [first.parse().ok()?, second.parse().ok()?];
    Some(Bout {
        number,
        points,
        ..Bout::first(id, host.parse().ok()?, sides, games)
    })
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
