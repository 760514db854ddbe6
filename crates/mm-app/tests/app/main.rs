//! The real binary, through pipes and a pseudo-terminal, and `Game` with mocks for its parts.

mod arena;
mod boxed;
mod contract;
mod friends;
#[cfg(unix)]
mod front_ends;
mod gomoku;
mod help;
mod host;
#[path = "../support/known.rs"]
mod known;
mod languages;
mod mocks;
mod pasting;
mod players;
mod records;
mod rescue;
#[path = "../support/room.rs"]
mod room;
mod scoring;
#[cfg(unix)]
mod screen;
#[cfg(unix)]
mod signals;
mod solve;
#[cfg(unix)]
#[path = "../support/terminal.rs"]
mod terminal;
mod tictactoe;
mod tutor;
mod web;

use std::io::Write;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

const BINARY: &str = env!("CARGO_BIN_EXE_mastermind");

/// A folder of its own for settings and records, so that no test touches the user's.
struct Home(TempDir);

struct Run {
    code: Option<i32>,
    out: String,
    err: String,
}

impl Home {
    fn new() -> Self {
        Self(
            tempfile::Builder::new()
                .prefix("a home ")
                .tempdir()
                .unwrap(),
        )
    }

    fn file(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn prepare(&self, mut command: Command) -> Command {
        command
            .env("MASTERMIND_HOME", self.0.path())
            .env("LOGNAME", "tester")
            .current_dir(self.0.path());
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        command
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = self.prepare(Command::new(BINARY));
        command.args(shlex::split(arguments).unwrap());
        command
    }

    fn run(&self, arguments: &str, input: impl AsRef<[u8]>) -> Run {
        Run::of(self.command(arguments).spawn().unwrap(), input)
    }

    #[track_caller]
    fn json(&self, arguments: &str) -> Value {
        let run = self.run(arguments, "");
        serde_json::from_str(&run.out).unwrap_or_else(|_| panic!("{}{}", run.out, run.err))
    }
}

impl Run {
    fn of(mut child: Child, input: impl AsRef<[u8]>) -> Self {
        // The program is free to exit without reading.
        let _ = child.stdin.take().unwrap().write_all(input.as_ref());
        let output = child.wait_with_output().unwrap();
        Self {
            code: output.status.code(),
            out: String::from_utf8(output.stdout).unwrap(),
            err: String::from_utf8(output.stderr).unwrap(),
        }
    }

    #[track_caller]
    fn says(&self, phrase: &str) -> &Self {
        assert!(
            self.code == Some(0) && self.out.contains(phrase),
            "no {phrase:?}; exit {:?}:\n{}{}",
            self.code,
            self.out,
            self.err
        );
        self
    }

    #[track_caller]
    fn fails(&self, code: i32, phrase: &str) -> &Self {
        assert!(
            self.code == Some(code) && self.err.contains(phrase),
            "no {phrase:?}; exit {:?}:\n{}{}",
            self.code,
            self.out,
            self.err
        );
        self
    }
}
