//! The drawings of Gomoku: the lines of the board, and what lies on their crossings.

use maud::{Markup, html};
use mm_tictactoe::{Mark, Shape};

/// What lies under the points, each of which is 10 units wide. It is empty unless `shape` is of Gomoku.
pub(super) fn board(shape: Shape) -> Markup {
    let (side, middle) = (shape.columns(), |line: usize| 10 * line + 5);
    let end = middle(side - 1);
    let lines = String::from_iter(
        (0..side)
            .map(middle)
            .map(|at| format!("M5 {at}H{end}M{at} 5V{end}")),
    );
    html! {
        @if shape.rule().is_some() {
            svg.lines viewBox={ "0 0 " (10 * side) " " (10 * side) } aria-hidden="true" {
                path d=(lines) {}
                @for (column, row) in shape.star_points().map(|it| shape.place(it)) {
                    circle cx=(middle(column)) cy=(middle(row)) r="1.2" {}
                }
                @for line in 0..side {
                    text x=(middle(line)) y=(10 * side + 3) { (Shape::letter(line)) }
                    text x="-3.2" y=(middle(line)) { (shape.row_number(line)) }
                }
            }
        }
    }
}

/// A stone of `mark`, with any `number` on it. The styles show its dot if it is the last move.
pub(super) fn stone(mark: Mark, number: Option<usize>) -> Markup {
    html! {
        svg.stone.dark[mark == Mark::X] viewBox="0 0 100 100" aria-hidden="true" {
            @match number {
                Some(number) => text.long[number > 99] x="50" y="50" { (number) },
                None => circle.dot cx="50" cy="50" r="16" {},
            }
        }
    }
}

/// The sign of a forbidden point.
pub(super) fn cross() -> Markup {
    html! { svg.forbidden viewBox="0 0 100 100" aria-hidden="true" { path d="M26 26 74 74M74 26 26 74" {} } }
}
