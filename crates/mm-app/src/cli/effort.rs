//! The `--effort` option, which several commands share.

use clap::Args;
use mm_console::Failure;
use mm_solver::{Effort, Strategy};

use super::values::number;

#[derive(Args)]
pub(super) struct EffortOption {
    /// For lookahead: how widely to search, from 1 to 9 [default: 4]
    #[arg(long, value_name = "N", value_parser = level)]
    effort: Option<Effort>,
}

fn level(text: &str) -> Result<Effort, String> {
    let level = number("")(text).ok().and_then(Effort::new);
    level.ok_or_else(|| "Use a whole number from 1 to 9.".to_owned())
}

impl EffortOption {
    /// The effort, which may be given only if `lookahead` is among the `strategies`.
    pub(super) fn of(
        &self,
        strategies: impl IntoIterator<Item = Strategy>,
    ) -> Result<Effort, Failure> {
        let mut strategies = strategies.into_iter();
        match self.effort {
            Some(_) if !strategies.any(|strategy| strategy == Strategy::Lookahead) => {
                Err(Failure::refused(
                    "--effort is only for the lookahead strategy. Choose that, or leave it out.",
                ))
            }
            effort => Ok(effort.unwrap_or_default()),
        }
    }
}
