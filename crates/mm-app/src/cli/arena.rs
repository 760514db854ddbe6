//! The `arena` command.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::num::NonZeroU64;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use clap::Args;
use mm_arena::{Arena, ArenaError, Bot, Entrant, Leash, Run, TreeError, WrittenTree};
use mm_coach::Coach;
use mm_config::Variant;
use mm_config::text::quoted;
use mm_console::Failure;
use mm_core::Seed;
use mm_io::Cleanup;
use mm_reports::ArenaReports;
use mm_words::ToText;

use super::options::{Json, PlayerOptions};
use super::refusal::blame;
use super::rules::RuleOptions;
use super::values::{number, seconds, seed};
use super::wiring::Wiring;

#[derive(Args)]
pub(super) struct Referee {
    /// The bot and its arguments, after --. It is started once, with no shell
    #[arg(
        value_name = "COMMAND",
        trailing_var_arg = true,
        conflicts_with = "tree"
    )]
    bot: Vec<OsString>,
    /// Play this strategy, in the JSON of solve --tree, in place of a bot; - is standard input
    #[arg(long, value_name = "FILE")]
    tree: Option<PathBuf>,
    /// Play only this many of the secrets [default: all]
    #[arg(long, value_name = "N", value_parser = number::<NonZeroU64>("from 1 up"))]
    games: Option<NonZeroU64>,
    /// The same secrets, in the same order, on every machine
    #[arg(long, value_name = "N", value_parser = seed)]
    seed: Option<Seed>,
    /// How long the bot may take for each answer
    #[arg(long, value_name = "SECONDS", default_value = "10", conflicts_with = "tree", value_parser = seconds)]
    timeout: Duration,
    /// Write every game to this file, as a line of JSON
    #[arg(long, value_name = "FILE")]
    log: Option<PathBuf>,
    #[command(flatten)]
    json: Json,
    #[command(flatten)]
    rules: RuleOptions,
}

impl Referee {
    pub(super) fn run(&self, wiring: &Wiring) -> Result<(), Failure> {
        let host = wiring.host(&PlayerOptions::without_records())?;
        let variant = self.rules.variant(wiring, host.context(), None)?;
        let arena = Arena::new(variant.clone(), self.games).map_err(|error| self.failure(error))?;
        let (arena, reports) = (arena.seed(self.seed), ArenaReports(&host));
        let (name, run) = match (&self.tree, self.bot.split_first()) {
            (Some(path), _) => {
                let tree = read_tree(&variant, path).map_err(blame("--tree"))?;
                (
                    "the tree",
                    self.referee(reports, &arena, &mut tree.entrant())?,
                )
            }
            (None, Some((program, arguments))) => {
                let (mut command, leash) = (Command::new(program), Leash::default());
                command.args(arguments);
                let held = leash.clone();
                let _on_signal = Cleanup::on_any_ending(move || held.pull());
                let mut bot = Bot::start(command, &variant, self.timeout, leash)
                    .map_err(|error| unstartable(Path::new(program), &error))?;
                ("the bot", self.referee(reports, &arena, &mut bot)?)
            }
            (None, None) => {
                return Err(Failure::refused(
                    "Give a bot, as in: mastermind arena -- python3 bot.py. Or give --tree FILE.",
                ));
            }
        };
        let options = [wiring.settings_option(), self.rules.as_typed()].concat();
        reports.show(
            name,
            &run.report(Coach::default()),
            &options,
            self.json.style(),
        )
    }

    /// The log is opened last, so that an earlier one outlives any refusal.
    fn referee(
        &self,
        reports: ArenaReports<'_>,
        arena: &Arena,
        entrant: &mut dyn Entrant,
    ) -> Result<Run, Failure> {
        let inputs = self
            .tree
            .iter()
            .map(PathBuf::as_path)
            .chain(self.bot.iter().map(Path::new));
        let target = self.log.as_ref().and_then(|log| fs::canonicalize(log).ok());
        if target.is_some()
            && inputs
                .map(|input| fs::canonicalize(input).ok())
                .any(|input| input == target)
        {
            return Err(Failure::refused(
                "--log names the tree or the bot, and would overwrite it. Choose another file.",
            ));
        }
        let log = self.log.as_ref().map(File::create).transpose();
        (log.map_err(ArenaError::from))
            .and_then(|log| reports.referee(arena, entrant, log))
            .map_err(|error| self.failure(error))
    }

    fn failure(&self, error: ArenaError) -> Failure {
        match (error, &self.log) {
            (ArenaError::Foul(text), _) => Failure::NoAnswer(text.to_text()),
            (ArenaError::Spectator(error), Some(log)) => Failure::refused(format!(
                "--log: {} cannot be written: {}. Choose another path.",
                log.display(),
                error.kind()
            )),
            (error, _) => Failure::refused(error.to_string()),
        }
    }
}

fn read_tree(variant: &Variant, path: &Path) -> Result<WrittenTree, String> {
    if path == Path::new("-") {
        return WrittenTree::read(variant, io::stdin().lock())
            .map_err(|error| format!("Standard input {error}"));
    }
    let read = |file: File| match file.metadata() {
        Ok(found) if found.len() > WrittenTree::MOST_BYTES => Err(TreeError::TooLarge),
        _ => WrittenTree::read(variant, file),
    };
    (File::open(path)
        .map_err(TreeError::Unreadable)
        .and_then(read))
    .map_err(|error| format!("{} {error}", path.display()))
}

fn unstartable(program: &Path, error: &io::Error) -> Failure {
    let name = program.to_string_lossy();
    let cause = match error.kind() {
        _ if program.is_file() => {
            "To run a script, name its interpreter first, as in: -- python3 bot.py. A program in this folder needs ./ before its name.".to_owned()
        }
        ErrorKind::NotFound if name.contains(' ') => {
            "No shell splits it into words, so leave out the quotes around it.".to_owned()
        }
        ErrorKind::NotFound => "There is no such program. Check its name, or give its path.".to_owned(),
        kind => format!("The system says: {kind}."),
    };
    Failure::refused(format!(
        "The bot {} cannot be started. {cause}",
        quoted(&name)
    ))
}
