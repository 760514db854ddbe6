//! What is printed without a question.

mod arena;
mod assist;
mod coach;
mod friends;
mod printer;
mod records;
mod solver;

pub use self::arena::ArenaReports;
pub use self::assist::Extras;
pub use self::coach::CoachReports;
pub use self::friends::FriendReports;
pub(crate) use self::printer::Printer;
pub use self::printer::Style;
pub use self::records::{Consent, RecordReports};
pub use self::solver::SolverReports;
