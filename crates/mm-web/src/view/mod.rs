//! Each kind of page, as markup. `maud` escapes all text, and nothing here gets round that.

mod charts;
mod controls;
mod exhibits;
mod form;
mod frame;
mod games;
mod grid;
mod help;
mod home;
mod icon;
mod open_board;
mod pegs;
mod picture;
mod prose;
mod report;
mod review;
mod rows;
mod share;

pub use self::exhibits::printable;
pub(crate) use self::form::{answered, changed, form, has_unseen_remarks};
pub(crate) use self::frame::{DISMISS, View, no_such_page, refusal};
pub(crate) use self::games::{BEFORE, IMPORT_LIMIT, WHO, games};
pub(crate) use self::home::{group, home};
pub(crate) use self::open_board::open_board;
pub(crate) use self::report::report;
pub(crate) use self::review::{OPEN_ROW, review};
pub(crate) use self::share::{paste, pasted};
