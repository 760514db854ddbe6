#![doc = include_str!("../README.md")]

mod breaker;
mod code;
mod dice;
mod feedback;
mod maker;
mod peg;
mod round;
mod row;
mod rules;
mod scoring;
mod space;
mod text;

pub use breaker::CodeBreaker;
pub use code::{Code, CodeError};
pub use dice::{Dice, Seed};
pub use feedback::{Feedback, Mark};
pub use maker::{CodeMaker, RandomMaker};
pub use peg::Peg;
pub use round::{PlayError, Round, Status};
pub use row::{Row, RowNumber};
pub use rules::{LeadingZero, Mode, Repeats, Rules, RulesBuilder, RulesError};
pub use scoring::Scoring;
pub use space::CodeSpace;
pub use text::ParseError;
