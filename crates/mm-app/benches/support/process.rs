//! Timing whole processes.

use std::io::Read;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use wait4::Wait4;

/// What one run took.
pub(crate) struct Measured {
    pub(crate) time: Duration,
    pub(crate) megabytes: f64,
    /// The start of standard output.
    pub(crate) output: String,
}

/// `mastermind` with `arguments`, at home in `home`.
pub(crate) fn mastermind(home: &std::path::Path, arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_mastermind"));
    command
        .args(arguments.split_whitespace())
        .env("MASTERMIND_HOME", home);
    command
}

/// Runs `command` to its end; `None` if it cannot be started.
pub(crate) fn measure(command: &mut Command) -> Option<Measured> {
    let start = Instant::now();
    let mut child = command
        .stdin(Stdio::null())
        .stdout(Stdio::piped())
        .spawn()
        .ok()?;
    let (mut out, mut output) = (child.stdout.take()?, Vec::new());
    (&mut out)
        .take(4096)
        .read_to_end(&mut output)
        .and_then(|_| std::io::copy(&mut out, &mut std::io::sink()))
        .expect("a pipe reads");
    let usage = child.wait4().expect("a child can be waited for");
    assert!(usage.status.success(), "{command:?} failed");
    Some(Measured {
        time: start.elapsed(),
        megabytes: usage.rusage.maxrss as f64 / 1e6,
        output: String::from_utf8_lossy(&output).into_owned(),
    })
}

/// The run of median time.
pub(crate) fn median(mut runs: Vec<Measured>) -> Measured {
    runs.sort_by_key(|run| run.time);
    runs.swap_remove(runs.len() / 2)
}

pub(crate) fn median_of(runs: usize, mut command: Command) -> Measured {
    median(
        (0..runs)
            .map(|_| measure(&mut command).expect("the binary is built"))
            .collect(),
    )
}
