//! Making a puzzle of a wanted level: draw rows, drop those that are spare, and grade the rest.

use mm_coach::Search;
use mm_core::{Code, Dice, Peg, Row, Rules};

use crate::knowledge::Knowledge;
use crate::proof::Proof;
use crate::reasoner::Reasoner;
use crate::rows::{Cited, RowSet};
use crate::techniques::{Position, simplest};
use crate::{Level, Technique};

/// The most puzzles that are drawn in search of one level. It is counted and not timed, so that a
/// seed gives the same puzzle on every machine.
const ATTEMPTS: usize = 1000;
const GUIDED_EVERY: usize = 16;
/// For each row of an easy puzzle, the most helpful of this many is taken.
const ROWS_COMPARED: usize = 12;

pub(super) struct Made {
    pub(super) rows: Vec<Row>,
    pub(super) answer: Code,
    pub(super) proof: Proof,
}

fn level_of(proof: &Proof) -> Level {
    let levels = proof
        .deductions()
        .iter()
        .map(|deduction| deduction.technique.level());
    levels.max().unwrap_or(Level::EASIEST)
}

pub(super) fn make(rules: Rules, level: Level, dice: &mut Dice) -> Made {
    let mut draw = |attempt: usize, hardest: Level| {
        let answer = rules.codes().draw(dice);
        let drawn = draw_rows(rules, answer, guide(level, attempt), dice);
        let rows = without_spares(rules, answer, drawn);
        let proof = Reasoner::new(rules, &rows).up_to(hardest).reason();
        Made {
            rows,
            answer,
            proof,
        }
    };
    let mut nearest: Option<Made> = None;
    for attempt in 0..ATTEMPTS {
        let made = draw(attempt, level);
        if made.proof.knowledge().code().is_none() {
            continue;
        }
        if level_of(&made.proof) == level {
            return made;
        }
        nearest = nearest
            .into_iter()
            .chain([made])
            .max_by_key(|made| level_of(&made.proof));
    }
    nearest.unwrap_or_else(|| draw(0, Level::HARDEST))
}

fn other_answer(rules: Rules, answer: Code, rows: &[Row]) -> Option<Code> {
    (Search::new(rules).except(answer).first(rows))
        .ok()
        .flatten()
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

/// The level whose techniques choose the rows of an attempt, if any. Chosen rows are slow to come
/// by and lean to the easiest level, so the middle levels are mostly sought among random ones.
fn guide(level: Level, attempt: usize) -> Option<Level> {
    let is_due = level == Level::EASIEST || attempt.is_multiple_of(GUIDED_EVERY);
    (is_due && level < Technique::Supposing.level()).then_some(level)
}

/// Rows that only `answer` fits, and that suit the level of `guide`.
fn draw_rows(rules: Rules, answer: Code, guide: Option<Level>, dice: &mut Dice) -> Vec<Row> {
    let (mut rows, mut known) = (Vec::new(), Knowledge::new(rules));
    while let Some(rival) = lowest_rival(rules, answer, &rows) {
        let mut draw = || rules.row(answer, rules.codes().draw(dice));
        let row = if let Some(level) = guide {
            let drawn = std::iter::repeat_with(draw)
                .take(ROWS_COMPARED)
                .filter(|row| !row.wins());
            let outcomes = drawn.map(|row| {
                (
                    row,
                    at_a_glance(known, &[&rows[..], &[row]].concat(), level),
                )
            });
            let best = outcomes.min_by_key(|(_, after)| after.open_claims().len());
            best.filter(|(_, after)| *after != known)
                .map(|(row, after)| {
                    known = after;
                    row
                })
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
fn at_a_glance(mut known: Knowledge, rows: &[Row], level: Level) -> Knowledge {
    let rows = &Cited::all(rows, RowSet::all(rows));
    let next = |known: &Knowledge| {
        simplest(Position {
            known,
            rows,
            accepts: &|_| true,
        })
    };
    while let Some(deduction) =
        next(&known).filter(|deduction| deduction.technique.level() <= level)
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
