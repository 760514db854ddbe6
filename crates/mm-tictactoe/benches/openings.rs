//! Openings for games between computers.

use mm_core::{Dice, Seed};
use mm_tictactoe::{Shape, Square};

/// So many `stones`, on points that `seed` draws from all but the two outer lines.
pub(crate) fn scattered(shape: Shape, seed: u64, stones: usize) -> Vec<Square> {
    let (mut dice, mut squares) = (Dice::seeded(Seed(seed)), Vec::new());
    while squares.len() < stones {
        let [column, row] =
            [shape.columns(), shape.rows()].map(|side| 2 + dice.below(side as u64 - 4) as usize);
        squares.extend(shape.at(column, row).filter(|it| !squares.contains(it)));
    }
    squares
}
