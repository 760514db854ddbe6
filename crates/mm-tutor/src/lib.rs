#![doc = include_str!("../README.md")]

mod claim;
mod deduction;
mod explanation;
mod findings;
mod group;
mod hint;
mod knowledge;
mod line;
mod listing;
mod proof;
mod puzzle;
mod reasoner;
mod rows;
mod step;
mod technique;
mod techniques;
mod telling;
mod words;

pub use explanation::{Explanation, Reach};
pub use findings::Findings;
pub use hint::{Hint, Hinter};
pub use line::{Counted, Light, Line};
pub use puzzle::{Puzzle, PuzzleError};
pub use step::{Fact, Step, StepNumber};
pub use technique::{Level, Technique};
