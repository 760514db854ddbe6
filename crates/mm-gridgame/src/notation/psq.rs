//! PSQ, in which Gomocup saves its games. The first line is as `Piskvorky 20x20, 11:11, 0`, and each
//! move is a line of a column, a row and a time. The players' names and the result follow.

use super::{Move, Point, Transcript};

/// A line of the result, such as `2,Freestyle`, has one comma and a word.
fn is_meant_as_a_move(line: &str) -> bool {
    match line.matches(',').count() {
        0 => false,
        1 => !line.contains(char::is_alphabetic),
        _ => line.starts_with(|it: char| it.is_ascii_digit()),
    }
}

fn read_move(line: &str) -> Move {
    // A 0 wraps round to a number that is off every board.
    let mut numbers = line
        .split(',')
        .map(|it| Some(it.trim().parse::<usize>().ok()?.wrapping_sub(1)));
    let point = numbers.next().flatten().zip(numbers.next().flatten());
    Move::new(
        line,
        point.map_or(Point::Unreadable, |(column, row)| Point::At(column, row)),
    )
}

/// `None` unless `text` starts as PSQ does.
pub(super) fn read(text: &str) -> Option<Transcript> {
    let mut lines = text
        .split(['\n', '\r'])
        .map(str::trim)
        .filter(|it| !it.is_empty());
    let heading = lines.next()?.to_ascii_lowercase();
    let size = heading.strip_prefix("piskvorky")?.split(',').next()?.trim();

    let lines = Vec::from_iter(lines);
    let count = lines
        .iter()
        .rposition(|it| is_meant_as_a_move(it))
        .map_or(0, |last| last + 1);
    Some(Transcript {
        rule: None,
        side: Some(Transcript::read_side(size)),
        moves: lines[..count].iter().copied().map(read_move).collect(),
    })
}
