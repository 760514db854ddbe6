#![doc = include_str!("../README.md")]
#![expect(
    clippy::missing_errors_doc,
    reason = "every failure is a sentence for the player"
)]

mod board;
mod code;
mod event;
mod filing;
mod form;
mod hall;
mod journal;
mod limits;
mod live;
mod mistake;
mod moment;
mod plan;
mod room;
mod rooms;
mod visit;

pub use code::RoomCode;
pub use event::{Order, SeatId};
pub use hall::{Button, Hall, Medal, Person, Press};
pub use journal::{Journal, JournalError, SqliteJournal};
pub use limits::{MOST_ROOMS, MOST_SEATS};
pub use moment::Moment;
pub use plan::{Contest, Plan};
pub use rooms::{RoomError, Rooms};
pub use visit::{Place, Sight, Stamp, Token, Visit, Visitor, Wanted};
