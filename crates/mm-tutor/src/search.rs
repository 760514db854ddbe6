//! Looking for a code that fits, without listing all codes.

use std::ops::ControlFlow;

use mm_core::{Code, Peg, Row, Rules};

use crate::claim::copies;
use crate::knowledge::Knowledge;

/// The search took more than the steps that it was given.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct GaveUp;

struct Search<'a> {
    known: &'a Knowledge,
    rows: &'a [Row],
    /// For each row, how often its guess has each colour.
    played: Vec<[u8; Rules::MAX_COLOURS]>,
    /// For each row, the black marks and all the marks of the pegs so far.
    earned: Vec<(u8, u8)>,
    pegs: Vec<Peg>,
    counts: [u8; Rules::MAX_COLOURS],
    except: Option<Code>,
    steps: u64,
}

/// A code other than `except` that `known` admits and that fits `rows`.
pub(crate) fn find(
    known: &Knowledge,
    rows: &[Row],
    except: Option<Code>,
    steps: u64,
) -> Result<Option<Code>, GaveUp> {
    let played = |row: &Row| {
        std::array::from_fn(|index| Peg::new(index).map_or(0, |colour| copies(row.guess, colour)))
    };
    let mut search = Search {
        known,
        rows,
        played: rows.iter().map(played).collect(),
        earned: vec![(0, 0); rows.len()],
        pegs: Vec::new(),
        counts: [0; Rules::MAX_COLOURS],
        except,
        steps,
    };
    let owed = known
        .rules
        .palette()
        .map(|colour| usize::from(known.least(colour)))
        .sum();
    search.extend(owed).break_value().transpose()
}

impl Search<'_> {
    /// `owed` is the number of pegs that colours which must occur still need.
    fn extend(&mut self, owed: usize) -> ControlFlow<Result<Code, GaveUp>> {
        let (known, hole) = (self.known, self.pegs.len());
        let left = known.rules.pegs() - hole;
        let within_reach = |so_far: u8, wanted: usize| {
            (usize::from(so_far)..=usize::from(so_far) + left).contains(&wanted)
        };
        let fits = self
            .rows
            .iter()
            .zip(&self.earned)
            .all(|(row, &(black, marks))| {
                within_reach(black, row.feedback.black().into())
                    && within_reach(marks, row.feedback.total())
            });
        if !fits || owed > left {
            return ControlFlow::Continue(());
        }
        if left == 0 {
            let code = Code::new(&self.pegs)
                .ok()
                .filter(|&code| Some(code) != self.except);
            return code.map_or(ControlFlow::Continue(()), |code| {
                ControlFlow::Break(Ok(code))
            });
        }
        let Some(steps) = self.steps.checked_sub(1) else {
            return ControlFlow::Break(Err(GaveUp));
        };
        self.steps = steps;
        for colour in known.colours_of(hole) {
            let count = self.counts[colour.index()];
            if count < known.most(colour) {
                self.score(hole, colour, u8::wrapping_add);
                self.counts[colour.index()] += 1;
                self.pegs.push(colour);
                self.extend(owed - usize::from(count < known.least(colour)))?;
                self.pegs.pop();
                self.counts[colour.index()] -= 1;
                self.score(hole, colour, u8::wrapping_sub);
            }
        }
        ControlFlow::Continue(())
    }

    /// Adds what `colour` in `hole` earns each row, or takes it off again.
    #[inline]
    fn score(&mut self, hole: usize, colour: Peg, change: fn(u8, u8) -> u8) {
        let count = self.counts[colour.index()];
        for ((row, played), (black, marks)) in
            self.rows.iter().zip(&self.played).zip(&mut self.earned)
        {
            *black = change(*black, u8::from(row.guess.pegs()[hole] == colour));
            *marks = change(*marks, u8::from(count < played[colour.index()]));
        }
    }
}
