//! The techniques, each with its argument and its reason.

mod cases;
mod clash;
mod counting;
mod grid;
mod marked_pegs;
mod one_row;
mod similar_rows;
mod supposing;
mod whites;

use std::cell::RefCell;

use mm_core::{Peg, Scoring};

pub(crate) use self::cases::by_cases;
pub(crate) use self::supposing::{by_supposing, from_clash};
use crate::Findings;
use crate::deduction::Deduction;
use crate::rows::CitedRow;

/// What an argument may use.
#[derive(Clone, Copy)]
struct Position<'a> {
    known: &'a Findings,
    rows: &'a [CitedRow],
    /// Whether to stop at a deduction, or to look further.
    accepts: &'a dyn Fn(&Deduction) -> bool,
}

impl Position<'_> {
    /// The first of `found` that is accepted.
    fn first(self, found: impl Iterator<Item = Option<Deduction>>) -> Option<Deduction> {
        found.flatten().find(|deduction| (self.accepts)(deduction))
    }

    fn by_row(self, argue: impl Fn(&Findings, CitedRow) -> Option<Deduction>) -> Option<Deduction> {
        self.first(self.rows.iter().map(|&cited| argue(self.known, cited)))
    }

    fn by_colour(self, argue: impl Fn(&Findings, Peg) -> Option<Deduction>) -> Option<Deduction> {
        let colours = self.known.rules.palette();
        self.first(colours.map(|colour| argue(self.known, colour)))
    }
}

/// One way to look for a deduction. A technique may have several.
type Tactic = fn(Position<'_>) -> Option<Deduction>;

/// The arguments that suppose nothing, the simplest first, for each kind of scoring. Those that only
/// lower the most copies of a colour come late within their level, as they seldom help.
const FROM_COUNTS: &[Tactic] = &[
    clash::find,
    one_row::empty_row,
    grid::only_colour,
    grid::only_place,
    grid::no_place,
    grid::all_placed,
    counting::full_code,
    one_row::only_colours_left,
    one_row::only_places_left,
    one_row::marks_accounted_for,
    one_row::blacks_accounted_for,
    one_row::few_marks,
    grid::few_places,
    counting::little_room,
    whites::in_place_or_out,
    counting::leftovers,
    counting::separate_rows,
    similar_rows::find,
    whites::nowhere_else,
];

const FROM_PLACES: &[Tactic] = &[
    clash::without_a_row,
    marked_pegs::find,
    grid::only_colour,
    grid::only_place,
    grid::no_place,
    grid::all_placed,
    counting::full_code,
    grid::few_places,
    counting::little_room,
];

const FROM_BLACKS: &[Tactic] = &[
    clash::find,
    grid::only_colour,
    grid::only_place,
    grid::no_place,
    grid::all_placed,
    counting::full_code,
    one_row::only_places_left,
    one_row::blacks_accounted_for,
    grid::few_places,
    counting::little_room,
    similar_rows::find,
];

/// The simplest deduction that supposes nothing and that `accepts` takes.
pub(crate) fn simplest(
    known: &Findings,
    rows: &[CitedRow],
    accepts: &dyn Fn(&Deduction) -> bool,
) -> Option<Deduction> {
    let arguments = match known.rules.scoring() {
        Scoring::Counts => FROM_COUNTS,
        Scoring::Places => FROM_PLACES,
        Scoring::Blacks => FROM_BLACKS,
    };
    let position = Position {
        known,
        rows,
        accepts,
    };
    arguments.iter().find_map(|argue| argue(position))
}

/// Every deduction that supposes nothing, the simplest first.
pub(crate) fn all_direct(known: &Findings, rows: &[CitedRow]) -> Vec<Deduction> {
    let found = RefCell::new(Vec::new());
    simplest(known, rows, &|deduction| {
        found.borrow_mut().push(deduction.clone());
        false
    });
    found.into_inner()
}
