#![doc = include_str!("../README.md")]

mod access;
mod archive;
mod board;
mod choice;
mod clock;
mod code;
mod direction;
mod editor;
mod form;
mod grid;
mod input_error;
mod ledger;
mod link;
mod lobby;
mod menu;
mod message;
mod playable;
mod report;
mod save_warning;
mod session;
mod tutor;
mod typed_rows;

pub use archive::{AnyGame, Archive, ArchiveError, GameList, Holdings};
pub use board::{Aftermath, Assistant, CODES_SHOWN, CodeBoard, Need, Role, Scene, Sequel};
pub use choice::{Choice, yes_or_no};
pub use clock::{Clock, SystemClock};
pub use code::{
    Action, Breaker, CodeGame, Maker, Match, MatchError, Refusal, Setup, SetupError, Source, Turn,
    marks, rules_of,
};
pub use direction::Direction;
pub use editor::{Count, Draft, DraftEdit, Edit, Hole, Marking, MarkingEdit, RowEditor, Tool};
pub use form::{Field, FieldId, Form, Takes};
pub use grid::{Contender, GRID_RULES, GridAction, GridGame, GridSetup, GridTurn, Sides, Tally};
pub use input_error::InputError;
pub use ledger::FinalRecord;
pub use link::{Link, LinkError, Linked};
pub use lobby::{Lobby, Reveal};
pub use menu::{Destination, Group, Item, Menu, MenuEntry, Offer, OpenError, Surface};
pub use message::{Message, Topic};
pub use playable::{Phase, Playable};
pub use report::{
    Block, Column, Emphasis, GameReview, Holds, Piece, Report, SiftedCodes, Sifting, Table,
    TableRow,
};
pub use session::{Finished, Job, Leave, Session, SessionStage, Settled};
pub use tutor::{Explained, Puzzles};
pub use typed_rows::TypedRows;

/// How long a front end lets each move stand when two computers are watched.
pub const WATCHING_PACE: std::time::Duration = std::time::Duration::from_millis(700);
