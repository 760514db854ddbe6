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

pub(crate) use self::cases::{Case, by_cases};
pub(crate) use self::supposing::{by_supposing, from_clash};
use std::cell::RefCell;

use mm_core::Scoring;

use crate::deduction::Deduction;
use crate::knowledge::Knowledge;
use crate::rows::Cited;

/// What an argument may use.
#[derive(Clone, Copy)]
pub(crate) struct Position<'a> {
    pub(crate) known: &'a Knowledge,
    pub(crate) rows: &'a [Cited],
    /// Whether a deduction will do.
    pub(crate) accepts: &'a dyn Fn(&Deduction) -> bool,
}

impl Position<'_> {
    /// The first of `found` that will do.
    fn first(self, found: impl Iterator<Item = Option<Deduction>>) -> Option<Deduction> {
        found.flatten().find(|deduction| (self.accepts)(deduction))
    }

    fn by_row(self, argue: impl Fn(Cited) -> Option<Deduction>) -> Option<Deduction> {
        self.first(self.rows.iter().copied().map(argue))
    }
}

type Argue = fn(Position<'_>) -> Option<Deduction>;

/// The arguments that suppose nothing and are sound under `scoring`, the simplest first. Any kind
/// tells its blacks, so those serve for a kind that has no list of its own.
fn direct(scoring: Scoring) -> &'static [Argue] {
    match scoring {
        Scoring::Counts => FROM_COUNTS,
        Scoring::Places => FROM_PLACES,
        _ => FROM_BLACKS,
    }
}

/// The arguments that only lower the most copies
/// of a colour come late within their level, as they seldom help.
const FROM_COUNTS: &[Argue] = &[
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

const FROM_PLACES: &[Argue] = &[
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

const FROM_BLACKS: &[Argue] = &[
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

/// The simplest deduction that supposes nothing.
pub(crate) fn simplest(position: Position<'_>) -> Option<Deduction> {
    direct(position.known.rules.scoring())
        .iter()
        .find_map(|argue| argue(position))
}

/// Every deduction that supposes nothing, the simplest first.
pub(crate) fn every(known: &Knowledge, rows: &[Cited]) -> Vec<Deduction> {
    let found = RefCell::new(Vec::new());
    let accepts = &|deduction: &Deduction| {
        found.borrow_mut().push(deduction.clone());
        false
    };
    simplest(Position {
        known,
        rows,
        accepts,
    });
    found.into_inner()
}
