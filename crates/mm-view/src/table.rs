use mm_io::Line;

/// A column's heading, and the side that its cells keep to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Column<'a> {
    /// For words.
    Left(&'a str),
    /// For numbers.
    Right(&'a str),
}

/// A line of headings and a line per row, aligned by their width on screen.
pub fn table(columns: &[Column<'_>], rows: Vec<Vec<Line>>) -> Vec<Line> {
    let headings = columns
        .iter()
        .map(|(Column::Left(heading) | Column::Right(heading))| Line::new().faint(*heading))
        .collect();
    let rows: Vec<Vec<Line>> = [headings].into_iter().chain(rows).collect();
    let widths: Vec<usize> = (0..columns.len())
        .map(|at| {
            rows.iter()
                .filter_map(|row| row.get(at))
                .map(Line::width)
                .max()
                .unwrap_or(0)
        })
        .collect();
    let cell = |(cell, (column, &width)): (Line, (&Column<'_>, &usize))| match column {
        Column::Left(_) => cell.padded(width + 2),
        Column::Right(_) => Line::new()
            .padded(width - cell.width())
            .then(cell)
            .plain("  "),
    };
    // A last cell of words takes no more room than it needs, and wraps under itself.
    let line = |mut row: Vec<Line>| {
        let last = row.pop_if(|_| matches!(columns.last(), Some(Column::Left(_))));
        let start: Line = row
            .into_iter()
            .zip(columns.iter().zip(&widths))
            .map(cell)
            .collect();
        start.hanging().then(last.unwrap_or_default())
    };
    rows.into_iter().map(line).collect()
}
