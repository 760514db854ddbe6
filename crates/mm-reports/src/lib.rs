#![doc = include_str!("../README.md")]
#![expect(
    clippy::missing_errors_doc,
    reason = "everything here fails with a `Failure`, which says how"
)]
mod analysis;
mod arena;
mod assist;
mod coach;
mod friends;
mod json;
mod printer;
mod records;
mod series;
mod solver;
mod tree;

pub use analysis::analyse_grid;
pub use arena::ArenaReports;
pub use assist::Extras;
pub use coach::CoachReports;
pub use friends::FriendReports;
pub use printer::Style;
pub use records::{Consent, RecordReports};
pub use series::play_grid_series;
pub use solver::{SolverReports, unsolved};
pub use tree::TreeFormat;
