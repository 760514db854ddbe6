//! The table of known results, for the tests and the benchmark.

use serde_json::Value;

pub(crate) struct Known {
    pub(crate) options: &'static str,
    pub(crate) is_quick: bool,
    /// The total, the worst case, the opening and the histogram.
    figures: [&'static str; 4],
}

impl Known {
    pub(crate) fn all() -> Vec<Self> {
        let lines = include_str!("../data/strategies.tsv")
            .lines()
            .filter(|line| !line.starts_with('#'))
            .skip(1);
        let row = |line: &'static str| match line.split('\t').collect::<Vec<_>>()[..] {
            [options, total, worst, first, histogram, _, pace] => Self {
                options,
                is_quick: pace == "quick",
                figures: [total, worst, first, histogram],
            },
            _ => panic!("a row has seven columns: {line}"),
        };
        lines.map(row).collect()
    }

    /// Checks the output of `solve --json` against this row.
    pub(crate) fn check(&self, output: &str) {
        let found: Value = serde_json::from_str(output).expect("solve prints JSON");
        for (field, known) in ["total", "worst", "first", "histogram"]
            .into_iter()
            .zip(self.figures)
            .filter(|pair| pair.1 != "-")
        {
            assert_eq!(
                found[field].to_string().trim_matches(['"', '[', ']']),
                known,
                "{field} of {}",
                self.options
            );
        }
    }
}
