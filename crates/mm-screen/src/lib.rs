#![doc = include_str!("../README.md")]
#![expect(
    clippy::missing_errors_doc,
    reason = "every failure is a sentence for the player"
)]
mod action;
mod choice;
mod clock;
mod command;
mod direction;
mod field;
mod grid;
mod marks;
mod menu;
mod message;
mod picture;
mod reply;
mod report;
mod review;
mod rows;
mod scene;
mod typing;

pub use action::{Action, HelpStep, Notes, Turn};
pub use choice::{Choice, Difficulty};
pub use clock::clock_face;
pub use command::{Command, CommandEntry, Effect};
pub use direction::{Direction, Heading};
pub use field::{AnswerKind, Field, FieldId};
pub use grid::{Diagram, GridView};
pub use marks::{Count, example_of, marks, marks_by_place, signs};
pub use menu::{EntryButton, Group, Item, Menu, MenuEntry, Prominence, Surface};
pub use message::{Message, Topic};
pub use picture::{Icon, Picture};
pub use reply::{Reply, Trial};
pub use report::{
    Block, CalendarDay, Column, ColumnKind, DayResult, Emphasis, FinalRecord, Piece, Report,
    Rivals, ShareLink, ShownGame, Table, TableRow, after_a_colon, plain,
};
pub use review::{GameReview, SiftedCodes, Sifting};
pub use rows::{PlayerEnters, RowSource, RowsView};
pub use scene::{Leaving, Recap, Scene, View};
pub use typing::{InputError, yes_or_no};
