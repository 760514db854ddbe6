//! A list of moves: `h8h7i7`, `h8, h7, i7` or `1. h8 h7 2. i7`.

use mm_config::text::{fold, latin_keys};

use super::{Move, Point, Transcript};

fn is_a_separator(symbol: char) -> bool {
    symbol.is_whitespace() || ",.;:()[]-–—/|>→、\"'".contains(symbol)
}

/// The start of `text` that `fits`, and the rest.
fn span(text: &str, fits: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|it| !fits(it)).unwrap_or(text.len()))
}

/// The numbers of the moves, or of the pairs of moves, must count up from 1. It stops at the first word that is no move.
pub(super) fn read(text: &str) -> Transcript {
    let text = fold(text);
    let (mut rest, mut moves, mut numbers) = (text.as_str(), Vec::new(), 0_usize);
    // In `1.h82.h7`, the next number follows the row at once. A list with any space has no need of that.
    let is_packed = !text.trim().contains(char::is_whitespace);
    loop {
        rest = rest.trim_start_matches(is_a_separator);
        if rest.is_empty() {
            break;
        }
        let (letters, after) = span(rest, char::is_alphabetic);
        let (digits, after) = span(after.trim_start_matches([' ', '-']), |it| {
            it.is_ascii_digit()
        });
        let (column, next) = (latin_keys(letters), (numbers + 1).to_string());
        let goes_on = after.contains(char::is_alphabetic);
        match column.len() {
            0 if digits == next && goes_on => numbers += 1,
            1 if !digits.is_empty() => {
                let is_run_on =
                    is_packed && numbers > 0 && goes_on && after.starts_with(['.', ')']);
                let row = digits
                    .strip_suffix(&next)
                    .filter(|row| is_run_on && !row.is_empty());
                numbers += usize::from(row.is_some());
                moves.push(Move::new(&(column + row.unwrap_or(digits)), Point::Named));
            }
            _ => {
                moves.push(Move::new(
                    span(rest, |it| !it.is_whitespace()).0,
                    Point::Unreadable,
                ));
                break;
            }
        }
        rest = after;
    }
    Transcript {
        moves,
        ..Transcript::default()
    }
}
