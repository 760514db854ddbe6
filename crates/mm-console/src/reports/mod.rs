//! What is printed without a question.

mod arena;
mod coach;
mod printer;
mod records;
mod solver;

pub use self::arena::ArenaReports;
pub use self::coach::CoachReports;
pub(crate) use self::printer::Printer;
pub use self::printer::Style;
pub use self::records::{Consent, RecordReports};
pub use self::solver::SolverReports;
