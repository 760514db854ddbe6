#![doc = include_str!("../README.md")]
#![expect(
    clippy::missing_errors_doc,
    reason = "each function fails as its type of error says"
)]
mod assistant;
mod course;
mod explained;
mod habits;
mod mastery;
mod practice;
mod progress;
mod puzzles;
mod rush;
mod strength;
mod typed_rows;

pub use assistant::{Assistant, AssistantActivity, CODES_SHOWN, ratings_chart};
pub use course::{Course, CourseActivity, Lesson};
pub use explained::Explained;
pub use habits::Habits;
pub use mastery::{Grasp, Mastery};
pub use practice::PracticeActivity;
pub use progress::{habits_report, mastery_report, progress_sections};
pub use puzzles::{DailyPuzzle, PuzzleActivity, Puzzles};
pub use rush::{BestRush, Rush, RushActivity};
pub use strength::Strength;
pub use typed_rows::{PegChoice, TypedRows};
