//! The value of every position of 3 × 3 under best play.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::{Board, Outcome, Squares};

/// For the side to move: above zero is a win and below zero a loss, and the sooner the game
/// ends, the further from zero.
pub(crate) type Value = i8;

#[derive(Clone, Copy)]
struct Verdict {
    value: Value,
    best: Squares,
}

static VERDICTS: LazyLock<HashMap<Board, Verdict>> = LazyLock::new(|| {
    let mut verdicts = HashMap::new();
    solve(Board::default(), &mut verdicts);
    verdicts
});

fn solve(board: Board, verdicts: &mut HashMap<Board, Verdict>) -> Value {
    if let Some(verdict) = verdicts.get(&board) {
        return verdict.value;
    }
    let moves: Vec<_> = board
        .moves()
        .map(|square| (square, -solve(board.after(square), verdicts)))
        .collect();
    let value = match board.outcome() {
        Some(Outcome::Win(_)) => board.x.len() as Value - 6,
        _ => moves.iter().map(|&(_, value)| value).max().unwrap_or(0),
    };
    let best_moves = moves.iter().filter(|&&(_, of_move)| of_move == value);
    let best = best_moves.map(|&(square, _)| square).collect();
    verdicts.insert(board, Verdict { value, best });
    value
}

// Every `Board` of 3 × 3 is reachable from the empty one, so the look-ups below cannot miss.

pub(crate) fn value(board: Board) -> Value {
    VERDICTS[&board].value
}

pub(crate) fn best(board: Board) -> Squares {
    VERDICTS[&board].best
}
