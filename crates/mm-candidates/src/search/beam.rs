//! An unbiased estimate of a tree's leaves: go down level by level, and where a level is too
//! wide keep a random part of it, each survivor weighted for those that it replaces.

use std::ops::ControlFlow;

use mm_core::Dice;

use super::tree::{Node, Tree};

const WIDTH: usize = 3000;

/// Some of the leaves. Their weights add up to an estimate of the number of codes.
pub(super) fn leaves<const ROWS: usize>(tree: &Tree<'_, ROWS>, dice: &mut Dice) -> Vec<Node<ROWS>> {
    let mut level = vec![tree.start()];
    while level.first().is_some_and(|node| !tree.is_leaf(node)) {
        let mut next = Vec::with_capacity(level.len() * 3);
        for node in &level {
            let _ = tree.children(node, |child| {
                next.push(*child);
                ControlFlow::Continue(())
            });
        }
        if next.len() > WIDTH {
            thin(tree, &mut next, dice);
        }
        level = next;
    }
    level
}

fn thin<const ROWS: usize>(tree: &Tree<'_, ROWS>, level: &mut Vec<Node<ROWS>>, dice: &mut Dice) {
    // The square root damps the estimate, which ignores the rows and so can be far out.
    let priority = |node: &Node<ROWS>| (tree.codes_below(node) * node.weight).sqrt();
    let fair_share = level.iter().map(priority).sum::<f64>() / WIDTH as f64;
    level.retain_mut(|node| {
        let chance = (priority(node) / fair_share).min(1.0);
        node.weight /= chance;
        (dice.below(1 << 32) as f64) < chance * 2f64.powi(32)
    });
}
