//! A board of squares, or of stones.

use mm_io::{Line, Rgb, Tone};
use mm_screen::Diagram;
use mm_tictactoe::{Mark, Shape, Square};

const WOOD: Rgb = [222, 176, 98];
const LINES: Tone = Tone::Inked([96, 66, 24], WOOD);
const ALARM: Tone = Tone::Inked([176, 0, 0], WOOD);

/// The signs that stand on either side of `square` if it is pointed out, with any tone of their own.
fn signs(diagram: &Diagram, square: Square) -> Option<(char, char, Option<Tone>)> {
    Some(match square {
        _ if diagram.board.mark(square).is_some()
            && diagram.board.winning_line().contains(square) =>
        {
            ('[', ']', Some(Tone::Good))
        }
        _ if diagram.mistake == Some(square) => ('!', '!', Some(Tone::Bad)),
        _ if diagram.advised.contains(square) => ('+', '+', Some(Tone::Good)),
        _ if diagram.lit.contains(square) => ('<', '>', None),
        _ if diagram.last == Some(square) => ('(', ')', None),
        _ => return None,
    })
}

fn cell(diagram: &Diagram, square: Square) -> Line {
    let (symbol, tone) = match (diagram.board.mark(square), diagram.board.shape()) {
        (Some(Mark::X), shape) if shape != Shape::CLASSIC => (Mark::X.to_string(), Tone::Accent),
        (Some(mark), _) => (mark.to_string(), Tone::Strong),
        (None, Shape::CLASSIC) => (square.to_string(), Tone::Faint),
        (None, _) => ("·".to_owned(), Tone::Faint),
    };
    let (before, after, own) = signs(diagram, square).unwrap_or((' ', ' ', None));
    Line::new().toned(own.unwrap_or(tone), format!("{before}{symbol}{after}"))
}

/// Where the lines cross at `square`, with their ends on either side.
fn crossing(shape: Shape, square: Square) -> [char; 3] {
    let third = |at: usize| usize::from(at > 0) + usize::from(at + 1 == shape.columns());
    let (column, row) = shape.place(square);
    let middle = match shape.star_points().contains(square) {
        true => '╋',
        false => [['┌', '┬', '┐'], ['├', '┼', '┤'], ['└', '┴', '┘']][third(row)][third(column)],
    };
    [
        [' ', '─', '─'][third(column)],
        middle,
        ['─', '─', ' '][third(column)],
    ]
}

fn point(diagram: &Diagram, square: Square) -> Line {
    let [left, middle, right] = crossing(diagram.board.shape(), square);
    let signs = signs(diagram, square);
    let (symbol, tone) = match diagram.board.mark(square) {
        Some(Mark::X) => ('●', Tone::Inked([0; 3], WOOD)),
        Some(Mark::O) => ('○', Tone::Filled([255; 3], WOOD)),
        None if diagram.forbidden.contains(square) => ('x', ALARM),
        None if signs.is_some() => ('·', LINES),
        None => (middle, LINES),
    };
    let (before, after, around) = match (signs, diagram.number(square)) {
        (Some((before, after, _)), _) => (before, after, ALARM),
        (None, Some(number @ ..100)) => {
            return Line::new().toned(tone, format!("{symbol}{number:<2}"));
        }
        (None, Some(number)) => return Line::new().toned(tone, number.to_string()),
        (None, None) => (left, right, LINES),
    };
    Line::new()
        .toned(around, before)
        .toned(tone, symbol)
        .toned(around, after)
}

/// A board with the last move as `(X)`, a winning line as `[X]`, and what is pointed out: `+·+` where to
/// play, `<X>` in a line that matters, `!X!` for a mistake, and `x` for a forbidden point.
/// Each square is three characters wide. On 3 × 3 a free one shows its number, and elsewhere the columns and rows are named.
pub fn diagram(diagram: &Diagram) -> Vec<Line> {
    let shape = diagram.board.shape();
    let draw = if shape.rule().is_some() { point } else { cell };
    let cells = |row: usize| {
        (0..shape.columns())
            .filter_map(move |column| shape.at(column, row))
            .map(|it| draw(diagram, it))
    };
    if shape == Shape::CLASSIC {
        let rank = |row: usize| {
            (cells(row).zip(["  ", "│", "│"]))
                .map(|(cell, before)| Line::new().faint(before).then(cell))
                .collect()
        };
        let rule = || Line::new().faint("  ───┼───┼───");
        return vec![rank(0), rule(), rank(1), rule(), rank(2)];
    }
    let letters: String = (0..shape.columns())
        .map(|column| format!(" {} ", Shape::letter(column)))
        .collect();
    let rank = |row: usize| {
        Line::new()
            .faint(format!("{:>2} ", shape.row_number(row)))
            .then(cells(row).collect())
    };
    [Line::new().faint(format!("   {letters}"))]
        .into_iter()
        .chain((0..shape.rows()).map(rank))
        .collect()
}
