//! The one conclusion that rules out the most for the least argument.

mod gauge;
mod search;

use std::collections::BTreeSet;
use std::time::Duration;

use mm_coach::{Precision, Survey};
use mm_config::Variant;
use mm_core::{Row, RowNumber};
use mm_words::{Place, Text, ToText, say};
use web_time::Instant;

use self::gauge::Gauge;
use self::search::{Goal, Search};
use crate::claim::Claim;
use crate::deduction::Argument;
use crate::knowledge::Knowledge;
use crate::proof::Proof;
use crate::reasoner::Reasoner;
use crate::rows::{Cited, RowSet};
use crate::telling::Teller;
use crate::words::Words;
use crate::{Counted, Explanation, Findings, Line};

/// An argument of more lines than this is given only if there is no shorter one.
const SHORT: usize = 4;
/// Where no argument is short, a person would simply look at so few codes.
const FEW_CODES: u64 = 6;
/// What is left of the merit of a conclusion that the player seems to have drawn already.
const HEEDED: f64 = 0.3;
/// Nothing is supposed to prove less than about half a halving.
const BITS_TO_SUPPOSE: f64 = 0.5;

/// One conclusion, and the argument for it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    /// The conclusion alone.
    pub conclusion: Text,
    /// The conclusion, with its reason if that is one sentence, or else the rows to look at.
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
        let (nothing, legal) = (
            Findings::new(variant.rules()),
            RowSet::citable(variant.rules(), rows),
        );
        Self {
            variant,
            rows: legal,
            survey,
            told: nothing,
            notes: nothing,
            are_own: false,
            patience: Duration::MAX,
        }
    }

    /// The same after earlier hints, which have shown `told`. It argues from that, and skips it.
    pub fn after(self, told: Findings) -> Self {
        Self { told, ..self }
    }

    /// The same for a player who has made `notes`. It skips those that are right, and relies on none.
    pub fn beyond(self, notes: Findings) -> Self {
        Self { notes, ..self }
    }

    /// The same for the player who made the guesses, and so has shown what they have seen.
    pub fn for_the_guesser(self) -> Self {
        Self {
            are_own: true,
            ..self
        }
    }

    /// The same, but it settles for what it has found after about `patience`.
    pub fn within(self, patience: Duration) -> Self {
        Self { patience, ..self }
    }

    /// The best hint; `None` if nothing more of any use follows.
    pub fn find(self) -> Option<Hint> {
        if self.survey.codes().is_empty() {
            return self.clash();
        }
        let truth = Knowledge::of_all(self.variant.rules(), self.survey.codes().iter().copied());
        let right: Vec<Claim> = self
            .notes
            .0
            .claims()
            .into_iter()
            .filter(|&it| truth.knows(it))
            .collect();
        let gauge = Gauge::new(self.told.0.with(&right));
        let mut contenders = self.contenders(&truth, &gauge);
        // A list of codes has to be taken on trust, so any short argument comes before it.
        contenders.sort_by(|one, other| {
            (one.proof.is_none().cmp(&other.proof.is_none()))
                .then(other.merit.total_cmp(&one.merit))
        });
        let mut hints = contenders.iter().map(|contender| self.hint(contender));
        let best = hints.next()?;
        if best.lines.len() <= SHORT {
            return Some(best);
        }
        Some(hints.find(|hint| hint.lines.len() <= SHORT).unwrap_or(best))
    }

    fn contenders(self, truth: &Knowledge, gauge: &Gauge) -> Vec<Contender> {
        let (rows, deadline) = (
            Cited::all(self.rows, RowSet::all(self.rows)),
            Instant::now().checked_add(self.patience),
        );
        let mut search = Search::new(&rows, self.told.0, gauge.settled, deadline);
        let mut true_claims = gauge.settled.open_claims();
        true_claims.retain(|&claim| truth.knows(claim));
        let contender = |goal: Goal, proof: Option<Proof>| {
            let effort = proof.as_ref().map_or(0.0, Proof::effort);
            let news = if proof
                .as_ref()
                .is_some_and(|it| self.has_been_heeded(&goal, it))
            {
                HEEDED
            } else {
                1.0
            };
            Some(Contender {
                merit: news * gauge.bits(&goal)? / (1.0 + effort),
                goal,
                proof,
            })
        };
        let proven = |search: &Search<'_>| -> Vec<Contender> {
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
        let mut contenders = proven(&search);
        if self.survey.precision() == Precision::Exact
            && (2..=FEW_CODES).contains(&self.survey.count())
        {
            contenders.extend(
                true_claims
                    .iter()
                    .filter_map(|&claim| contender(vec![claim], None)),
            );
        }
        if contenders.is_empty()
            && true_claims
                .iter()
                .any(|&claim| gauge.bits(&[claim]).is_some())
        {
            let whole = Reasoner::new(self.variant.rules(), self.rows)
                .starting_from(self.told.0)
                .until(deadline)
                .reason();
            let mut so_far = Proof::new(self.told.0);
            for deduction in whole.deductions() {
                so_far.push(deduction.clone());
                search.note(&so_far);
            }
            return proven(&search);
        }
        contenders
    }

    /// Whether the player has guessed since the rows of `proof`, and always in keeping with `goal`.
    fn has_been_heeded(self, goal: &[Claim], proof: &Proof) -> bool {
        let last_cited = proof
            .deductions()
            .iter()
            .flat_map(|it| it.rows.iter())
            .max();
        let later = &self.rows[last_cited.map_or(self.rows.len(), RowNumber::get)..];
        self.are_own
            && !later.is_empty()
            && later
                .iter()
                .all(|row| goal.iter().all(|claim| claim.holds_for(row.guess)))
    }

    fn hint(self, Contender { goal, proof, .. }: &Contender) -> Hint {
        let (words, known) = (Words(self.variant), self.told.0.with(goal));
        let lines = match proof {
            Some(proof) => Teller { words, proof }.all(&[]),
            None => {
                let codes = Text::all_of(
                    self.survey
                        .codes()
                        .iter()
                        .map(|&code| self.variant.code_text(code)),
                );
                vec![
                    Line::plain(say!("only-these-fit", codes), &self.told.0),
                    Line::plain(say!("in-each-of-them", clause = words.clause(goal)), &known),
                ]
            }
        };
        let (rows, counted) = cited_by(&lines);
        let reason = match (proof.as_ref().map(Proof::deductions), &lines[..]) {
            (Some([only]), [_])
                if only.premises.is_empty()
                    && let Argument::Direct(reason) = &only.argument =>
            {
                Text::join(reason(words, only), " ")
            }
            _ => look_at(&rows),
        };
        let nudge = look_at(&rows).then(question(words, goal[0]));
        let conclusion = words.clause(goal).into_sentence();
        let summary = Line {
            rows,
            counted,
            conclusions: goal.clone(),
            ..Line::plain(conclusion.clone().then(reason), &known)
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
        let explanation = Explanation::within(self.variant, self.rows, self.patience);
        let mut lines: Vec<Line> = explanation
            .steps()
            .iter()
            .flat_map(|step| step.lines.clone())
            .collect();
        // Anything follows from rows that clash, so none of it is a finding.
        lines.iter_mut().for_each(|line| line.findings = self.told);
        let (rows, counted) = cited_by(&lines);
        let nudge = look_at(&rows);
        let summary = Line {
            rows,
            counted,
            ..Line::plain(say!("rows-clash").then(&nudge), &self.told.0)
        };
        (!lines.is_empty()).then_some(Hint {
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
    let counted = lines
        .iter()
        .filter(|line| !line.rows.is_empty())
        .map(|line| line.counted);
    let counted = counted.reduce(|one, other| if one == other { one } else { Counted::All });
    (rows.into_iter().collect(), counted.unwrap_or(Counted::All))
}

fn look_at(rows: &[RowNumber]) -> Text {
    (!rows.is_empty())
        .then(|| {
            say!(
                "look-at-rows",
                count = rows.len(),
                rows = Text::all_of(rows)
            )
        })
        .to_text()
}

fn question(words: Words<'_>, claim: Claim) -> Text {
    let colour = words.colour(claim.colour());
    match claim {
        Claim::AtLeast(_, 1) | Claim::AtMost(_, 0) => say!("is-it-in", colour),
        Claim::AtLeast(..) | Claim::AtMost(..) => say!("how-many", colour),
        Claim::Is(hole, _) => say!("what-could-go-there", place = Place(hole)),
        Claim::IsNot(..) => say!("where-could-it-go", colour),
    }
}
