use mm_io::Line;
use mm_screen::{Column, ColumnKind};

/// `rows`, aligned by their width on screen. Numbers keep to the right.
pub(crate) fn aligned(columns: &[Column], rows: Vec<Vec<Line>>) -> Vec<Line> {
    let widths: Vec<usize> = (0..columns.len())
        .map(|at| {
            rows.iter()
                .filter_map(|row| row.get(at))
                .map(Line::width)
                .max()
                .unwrap_or(0)
        })
        .collect();
    let cell = |(cell, (column, &width)): (Line, (&Column, &usize))| match column.holds {
        ColumnKind::Numbers => Line::new()
            .padded(width - cell.width())
            .then(cell)
            .plain("  "),
        _ => cell.padded(width + 2),
    };
    // A last cell of words takes no more room than it needs, and wraps under itself.
    let line = |mut row: Vec<Line>| {
        let last = row.pop_if(|_| {
            columns
                .last()
                .is_some_and(|it| it.holds != ColumnKind::Numbers)
        });
        let start: Line = row
            .into_iter()
            .zip(columns.iter().zip(&widths))
            .map(cell)
            .collect();
        start.hanging().then(last.unwrap_or_default())
    };
    rows.into_iter().map(line).collect()
}
