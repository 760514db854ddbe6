//! How values are written in columns. Each reader gives `None` for what no writer wrote.

use mm_config::{Terms, Variant};
use mm_core::{Code, Round, Row, Rules, Scoring};
use mm_tictactoe::{Board, Square};

use crate::Bout;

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

/// The words for feedback, and then its kind unless that is two counts: `pegs`, or `pegs places`.
pub(super) fn write_terms(variant: &Variant) -> String {
    let words = [
        Some(variant.terms().keyword()),
        variant.unusual_scoring().map(Scoring::name),
    ];
    words.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

pub(super) fn read_terms(text: &str) -> Option<(Terms, Scoring)> {
    let (terms, scoring) = text
        .split_once(' ')
        .unwrap_or((text, Scoring::Counts.name()));
    Terms::from_keyword(terms).zip(Scoring::named(scoring))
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
    let row = |row: &Row| format!("{}={}", write_code(row.guess), row.feedback);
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

        Some(Row {
            guess: read_code(rules, guess)?,
            feedback: feedback.parse().ok()?,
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
        .map(|word| start.shape().square(word.parse().ok()?))
        .collect::<Option<_>>()?;
    squares
        .iter()
        .copied()
        .try_fold(start, Board::play)
        .is_ok()
        .then_some(squares)
}
