//! Tic-Tac-Toe, through the public interface.

mod brain;
mod gomoku;
mod larger;
mod reading;
mod rules;
mod strategies;
mod tree;
mod words;

use mm_tictactoe::{Board, Rule, Shape, Square, Squares};

/// The points of a list such as `h8h7 i7`.
fn points(shape: Shape, names: &str) -> Vec<Square> {
    let spaced: String = names
        .chars()
        .flat_map(|it| it.is_alphabetic().then_some(' ').into_iter().chain([it]))
        .collect();
    spaced
        .split_whitespace()
        .map(|name| shape.read_square(name).unwrap())
        .collect()
}

fn game(rule: Rule, moves: &str) -> Board {
    let shape = Shape::gomoku(rule);
    points(shape, moves)
        .into_iter()
        .try_fold(Board::new(shape), Board::play)
        .unwrap()
}

/// A crowded position in which the game is open: each of `picks` chooses a move that ends nothing.
fn crowded(shape: Shape, picks: &[usize]) -> Board {
    picks.iter().fold(Board::new(shape), |board, pick| {
        let mut moves = Vec::from_iter(board.moves());
        let count = moves.len();
        moves.rotate_left(pick % count);
        moves
            .into_iter()
            .map(|it| board.play(it).unwrap())
            .find(|it| it.outcome().is_none())
            .unwrap_or(board)
    })
}

fn seeded(cases: u32) -> proptest::test_runner::Config {
    proptest::test_runner::Config {
        cases,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}

fn squares(numbers: &str) -> Vec<Square> {
    numbers
        .chars()
        .map(|number| number.to_string().parse().unwrap())
        .collect()
}

fn set(numbers: &str) -> Squares {
    squares(numbers).into_iter().collect()
}
