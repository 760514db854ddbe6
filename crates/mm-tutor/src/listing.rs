//! Every code that is not ruled out yet, for finding what is left to prove and by which rows.

use mm_candidates::Survey;
use mm_core::{Code, Row, Rules};

use crate::Findings;
use crate::claim::Claim;
use crate::rows::RowSet;

/// Sets of rows are looked for by size up to this. A larger one is found by dropping rows.
const SMALL_SET: usize = 3;

pub(crate) fn is_listable(rules: Rules) -> bool {
    rules.codes().count() <= Survey::LISTABLE
}

pub(crate) struct Listing {
    /// Each code, with the rows that it breaks.
    codes: Vec<(Code, RowSet)>,
    /// All that is true of the codes that break none.
    truth: Findings,
}

impl Listing {
    pub(crate) fn new(known: &Findings, rows: &[Row], cited: RowSet) -> Self {
        let broken = |code: Code| {
            RowSet::from_iter(cited.iter().filter(|row| !rows[row.index()].admits(code)))
        };
        let admitted = (known.rules.codes().iter()).filter(|&code| known.admits(code));
        let codes: Vec<(Code, RowSet)> = admitted.map(|code| (code, broken(code))).collect();
        let fitting = codes.iter().filter(|entry| entry.1 == RowSet::NONE);
        Self {
            truth: Findings::of_all(known.rules, fitting.map(|entry| entry.0)),
            codes,
        }
    }

    pub(crate) fn narrow(&mut self, known: &Findings) {
        self.codes.retain(|&(code, _)| known.admits(code));
    }

    /// Whether `claim` is true, and no idle limit.
    pub(crate) fn is_worth_proving(&self, claim: Claim) -> bool {
        self.truth.knows(claim) && !self.truth.is_idle(claim)
    }

    /// The codes of which `claim` is false.
    pub(crate) fn exceptions(&self, claim: Claim) -> impl Iterator<Item = (Code, RowSet)> {
        let codes = self.codes.iter().copied();
        codes.filter(move |&(code, _)| !claim.holds_for(code))
    }

    /// Sets of rows that prove the true `claim` and have no row to spare, the smallest first.
    /// There is at least one.
    pub(crate) fn proving(&self, claim: Claim) -> Vec<RowSet> {
        // A set proves it if each exception breaks one of its rows, so only minimal sets of broken rows matter.
        let mut hardest: Vec<RowSet> = Vec::new();
        for (_, broken) in self.exceptions(claim) {
            if !hardest.iter().any(|other| other.is_within(broken)) {
                hardest.retain(|&other| !broken.is_within(other));
                hardest.push(broken);
            }
        }
        hardest.sort_by_key(|broken| broken.len());
        let proves = |set: RowSet| hardest.iter().all(|&broken| broken.meets(set));
        let (mut found, mut growing) = (Vec::<RowSet>::new(), vec![RowSet::NONE]);
        for _ in 0..=SMALL_SET {
            growing.retain(|&set| !found.iter().any(|smaller| smaller.is_within(set)));
            found.extend(growing.iter().copied().filter(|&set| proves(set)));
            let grow = |&set: &RowSet| {
                let missed = hardest.iter().find(|broken| !broken.meets(set));
                let rows = missed.copied().unwrap_or_default().iter();
                rows.map(move |row| set.with(row))
            };
            growing = growing.iter().flat_map(grow).collect();
            growing.sort_unstable();
            growing.dedup();
        }
        if found.is_empty() {
            let all: RowSet = hardest.iter().flat_map(|broken| broken.iter()).collect();
            found.push(all.minimal(proves));
        }
        found
    }
}
