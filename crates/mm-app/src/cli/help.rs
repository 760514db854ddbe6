//! The first page of `--help`, with the commands under headings.

use clap::{Command, CommandFactory};

use super::arguments::Arguments;

const SECTIONS: [(&str, &[&str]); 6] = [
    (
        "Play",
        &[
            "play",
            "baseball",
            "tictactoe",
            "gomoku",
            "daily",
            "resume",
            "tui",
            "web",
        ],
    ),
    (
        "Play a friend",
        &["duel", "match", "host", "challenge", "open"],
    ),
    (
        "Get better",
        &["learn", "puzzle", "rush", "practice", "review", "explain"],
    ),
    ("At a real board", &["assist", "score"]),
    ("Records and strategies", &["records", "solve", "arena"]),
    ("Set-up", &["completions", "man"]),
];

/// The whole command line. Clap has only one heading for commands, so they are listed here.
pub(super) fn command() -> Command {
    let command = Arguments::command();
    let section = |(heading, names): (&str, &[&str])| {
        let line = |name: &&str| {
            Some(format!(
                "  {name:<12} {}\n",
                command.find_subcommand(name)?.get_about()?
            ))
        };
        format!(
            "{heading}:\n{}\n",
            String::from_iter(names.iter().filter_map(line))
        )
    };
    let commands = SECTIONS.map(section).concat();
    command.help_template(format!("{{about-with-newline}}\n{{usage-heading}} {{usage}}\n\n{commands}Options:\n{{options}}{{after-help}}"))
}
