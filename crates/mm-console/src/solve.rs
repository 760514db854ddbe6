//! Running the solver, and reporting what it found.

use mm_config::Variant;
use mm_config::text::{counted, grouped};
use mm_io::{Line, Progress};
use mm_solver::{SolveError, Solver, Strategy, Tree, Watcher};
use mm_view::Column::{Left, Right};

use crate::{Failure, Host, Style, json};

pub(crate) struct Reporting<'a>(pub(crate) &'a dyn Progress);

impl Watcher for Reporting<'_> {
    fn advance(&self, fraction: f64) {
        self.0.advance(fraction);
    }
}

impl From<SolveError> for Failure {
    fn from(error: SolveError) -> Self {
        match error {
            SolveError::TooManyCodes { codes, limit } => Self::Refused(format!(
                "These rules have {} codes, and this strategy's limit is {}. Use fewer pegs or colours.",
                grouped(codes),
                grouped(limit)
            )),
            SolveError::NotWithin(_) => Self::NoAnswer(format!("{error} Allow more.")),
            _ => Self::Refused(error.to_string()),
        }
    }
}

impl Host {
    /// Plays `strategy` against every secret, showing progress.
    pub fn solve(&self, solver: Solver<'_>, strategy: Strategy) -> Result<Tree, Failure> {
        let progress = Reporting(self.console.progress());
        progress.0.begin(strategy.name());
        let tree = solver.watcher(&progress).solve(strategy);
        progress.0.end();
        Ok(tree?)
    }

    /// Prints the totals and the histogram of `tree`.
    pub fn show_solution(
        &self,
        variant: &Variant,
        strategy: Strategy,
        tree: &Tree,
        style: Style,
    ) -> Result<(), Failure> {
        self.report(style, &json::Solution::new(variant, strategy, tree), || {
            let totals = format!(
                "Opens with {}. Total {} guesses, average {:.3}, worst {}.",
                variant.write_code(tree.root().guess()),
                grouped(tree.total()),
                tree.average(),
                tree.worst()
            );
            [
                vec![
                    heading(strategy.name(), variant),
                    totals.into(),
                    Line::new(),
                ],
                mm_view::histogram("Codes", tree.histogram()),
            ]
            .concat()
        })
    }

    /// Solves with every strategy that looks only one guess ahead, and puts them side by side.
    pub fn compare(
        &self,
        variant: &Variant,
        solver: Solver<'_>,
        style: Style,
    ) -> Result<(), Failure> {
        let mut quick = Strategy::ALL.to_vec();
        quick.retain(|strategy| !strategy.searches());
        self.compare_these(&quick, variant, solver, style)
    }

    /// Solves with each of `strategies`, and puts them side by side.
    pub fn compare_these(
        &self,
        strategies: &[Strategy],
        variant: &Variant,
        solver: Solver<'_>,
        style: Style,
    ) -> Result<(), Failure> {
        (strategies.iter()).try_for_each(|&strategy| solver.check(strategy))?;
        let (mut solutions, mut rows) = (Vec::new(), Vec::new());
        for &strategy in strategies {
            let tree = self.solve(solver, strategy)?;
            let histogram: Vec<String> = tree.histogram().iter().map(u64::to_string).collect();
            let first = variant.write_code(tree.root().guess());
            let cells = [
                strategy.to_string(),
                first,
                grouped(tree.total()),
                format!("{:.3}", tree.average()),
                tree.worst().to_string(),
                histogram.join(" "),
            ];
            rows.push(cells.map(Line::from).into());
            solutions.push(json::Solution::new(variant, strategy, &tree));
        }
        let columns = [
            Left("Strategy"),
            Left("First"),
            Right("Total"),
            Right("Average"),
            Right("Worst"),
            Left("Codes by guesses"),
        ];
        self.report(style, &solutions, || {
            [
                vec![heading("Strategies", variant)],
                mm_view::table(&columns, rows),
            ]
            .concat()
        })
    }
}

fn heading(subject: &str, variant: &Variant) -> Line {
    Line::new().strong(subject).plain(format!(
        " on {}: {}",
        variant.board(),
        counted(variant.rules().codes().count(), "code")
    ))
}
