use std::io::{self, Write};

use mm_arena::{Arena, ArenaError, ArenaReport, CostlyPosition, Entrant, PlayedGame, Run, Tally};
use mm_config::Variant;
use mm_config::text::{counted, grouped};
use mm_console::{Failure, Host};
use mm_io::Line;
use mm_screen::ColumnKind::{Numbers, Words};

use crate::json;
use crate::printer::{Printer, Style, english_table, histogram};

/// Runs the arena, and prints how an entrant did.
#[derive(Clone, Copy)]
pub struct ArenaReports<'a>(pub &'a Host);

impl ArenaReports<'_> {
    /// Referees `entrant`, showing progress. Each game goes to `log` as one whole line of JSON.
    pub fn referee(
        self,
        arena: &Arena,
        entrant: &mut dyn Entrant,
        mut log: Option<impl Write>,
    ) -> Result<Run, ArenaError> {
        let run = Printer::of(self.0).with_progress("arena", |watcher| {
            arena.referee(entrant, &mut |game: PlayedGame<'_>| -> io::Result<()> {
                watcher.advance(1.0 / arena.games() as f64);
                let Some(log) = &mut log else {
                    return Ok(());
                };
                let line =
                    serde_json::to_string(&json::LoggedGame::new(arena.variant(), game))? + "\n";
                log.write_all(line.as_bytes())
            })
        })?;
        run.remark()
            .inspect(|remark| self.0.prompter().warn(remark));
        Ok(run)
    }

    /// Prints the report of the entrant called `name`. `options` are those that give its rules.
    pub fn show(
        self,
        name: &str,
        report: &ArenaReport,
        options: &[String],
        style: Style,
    ) -> Result<(), Failure> {
        let command =
            |position: &CostlyPosition| review_command(&report.variant, options, position);
        Printer::of(self.0).report(style, &json::Refereed::new(report, command), || {
            let spread = match report.tally.histogram() {
                [] => vec!["It won no game.".into()],
                counts => histogram("Games", counts),
            };
            let sections = [comparison(name, report), spread, costliest(report, command)];
            sections.join(&Line::new())
        })
    }
}

fn review_command(variant: &Variant, options: &[String], position: &CostlyPosition) -> String {
    let guesses = position
        .rows
        .iter()
        .map(|row| row.guess)
        .chain([position.guess]);
    let codes = [position.secret]
        .into_iter()
        .chain(guesses)
        .map(|code| variant.write_code(code));
    let words = (options.iter().cloned().chain(["--secret".to_owned()])).chain(codes);
    format!("mastermind review {}", words.collect::<Vec<_>>().join(" "))
}

fn comparison(name: &str, report: &ArenaReport) -> Vec<Line> {
    let (games, codes) = (report.tally.games(), report.variant.rules().codes().count());
    let secrets = if games == codes {
        format!("all {}", counted(codes, "secret"))
    } else {
        format!(
            "{} of {} secrets, by --seed {}",
            grouped(games),
            grouped(codes),
            report.seed.0
        )
    };
    let row = |(name, tally): (&str, Option<&Tally>)| {
        let tally = tally?;
        let [average, worst] = [
            tally.average().map(|average| format!("{average:.3}")),
            tally.worst().map(|worst| worst.to_string()),
        ]
        .map(|figure| figure.unwrap_or_else(|| "-".to_owned()));
        Some([
            name.to_owned(),
            grouped(tally.won()),
            grouped(tally.total()),
            average,
            worst,
        ])
    };
    let players = [
        (name, Some(&report.tally)),
        ("knuth", report.knuth.as_ref()),
        ("a random candidate", report.random.as_ref()),
    ];
    let columns = [
        ("Player", Words),
        ("Won", Numbers),
        ("Total", Numbers),
        ("Average", Numbers),
        ("Worst", Numbers),
    ];
    let heading = Line::new()
        .strong("Arena")
        .plain(format!(" on {}: {secrets}", report.variant.board()));
    let table = english_table(columns, players.into_iter().filter_map(row).collect());
    [heading]
        .into_iter()
        .chain(table)
        .chain(notes(report).map(Line::from))
        .collect()
}

fn notes(report: &ArenaReport) -> impl Iterator<Item = String> {
    let (tally, rules) = (&report.tally, report.variant.rules());
    let par = report.par.map(|par| match par.proven {
        true => format!(
            "Par is {:.3}: the average of perfect play over every secret.",
            par.guesses
        ),
        false => format!(
            "Par is about {:.2}: the coach's estimate of perfect play over every secret.",
            par.guesses
        ),
    });
    let margin = match report.margin {
        Some(margin) => Some(format!(
            "The margin of error of its average is {margin:.3}, at 95% confidence."
        )),
        None if tally.games() < rules.codes().count() => {
            Some("It won too few games of this sample for a margin of error.".to_owned())
        }
        None => None,
    };
    let lost = Some(tally.games() - tally.won()).filter(|&lost| lost > 0).map(|lost| {
        let (games, guesses) = (counted(lost, "game"), counted(rules.guesses(), "guess"));
        format!("It lost {games} at the limit of {guesses}. The other figures are only of the games won.")
    });
    let alone = (report.knuth.is_none())
        .then(|| "This board is too large to play the other strategies beside it.".to_owned());
    [lost, par, margin, alone].into_iter().flatten()
}

fn costliest(report: &ArenaReport, command: impl Fn(&CostlyPosition) -> String) -> Vec<Line> {
    let variant = &report.variant;
    if report.costliest.is_empty() {
        return vec!["The coach found no guess to better.".into()];
    }
    let describe = |(position, number): (&CostlyPosition, usize)| {
        let rows: Vec<String> = position
            .rows
            .iter()
            .map(|&row| variant.write_row(row))
            .collect();
        let place = if rows.is_empty() {
            "At the start".to_owned()
        } else {
            format!("After {}", rows.join(" "))
        };
        let share = match 100.0 * position.share {
            ..1.0 => "under 1%".to_owned(),
            percent => format!("{percent:.0}%"),
        };
        let (guess, better) = (
            variant.write_code(position.guess),
            variant.write_code(position.better),
        );
        [
            format!("{number}. {place}, in {share} of the games, it played {guess}.").into(),
            format!(
                "   {better} is quicker by {} guesses on average.",
                position.lost
            )
            .into(),
            Line::new().faint(format!("   {}", command(position))),
        ]
    };
    let heading = Line::new().strong("Where it lost the most");
    [heading]
        .into_iter()
        .chain(report.costliest.iter().zip(1..).flat_map(describe))
        .collect()
}
