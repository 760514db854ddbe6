//! The first page of `--help`, with the commands under headings.

use clap::{Arg, Command, CommandFactory};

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

/// `--pegs -1` is then refused for its value, and not as an unknown option.
fn with_negative_numbers(command: Command) -> Command {
    let allow = |option: Arg| {
        let takes_a_value = option.get_action().takes_values();
        option.allow_negative_numbers(takes_a_value)
    };
    command
        .mut_args(allow)
        .mut_subcommands(with_negative_numbers)
}

/// The whole command line. Clap has only one heading for commands, so they are listed here.
pub(super) fn command() -> Command {
    let command = with_negative_numbers(Arguments::command());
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
