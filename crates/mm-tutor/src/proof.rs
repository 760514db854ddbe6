//! Deductions in order, and which of them rest on which.

use std::collections::BTreeSet;
use std::ops::Range;

use mm_core::RowNumber;

use crate::claim::Claim;
use crate::deduction::Deduction;
use crate::{Findings, Technique};

#[derive(Clone)]
pub(crate) struct Proof {
    deductions: Vec<Deduction>,
    /// What is known before each deduction, and after the last.
    states: Vec<Findings>,
}

impl Proof {
    pub(crate) fn new(start: Findings) -> Self {
        Self {
            deductions: Vec::new(),
            states: vec![start],
        }
    }

    pub(crate) fn len(&self) -> usize {
        self.deductions.len()
    }

    pub(crate) fn deductions(&self) -> &[Deduction] {
        &self.deductions
    }

    /// What is known before the deduction at `index`.
    pub(crate) fn before(&self, index: usize) -> &Findings {
        &self.states[index]
    }

    pub(crate) fn findings(&self) -> &Findings {
        self.before(self.len())
    }

    /// The rows that each deduction cites, with repeats.
    pub(crate) fn cited_rows(&self) -> impl Iterator<Item = RowNumber> {
        self.deductions.iter().flat_map(|it| it.rows.iter())
    }

    pub(crate) fn has_cases(&self) -> bool {
        self.deductions
            .iter()
            .any(|it| it.technique == Technique::Cases)
    }

    pub(crate) fn has_clashed(&self) -> bool {
        self.deductions.last().is_some_and(Deduction::is_clash)
    }

    pub(crate) fn push(&mut self, deduction: Deduction) {
        self.states
            .push(self.findings().with(&deduction.conclusions));
        self.deductions.push(deduction);
    }

    /// The deduction after which `claim` was first known; `None` if it was from the start.
    pub(crate) fn source(&self, claim: Claim) -> Option<usize> {
        let first = self.states.iter().position(|state| state.knows(claim))?;
        first.checked_sub(1)
    }

    /// The first deduction `among` these that concludes `claim` in so many words.
    pub(crate) fn stating(&self, claim: Claim, mut among: Range<usize>) -> Option<usize> {
        among.find(|&index| self.deductions[index].conclusions.contains(&claim))
    }

    /// Adds to `sources` the deductions before `end` that establish `claim`, and to `given` what
    /// it takes from the start. A claim that no deduction states rests on several.
    fn trace(
        &self,
        claim: Claim,
        end: usize,
        sources: &mut BTreeSet<usize>,
        given: &mut Vec<Claim>,
    ) {
        let Some(first) = self.source(claim) else {
            return given.push(claim);
        };
        let stating = self.stating(claim, first..end);
        sources.insert(first);
        let after = self.before(first + 1);
        let parts: Vec<Claim> = match (claim, stating) {
            (Claim::Is(..), Some(index)) => return sources.extend([index]),
            (Claim::Is(place, colour), None) => {
                let others = after.rules.palette().filter(|&other| other != colour);
                others.map(|other| Claim::IsNot(place, other)).collect()
            }
            (Claim::AtLeast(colour, _), None) => after.placings(colour),
            _ => Vec::new(),
        };
        for part in parts {
            self.trace(part, end, sources, given);
        }
    }

    /// The earlier deductions that the one at `index` argues from.
    pub(crate) fn grounds(&self, index: usize) -> BTreeSet<usize> {
        self.sources(&self.deductions[index].premises, index)
    }

    fn sources(&self, claims: &[Claim], end: usize) -> BTreeSet<usize> {
        let mut sources = BTreeSet::new();
        for &claim in claims {
            self.trace(claim, end, &mut sources, &mut Vec::new());
        }
        sources
    }

    /// `deductions`, with all that they rest on.
    pub(crate) fn closure(&self, mut deductions: BTreeSet<usize>) -> BTreeSet<usize> {
        for index in (0..self.len()).rev() {
            if deductions.contains(&index) {
                deductions.extend(self.grounds(index));
            }
        }
        deductions
    }

    /// The claims of `known` that it relies on, given that it starts from `known` and `supposition`.
    pub(crate) fn taken_from(&self, known: &Findings, supposition: Claim) -> Vec<Claim> {
        let mut given = Vec::new();
        for (index, deduction) in self.deductions.iter().enumerate() {
            for &claim in &deduction.premises {
                self.trace(claim, index, &mut BTreeSet::new(), &mut given);
            }
        }
        given.retain(|&claim| claim != supposition);
        Vec::from_iter(given.into_iter().flat_map(|claim| known.known_part(claim)))
    }

    /// What its end is worth reading for: the code, or else all but the idle limits. It is empty
    /// for a clash.
    fn goal(&self) -> Vec<Claim> {
        let end = self.findings();
        match end.code() {
            _ if self.has_clashed() => Vec::new(),
            Some(code) => Vec::from_iter(
                (0..)
                    .zip(code.pegs())
                    .map(|(place, &peg)| Claim::Is(place, peg)),
            ),
            None => (end.claims().into_iter().filter(|&it| !end.is_idle(it)))
                .chain(end.places().flat_map(|place| end.exclusions(place)))
                .collect(),
        }
    }

    /// Drops the deductions that its goal does not rest on.
    pub(crate) fn trimmed(&self) -> Self {
        let mut needed = self.sources(&self.goal(), self.len());
        needed.extend(self.has_clashed().then(|| self.len() - 1));
        let kept = self
            .closure(needed)
            .into_iter()
            .map(|index| self.deductions[index].clone());
        kept.fold(Self::new(self.states[0]), Self::then)
    }

    /// As [`Proof::trimmed`], and it also drops each limit on a count that nothing uses.
    pub(crate) fn tidied(&self) -> Self {
        self.trimmed().dropping(&self.goal(), Claim::is_limit)
    }

    /// Drops every deduction and conclusion that `goal` does not need. The proof must reach `goal`.
    /// An empty goal stands for the clash that the proof ends in.
    pub(crate) fn pruned(&self, goal: &[Claim]) -> Self {
        self.dropping(goal, |_| true)
    }

    /// As [`Proof::pruned`], but a deduction that stays loses only conclusions that are `minor`.
    fn dropping(&self, goal: &[Claim], is_minor: fn(Claim) -> bool) -> Self {
        let is_sound = |deductions: &[Deduction]| {
            let step = |known: Findings, it: &Deduction| {
                let follows = it.premises.iter().all(|&claim| known.knows(claim));
                follows.then(|| known.with(&it.conclusions))
            };
            let end = deductions.iter().try_fold(self.states[0], step);
            end.is_some_and(|known| goal.iter().all(|&claim| known.knows(claim)))
        };
        let mut kept = self.deductions.clone();
        for index in (0..kept.len()).rev() {
            let deduction = kept.remove(index);
            if !deduction.is_clash() && is_sound(&kept) {
                continue;
            }
            kept.insert(index, deduction);
            for at in (0..kept[index].conclusions.len()).rev() {
                let claim = kept[index].conclusions.remove(at);
                if !is_minor(claim) || !is_sound(&kept) {
                    kept[index].conclusions.insert(at, claim);
                }
            }
        }
        kept.into_iter().fold(Self::new(self.states[0]), Self::then)
    }

    pub(crate) fn then(mut self, deduction: Deduction) -> Self {
        self.push(deduction);
        self
    }

    /// About how hard it is to follow.
    pub(crate) fn effort(&self) -> f64 {
        self.deductions.iter().map(Deduction::effort).sum()
    }
}
