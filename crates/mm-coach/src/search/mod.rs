//! Finding the codes that fit some rows without listing all codes.

mod beam;
mod puzzle;
mod wildcard;

use std::ops::ControlFlow;

use mm_core::{Code, Dice, Row, Rules, Seed};
use web_time::Instant;

use self::puzzle::{Puzzle, State};
use crate::{Fact, OutOfTime, Precision, Survey};

/// The most codes that a search lists in full.
const LISTED: f64 = 20_000.0;
/// The codes in a sample.
const SAMPLE: usize = 1500;
/// The steps spent on turning an estimate into a count, and on proving one fact.
const EXACT_STEPS: u64 = 600_000;
const PROOF_STEPS: u64 = 100_000;

/// Runs `$body` with `$puzzle` bound to a puzzle just wide enough for the rows.
macro_rules! with_puzzle {
    ($puzzle:ident = ($rules:expr, $rows:expr, $denied:expr) => $body:expr) => {
        if $rows.len() <= 32 {
            let $puzzle = Puzzle::<32>::new($rules, $rows, $denied);
            $body
        } else {
            let $puzzle = Puzzle::<128>::new($rules, $rows, $denied);
            $body
        }
    };
}

/// A code that fits `rows`, or `None` if it is proven that none does.
pub(crate) fn find(
    rules: Rules,
    rows: &[Row],
    deadline: Instant,
) -> Result<Option<Code>, OutOfTime> {
    with_puzzle!(puzzle = (rules, rows, None) => first(&puzzle, Budget { steps: u64::MAX, deadline }))
}

/// Whether a short search proves that `fact` holds of every code that fits `rows`.
pub(crate) fn proves(rules: Rules, rows: &[Row], fact: Fact, deadline: Instant) -> bool {
    with_puzzle!(puzzle = (rules, rows, Some(fact)) => first(&puzzle, Budget { steps: PROOF_STEPS, deadline }))
        == Ok(None)
}

/// The codes that fit `rows`, or a sample of them. The same rows give the same sample.
pub(crate) fn survey(rules: Rules, rows: &[Row], deadline: Instant) -> Result<Survey, OutOfTime> {
    with_puzzle!(puzzle = (rules, rows, None) => explore(&puzzle, deadline))
}

fn first<const ROWS: usize>(
    puzzle: &Puzzle<'_, ROWS>,
    mut budget: Budget,
) -> Result<Option<Code>, OutOfTime> {
    let mut found = None;
    let ending = walk(puzzle, &puzzle.start(), &mut budget, &mut |leaf| {
        found = Some(
            puzzle
                .wildcard()
                .any(&leaf.pegs, &mut Dice::seeded(Seed(0))),
        );
        ControlFlow::Break(())
    });
    if found.is_none() && ending.is_break() {
        Err(OutOfTime)
    } else {
        Ok(found)
    }
}

fn explore<const ROWS: usize>(
    puzzle: &Puzzle<'_, ROWS>,
    deadline: Instant,
) -> Result<Survey, OutOfTime> {
    let mut dice = Dice::seeded(Seed(0));
    let mut leaves = beam::leaves(puzzle, &mut dice);
    let total = |leaves: &[State<ROWS>]| leaves.iter().map(|leaf| leaf.weight).sum::<f64>();
    if total(&leaves) <= LISTED {
        // A beam that died out says nothing, so then the walk goes on until it finds something.
        let steps = if leaves.is_empty() {
            u64::MAX
        } else {
            EXACT_STEPS
        };
        let (mut budget, mut walked, mut count) = (Budget { steps, deadline }, Vec::new(), 0.0);
        let ending = walk(puzzle, &puzzle.start(), &mut budget, &mut |leaf| {
            walked.push(*leaf);
            count += leaf.weight;
            if count > LISTED {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        });
        if ending.is_continue() {
            return Ok(Survey::exact(
                walked
                    .iter()
                    .flat_map(|leaf| puzzle.wildcard().all(&leaf.pegs))
                    .collect(),
            ));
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
            sample.push(puzzle.wildcard().any(&leaf.pegs, &mut dice));
            due += step;
        }
    }
    Ok(Survey::new(
        sample,
        total(&leaves).round() as u64,
        Precision::Estimate,
    ))
}

struct Budget {
    steps: u64,
    deadline: Instant,
}

/// Hands `visit` each solution below `state`, depth first. Breaks if it does, or if the budget ends.
fn walk<const ROWS: usize>(
    puzzle: &Puzzle<'_, ROWS>,
    state: &State<ROWS>,
    budget: &mut Budget,
    visit: &mut dyn FnMut(&State<ROWS>) -> ControlFlow<()>,
) -> ControlFlow<()> {
    if puzzle.is_leaf(state) {
        return visit(state);
    }
    budget.steps -= 1;
    if budget.steps == 0 || (budget.steps.is_multiple_of(4096) && Instant::now() >= budget.deadline)
    {
        return ControlFlow::Break(());
    }
    puzzle.children(state, |child| walk(puzzle, child, budget, visit))
}

#[cfg(test)]
mod tests;
