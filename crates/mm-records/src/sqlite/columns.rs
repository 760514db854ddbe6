//! The text formats of columns. Each parser returns `None` for malformed text.

use mm_core::{Code, Row, Rules};
use mm_tictactoe::{Board, Square};
use rusqlite::RowIndex;

use crate::{MatchProgress, Moves};

/// The text in `column`, or `None` if it holds anything else.
pub(super) fn text<'r>(row: &'r rusqlite::Row<'_>, column: impl RowIndex) -> Option<&'r str> {
    row.get_ref(column).ok()?.as_str().ok()
}

/// A JSON array of the fields.
pub(super) fn write_match(progress: &MatchProgress) -> String {
    let (host, sides) = (
        progress.host.as_str(),
        progress.sides.each_ref().map(|it| it.as_str()),
    );
    serde_json::json!([
        progress.id,
        host,
        sides,
        progress.games,
        progress.number,
        progress.points
    ])
    .to_string()
}

pub(super) fn read_match(text: &str) -> Option<MatchProgress> {
    type Fields = (u64, String, [String; 2], u8, u8, [u32; 2]);
    let (id, host, [first, second], games, number, points): Fields =
        serde_json::from_str(text).ok()?;
    let sides = [first.parse().ok()?, second.parse().ok()?];
    Some(MatchProgress {
        number,
        points,
        ..MatchProgress::first(id, host.parse().ok()?, sides, games)
    })
}

/// A letter per peg, `a` for the palette's first.
pub(super) fn write_code(code: Code) -> String {
    let letters = code.pegs().iter().map(|peg| b'a' + peg.index() as u8);
    letters.map(char::from).collect()
}

pub(super) fn read_code(rules: Rules, text: &str) -> Option<Code> {
    let indices = text.bytes().map(|letter| letter.wrapping_sub(b'a').into());
    rules.code(indices).ok()
}

/// `aabb=1,2 abcd=4,0`.
pub(super) fn write_rows(rows: &[Row]) -> String {
    let row = |row: &Row| format!("{}={}", write_code(row.guess), row.feedback);
    rows.iter().map(row).collect::<Vec<_>>().join(" ")
}

/// The rows need not make a legal round, since those of a puzzle do not.
pub(super) fn read_rows(rules: Rules, text: &str) -> Option<Vec<Row>> {
    let row = |word: &str| {
        let (guess, feedback) = word.split_once('=')?;
        let (guess, feedback) = (read_code(rules, guess)?, feedback.parse().ok()?);
        Some(Row { guess, feedback })
    };
    text.split_whitespace().map(row).collect()
}

/// Rows as [`write_rows`] has them, or the numbers of squares: `5 1 9`.
pub(super) fn write_moves(moves: &Moves) -> String {
    match moves {
        Moves::Code { rows, .. } => write_rows(rows),
        Moves::TicTacToe { squares, .. } => {
            Vec::from_iter(squares.iter().map(Square::to_string)).join(" ")
        }
    }
}

/// The squares must be legal moves from `start`.
pub(super) fn read_squares(start: Board, text: &str) -> Option<Vec<Square>> {
    let square = |word: &str| start.shape().square(word.parse().ok()?);
    let squares: Vec<Square> = text.split_whitespace().map(square).collect::<Option<_>>()?;
    start.play_all(&squares)?;
    Some(squares)
}
