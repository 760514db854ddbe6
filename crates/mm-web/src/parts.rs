//! The parts of the pages, for another site that is to look the same, such as that of the rooms.

pub use crate::open_board::{OpenBoard, OpenBoardId};
pub use crate::route::{LANGUAGE, href};
pub use crate::view::{
    View, answered, blocks, changed, clock, copy_button, form, marks, open_board, other_languages,
    prose, qr_code, review,
};
