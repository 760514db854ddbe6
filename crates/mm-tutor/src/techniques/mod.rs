//! The techniques, each with its argument and its sentence.

mod cases;
mod clash;
mod counting;
mod grid;
mod one_row;
mod similar_rows;
mod supposing;
mod whites;

pub(crate) use self::cases::by_cases;
pub(crate) use self::supposing::by_supposing;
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

/// The arguments that suppose nothing, the simplest first. Those that only lower the most copies
/// of a colour come late within their level, as they seldom help.
const DIRECT: [fn(Position<'_>) -> Option<Deduction>; 19] = [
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

/// The simplest deduction that supposes nothing.
pub(crate) fn simplest(position: Position<'_>) -> Option<Deduction> {
    DIRECT.iter().find_map(|argue| argue(position))
}
