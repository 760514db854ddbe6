//! Making a puzzle of a wanted level: draw rows, drop those that are spare, and grade the rest.

use mm_candidates::Search;
use mm_core::{Code, Dice, Peg, Row, Rules};

use crate::proof::Proof;
use crate::reasoner::Reasoner;
use crate::rows::{CitedRow, RowSet};
use crate::techniques::simplest;
use crate::{Findings, Level, Rating, Technique};

/// The most puzzles that are drawn in search of one level. It is counted and not timed, so that a
/// seed gives the same puzzle on every machine.
const ATTEMPTS: usize = 1000;
const GUIDED_EVERY: usize = 16;
/// For each row of an easy puzzle, the most helpful of this many is taken.
const ROWS_COMPARED: usize = 12;
/// Below this rating many more are compared, so that two or three rows tell all.
const QUICK_BELOW: Rating = Rating(700);
const ROWS_COMPARED_IF_QUICK: usize = 80;
/// The puzzles that are made in search of one rating.
const DRAFTS_COMPARED: usize = 6;

pub(super) struct Draft {
    pub(super) rows: Vec<Row>,
    pub(super) answer: Code,
    pub(super) proof: Proof,
}

fn level_of(proof: &Proof) -> Level {
    let levels = proof.deductions().iter().map(|it| it.technique.level());
    levels.max().unwrap_or(Level::EASIEST)
}

impl Draft {
    pub(super) fn rating(&self) -> Rating {
        let cited: RowSet = self.proof.cited_rows().collect();
        let work = self.proof.effort() + cited.len() as f64;
        Rating::of_work(work, level_of(&self.proof))
    }
}

pub(super) fn near(rules: Rules, rating: Rating, dice: &mut Dice) -> Draft {
    let compared = if rating < QUICK_BELOW {
        ROWS_COMPARED_IF_QUICK
    } else {
        ROWS_COMPARED
    };
    let level = rating.level();
    let mut nearest = of_level(rules, level, compared, dice);
    // A level that has been sought in vain is not sought again.
    let is_to_be_had = level_of(&nearest.proof) == level;
    for _ in (1..DRAFTS_COMPARED).filter(|_| is_to_be_had) {
        let other = of_level(rules, level, compared, dice);
        nearest = std::cmp::min_by_key(nearest, other, |it| it.rating().distance(rating));
    }
    nearest
}

pub(super) fn make(rules: Rules, level: Level, dice: &mut Dice) -> Draft {
    of_level(rules, level, ROWS_COMPARED, dice)
}

fn of_level(rules: Rules, level: Level, compared: usize, dice: &mut Dice) -> Draft {
    let mut draw = |attempt: usize, hardest: Level| {
        let answer = rules.codes().draw(dice);
        let drawn = draw_rows(rules, answer, guide(level, attempt), compared, dice);
        let rows = without_spares(rules, answer, drawn);
        let mut reasoner = Reasoner::new(rules, &rows);
        reasoner.hardest = hardest;
        let proof = reasoner.reason();
        Draft {
            rows,
            answer,
            proof,
        }
    };
    let mut nearest: Option<Draft> = None;
    for attempt in 0..ATTEMPTS {
        let draft = draw(attempt, level);
        if draft.proof.findings().code().is_none() {
            continue;
        }
        if level_of(&draft.proof) == level {
            return draft;
        }
        if (nearest.as_ref()).is_none_or(|it| level_of(&it.proof) <= level_of(&draft.proof)) {
            nearest = Some(draft);
        }
    }
    nearest.unwrap_or_else(|| draw(0, Level::HARDEST))
}

fn other_answer(rules: Rules, answer: Code, rows: &[Row]) -> Option<Code> {
    Search::new(rules).except(answer).first(rows).ok()?
}

/// The other answer that comes first among the codes. A seed's puzzles depend on this choice.
fn lowest_rival(rules: Rules, answer: Code, rows: &[Row]) -> Option<Code> {
    let mut search = Search::new(rules).except(answer);
    let mut rival = other_answer(rules, answer, rows)?;
    for place in 0..rules.pegs() {
        // Ever lower colours are asked for in this place, until no code has one.
        let keeping = |search: &Search, is_kept: &dyn Fn(Peg) -> bool| {
            let barred = rules.palette().filter(|&colour| !is_kept(colour));
            barred.fold(search.clone(), |search, colour| search.bar(place, colour))
        };
        while let Ok(Some(lower)) = keeping(&search, &|it| it < rival.pegs()[place]).first(rows) {
            rival = lower;
        }
        search = keeping(&search, &|it| it == rival.pegs()[place]);
    }
    Some(rival)
}

/// The level whose techniques choose the rows of an attempt, if any. Chosen rows are slow to
/// find and tend to the easiest level, so the middle levels are mostly sought among random ones.
fn guide(level: Level, attempt: usize) -> Option<Level> {
    let is_due = level == Level::EASIEST || attempt.is_multiple_of(GUIDED_EVERY);
    (is_due && level < Technique::Supposing.level()).then_some(level)
}

/// Rows that only `answer` fits. With a `guide`, each is the best for that level of so many `compared`.
fn draw_rows(
    rules: Rules,
    answer: Code,
    guide: Option<Level>,
    compared: usize,
    dice: &mut Dice,
) -> Vec<Row> {
    let (mut rows, mut known) = (Vec::new(), Findings::new(rules));
    while let Some(rival) = lowest_rival(rules, answer, &rows) {
        let mut draw = || rules.row(answer, rules.codes().draw(dice));
        let row = if let Some(level) = guide {
            let drawn = (0..compared).map(|_| draw()).filter(|row| !row.wins());
            let after = |row: Row| direct_findings(known, &[&rows[..], &[row]].concat(), level);
            let outcomes = drawn.map(|row| (row, after(row)));
            let best = outcomes.min_by_key(|(_, after)| after.open_claims().len());
            let best = best.filter(|(_, after)| *after != known);
            known = best.map_or(known, |(_, after)| after);
            best.map(|(row, _)| row)
        } else {
            Some(draw()).filter(|row| !row.wins() && !row.admits(rival))
        };
        // Playing the rival itself always rules it out, so the drawing ends.
        rows.push(row.unwrap_or(rules.row(answer, rival)));
        if rows.len() == RowSet::MOST {
            rows = without_spares(rules, answer, rows);
        }
    }
    rows
}

/// All that the direct techniques up to `level` add to `known`.
fn direct_findings(mut known: Findings, rows: &[Row], level: Level) -> Findings {
    let rows = &CitedRow::all(rows, RowSet::all(rows));
    while let Some(deduction) = simplest(&known, rows, &|_| true)
        && deduction.technique.level() <= level
    {
        known = known.with(&deduction.conclusions);
    }
    known
}

fn without_spares(rules: Rules, answer: Code, mut rows: Vec<Row>) -> Vec<Row> {
    for index in (0..rows.len()).rev() {
        let row = rows.remove(index);
        if other_answer(rules, answer, &rows).is_some() {
            rows.insert(index, row);
        }
    }
    rows
}
