//! A board of squares.

use mm_io::{Line, Tone};
use mm_screen::Diagram;
use mm_tictactoe::{Mark, Shape, Square};

/// A board with the last move as `(X)`, a winning line as `[X]`, and what is pointed out:
///  `+·+` where to play, `<X>` in a line that matters, and `!X!` for a mistake.
/// Each square is three characters wide. On 3 × 3 a free one shows its number, and elsewhere the columns and rows are named.
pub fn diagram(diagram: &Diagram) -> Vec<Line> {
    let (board, shape, winning) = (
        diagram.board,
        diagram.board.shape(),
        diagram.board.winning_line(),
    );
    let cell = |square: Square| {
        let (symbol, tone) = match (board.mark(square), shape) {
            (Some(mark), Shape::CLASSIC) => (mark.to_string(), Tone::Strong),
            (Some(mark), _) => (
                mark.to_string(),
                if mark == Mark::X {
                    Tone::Accent
                } else {
                    Tone::Strong
                },
            ),
            (None, Shape::CLASSIC) => (square.to_string(), Tone::Faint),
            (None, _) => ("·".to_owned(), Tone::Faint),
        };
        let (tone, text) = match square {
            _ if winning.contains(square) => (Tone::Good, format!("[{symbol}]")),
            _ if diagram.mistake == Some(square) => (Tone::Bad, format!("!{symbol}!")),
            _ if diagram.advised.contains(square) => (Tone::Good, format!("+{symbol}+")),
            _ if diagram.lit.contains(square) => (tone, format!("<{symbol}>")),
            _ if diagram.last == Some(square) => (tone, format!("({symbol})")),
            _ => (tone, format!(" {symbol} ")),
        };
        Line::new().toned(tone, text)
    };
    let cells = |row: usize| {
        (0..shape.columns())
            .filter_map(move |column| shape.at(column, row))
            .map(cell)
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
            .faint(format!("{:>2} ", row + 1))
            .then(cells(row).collect())
    };
    [Line::new().faint(format!("   {letters}"))]
        .into_iter()
        .chain((0..shape.rows()).map(rank))
        .collect()
}
