//! The whole `arena` command against a bare exchange of as many lines with the same trivial bot,
//! which is this program again.

#[path = "support/process.rs"]
#[expect(dead_code, reason = "the other benchmarks use the rest")]
mod process;

use std::io::{self, BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, path::Path};

use process::{mastermind, measure};

const ROUNDS: usize = 5;
/// The bot always guesses one code, so it wins one game at once and loses the rest in 12 guesses.
const ANSWERS: usize = 32_767 * 12 + 1;

fn bot() -> io::Result<()> {
    let (mut input, mut line) = (io::stdin().lock(), String::new());
    while input.read_line(&mut line)? > 0 {
        if !line.starts_with(r#"{"type":"over""#) {
            io::stdout().write_all(b"BBGOP\n")?;
        }
        line.clear();
    }
    Ok(())
}

fn bare_exchange(program: &Path) -> io::Result<Duration> {
    let start = Instant::now();
    let mut child = (Command::new(program)
        .arg("bot")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped()))
    .spawn()?;
    let mut input = child.stdin.take().expect("it is piped");
    let (mut output, mut line) = (
        BufReader::new(child.stdout.take().expect("it is piped")),
        String::new(),
    );
    for _ in 0..ANSWERS {
        input.write_all(b"{\"type\":\"feedback\",\"black\":1,\"white\":0}\n")?;
        line.clear();
        output.read_line(&mut line)?;
    }
    drop(input);
    child.wait()?;
    Ok(start.elapsed())
}

fn main() -> io::Result<()> {
    if env::args().any(|argument| argument == "bot") {
        return bot();
    }
    let (program, home) = (env::current_exe()?, tempfile::tempdir()?);
    println!("Bare exchange  Whole arena  Pace  Memory");
    for _ in 0..ROUNDS {
        let bare = bare_exchange(&program)?.as_secs_f64();
        let mut arena = mastermind(home.path(), "arena --rules super --json --");
        let run = measure(arena.arg(&program).arg("bot")).expect("the binary is built");
        assert!(
            run.output.starts_with(r#"{"games":32768,"won":1,"#),
            "{}",
            run.output
        );
        let whole = run.time.as_secs_f64();
        println!(
            "{bare:>11.2} s  {whole:>9.2} s  {:.2}  {:>3.0} MB",
            bare / whole,
            run.megabytes
        );
    }
    Ok(())
}
