//! Choosing the next deduction: always the simplest that applies.

use std::cmp::Reverse;

use mm_core::{Code, Row, Rules, Scoring};
use web_time::Instant;

use crate::claim::Claim;
use crate::deduction::Deduction;
use crate::knowledge::Knowledge;
use crate::listing::{Listing, is_listable};
use crate::proof::Proof;
use crate::rows::{Cited, RowSet};
use crate::techniques::{Position, by_cases, by_supposing, simplest};
use crate::{Level, Technique};

/// On a board too large to list, the search for a code that shows a row to be needed is this long.
const SEARCH_STEPS: u64 = 20_000;
/// For each claim, no more than this many sets of rows are tried.
const SETS_TRIED: usize = 6;

pub(crate) struct Reasoner<'a> {
    rules: Rules,
    rows: &'a [Row],
    /// The rows that it may cite.
    cited: RowSet,
    start: Knowledge,
    hardest: Level,
    deadline: Option<Instant>,
}

impl<'a> Reasoner<'a> {
    /// A reasoner that uses every technique, and takes as long as it needs.
    pub(crate) fn new(rules: Rules, rows: &'a [Row]) -> Self {
        Self {
            rules,
            rows,
            cited: RowSet::all(rows),
            start: Knowledge::new(rules),
            hardest: Level::HARDEST,
            deadline: None,
        }
    }

    pub(crate) fn citing(self, cited: RowSet) -> Self {
        Self { cited, ..self }
    }

    pub(crate) fn starting_from(self, start: Knowledge) -> Self {
        Self { start, ..self }
    }

    pub(crate) fn up_to(self, hardest: Level) -> Self {
        Self { hardest, ..self }
    }

    pub(crate) fn until(self, deadline: Option<Instant>) -> Self {
        Self { deadline, ..self }
    }

    pub(crate) fn is_late(&self) -> bool {
        self.deadline
            .is_some_and(|deadline| Instant::now() >= deadline)
    }

    /// Deduces until nothing more follows, there is a clash, or its level or time runs out.
    pub(crate) fn reason(&self) -> Proof {
        let (mut proof, rows) = (Proof::new(self.start), Cited::all(self.rows, self.cited));
        let is_answer = |code: Code| {
            self.rules.check(code).is_ok() && rows.iter().all(|cited| cited.row.admits(code))
        };
        let is_solved = |proof: &Proof| proof.knowledge().code().is_some_and(is_answer);
        let mut listing = None;
        while !proof.has_clashed() && !is_solved(&proof) && !self.is_late() {
            let known = proof.knowledge();
            let accepts = &|deduction: &Deduction| self.needs_its_rows(known, deduction);
            let next = simplest(Position {
                known,
                rows: &rows,
                accepts,
            })
            .or_else(|| self.indirect(known, &mut listing));
            match next.filter(|deduction| deduction.technique.level() <= self.hardest) {
                Some(deduction) => proof.push(deduction),
                None => break,
            }
        }
        proof.trimmed()
    }

    /// Whether `deduction` cites no row that it could do without, as far as a search can tell.
    fn needs_its_rows(&self, known: &Knowledge, deduction: &Deduction) -> bool {
        let steps = if is_listable(self.rules) {
            u64::MAX
        } else {
            SEARCH_STEPS
        };
        deduction.rows.iter().all(|row| {
            let others: Vec<Row> = deduction
                .rows
                .without(row)
                .iter()
                .map(|other| self.rows[other.index()])
                .collect();
            let has_code =
                |known: Knowledge| known.search().steps(steps).first(&others) != Ok(None);
            match &deduction.conclusions[..] {
                [] => has_code(*known),
                conclusions => conclusions
                    .iter()
                    .any(|claim| has_code(known.with(&[claim.opposite()]))),
            }
        })
    }

    fn indirect(&self, known: &Knowledge, listing: &mut Option<Listing>) -> Option<Deduction> {
        if self.hardest < Technique::Supposing.level() {
            return None;
        }
        if !is_listable(self.rules) {
            return self.unguided(known);
        }
        let listing = listing.get_or_insert_with(|| Listing::new(known, self.rows, self.cited));
        listing.narrow(known);
        let mut claims = known.open_claims();
        claims.retain(|&claim| listing.is_true(claim));
        // Blacks alone tell of places, and the count of a colour is seldom a step towards those.
        let is_of_a_place = |claim: &Claim| matches!(claim, Claim::Is(..) | Claim::IsNot(..));
        if self.rules.scoring() == Scoring::Blacks && claims.iter().any(is_of_a_place) {
            claims.retain(is_of_a_place);
        }
        let targets: Vec<(Claim, Vec<RowSet>)> = claims
            .into_iter()
            .take_while(|_| !self.is_late())
            .map(|claim| (claim, listing.proving(claim)))
            .collect();
        let attempts = targets
            .iter()
            .flat_map(|(claim, sets)| sets.iter().take(SETS_TRIED).map(|&set| (*claim, set)));
        self.best_supposition(known, attempts).or_else(|| {
            let effort = |(claim, sets): &&(Claim, Vec<RowSet>)| {
                (sets[0].len() > 2, listing.exceptions(*claim).count())
            };
            let (claim, sets) = targets.iter().min_by_key(effort)?;
            let exceptions: Vec<Code> = listing.exceptions(*claim).map(|(code, _)| code).collect();
            by_cases(known, &Cited::all(self.rows, sets[0]), *claim, &exceptions)
        })
    }

    /// With no list to say which claims are true, each is tried against all the rows.
    fn unguided(&self, known: &Knowledge) -> Option<Deduction> {
        let attempts = known
            .open_claims()
            .into_iter()
            .map(|claim| (claim, self.cited));
        let mut found = self
            .suppositions(known, attempts)
            .map(|(deduction, _)| deduction);
        found.find(|deduction| self.needs_its_rows(known, deduction))
    }

    fn suppositions(
        &self,
        known: &Knowledge,
        attempts: impl Iterator<Item = (Claim, RowSet)>,
    ) -> impl Iterator<Item = (Deduction, usize)> {
        (attempts.take_while(|_| !self.is_late()))
            .filter_map(|(claim, set)| by_supposing(known, &Cited::all(self.rows, set), claim))
    }

    fn best_supposition(
        &self,
        known: &Knowledge,
        attempts: impl Iterator<Item = (Claim, RowSet)>,
    ) -> Option<Deduction> {
        let rank = |(deduction, length): &(Deduction, usize)| {
            let (rows, worth) = (deduction.rows.len(), deduction.worth());
            (
                deduction.technique.level(),
                rows > 2,
                Reverse(worth.min(5)),
                length + rows,
                Reverse(worth),
            )
        };
        self.suppositions(known, attempts)
            .min_by_key(rank)
            .map(|(deduction, _)| deduction)
    }
}
