//! The one conclusion that rules out the most for the least argument.

mod gauge;
mod search;

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use mm_candidates::{Precision, Survey};
use mm_core::{Row, RowNumber};
use mm_notation::Variant;
use mm_words::{Place, Text, say};
use web_time::Instant;

use self::gauge::Gauge;
use self::search::{Goal, ProofSearch};
use crate::claim::Claim;
use crate::explanation::prove;
use crate::narration::{Narrator, Numbering, length};
use crate::proof::Proof;
use crate::rows::{CitedRow, RowSet};
use crate::words::Words;
use crate::{Counted, Findings, Line};

/// An argument of more lines than this is given only if there is no shorter one.
const SHORT: usize = 4;
/// Where nothing follows without going through cases, a person would simply look at so few codes.
const FEW_CODES: u64 = 12;
/// The factor on the merit of a conclusion that the player seems to have drawn already.
const ALREADY_FOLLOWED: f64 = 0.3;
/// The factor on the merit of places that are ruled out, which are harder to use than a colour is.
const ONLY_RULES_OUT_PLACES: f64 = 0.25;
/// A conclusion that gives fewer bits than this is not worth a supposition.
const BITS_TO_SUPPOSE: f64 = 0.5;

/// One conclusion, and the argument for it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    /// The conclusion alone.
    pub conclusion: Text,
    /// The conclusion, and the rows to look at.
    pub summary: Line,
    /// The rows to look at and the question to ask of them, which gives nothing away.
    pub nudge: Text,
    /// The argument, with no line that the conclusion does not use.
    pub lines: Vec<Line>,
}

/// Finds the hints for some rows.
#[derive(Clone, Copy)]
#[must_use]
pub struct Hinter<'a> {
    variant: &'a Variant,
    rows: &'a [Row],
    survey: &'a Survey,
    told: Findings,
    notes: Findings,
    /// Whether the guesses of the rows were the player's.
    are_own: bool,
    patience: Duration,
}

/// A conclusion that could be the hint. With no proof, it is read off the few codes that are left.
struct Contender {
    goal: Goal,
    proof: Option<Proof>,
    merit: f64,
}

impl<'a> Hinter<'a> {
    /// A hinter for `rows`, of which `survey` has the codes that fit. It takes as long as it needs.
    pub fn new(variant: &'a Variant, rows: &'a [Row], survey: &'a Survey) -> Self {
        let nothing = Findings::new(variant.rules());
        Self {
            variant,
            rows: RowSet::citable(variant.rules(), rows),
            survey,
            told: nothing,
            notes: nothing,
            are_own: false,
            patience: Duration::MAX,
        }
    }

    /// Takes as known what earlier hints have `told`, and does not repeat it.
    pub fn after(self, told: Findings) -> Self {
        Self { told, ..self }
    }

    /// Skips what the player's `notes` already get right. It never argues from them.
    pub fn beyond(self, notes: Findings) -> Self {
        Self { notes, ..self }
    }

    /// Treats the guesses as the player's own, so a conclusion that they already follow counts less.
    pub fn for_the_guesser(mut self) -> Self {
        self.are_own = true;
        self
    }

    /// Settles for what it has found after about `patience`.
    pub fn within(self, patience: Duration) -> Self {
        Self { patience, ..self }
    }

    /// The best hint; `None` if nothing more of any use follows.
    pub fn find(self) -> Option<Hint> {
        if self.survey.codes().is_empty() {
            return self.clash();
        }
        let truth = Findings::of_all(self.variant.rules(), self.survey.codes().iter().copied());
        let mut right = self.notes.claims();
        right.retain(|&claim| truth.knows(claim));
        let gauge = Gauge::new(self.told.with(&right));
        let mut contenders = self.contenders(&truth, &gauge);
        contenders.sort_by(|one, other| other.merit.total_cmp(&one.merit));
        let is_short = |it: &&Contender| {
            it.proof
                .as_ref()
                .is_none_or(|it| length(it.deductions()) <= SHORT)
        };
        let best = contenders.iter().find(is_short).or(contenders.first())?;
        Some(self.hint(best, &truth))
    }

    fn contenders(self, truth: &Findings, gauge: &Gauge) -> Vec<Contender> {
        let deadline = Instant::now().checked_add(self.patience);
        let mut search = ProofSearch {
            rows: &CitedRow::all(self.rows, RowSet::all(self.rows)),
            start: self.told,
            settled: gauge.settled,
            deadline,
            proofs: BTreeMap::new(),
        };
        let mut true_claims = gauge.settled.open_claims();
        true_claims.retain(|&claim| truth.knows(claim));
        let contender = |goal: Goal, proof: Option<Proof>| {
            let effort = proof.as_ref().map_or(0.0, Proof::effort);
            let is_followed =
                (proof.as_ref()).is_some_and(|it| self.is_already_followed(&goal, it));
            let novelty = if is_followed { ALREADY_FOLLOWED } else { 1.0 };
            let is_of_bars = matches!(goal[0], Claim::IsNot(..));
            let ease = if is_of_bars {
                ONLY_RULES_OUT_PLACES
            } else {
                1.0
            };
            let merit = novelty * ease * gauge.bits(&goal)? / (1.0 + effort);
            Some(Contender { goal, proof, merit })
        };
        let proven = |search: &ProofSearch<'_>| -> Vec<Contender> {
            (search.proofs.iter())
                .filter_map(|(goal, proof)| contender(goal.clone(), Some(proof.clone())))
                .collect()
        };
        search.directly();
        for &claim in &true_claims {
            if gauge.bits(&[claim]) >= Some(BITS_TO_SUPPOSE) {
                search.by_supposing(claim);
            }
        }
        let contenders = proven(&search);
        let is_useful = |&claim: &Claim| gauge.bits(&[claim]).is_some();
        if !contenders.is_empty() || !true_claims.iter().any(is_useful) {
            return contenders;
        }
        let first = search.by_reasoning(self.variant.rules(), self.rows);
        let mut contenders = proven(&search);
        // A list of codes has to be taken on trust, so it replaces only a list of cases.
        let is_exact = self.survey.precision() == Precision::Exact;
        if is_exact && (2..=FEW_CODES).contains(&self.survey.count()) {
            contenders.retain(|it| it.proof.as_ref().is_some_and(|proof| !proof.has_cases()));
            if contenders.is_empty() {
                return Vec::from_iter(
                    true_claims
                        .iter()
                        .filter_map(|&it| contender(vec![it], None)),
                );
            }
        }
        let first_step = |proof: Proof| Contender {
            goal: proof.deductions()[0].conclusions.clone(),
            proof: Some(proof),
            merit: 0.0,
        };
        match contenders.is_empty() {
            true => Vec::from_iter(first.map(first_step)),
            false => contenders,
        }
    }

    /// Whether the player has guessed since the rows of `proof`, and always in keeping with `goal`.
    fn is_already_followed(self, goal: &[Claim], proof: &Proof) -> bool {
        let last_cited = proof.cited_rows().max();
        let later = &self.rows[last_cited.map_or(self.rows.len(), RowNumber::get)..];
        let follows = |row: &Row| goal.iter().all(|claim| claim.holds_for(row.guess));
        self.are_own && !later.is_empty() && later.iter().all(follows)
    }

    fn hint(self, Contender { goal, proof, .. }: &Contender, truth: &Findings) -> Hint {
        let (words, known) = (Words(self.variant), self.told.with(goal));
        let lines = match proof {
            Some(proof) => Narrator::new(words, proof, Numbering::Lines).all(),
            None => {
                let codes = self.survey.codes().iter();
                let codes = Text::all_of(codes.map(|&code| self.variant.code_text(code)));
                let text = say!("only-these-fit", codes, clause = words.clause(goal));
                // The list shows all that is true, so no later hint needs to give it again.
                vec![Line {
                    rows: RowSet::all(self.rows).iter().collect(),
                    ..Line::plain(text, truth)
                }]
            }
        };
        let (rows, counted) = cited_by(&lines);
        let pointer = look_at(&rows);
        let nudge = pointer.clone().then(question(words, goal[0]));
        let conclusion = words.clause(goal).into_sentence();
        let summary = Line {
            rows,
            counted,
            conclusions: goal.clone(),
            ..Line::plain(conclusion.clone().then(pointer), &known)
        };
        Hint {
            conclusion,
            summary,
            nudge,
            lines,
        }
    }

    /// Why no code fits.
    fn clash(self) -> Option<Hint> {
        let deadline = Instant::now().checked_add(self.patience);
        let proof = prove(self.variant.rules(), self.rows, deadline).0;
        let proof = proof.has_clashed().then(|| proof.pruned(&[]))?;
        let mut lines = Narrator::new(Words(self.variant), &proof, Numbering::Lines).all();
        lines.push(Line::plain(say!("so-no-code-fits"), &self.told));
        // Anything follows from rows that clash, so none of it is a finding.
        lines.iter_mut().for_each(|line| line.findings = self.told);
        let (rows, counted) = cited_by(&lines);
        let nudge = look_at(&rows);
        let summary = Line {
            rows,
            counted,
            ..Line::plain(say!("rows-clash").then(&nudge), &self.told)
        };
        Some(Hint {
            conclusion: say!("rows-clash"),
            summary,
            nudge,
            lines,
        })
    }
}

/// All the rows of `lines`, and the marks that they count.
fn cited_by(lines: &[Line]) -> (Vec<RowNumber>, Counted) {
    let rows: BTreeSet<RowNumber> = lines.iter().flat_map(|line| line.rows.clone()).collect();
    let citing = lines.iter().filter(|line| !line.rows.is_empty());
    let counted = citing.map(|line| line.counted);
    let counted = counted.reduce(|one, other| if one == other { one } else { Counted::All });
    (rows.into_iter().collect(), counted.unwrap_or(Counted::All))
}

fn look_at(rows: &[RowNumber]) -> Text {
    match rows.len() {
        0 => Text::NOTHING,
        count => say!("look-at-rows", count, rows = Text::all_of(rows)),
    }
}

fn question(words: Words<'_>, claim: Claim) -> Text {
    let colour = words.colour(claim.colour());
    match claim {
        Claim::AtLeast(_, 1) | Claim::AtMost(_, 0) => say!("is-it-in", colour),
        Claim::AtLeast(..) | Claim::AtMost(..) => say!("how-many", colour),
        Claim::Is(place, _) => say!("what-could-go-there", place = Place(place)),
        Claim::IsNot(..) => say!("where-could-it-go", colour),
    }
}
