//! The commands `challenge` and `open`.

use std::io;

use clap::{Args, Subcommand};

use mm_console::Failure;
use mm_friends::{Spoilers, Tables};
use mm_io::Stop;
use mm_records::Format;
use mm_reports::FriendReports;
use mm_session::Session;

use super::codes::code;
use super::options::RecordOptions;
use super::refusal::blame;
use super::rules::RuleOptions;
use super::values::text_of;
use super::wiring::Wiring;

#[derive(Subcommand)]
pub(super) enum Challenge {
    /// Print the link of a new challenge
    #[command(after_help = "Example:\n  mastermind challenge new --player Ann --secret RRYB")]
    New {
        /// The code to break [default: one is drawn, so that you can play too]
        #[arg(long, value_name = "CODE")]
        secret: Option<String>,
        #[command(flatten)]
        record: RecordOptions,
        #[command(flatten)]
        rules: RuleOptions,
    },
    /// Show each challenge and duel, with its results
    #[command(after_help = "Example:\n  mastermind challenge list --csv > class.csv")]
    List {
        /// Show the rows even of a code that you could still play
        #[arg(long)]
        reveal: bool,
        /// Print the results of the challenges as one JSON value
        #[arg(long)]
        json: bool,
        /// Print them as CSV
        #[arg(long, conflicts_with = "json")]
        csv: bool,
        #[command(flatten)]
        record: RecordOptions,
    },
}

impl Challenge {
    pub(super) fn run(self, wiring: &Wiring) -> Result<(), Failure> {
        match self {
            Self::New {
                secret,
                record,
                rules,
            } => {
                let host = wiring.host(&record.into())?;
                let variant = rules.variant(wiring, host.context(), None)?;
                let secret = secret
                    .map(|text| code(host.context(), &variant, "--secret", &text))
                    .transpose()?;
                FriendReports(&host).invitation(
                    &Tables(host.context())
                        .challenge(variant, secret)
                        .map_err(blame("--secret"))?,
                )
            }
            Self::List {
                reveal,
                json,
                csv,
                record,
            } => {
                let host = wiring.host(&record.into())?;
                match (json, csv) {
                    (true, _) => FriendReports(&host).export(Format::Json),
                    (_, true) => FriendReports(&host).export(Format::Csv),
                    _ => FriendReports(&host).tables(if reveal {
                        Spoilers::Shown
                    } else {
                        Spoilers::Hidden
                    }),
                }
            }
        }
    }
}

#[derive(Args)]
pub(super) struct Open {
    /// A link, or any text with links in it; - reads the text from standard input
    #[arg(value_name = "TEXT", required = true)]
    texts: Vec<String>,
    #[command(flatten)]
    record: RecordOptions,
}

impl Open {
    pub(super) fn run(self, wiring: &Wiring) -> Result<(), Failure> {
        let host = wiring.host(&self.record.into())?;
        let texts = self.texts.into_iter().map(|text| {
            if text == "-" {
                text_of(io::stdin(), Session::LONGEST_CHAT)
            } else {
                Ok(text)
            }
        });
        let text = texts
            .collect::<io::Result<Vec<_>>>()
            .map_err(Stop::from)?
            .join(" ");
        host.open_links(&text)
    }
}
