//! The order in which moves are tried.

use super::Search;
use crate::{Square, Squares};

/// What is added to the promise of a move in line with the side's last, in line with the other's last, or that
/// was too good at this depth before.
const FOLLOWS: i32 = 7;
const ANSWERS: i32 = 2;
const KILLER: i32 = 13;
/// What puts the best move of an earlier search ahead of all.
const FIRST: i32 = 1000;
/// An item of the list has a square's index in so many bits, and its promise above them.
const INDEX_BITS: u32 = 9;

impl Search<'_> {
    /// Adds `squares` to the list of moves, each under its promise.
    pub(super) fn list(&mut self, squares: Squares, first: Option<Square>) {
        let (position, own) = (&self.position, self.position.turn());
        let (follows, answers) = (position.in_line_with_move(2), position.in_line_with_move(1));
        let killer = self.killers[position.stones() as usize];
        squares.for_each(|square| {
            let promise = i32::from(position.rating(square, own).promise[0])
                + i32::from(position.rating(square, own.other()).promise[1])
                + FOLLOWS * i32::from(follows.contains(square))
                + ANSWERS * i32::from(answers.contains(square))
                + KILLER * i32::from(killer == Some(square))
                + FIRST * i32::from(first == Some(square));
            self.moves
                .push(promise << INDEX_BITS | square.index() as i32);
        });
    }

    /// Takes the most promising move off the part of the list that is past `start`.
    pub(super) fn next_move(&mut self, start: usize) -> Option<(Square, i32)> {
        let best = self.moves[start..].iter().copied().max()?;
        let place = self.moves[start..].iter().position(|&it| it == best)?;
        self.moves.swap_remove(start + place);
        Some((
            Square::at(best as usize % (1 << INDEX_BITS)),
            best >> INDEX_BITS,
        ))
    }

    /// The most promising of `squares`.
    pub(super) fn likeliest(&mut self, squares: Squares) -> Option<Square> {
        self.list(squares, None);
        let likeliest = self.next_move(0);
        self.moves.clear();
        likeliest.map(|(square, _)| square)
    }
}
