//! The commands that teach: `explain`, `learn`, `puzzle`, `rush` and `practice`.

use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;

use clap::{ArgGroup, Args};
use jiff::civil::Date;
use mm_config::PlayerName;
use mm_console::Failure;
use mm_core::Seed;
use mm_learn::{Course, DailyPuzzle, Lesson, Puzzles, Rush};
use mm_reports::CoachReports;
use mm_reports::Style;
use mm_screen::Item;
use mm_tutor::Level;
use mm_words::say;

use super::codes;
use super::options::{Json, PlayerOptions, RecordOptions};
use super::refusal::blame;
use super::rules::RuleOptions;
use super::values::{date, number, one_of, player, seed, within};
use super::whole_file::WholeFile;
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
        let host = wiring.host(&PlayerOptions::without_records())?;
        let (variant, style) = (
            self.rules.variant(wiring, host.context(), None)?,
            self.json.style(),
        );
        let typed = codes::rows(&host, &self.rules, &variant, &self.rows, style)?;
        CoachReports(&host).explain(typed.notebook, style)
    }
}

#[derive(Args)]
#[command(group = ArgGroup::new("printed").args(["json", "sheet"]))]
pub(super) struct Puzzle {
    /// The rows of a puzzle from elsewhere, each as GUESS=FEEDBACK, such as BBGG=1,2 or with a clue in words; with none, one is made
    #[arg(value_name = "ROW", conflicts_with_all = ["level", "seed", "count"])]
    rows: Vec<String>,
    /// That date's puzzle, the same for everyone who has this version [default: today]
    #[arg(long, value_name = "YYYY-MM-DD", conflicts_with_all = ["rows", "level", "seed", "count", "sheet"], value_parser = date)]
    daily: Option<Option<Date>>,
    /// How hard it is, from 1 to 5 [default: to suit the player's rating]
    #[arg(long, value_name = "N", value_parser = level)]
    level: Option<Level>,
    /// The same puzzles, in the same order, within one version
    #[arg(long, value_name = "N", value_parser = seed)]
    seed: Option<Seed>,
    /// How many puzzles to print [default: 1, or 6 on a sheet]
    #[arg(long, value_name = "N", requires = "printed", value_parser = within(1..=MOST_PUZZLES))]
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

impl Puzzle {
    pub(super) fn run(self, wiring: &Wiring) -> Result<(), Failure> {
        let host = wiring.host(&self.record.into())?;
        let variant = &self.rules.variant(
            wiring,
            host.context(),
            self.daily.map(|_| DailyPuzzle::RULES),
        )?;
        if let Some(date) = self.daily {
            let daily = DailyPuzzle {
                variant: variant.clone(),
                date: date.unwrap_or_else(|| host.context().now().date()),
            };
            return match self.json.style() {
                Style::Text => host.play(daily),
                _ => CoachReports(&host).puzzles([daily.make()], None),
            };
        }
        let typed = codes::rows(&host, &self.rules, variant, &self.rows, self.json.style())?;
        let rows = typed.notebook.rows();
        let context = host.context();
        let puzzles = Puzzles::new(variant.clone())
            .level(self.level)
            .seed(self.seed);

        if let Some(path) = self.sheet {
            let count = self.count.unwrap_or(Puzzles::USUAL_SHEET);
            if count > Puzzles::MOST_ON_A_SHEET {
                return Err(blame("--count")(say!(
                    "sheet-count",
                    most = Puzzles::MOST_ON_A_SHEET
                )));
            }

            let (name, file) = (
                path.display().to_string(),
                WholeFile::prepare(path).map_err(Failure::refused)?,
            );
            let page = mm_web::printable(context.language(), &puzzles.sheet(context, count)?);
            file.write(|out| out.write_all(page.as_bytes()))
                .map_err(Failure::refused)?;
            wiring.warn(&say!("sheet-written", file = name));
            return Ok(());
        }
        match (self.json.style(), rows) {
            (Style::Text, []) => host.play(puzzles),
            (Style::Text, _) => host.play(puzzles.pose(context, rows)?),
            (_, []) => {
                let wanted = Some(puzzles.wanted_level(context));
                CoachReports(&host).puzzles(puzzles.make(context, self.count.unwrap_or(1)), wanted)
            }
            _ => CoachReports(&host).puzzles([puzzles.posed_by(rows)], None),
        }
    }
}

#[derive(Args)]
pub(super) struct RushOptions {
    /// How long it lasts
    #[arg(long, value_name = "N", default_value_t = Rush::SECONDS, value_parser = within(1..=Rush::MOST_SECONDS))]
    pub(super) seconds: u64,
    /// The same puzzles, in the same order, within one version
    #[arg(long, value_name = "N", value_parser = seed)]
    pub(super) seed: Option<Seed>,
    #[command(flatten)]
    pub(super) rules: RuleOptions,
}

#[derive(Args)]
pub(super) struct PlayRush {
    #[command(flatten)]
    record: RecordOptions,
    #[command(flatten)]
    rush: RushOptions,
}

impl PlayRush {
    pub(super) fn run(self, wiring: &Wiring) -> Result<(), Failure> {
        let (host, options) = (wiring.host(&self.record.into())?, self.rush);
        let variant = options.rules.variant(wiring, host.context(), None)?;
        let length = Duration::from_secs(options.seconds);
        host.play(Rush::new(&variant, length, options.seed)?)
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
        let host = wiring.host(&PlayerOptions::of(self.player))?;
        host.open(Item("practice"))
    }
}

#[derive(Args)]
pub(super) struct Learn {
    /// The lesson to take [default: the first that is not done]
    #[arg(value_name = "NAME", conflicts_with = "json", value_parser = one_of(Lesson::all().collect::<Vec<_>>(), Lesson::name))]
    lesson: Option<Lesson>,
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
            return CoachReports(&wiring.for_json().host(&self.record.into())?).lessons();
        }
        let host = wiring.host(&self.record.into())?;
        let course = Course(host.context());
        let kind = match &self.rules {
            Some(name) => (host
                .context()
                .variant(Some(name))
                .map_err(blame("--rules"))?)
            .kind(),
            None => course.kind(),
        };
        let lesson = self.lesson.unwrap_or_else(|| course.next_lesson());
        host.play(lesson.start(host.context(), kind)?)
    }
}
