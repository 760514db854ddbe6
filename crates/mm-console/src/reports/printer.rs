use mm_io::{Console, Line, Progress};
use mm_solver::Watcher;
use mm_view::Renderer;
use serde::Serialize;

use crate::Failure;
use crate::dialogue::Prompter;

/// Who a report is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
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
    pub(crate) fn prompter(self) -> Prompter<'a> {
        Prompter(self.0)
    }

    pub(crate) fn view(self) -> Renderer {
        self.prompter().view()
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
            serde_json::to_string(value).map_err(|error| Failure::Refused(error.to_string()))?;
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
