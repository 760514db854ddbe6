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
mod stones;

pub use self::exhibits::{printable, qr_code};
pub use self::form::{answered, changed, form};
pub use self::frame::View;
pub(crate) use self::frame::{DISMISS, no_such_page, refusal};
pub(crate) use self::games::{BEFORE, IMPORT_LIMIT, WHO, games};
pub use self::home::other_languages;
pub(crate) use self::home::{group, home};
pub use self::open_board::{clock, open_board};
pub use self::pegs::marks;
pub use self::prose::prose;
pub use self::report::blocks;
pub(crate) use self::report::report;
pub(crate) use self::review::OPEN_ROW;
pub use self::review::review;
pub use self::share::copy_button;
pub(crate) use self::share::{paste, pasted};
