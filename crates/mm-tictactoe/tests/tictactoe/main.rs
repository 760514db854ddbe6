//! Tic-Tac-Toe, through the public interface.

mod larger;
mod reading;
mod strategies;
mod tree;
mod words;

use mm_tictactoe::{Square, Squares};

fn squares(numbers: &str) -> Vec<Square> {
    numbers
        .chars()
        .map(|number| number.to_string().parse().unwrap())
        .collect()
}

fn set(numbers: &str) -> Squares {
    squares(numbers).into_iter().collect()
}
