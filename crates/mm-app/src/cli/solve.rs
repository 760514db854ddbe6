//! The `solve` command.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use clap::Args;
use mm_console::Failure;
use mm_reports::SolverReports;
use mm_reports::TreeFormat;
use mm_reports::unsolved;
use mm_solver::{Solver, Strategy, VectorLevel};

use super::effort::EffortOption;
use super::options::{Json, PlayerOptions};
use super::refusal::blame;
use super::rules::RuleOptions;
use super::values::{number, one_of};
use super::whole_file::WholeFile;
use super::wiring::Wiring;

#[derive(Args)]
pub(super) struct Solve {
    /// How to choose each guess
    #[arg(long, value_name = "NAME", default_value = "knuth", value_parser = one_of(Strategy::ALL, Strategy::name))]
    strategy: Strategy,
    #[command(flatten)]
    effort: EffortOption,
    /// Put these strategies side by side [default: all but optimal and lookahead]
    #[arg(long, value_name = "NAMES", num_args = 0.., value_delimiter = ',', conflicts_with_all = ["strategy", "tree", "max_guesses"], value_parser = one_of(Strategy::ALL, Strategy::name))]
    compare: Option<Vec<Strategy>>,
    /// Fix the opening
    #[arg(long, value_name = "CODE")]
    first: Option<String>,
    /// For optimal: the least total that never needs more than this many guesses
    #[arg(long, value_name = "N", value_parser = number::<NonZeroUsize>("from 1 up"))]
    max_guesses: Option<NonZeroUsize>,
    /// Threads to use; the result never depends on it [default: all cores]
    #[arg(long, value_name = "N", value_parser = number::<NonZeroUsize>("from 1 up"))]
    threads: Option<NonZeroUsize>,
    /// Vector instructions to use; the result never depends on it [default: the widest]
    #[arg(long, value_name = "LEVEL", value_parser = one_of(VectorLevel::available(), VectorLevel::name))]
    vectors: Option<VectorLevel>,
    /// Write the whole strategy: Graphviz if the name ends in .dot, else JSON; - is standard output
    #[arg(long, value_name = "FILE")]
    tree: Option<PathBuf>,
    #[command(flatten)]
    json: Json,
    #[command(flatten)]
    rules: RuleOptions,
}

impl Solve {
    pub(super) fn run(self, wiring: &Wiring) -> Result<(), Failure> {
        if self.max_guesses.is_some() && self.strategy != Strategy::Optimal {
            return Err(Failure::refused(
                "--max-guesses is only for --strategy optimal.",
            ));
        }
        let host = wiring.host(&PlayerOptions::without_records())?;
        let reports = SolverReports(&host);
        let variant = self.rules.variant(wiring, host.context(), None)?;
        let solver = Solver::new(variant.rules())
            .first(
                self.first
                    .map(|first| variant.read_code(&first))
                    .transpose()
                    .map_err(blame("--first"))?,
            )
            .max_guesses(self.max_guesses.map(NonZeroUsize::get))
            .effort(
                self.effort
                    .of(self.compare.clone().unwrap_or(vec![self.strategy]))?,
            )
            .threads(self.threads)
            .vectors(self.vectors.unwrap_or_default());
        solver.check(self.strategy).map_err(unsolved)?;
        if let Some(named) = &self.compare {
            return reports.compare(named, &variant, solver, self.json.style());
        }
        if self.tree.as_deref() == Some(Path::new("-")) {
            return reports.show_tree(&variant, &reports.solve(solver, self.strategy)?);
        }
        let is_dot = self
            .tree
            .as_ref()
            .and_then(|path| path.extension())
            .is_some_and(|extension| extension.eq_ignore_ascii_case("dot"));
        let file = self
            .tree
            .map(WholeFile::prepare)
            .transpose()
            .map_err(blame("--tree"))?;
        let tree = reports.solve(solver, self.strategy)?;
        let format = if is_dot {
            TreeFormat::Dot
        } else {
            TreeFormat::Json
        };
        file.map(|file| file.write(|out| format.write(&variant, &tree, out)))
            .transpose()
            .map_err(blame("--tree"))?;
        reports.show_solution(&variant, self.strategy, &tree, self.json.style())
    }
}
