//! Completions and the manual page, made from the same description as `--help`.

use std::io;

use clap::{Command, CommandFactory};
use clap_complete::Shell;
use clap_mangen::Man;

use super::arguments::Arguments;

const ENDING: &str = r#".SH EXIT STATUS
0 when done, 1 when well-formed input has no answer, 2 for bad usage, bad input or a failed write, and 130 after Ctrl-C.
.SH ENVIRONMENT
.TP
.B MASTERMIND_HOME
The folder for settings.toml and records.db, in place of the platform's usual ones.
.TP
.B NO_COLOR
If set, output has no colour.
"#;

pub(super) fn completions(shell: Shell) -> String {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "mastermind", &mut script);
    String::from_utf8_lossy(&script).into_owned()
}

/// One page for all the commands.
pub(super) fn page() -> io::Result<String> {
    let (command, mut page) = (
        Arguments::command().disable_help_subcommand(true),
        Vec::new(),
    );
    let man = Man::new(command.clone());
    for section in [
        Man::render_title,
        Man::render_name_section,
        Man::render_synopsis_section,
        Man::render_description_section,
        Man::render_options_section,
    ] {
        section(&man, &mut page)?;
    }
    let mut page = String::from_utf8_lossy(&page).into_owned() + ".SH COMMANDS\n";
    add_commands("mastermind", &command, &mut page);
    Ok(page + ENDING)
}

fn add_commands(path: &str, parent: &Command, page: &mut String) {
    for command in parent.get_subcommands() {
        let path = format!("{path} {}", command.get_name());
        let help = command
            .clone()
            .bin_name(&path)
            .term_width(72)
            .disable_help_flag(true)
            .disable_help_subcommand(true)
            .render_help()
            .to_string();
        *page += &format!(".SS {path}\n.nf\n");
        page.extend(
            help.lines()
                .map(|line| format!("\\&{}\n", line.replace('\\', "\\e").replace('-', "\\-"))),
        );
        *page += ".fi\n";
        add_commands(&path, command, page);
    }
}
