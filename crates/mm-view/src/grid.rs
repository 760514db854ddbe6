use mm_io::{Line, Tone};
use mm_tictactoe::{Board, Square, Squares};

/// A small board: free squares by number, the last move as `(X)`, a winning line as `[X]`.
pub fn grid(board: Board, last: Option<Square>) -> Vec<Line> {
    let cell = |square: Square| match board.mark(square) {
        Some(mark) if board.winning_line().contains(square) => {
            Line::new().toned(Tone::Good, format!("[{mark}]"))
        }
        Some(mark) if last == Some(square) => Line::new().strong(format!("({mark})")),
        Some(mark) => Line::new().strong(format!(" {mark} ")),
        None => Line::new().faint(format!(" {square} ")),
    };
    let rank = |skipped: usize| {
        let cells = Squares::ALL.skip(skipped).take(3).zip(["  ", "│", "│"]);
        cells
            .map(|(square, before)| Line::new().faint(before).then(cell(square)))
            .collect()
    };
    let rule = || Line::new().faint("  ───┼───┼───");
    vec![rank(0), rule(), rank(3), rule(), rank(6)]
}
