//! Bars.

use mm_config::text::grouped;
use mm_io::{Line, Tone};

use crate::{Column, table};

const LONGEST_BAR: f64 = 32.0;

/// A bar for each number of guesses from 1 on, in proportion to its count of `what`.
pub fn histogram(what: &str, counts: &[u64]) -> Vec<Line> {
    let most = counts.iter().copied().max().unwrap_or(0).max(1) as f64;
    let bar = |(&count, guesses): (&u64, usize)| {
        let length = (count as f64 / most * LONGEST_BAR).ceil() as usize;
        vec![
            guesses.to_string().into(),
            grouped(count).into(),
            Line::new().toned(Tone::Accent, "█".repeat(length)),
        ]
    };
    table(
        &[
            Column::Right("Guesses"),
            Column::Right(what),
            Column::Left(""),
        ],
        counts.iter().zip(1..).map(bar).collect(),
    )
}

/// A character for each value, as tall as its share of the greatest.
pub(crate) fn sparkline(values: &[usize]) -> Line {
    const HEIGHTS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
    let most = values.iter().copied().max().unwrap_or(0).max(1);
    Line::new().toned(
        Tone::Accent,
        values
            .iter()
            .map(|value| HEIGHTS[value * (HEIGHTS.len() - 1) / most])
            .collect::<String>(),
    )
}
