#![doc = include_str!("../README.md")]

mod claim;
mod deduction;
mod explanation;
mod findings;
mod group;
mod hint;
mod line;
mod listing;
mod narration;
mod proof;
mod puzzle;
mod reasoner;
mod rows;
mod spelling;
mod step;
mod technique;
mod techniques;
mod words;

pub use explanation::{Explanation, Reach};
pub use findings::Findings;
pub use hint::{Hint, Hinter};
pub use line::{Counted, Light, Line};
pub use puzzle::{Puzzle, PuzzleError, Rating};
pub use step::{Fact, Step, StepNumber};
pub use technique::{Level, Technique};
