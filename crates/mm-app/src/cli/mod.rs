//! The command line: from arguments to an exit code.

mod arena;
mod arguments;
mod coach;
mod codes;
mod effort;
mod for_two;
mod friends;
mod games;
mod gomoku;
mod help;
mod host;
mod locale;
mod manual;
mod options;
mod records;
mod refusal;
mod rules;
mod solve;
mod tictactoe;
mod tutor;
mod values;
mod web;
mod whole_file;
mod wiring;

use std::ffi::OsString;
use std::process::ExitCode;
use std::thread;

use jiff::tz::TimeZone;
use mm_console::Failure;
use mm_io::{Charset, ColourDepth, Console, Look, Stop};
use mm_words::{Language, say};

use self::arguments::{Arguments, Command};
use self::options::PlayerOptions;
use self::wiring::Wiring;

const NO_ANSWER: u8 = 1;
const REFUSED: u8 = 2;
const INTERRUPTED: u8 = 130;
/// A message repeats no more of an argument than fits in this.
const LONGEST_MESSAGE_LINE: usize = 600;

/// Runs `mastermind` with `arguments`, the first of which is the program's name.
///
/// From then on Ctrl-C ends the process, with exit code 130.
pub fn run(arguments: impl IntoIterator<Item = impl Into<OsString> + Clone>) -> ExitCode {
    mm_io::exit_on_signals();
    let arguments: Vec<OsString> = arguments.into_iter().map(Into::into).collect();
    let charset = if (arguments.iter().take_while(|argument| *argument != "--"))
        .any(|argument| argument == "--ascii")
    {
        Charset::Ascii
    } else {
        Charset::Unicode
    };
    let console = Console::standard(Look::new(ColourDepth::None, charset));
    let mut language = Language::english();
    let result = match Arguments::read(&arguments) {
        Ok(arguments) => {
            let wiring = Wiring::new(&arguments.global);
            let result = dispatch(arguments, &wiring, &console);
            if result.is_err() {
                language = wiring.language();
            }
            result
        }
        Err(error) if error.use_stderr() => {
            error
                .to_string()
                .lines()
                .for_each(|line| console.warn(&shortened(line)));
            return ExitCode::from(REFUSED);
        }
        Err(help) => console.write_data(&help.to_string()).map_err(Failure::from),
    };
    let code = match &result {
        Ok(()) | Err(Failure::Stop(Stop::EndOfInput | Stop::Closed)) => return ExitCode::SUCCESS,
        Err(Failure::Stop(Stop::Interrupted)) => return ExitCode::from(INTERRUPTED),
        Err(Failure::NoAnswer(_)) => NO_ANSWER,
        Err(_) => REFUSED,
    };
    if let Err(failure) = result {
        console.warn(&match code {
            REFUSED => say!(language => "error", reason = failure),
            _ => language.write(&failure),
        });
    }
    ExitCode::from(code)
}

/// `line` without its middle, if it is long: the reason for a refusal comes after the value.
fn shortened(line: &str) -> String {
    let (half, length) = (LONGEST_MESSAGE_LINE / 2, line.chars().count());
    if length <= LONGEST_MESSAGE_LINE {
        return line.to_owned();
    }
    line.chars()
        .take(half)
        .chain("...".chars())
        .chain(line.chars().skip(length - half))
        .collect()
}

fn dispatch(arguments: Arguments, wiring: &Wiring, plain: &Console) -> Result<(), Failure> {
    let Some(command) = arguments.command else {
        // To find the time zone takes a third of the menu's start, so it is done beside the rest.
        let _ = thread::Builder::new().spawn(TimeZone::system);
        return wiring.game(&arguments.who).run_games();
    };
    if arguments.who != PlayerOptions::default() {
        return Err(Failure::Refused(say!("options-after-command")));
    }
    match command {
        Command::Play(play) => play.run(wiring, None),
        Command::Baseball(play) => play.run(wiring, Some("baseball")),
        Command::Daily(daily) => daily.run(wiring),
        Command::Tui(play) => play.run_full_screen(wiring),
        Command::Web(web) => web.run(wiring),
        Command::Host(hosting) => hosting.run(wiring),
        Command::Tictactoe(tictactoe) => tictactoe.run(wiring),
        Command::Gomoku(gomoku) => gomoku.run(wiring, plain),
        Command::Match(for_two) => for_two.run(wiring),
        Command::Duel(two) => two.run_duel(wiring),
        Command::Challenge(challenge) => challenge.run(wiring),
        Command::Open(open) => open.run(wiring),
        Command::Resume(resume) => resume.run(wiring),
        Command::Score(score) => score.run(wiring),
        Command::Assist(assist) => assist.run(wiring),
        Command::Review(review) => review.run(wiring),
        Command::Explain(explain) => explain.run(wiring),
        Command::Learn(learn) => learn.run(wiring),
        Command::Puzzle(puzzle) => puzzle.run(wiring),
        Command::Rush(rush) => rush.run(wiring),
        Command::Practice(practice) => practice.run(wiring),
        Command::Solve(solve) => solve.run(wiring),
        Command::Arena(referee) => referee.run(wiring),
        Command::Records(records) => records.run(wiring),
        Command::Completions { shell } => Ok(plain.write_data(&manual::completions(shell))?),
        Command::Man => Ok(plain.write_data(&manual::page().map_err(Stop::from)?)?),
    }
}
