//! Finding the codes that fit some rows without listing all codes.

mod beam;
mod limits;
mod tree;
mod wildcard;

use std::ops::ControlFlow;

use mm_core::{Code, Dice, Row, Rules, Seed};
use mm_words::{Text, ToText, say};
use web_time::Instant;

pub use self::limits::Search;
use self::tree::{Node, Tree};
use crate::{Precision, Survey};

/// The most codes that a search lists in full.
const MOST_LISTED: f64 = 20_000.0;
/// The codes in a sample.
const SAMPLE: usize = 1500;
/// The steps spent on turning an estimate into a count.
const EXACT_STEPS: u64 = 600_000;

/// Runs `$body` with `$tree` bound to a tree just wide enough for the rows.
macro_rules! with_tree {
    ($tree:ident = ($search:expr, $rows:expr) => $body:expr) => {
        if $rows.len() <= 32 {
            let $tree = Tree::<32>::new($search, $rows);
            $body
        } else {
            let $tree = Tree::<128>::new($search, $rows);
            $body
        }
    };
}

/// The search ended before it found a code or proved that there is none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.to_text())]
pub struct OutOfTime;

impl ToText for OutOfTime {
    fn to_text(&self) -> Text {
        say!("out-of-time")
    }
}

impl Search {
    /// A code within the limits that fits `rows`, or `None` if it is proven that none does. The
    /// guesses of the rows must be legal.
    ///
    /// # Errors
    /// The search ran out of [steps](Search::steps), or met its [deadline](Search::deadline).
    pub fn first(&self, rows: &[Row]) -> Result<Option<Code>, OutOfTime> {
        let budget = Budget {
            steps: self.steps,
            deadline: self.deadline,
        };
        with_tree!(tree = (self, rows) => first(&tree, self.except, budget))
    }
}

/// The codes that fit `rows`, or a sample of them. The same rows give the same sample.
pub(crate) fn survey(rules: Rules, rows: &[Row], deadline: Instant) -> Result<Survey, OutOfTime> {
    with_tree!(tree = (&Search::new(rules), rows) => explore(&tree, deadline))
}

fn first<const ROWS: usize>(
    tree: &Tree<'_, ROWS>,
    except: Option<Code>,
    mut budget: Budget,
) -> Result<Option<Code>, OutOfTime> {
    let mut found = None;
    let ending = walk(tree, &tree.start(), &mut budget, &mut |leaf| {
        let wildcard = tree.wildcard();
        found = match except {
            Some(except) => wildcard.all(&leaf.pegs).find(|&code| code != except),
            None => Some(wildcard.any(&leaf.pegs, &mut Dice::seeded(Seed(0)))),
        };
        found.map_or(ControlFlow::Continue(()), |_| ControlFlow::Break(()))
    });
    if found.is_none() && ending.is_break() {
        Err(OutOfTime)
    } else {
        Ok(found)
    }
}

fn explore<const ROWS: usize>(
    tree: &Tree<'_, ROWS>,
    deadline: Instant,
) -> Result<Survey, OutOfTime> {
    let mut dice = Dice::seeded(Seed(0));
    let mut leaves = beam::leaves(tree, &mut dice);
    let total = |leaves: &[Node<ROWS>]| leaves.iter().map(|leaf| leaf.weight).sum::<f64>();
    if total(&leaves) <= MOST_LISTED {
        // A beam that died out says nothing, so then the walk goes on until it finds something.
        let steps = match leaves.is_empty() {
            true => u64::MAX,
            false => EXACT_STEPS,
        };
        let deadline = Some(deadline);
        let mut budget = Budget { steps, deadline };
        let (mut walked, mut count) = (Vec::new(), 0.0);
        let ending = walk(tree, &tree.start(), &mut budget, &mut |leaf| {
            walked.push(*leaf);
            count += leaf.weight;
            match count > MOST_LISTED {
                true => ControlFlow::Break(()),
                false => ControlFlow::Continue(()),
            }
        });
        if ending.is_continue() {
            let codes = (walked.iter()).flat_map(|leaf| tree.wildcard().all(&leaf.pegs));
            return Ok(Survey::exact(tree.rules, codes.collect()));
        }
        if count > total(&leaves) {
            leaves = walked;
        }
    }
    if leaves.is_empty() {
        return Err(OutOfTime);
    }
    let step = total(&leaves) / SAMPLE as f64;
    let (mut sample, mut due) = (Vec::new(), step / 2.0);
    for leaf in &leaves {
        due -= leaf.weight;
        while due < 0.0 {
            sample.push(tree.wildcard().any(&leaf.pegs, &mut dice));
            due += step;
        }
    }
    let (rules, count) = (tree.rules, total(&leaves).round() as u64);
    Ok(Survey::new(rules, sample, count, Precision::Estimate))
}

struct Budget {
    steps: u64,
    deadline: Option<Instant>,
}

/// Calls `visit` with each leaf below `node`, depth first. Breaks if it does, or if the budget runs out.
fn walk<const ROWS: usize>(
    tree: &Tree<'_, ROWS>,
    node: &Node<ROWS>,
    budget: &mut Budget,
    visit: &mut dyn FnMut(&Node<ROWS>) -> ControlFlow<()>,
) -> ControlFlow<()> {
    if tree.is_leaf(node) {
        return visit(node);
    }
    budget.steps = budget.steps.saturating_sub(1);
    let is_late = || budget.deadline.is_some_and(|it| Instant::now() >= it);
    if budget.steps == 0 || (budget.steps.is_multiple_of(4096) && is_late()) {
        return ControlFlow::Break(());
    }
    tree.children(node, |child| walk(tree, child, budget, visit))
}

#[cfg(test)]
mod tests;
