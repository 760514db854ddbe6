//! The commands that teach: `explain`, `learn`, `puzzle` and `practice`.

use std::io::Write;
use std::path::PathBuf;

use clap::{ArgGroup, Args};
use mm_config::PlayerName;
use mm_console::{Failure, Style};
use mm_core::Seed;
use mm_play::{Puzzles, Unit};
use mm_tutor::Level;
use mm_words::say;

use super::codes;
use super::options::{Json, PlayerOptions, RecordOptions};
use super::rules::RuleOptions;
use super::values::{number, one_of, player, seed};
use super::whole_file::{WholeFile, WriteError};
use super::wiring::Wiring;

const MOST_PUZZLES: usize = 10_000;

#[derive(Args)]
pub(super) struct Explain {
    /// The rows, each as GUESS=FEEDBACK, such as BBGG=1,2
    #[arg(value_name = "ROW", required = true)]
    rows: Vec<String>,
    #[command(flatten)]
    json: Json,
    #[command(flatten)]
    rules: RuleOptions,
}

impl Explain {
    pub(super) fn run(self, wiring: &Wiring) -> Result<(), Failure> {
        let for_json = (self.json.style() == Style::Json).then(|| wiring.for_json());
        let wiring = for_json.as_ref().unwrap_or(wiring);
        let (host, lobby) = wiring.host(&PlayerOptions::default())?;
        let (variant, style) = (self.rules.variant(wiring, &lobby, None)?, self.json.style());
        let typed = codes::rows((&host, &lobby), &variant, &self.rows, style)?;
        host.coach().explain(typed.notebook, style)
    }
}

#[derive(Args)]
#[command(group = ArgGroup::new("printed").args(["json", "sheet"]))]
pub(super) struct Puzzle {
    /// The rows of a puzzle from elsewhere, each as GUESS=FEEDBACK, such as BBGG=1,2 or with a clue in words; with none, one is made
    #[arg(value_name = "ROW", conflicts_with_all = ["level", "seed", "count"])]
    rows: Vec<String>,
    /// How hard it is, from 1 to 5 [default: the player's own level]
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = level)]
    level: Option<Level>,
    /// The same puzzles, in the same order, within one version
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = seed)]
    seed: Option<Seed>,
    /// How many puzzles to print [default: 1, or 6 on a sheet]
    #[arg(long, value_name = "N", requires = "printed", allow_negative_numbers = true, value_parser = count)]
    count: Option<usize>,
    /// Write the puzzles and their answers to one HTML file, to be printed
    #[arg(long, value_name = "FILE", conflicts_with = "rows")]
    sheet: Option<PathBuf>,
    #[command(flatten)]
    record: RecordOptions,
    #[command(flatten)]
    json: Json,
    #[command(flatten)]
    rules: RuleOptions,
}

fn level(text: &str) -> Result<Level, String> {
    (number("")(text).ok().and_then(Level::new))
        .ok_or_else(|| "Use a whole number from 1 to 5.".to_owned())
}

fn count(text: &str) -> Result<usize, String> {
    (number("")(text).ok())
        .filter(|count| (1..=MOST_PUZZLES).contains(count))
        .ok_or_else(|| format!("Use a whole number from 1 to {MOST_PUZZLES}."))
}

impl Puzzle {
    pub(super) fn run(self, wiring: &Wiring) -> Result<(), Failure> {
        let (host, lobby) = wiring.host(&self.record.into())?;
        let variant = &self.rules.variant(wiring, &lobby, None)?;
        let typed = codes::rows((&host, &lobby), variant, &self.rows, self.json.style())?;
        let rows = typed.notebook.rows();
        let puzzles = lobby
            .puzzles(variant.clone())
            .level(self.level)
            .seed(self.seed);
        let failure = Failure::in_language(lobby.language());
        if let Some(path) = self.sheet {
            let count = self.count.unwrap_or(Puzzles::USUAL_SHEET);
            if count > Puzzles::MOST_ON_A_SHEET {
                return Err(wiring.blame("--count")(say!(
                    "sheet-count",
                    most = Puzzles::MOST_ON_A_SHEET
                )));
            }
            let refused = |error: WriteError| Failure::Refused(error.to_string());
            let (name, file) = (
                path.display().to_string(),
                WholeFile::prepare(path).map_err(refused)?,
            );
            let page = mm_web::printable(lobby.language(), &puzzles.sheet(count).map_err(failure)?);
            file.write(|out| out.write_all(page.as_bytes()))
                .map_err(refused)?;
            wiring.warn(&say!("sheet-written", file = name));
            return Ok(());
        }
        match (self.json.style(), rows) {
            (Style::Text, []) => host.dialogues().board(puzzles.board().map_err(failure)?),
            (Style::Text, _) => host.dialogues().board(puzzles.pose(rows).map_err(failure)?),
            (_, []) => host
                .coach()
                .puzzles(&puzzles.make(self.count.unwrap_or(1)).map_err(failure)?),
            _ => host
                .coach()
                .puzzles(&[mm_tutor::Puzzle::pose(variant, rows).map_err(failure)?]),
        }
    }
}

#[derive(Args)]
pub(super) struct Practice {
    /// Whose mistakes they are [default: from the settings, or the login name]
    #[arg(long, value_name = "NAME", allow_hyphen_values = true, value_parser = player)]
    player: Option<PlayerName>,
}

impl Practice {
    pub(super) fn run(self, wiring: &Wiring) -> Result<(), Failure> {
        let (host, _) = wiring.host(&PlayerOptions::of(self.player))?;
        host.dialogues().practice()
    }
}

#[derive(Args)]
pub(super) struct Learn {
    /// The lesson to take [default: the first that is not done]
    #[arg(value_name = "NAME", conflicts_with = "json", value_parser = one_of(Unit::all().collect::<Vec<_>>(), Unit::name))]
    lesson: Option<Unit>,
    /// Any preset of digits has the lessons played with digits [default: as the last lesson was]
    #[arg(long, value_name = "NAME")]
    rules: Option<String>,
    #[command(flatten)]
    record: RecordOptions,
    #[command(flatten)]
    json: Json,
}

impl Learn {
    pub(super) fn run(self, wiring: &Wiring) -> Result<(), Failure> {
        if self.json.style() == Style::Json {
            return wiring
                .for_json()
                .host(&self.record.into())?
                .0
                .coach()
                .lessons();
        }
        let (host, lobby) = wiring.host(&self.record.into())?;
        let kind = match &self.rules {
            Some(name) => lobby
                .variant(Some(name))
                .map_err(wiring.blame("--rules"))?
                .kind(),
            None => lobby.course_kind(),
        };
        let board = lobby.lesson(self.lesson.unwrap_or_else(|| lobby.next_unit()), kind);
        host.dialogues()
            .board(board.map_err(Failure::in_language(lobby.language()))?)
    }
}
