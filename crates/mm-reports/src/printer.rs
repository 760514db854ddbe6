use mm_console::{Failure, Host, Prompter};
use mm_io::{Console, Line, Progress};
use mm_screen::{Block, ColumnKind, Table, plain};
use mm_solver::Watcher;
use mm_view::Renderer;
use mm_words::ToText;
use serde::Serialize;

/// Who a report is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// People.
    Text,
    /// Programs: one JSON value, and nothing is asked.
    Json,
}

/// Prints a report in either style.
#[derive(Clone, Copy)]
pub(crate) struct Printer<'a>(pub(crate) &'a Console);

struct ProgressWatcher<'a>(&'a dyn Progress);

impl Watcher for ProgressWatcher<'_> {
    fn advance(&self, fraction: f64) {
        self.0.advance(fraction);
    }
}

impl<'a> Printer<'a> {
    pub(crate) fn of(host: &'a Host) -> Self {
        Self(host.prompter().0)
    }

    pub(crate) fn view(self) -> Renderer {
        Prompter(self.0).view()
    }

    /// Prints `value` as JSON, or else `blocks`.
    pub(crate) fn blocks(
        self,
        style: Style,
        value: &impl Serialize,
        blocks: impl FnOnce() -> Vec<Block>,
    ) -> Result<(), Failure> {
        self.report(style, value, || self.view().blocks(&blocks()))
    }

    pub(crate) fn report(
        self,
        style: Style,
        value: &impl Serialize,
        lines: impl FnOnce() -> Vec<Line>,
    ) -> Result<(), Failure> {
        match style {
            Style::Text => Ok(self.0.say_all(lines())?),
            Style::Json => self.json(value),
        }
    }

    pub(crate) fn json(self, value: &impl Serialize) -> Result<(), Failure> {
        let text =
            serde_json::to_string(value).map_err(|error| Failure::refused(error.to_string()))?;
        Ok(self.0.write_data(&(text + "\n"))?)
    }

    /// Does long `work` under a progress bar called `label`.
    pub(crate) fn with_progress<T>(self, label: &str, work: impl FnOnce(&dyn Watcher) -> T) -> T {
        let progress = self.0.progress();
        progress.begin(label);
        let result = work(&ProgressWatcher(progress));
        progress.end();
        result
    }
}

/// A table whose words are not translated.
pub(crate) fn english_table<const N: usize>(
    columns: [(&str, ColumnKind); N],
    rows: Vec<[String; N]>,
) -> Vec<Line> {
    let columns = columns.map(|(heading, holds)| (heading.to_text(), holds));
    Renderer::default().table(&Table::new(
        &columns,
        rows.into_iter().map(|row| row.map(plain)),
    ))
}

/// A bar for each number of guesses, in English, as the solver's and the arena's reports are.
pub(crate) fn histogram(what: &str, counts: &[u64]) -> Vec<Line> {
    Renderer::default().table(&Table::spread(what.to_text(), counts))
}
