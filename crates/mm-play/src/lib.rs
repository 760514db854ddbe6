#![doc = include_str!("../README.md")]

mod archive;
mod board;
mod choice;
mod clock;
mod code;
mod controller;
mod cost;
mod course;
mod deprecated;
mod difficulty;
mod direction;
mod editor;
mod english;
mod form;
mod friends;
mod input_error;
mod link;
mod lobby;
mod menu;
mod message;
mod playable;
mod report;
mod reviewer;
mod saving;
mod tictactoe;
mod tutor;
mod typed_rows;

pub use archive::{AnyGame, Archive, ArchiveError, GameList, Holdings};
pub use board::{
    Assistant, CODES_SHOWN, CodeBoard, FollowUp, Need, Recap, Reply, Role, Scene, Trial,
    marks_by_place,
};
pub use choice::{Choice, Picture, yes_or_no};
pub use clock::{Clock, SystemClock};
pub use code::{
    Action, Breaker, CodeGame, Maker, Match, MatchError, Refusal, Setup, SetupError, Source, Turn,
    example_of, marks, signs,
};
pub use controller::{
    Change, Command, CommandEntry, Controller, Done, Input, Play, Question, Work,
};
pub use course::{Habits, Unit};
pub use deprecated::*;
use difficulty::Difficulty;
pub use direction::Direction;
pub use editor::{Count, Draft, DraftEdit, Edit, Hole, Marking, MarkingEdit, RowEditor, Tool};
pub use english::{GRID_RULES, rules_of};
pub use form::{AnswerKind, Field, FieldId, Form, LineEnd};
pub use friends::{Opened, Placing, Standings};
pub use input_error::InputError;
pub use link::{Link, LinkError, Linked};
pub use lobby::{Lobby, Reveal};
pub use menu::{Card, Destination, Group, Item, Menu, MenuEntry, Offer, OpenError, Surface};
pub use message::{Message, Topic};
pub use playable::{Phase, Playable};
pub use report::{
    Block, CalendarDay, Column, ColumnKind, DayResult, Emphasis, GameReview, Piece, Post, Report,
    Rivals, ShownGame, SiftedCodes, Sifting, Table, TableRow,
};
pub use saving::FinalRecord;
pub use tictactoe::{
    Contender, Diagram, Heading, Sides, Tally, TicTacToe, TicTacToeAction, TicTacToeSetup,
    TicTacToeTurn,
};
pub use tutor::{Explained, Notes, Puzzles};
pub use typed_rows::TypedRows;

/// How long a front end lets each move stand when two computers are watched.
pub const WATCHING_PACE: std::time::Duration = std::time::Duration::from_millis(700);
