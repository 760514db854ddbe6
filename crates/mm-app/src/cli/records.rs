//! The `records` command.

use std::path::PathBuf;

use clap::{Args, Subcommand, ValueEnum};
use mm_config::PlayerName;
use mm_console::Failure;
use mm_records::{Filter, Format, GameKind, RecordId};
use mm_reports::Consent;
use mm_reports::RecordReports;
use mm_words::say;

use super::options::{PlayerOptions, style};
use super::values::{number, one_of, player};
use super::wiring::Wiring;

#[derive(Args)]
pub(super) struct Records {
    #[command(subcommand)]
    view: Option<View>,
    /// Only this player's games
    #[arg(id = "whose", long = "player", global = true, value_name = "NAME", allow_hyphen_values = true, value_parser = player)]
    player: Option<PlayerName>,
    /// Only this game; every digit preset counts as baseball
    #[arg(long, global = true, value_parser = one_of(GameKind::ALL, GameKind::name))]
    game: Option<GameKind>,
    /// Print one JSON value, and ask nothing
    #[arg(long, global = true)]
    json: bool,
}

#[derive(Subcommand)]
enum View {
    /// The games, newest first (the default)
    #[command(after_help = "Example:\n  mastermind records list --game baseball")]
    List,
    /// One game, move by move
    #[command(after_help = "Example:\n  mastermind records show 1")]
    Show {
        /// The game's number
        #[arg(value_name = "N", value_parser = number::<i64>("from the list of records"))]
        id: i64,
        /// Write a game of Gomoku as SGF
        #[arg(long)]
        sgf: bool,
    },
    /// Wins, streaks, guesses and guesses lost, per player, game and rules
    #[command(
        alias = "statistics",
        after_help = "Example:\n  mastermind records stats --player Ada"
    )]
    Stats,
    /// The best players of ranked games, per game and rules
    #[command(after_help = "Example:\n  mastermind records leaderboard --game mastermind")]
    Leaderboard,
    /// Everyone who has a record
    #[command(after_help = "Example:\n  mastermind records players --json")]
    Players,
    /// Each player's rating in puzzles, their best rush and their techniques
    #[command(after_help = "Example:\n  mastermind records puzzles --player Ada")]
    Puzzles,
    /// The guesses that each habit costs a game, over each player's last 20 honest games
    #[command(after_help = "Example:\n  mastermind records habits --player Ada")]
    Habits,
    /// Work out the guesses lost in every honest game that is still to be judged
    #[command(after_help = "Example:\n  mastermind records judge --player Ada")]
    Judge,
    /// Delete the games, puzzles, lessons and results that the filters match
    #[command(after_help = "Example:\n  mastermind records clear --player Ada")]
    Clear {
        /// Delete all games, lessons and results
        #[arg(long)]
        all: bool,
        /// Do not ask first
        #[arg(long)]
        yes: bool,
    },
    /// Give all that is one player's another name, or merge two players
    #[command(after_help = "Example:\n  mastermind records rename Player Ada")]
    Rename {
        /// The name that they have
        #[arg(value_parser = player)]
        old: PlayerName,
        /// The name to give them; if it is a player's, the two are merged
        #[arg(value_parser = player)]
        new: PlayerName,
        /// Merge without asking
        #[arg(long)]
        yes: bool,
    },
    /// Write a sound copy of all the records to a new file
    #[command(after_help = "Example:\n  mastermind records backup copy.db")]
    Backup {
        /// The file to make; it must not exist
        file: PathBuf,
    },
    /// Add all the progress in another records file, or rescue that of a damaged one
    #[command(after_help = "Example:\n  mastermind records import copy.db")]
    Import {
        /// The file to read; it is left as it is
        file: PathBuf,
    },
    /// Write the games that the filters match, oldest first
    #[command(after_help = "Example:\n  mastermind records export --format csv > games.csv")]
    Export {
        /// How to write them
        #[arg(long, default_value = "json", ignore_case = true)]
        format: ExportFormat,
    },
}

#[derive(Clone, Copy, ValueEnum)]
enum ExportFormat {
    Json,
    Csv,
    /// CSV in which a spreadsheet keeps accents and leading zeros
    Spreadsheet,
}

fn consent(yes: bool) -> Consent {
    if yes { Consent::Given } else { Consent::Ask }
}

impl Records {
    pub(super) fn run(self, wiring: &Wiring) -> Result<(), Failure> {
        let host = wiring.host(&PlayerOptions::of(self.player.clone()))?;
        let records = RecordReports(&host);
        let (filter, style) = (
            Filter::all().player(self.player).games(self.game),
            style(self.json),
        );
        let result = match self.view.unwrap_or(View::List) {
            View::Backup { .. } | View::Import { .. } if self.json || filter != Filter::all() => {
                Err(Failure::Refused(say!("transfer-takes-all")))
            }
            View::Rename { .. } if self.json || filter != Filter::all() => {
                Err(Failure::Refused(say!("rename-takes-names")))
            }
            View::Rename { old, new, yes } => records.rename(&old, &new, consent(yes)),
            View::Backup { file } => records.back_up(&file),
            View::Import { file } => records.import(&file),
            View::List => records.list(&filter, style),
            View::Show { sgf: true, .. } if self.json => Err(Failure::Refused(say!("sgf-or-json"))),
            View::Show { id, sgf: true } => records.show_sgf(RecordId(id), &filter),
            View::Show { id, .. } => records.show(RecordId(id), &filter, style),
            View::Stats => records.statistics(&filter, style),
            View::Leaderboard => records.leaderboards(&filter, style),
            View::Puzzles => records.puzzles(&filter, style),
            View::Habits => records.habits(&filter, style),
            View::Players => records.players(&filter, style),
            View::Export {
                format: ExportFormat::Json,
            } => records.export(&filter, Format::Json),
            View::Export { .. } | View::Clear { .. } | View::Judge if self.json => {
                Err(Failure::Refused(say!("json-does-not-go")))
            }
            View::Export {
                format: ExportFormat::Csv,
            } => records.export(&filter, Format::Csv),
            View::Export { .. } => records.export(&filter, Format::Spreadsheet),
            View::Judge => records.judge(&filter),
            View::Clear { all, .. } if all != (filter == Filter::all()) => {
                Err(Failure::Refused(say!("say-what-to-delete")))
            }
            View::Clear { yes, .. } => records.clear(&filter, consent(yes)),
        };
        host.prompter().warn_of_records(host.context());
        result
    }
}
