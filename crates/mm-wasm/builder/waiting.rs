//! Which functions the home page and a first board of codes do not call. A test in a browser checks that.

/// The starts of their paths.
const PATHS: &[&str] = &[
    "mm_candidates::",
    "mm_coach::",
    "mm_friends::",
    "mm_gridgame::",
    "mm_learn::",
    "mm_progress::",
    "mm_records::sqlite::merge::",
    "mm_records::sqlite::salvage::",
    "mm_records::sqlite::transfer::",
    "mm_solver::",
    "mm_tictactoe::advice::",
    "mm_tictactoe::position::",
    "mm_tictactoe::proof::",
    "mm_tictactoe::review::",
    "mm_tictactoe::search::",
    "mm_tutor::",
    "mm_web::view::form::",
    "mm_web::view::review::",
];

/// Parts of the names of those among them that a card of the home page, or an empty board, needs.
const EXCEPTIONS: &[&str] = &[
    "Activity>::count_bookmarks",
    "Activity>::entries",
    "Activity>::open_series",
    "mm_coach::coach::Coach as ",
    "mm_friends::contest::",
    "mm_friends::matches::fixture::",
    "mm_gridgame::activity::",
    "mm_gridgame::board::",
    "mm_gridgame::contender::",
    "mm_gridgame::setup::",
    "mm_learn::course::lesson::",
    "mm_learn::course::progress::",
    "mm_learn::course::welcome",
    "mm_learn::puzzles::daily::",
    "mm_tutor::findings::",
];

/// Whether the function called `name` can go in the second part of the module.
pub(crate) fn can_wait(name: &str) -> bool {
    // A trait's method is named `<Type as Trait>::method`.
    let path = name.trim_start_matches(['<', '&']);
    PATHS.iter().any(|start| path.starts_with(start))
        && !EXCEPTIONS.iter().any(|part| name.contains(part))
}
