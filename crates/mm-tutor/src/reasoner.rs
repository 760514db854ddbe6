//! Choosing the next deduction: always the simplest that applies.

use std::cmp::Reverse;

use mm_core::{Code, Row, Rules, Scoring};
use web_time::Instant;

use crate::claim::Claim;
use crate::deduction::Deduction;
use crate::listing::{Listing, is_listable};
use crate::proof::Proof;
use crate::rows::{CitedRow, RowSet};
use crate::techniques::{by_cases, by_supposing, simplest};
use crate::{Findings, Level, Technique};

/// On a board too large to list, the steps spent on checking that a deduction needs a row.
const SEARCH_STEPS: u64 = 20_000;
/// For each claim, no more than this many sets of rows are tried.
const SETS_TRIED: usize = 6;

/// Builds the proof of all that some rows show.
pub(crate) struct Reasoner<'a> {
    rules: Rules,
    rows: &'a [Row],
    /// The rows that it may cite.
    pub(crate) cited: RowSet,
    pub(crate) start: Findings,
    pub(crate) hardest: Level,
    pub(crate) deadline: Option<Instant>,
}

impl<'a> Reasoner<'a> {
    /// A reasoner that uses every technique, and takes as long as it needs.
    pub(crate) fn new(rules: Rules, rows: &'a [Row]) -> Self {
        Self {
            rules,
            rows,
            cited: RowSet::all(rows),
            start: Findings::new(rules),
            hardest: Level::HARDEST,
            deadline: None,
        }
    }

    pub(crate) fn is_late(&self) -> bool {
        self.deadline
            .is_some_and(|deadline| Instant::now() >= deadline)
    }

    /// Deduces until nothing more follows, there is a clash, or its level or time runs out.
    pub(crate) fn reason(&self) -> Proof {
        let (mut proof, rows) = (Proof::new(self.start), CitedRow::all(self.rows, self.cited));
        let is_answer = |code: Code| {
            self.rules.check(code).is_ok() && rows.iter().all(|cited| cited.row.admits(code))
        };
        let is_solved = |proof: &Proof| proof.findings().code().is_some_and(is_answer);
        let mut listing = None;
        while !proof.has_clashed() && !is_solved(&proof) && !self.is_late() {
            let known = proof.findings();
            let accepts = &|deduction: &Deduction| self.needs_its_rows(known, deduction);
            let next =
                simplest(known, &rows, accepts).or_else(|| self.indirect(known, &mut listing));
            match next.filter(|deduction| deduction.technique.level() <= self.hardest) {
                Some(deduction) => proof.push(deduction),
                None => break,
            }
        }
        proof.tidied()
    }

    /// Whether `deduction` cites no row that it could do without, as far as a search can tell.
    fn needs_its_rows(&self, known: &Findings, deduction: &Deduction) -> bool {
        let steps = match is_listable(self.rules) {
            true => u64::MAX,
            false => SEARCH_STEPS,
        };
        deduction.rows.iter().all(|row| {
            let others = deduction.rows.without(row).select(self.rows);
            let has_code = |known: Findings| known.search().steps(steps).first(&others) != Ok(None);
            match &deduction.conclusions[..] {
                [] => has_code(*known),
                claims => (claims.iter()).any(|claim| has_code(known.with(&[claim.opposite()]))),
            }
        })
    }

    fn indirect(&self, known: &Findings, listing: &mut Option<Listing>) -> Option<Deduction> {
        if self.hardest < Technique::Supposing.level() {
            return None;
        }
        if !is_listable(self.rules) {
            return self.unguided(known);
        }
        let listing = listing.get_or_insert_with(|| Listing::new(known, self.rows, self.cited));
        listing.narrow(known);
        let mut claims = known.open_claims();
        claims.retain(|&claim| listing.is_worth_proving(claim));
        // Blacks alone tell of places, and the count of a colour is seldom a step towards those.
        let is_of_a_place = |claim: &Claim| matches!(claim, Claim::Is(..) | Claim::IsNot(..));
        if self.rules.scoring() == Scoring::Blacks && claims.iter().any(is_of_a_place) {
            claims.retain(is_of_a_place);
        }
        let in_time = claims.into_iter().take_while(|_| !self.is_late());
        let targets = Vec::from_iter(in_time.map(|claim| (claim, listing.proving(claim))));
        let attempts = (targets.iter())
            .flat_map(|(claim, sets)| sets.iter().take(SETS_TRIED).map(|&set| (*claim, set)));
        let best = self.suppositions(known, attempts).min_by_key(rank);
        best.map(|(deduction, _)| deduction).or_else(|| {
            let effort = |(claim, sets): &&(Claim, Vec<RowSet>)| {
                (sets[0].len() > 2, listing.exceptions(*claim).count())
            };
            let (claim, sets) = targets.iter().min_by_key(effort)?;
            let exceptions: Vec<Code> = listing.exceptions(*claim).map(|(code, _)| code).collect();
            by_cases(
                known,
                &CitedRow::all(self.rows, sets[0]),
                *claim,
                &exceptions,
            )
        })
    }

    /// With no list to say which claims are true, each is tried against all the rows.
    fn unguided(&self, known: &Findings) -> Option<Deduction> {
        let claims = known.open_claims().into_iter();
        let found = self.suppositions(known, claims.map(|claim| (claim, self.cited)));
        let mut found = found.map(|(deduction, _)| deduction);
        found.find(|deduction| self.needs_its_rows(known, deduction))
    }

    fn suppositions(
        &self,
        known: &Findings,
        attempts: impl Iterator<Item = (Claim, RowSet)>,
    ) -> impl Iterator<Item = (Deduction, usize)> {
        (attempts.take_while(|_| !self.is_late()))
            .filter_map(|(claim, set)| by_supposing(known, &CitedRow::all(self.rows, set), claim))
    }
}

/// Orders suppositions, each with its length: the easiest and most useful come first.
fn rank((deduction, length): &(Deduction, usize)) -> impl Ord + use<> {
    let (rows, worth) = (deduction.rows.len(), deduction.worth());
    let (level, size) = (deduction.technique.level(), length + rows);
    (level, rows > 2, Reverse(worth.min(5)), size, Reverse(worth))
}
