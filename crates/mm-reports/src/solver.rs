use std::time::{Duration, Instant};

use mm_config::Variant;
use mm_config::text::{counted, grouped};
use mm_console::{Failure, Host};
use mm_io::{Line, Stop};
use mm_screen::ColumnKind::{Numbers, Words};
use mm_solver::{SolveError, Solver, Strategy, Tree, Watcher};
use mm_tictactoe::{Board, Solution, square_text};
use mm_words::{ToText, say};

use crate::json;
use crate::printer::{Printer, Style, english_table, histogram};
use crate::tree::TreeFormat;

/// Runs the solver, and prints what it found.
#[derive(Clone, Copy)]
pub struct SolverReports<'a>(pub &'a Host);

/// The failure of a command whose solver has refused or given up.
pub fn unsolved(error: SolveError) -> Failure {
    match error {
        SolveError::TooManyCodes { codes, limit } => Failure::refused(format!(
            "These rules have {} codes, and this strategy's limit is {}. Use fewer pegs or colours.",
            grouped(codes),
            grouped(limit)
        )),
        SolveError::NotWithin(_) => Failure::NoAnswer(format!("{error} Allow more.").to_text()),
        _ => Failure::refused(error.to_string()),
    }
}

impl SolverReports<'_> {
    /// Plays `strategy` against every secret, showing progress.
    pub fn solve(self, solver: Solver<'_>, strategy: Strategy) -> Result<Tree, Failure> {
        let solve = |watcher: &dyn Watcher| solver.watcher(watcher).solve(strategy);
        (Printer::of(self.0).with_progress(strategy.name(), solve)).map_err(unsolved)
    }

    /// Prints what a position of Tic-Tac-Toe comes to under perfect play. It fails if that is not proven in `time`.
    pub fn solve_board(self, board: Board, time: Duration, style: Style) -> Result<(), Failure> {
        let (began, view) = (Instant::now(), self.0.prompter().view());
        let solution = Solution::of(board, || began.elapsed() > time);
        Printer::of(self.0).report(style, &json::SolvedBoard::from(solution), || {
            let line = |it: Solution| {
                let square = it.square.map(|square| square_text(board.shape(), square));
                view.plain(say!(
                    "solution",
                    outcome = it.outcome,
                    mark = board.turn(),
                    square
                ))
            };
            Vec::from_iter(solution.map(line))
        })?;
        solution
            .map(drop)
            .ok_or(Failure::NoAnswer(say!("not-solved")))
    }

    /// Prints `tree` as JSON, and nothing else.
    pub fn show_tree(self, variant: &Variant, tree: &Tree) -> Result<(), Failure> {
        let (Printer(console), mut text) = (Printer::of(self.0), Vec::new());
        (TreeFormat::Json.write(variant, tree, &mut text)).map_err(Stop::from)?;
        Ok(console.write_data(&String::from_utf8_lossy(&text))?)
    }

    /// Prints the totals and the histogram of `tree`.
    pub fn show_solution(
        self,
        variant: &Variant,
        strategy: Strategy,
        tree: &Tree,
        style: Style,
    ) -> Result<(), Failure> {
        Printer::of(self.0).report(style, &json::Solution::new(variant, strategy, tree), || {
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
                histogram("Codes", tree.histogram()),
            ]
            .concat()
        })
    }

    /// Solves with each of the `named` strategies, and puts them side by side. With none named, it
    /// takes all that look only one guess ahead.
    pub fn compare(
        self,
        named: &[Strategy],
        variant: &Variant,
        solver: Solver<'_>,
        style: Style,
    ) -> Result<(), Failure> {
        let mut quick = Strategy::ALL.to_vec();
        quick.retain(|strategy| !strategy.searches());
        let strategies = if named.is_empty() { &quick } else { named };
        (strategies.iter()).try_for_each(|&strategy| solver.check(strategy).map_err(unsolved))?;
        let (mut solutions, mut rows) = (Vec::new(), Vec::new());
        for &strategy in strategies {
            let tree = self.solve(solver, strategy)?;
            let counts: Vec<String> = tree.histogram().iter().map(u64::to_string).collect();
            let first = variant.write_code(tree.root().guess());
            let cells = [
                strategy.to_string(),
                first,
                grouped(tree.total()),
                format!("{:.3}", tree.average()),
                tree.worst().to_string(),
                counts.join(" "),
            ];
            rows.push(cells);
            solutions.push(json::Solution::new(variant, strategy, &tree));
        }
        let columns = [
            ("Strategy", Words),
            ("First", Words),
            ("Total", Numbers),
            ("Average", Numbers),
            ("Worst", Numbers),
            ("Codes by guesses", Words),
        ];
        Printer::of(self.0).report(style, &solutions, || {
            [
                vec![heading("Strategies", variant)],
                english_table(columns, rows),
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
