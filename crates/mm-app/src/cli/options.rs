//! The options that several commands share.

use std::path::PathBuf;

use clap::{Args, ColorChoice};
use mm_config::PlayerName;
use mm_io::{Charset, ColourDepth, Look};
use mm_reports::Style;
use mm_words::Language;

use super::values::player;

#[derive(Args)]
#[command(next_help_heading = "Everywhere")]
pub(super) struct GlobalOptions {
    /// Read this settings file in place of the usual one
    #[arg(long, global = true, value_name = "FILE")]
    pub(super) settings: Option<PathBuf>,
    /// The language of the games, such as en or ko [default: from the settings; or on a terminal, the system's]
    #[arg(long, global = true, value_name = "TAG")]
    pub(super) lang: Option<Language>,
    /// When to use colour
    #[arg(
        long,
        alias = "colour",
        global = true,
        value_name = "WHEN",
        default_value = "auto",
        ignore_case = true
    )]
    color: ColorChoice,
    /// Write only ASCII
    #[arg(long, global = true)]
    pub(super) ascii: bool,
}

impl GlobalOptions {
    pub(super) fn look(&self) -> Look {
        let depth = match self.color {
            ColorChoice::Auto => ColourDepth::detect(),
            ColorChoice::Always => ColourDepth::of_terminal(),
            ColorChoice::Never => ColourDepth::None,
        };
        Look::new(
            depth,
            if self.ascii {
                Charset::Ascii
            } else {
                Charset::Unicode
            },
        )
    }
}

#[derive(Args, Default, PartialEq, Eq)]
pub(super) struct PlayerOptions {
    /// Show the secret at every turn
    #[arg(long)]
    pub(super) reveal: bool,
    #[command(flatten)]
    pub(super) record: RecordOptions,
}

#[derive(Args, Default, PartialEq, Eq)]
pub(super) struct RecordOptions {
    /// Whose record it is [default: from the settings, or the login name]
    #[arg(long, value_name = "NAME", allow_hyphen_values = true, value_parser = player)]
    pub(super) player: Option<PlayerName>,
    /// Keep records in memory only
    #[arg(long)]
    pub(super) no_save: bool,
}

impl PlayerOptions {
    /// For a command that has nothing to do with the records, and so must not open them.
    pub(super) fn without_records() -> Self {
        Self::from(RecordOptions {
            player: None,
            no_save: true,
        })
    }

    pub(super) fn of(player: Option<PlayerName>) -> Self {
        Self::from(RecordOptions {
            player,
            no_save: false,
        })
    }
}

impl From<RecordOptions> for PlayerOptions {
    fn from(record: RecordOptions) -> Self {
        Self {
            reveal: false,
            record,
        }
    }
}

#[derive(Args)]
pub(super) struct Json {
    /// Print one JSON value, and ask nothing
    #[arg(long)]
    json: bool,
}

impl Json {
    pub(super) fn style(&self) -> Style {
        style(self.json)
    }
}

pub(super) fn style(json: bool) -> Style {
    if json { Style::Json } else { Style::Text }
}
