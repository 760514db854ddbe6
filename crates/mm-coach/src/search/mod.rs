//! Finding the codes that fit some rows without listing all codes.

mod beam;
mod limits;
mod puzzle;
mod wildcard;

use std::ops::ControlFlow;

use mm_core::{Code, Dice, Row, Rules, Seed};
use web_time::Instant;

pub use self::limits::Search;
use self::puzzle::{Puzzle, State};
use crate::{OutOfTime, Precision, Survey};

/// The most codes that a search lists in full.
const LISTED: f64 = 20_000.0;
/// The codes in a sample.
const SAMPLE: usize = 1500;
/// The steps spent on turning an estimate into a count.
const EXACT_STEPS: u64 = 600_000;

/// Runs `$body` with `$puzzle` bound to a puzzle just wide enough for the rows.
macro_rules! with_puzzle {
    ($puzzle:ident = ($search:expr, $rows:expr) => $body:expr) => {
        if $rows.len() <= 32 {
            let $puzzle = Puzzle::<32>::new($search, $rows);
            $body
        } else {
            let $puzzle = Puzzle::<128>::new($search, $rows);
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
    Search::new(rules).first_by(rows, Some(deadline))
}

impl Search {
    /// A code within the limits that fits `rows`, or `None` if it is proven that none does. The
    /// guesses of the rows must be legal.
    ///
    /// # Errors
    /// The search has used up its [steps](Search::steps).
    pub fn first(&self, rows: &[Row]) -> Result<Option<Code>, OutOfTime> {
        self.first_by(rows, None)
    }

    pub(crate) fn first_by(
        &self,
        rows: &[Row],
        deadline: Option<Instant>,
    ) -> Result<Option<Code>, OutOfTime> {
        let budget = Budget {
            steps: self.steps,
            deadline,
        };
        with_puzzle!(puzzle = (self, rows) => first(&puzzle, self.except, budget))
    }
}

/// The codes that fit `rows`, or a sample of them. The same rows give the same sample.
pub(crate) fn survey(rules: Rules, rows: &[Row], deadline: Instant) -> Result<Survey, OutOfTime> {
    with_puzzle!(puzzle = (&Search::new(rules), rows) => explore(&puzzle, deadline))
}

fn first<const ROWS: usize>(
    puzzle: &Puzzle<'_, ROWS>,
    except: Option<Code>,
    mut budget: Budget,
) -> Result<Option<Code>, OutOfTime> {
    let mut found = None;
    let ending = walk(puzzle, &puzzle.start(), &mut budget, &mut |leaf| {
        let wildcard = puzzle.wildcard();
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
        let (mut budget, mut walked, mut count) = (
            Budget {
                steps,
                deadline: Some(deadline),
            },
            Vec::new(),
            0.0,
        );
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
                puzzle.rules,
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
        puzzle.rules,
        sample,
        total(&leaves).round() as u64,
        Precision::Estimate,
    ))
}

struct Budget {
    steps: u64,
    deadline: Option<Instant>,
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
    budget.steps = budget.steps.saturating_sub(1);
    let is_late = || {
        budget
            .deadline
            .is_some_and(|deadline| Instant::now() >= deadline)
    };
    if budget.steps == 0 || (budget.steps.is_multiple_of(4096) && is_late()) {
        return ControlFlow::Break(());
    }
    puzzle.children(state, |child| walk(puzzle, child, budget, visit))
}

#[cfg(test)]
mod tests;
