//! Two baseline strategies, played on an arena's secrets.

use std::iter;

use mm_core::{Code, Dice, Feedback, Rules};
use mm_solver::{Solver, Strategy};

use crate::{Arena, Tally};

/// On a larger board, each would take more than a few seconds.
const MOST_CODES: u64 = 1 << 18;
/// The random strategy scores about this many codes for its openings, in all.
const OPENING_WORK: usize = 4_000_000;

fn is_small_enough(arena: &Arena) -> bool {
    arena.variant.rules().codes().count() <= MOST_CODES
}

/// A game is lost after `allowed` guesses.
pub(super) fn knuth(arena: &Arena, allowed: usize) -> Option<Tally> {
    let solver = is_small_enough(arena).then(|| Solver::new(arena.variant.rules()))?;
    let (tree, mut tally) = (solver.solve(Strategy::Knuth).ok()?, Tally::default());
    for secret in arena.secrets() {
        let nodes = iter::successors(Some(tree.root()), |node| {
            node.after(arena.variant.rules().score(secret, node.guess()))
        });
        tally.add(Some(nodes.count()).filter(|&guesses| guesses <= allowed));
    }
    Some(tally)
}

/// To sift every code for every game would be slow, so on a large board the games go in batches.
/// Those of one batch draw the same guess for as long as they have had the same feedback.
pub(super) fn random_candidate(arena: &Arena, allowed: usize) -> Option<Tally> {
    let rules = arena.variant.rules();
    let codes: Vec<Code> = is_small_enough(arena).then(|| rules.codes().iter().collect())?;
    let secrets: Vec<Code> = arena.secrets().collect();
    // The secrets were drawn from the seed itself, and the first guess must not be the first of them.
    let mut dice = Dice::seeded(mm_core::Seed(!arena.seed.0));
    let mut tally = Tally::default();
    let mut won_in = |guesses| tally.add(Some(guesses).filter(|&it| it <= allowed));
    for batch in secrets.chunks(secrets.len().div_ceil(OPENING_WORK / codes.len())) {
        play(rules, &codes, batch, 1, &mut dice, &mut won_in);
    }
    Some(tally)
}

/// Plays guess `number` and all that follow, for `secrets`, which are among `candidates`.
fn play(
    rules: Rules,
    candidates: &[Code],
    secrets: &[Code],
    number: usize,
    dice: &mut Dice,
    won_in: &mut dyn FnMut(usize),
) {
    let guess = candidates[dice.below(candidates.len() as u64) as usize];
    let mut parts: Vec<(Feedback, Vec<Code>, Vec<Code>)> = Vec::new();
    for &secret in secrets {
        let feedback = rules.score(secret, guess);
        match parts.iter_mut().find(|part| part.0 == feedback) {
            _ if secret == guess => won_in(number),
            Some((_, _, secrets)) => secrets.push(secret),
            None => parts.push((feedback, Vec::new(), vec![secret])),
        }
    }
    for &candidate in candidates {
        let feedback = rules.score(candidate, guess);
        if let Some((_, candidates, _)) = parts.iter_mut().find(|part| part.0 == feedback) {
            candidates.push(candidate);
        }
    }
    for (_, candidates, secrets) in parts {
        play(rules, &candidates, &secrets, number + 1, dice, won_in);
    }
}
