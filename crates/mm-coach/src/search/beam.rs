//! An unbiased estimate of a tree's leaves: go down level by level, and where a level is too
//! wide keep a random part of it, each survivor weighted for those that it replaces.

use std::ops::ControlFlow;

use mm_core::Dice;

use super::puzzle::{Puzzle, State};

const WIDTH: usize = 3000;

/// Some of the leaves. Their weights add up to an estimate of the number of codes.
pub(super) fn leaves<const ROWS: usize>(
    puzzle: &Puzzle<'_, ROWS>,
    dice: &mut Dice,
) -> Vec<State<ROWS>> {
    let mut level = vec![puzzle.start()];
    while level.first().is_some_and(|state| !puzzle.is_leaf(state)) {
        let mut next = Vec::with_capacity(level.len() * 3);
        for state in &level {
            let _ = puzzle.children(state, |child| {
                next.push(*child);
                ControlFlow::Continue(())
            });
        }
        if next.len() > WIDTH {
            thin(puzzle, &mut next, dice);
        }
        level = next;
    }
    level
}

fn thin<const ROWS: usize>(
    puzzle: &Puzzle<'_, ROWS>,
    level: &mut Vec<State<ROWS>>,
    dice: &mut Dice,
) {
    // The root tempers the promise, which ignores the rows and so can be far out.
    let appeal = |state: &State<ROWS>| (puzzle.promise(state) * state.weight).sqrt();
    let fair_share = level.iter().map(appeal).sum::<f64>() / WIDTH as f64;
    level.retain_mut(|state| {
        let chance = (appeal(state) / fair_share).min(1.0);
        state.weight /= chance;
        (dice.below(1 << 32) as f64) < chance * 2f64.powi(32)
    });
}
