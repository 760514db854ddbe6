//! Runs the commands that the manual shows, and compares their output.
//!
//! Each page has a home folder of its own, in which a `toml` block becomes the settings file. In a
//! `console` block, `$ printf '…' |` gives a command its input, and `...` stands for any lines.

use std::fs;
use std::io::{Read, Write};
use std::path::Path;
use std::process::{Command, Stdio};

/// Standard output and standard error together.
fn output(home: &Path, line: &str) -> String {
    let words = shlex::split(line).unwrap();
    let (input, arguments) = match &words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["printf", input, "|", "mastermind", arguments @ ..] => {
            (input.replace(r"\n", "\n"), arguments.to_vec())
        }
        ["mastermind", arguments @ ..] => (String::new(), arguments.to_vec()),
        _ => panic!("cannot run: {line}"),
    };
    let (mut reader, writer) = std::io::pipe().unwrap();
    let mut child = Command::new(env!("CARGO_BIN_EXE_mastermind"))
        .args(arguments)
        .env("MASTERMIND_HOME", home)
        .current_dir(home)
        .stdin(Stdio::piped())
        .stdout(writer.try_clone().unwrap())
        .stderr(writer)
        .spawn()
        .unwrap();
    child
        .stdin
        .take()
        .unwrap()
        .write_all(input.as_bytes())
        .unwrap();
    let mut text = String::new();
    reader.read_to_string(&mut text).unwrap();
    child.wait().unwrap();
    text
}

fn matches(shown: &[&str], actual: &[&str]) -> bool {
    match (shown, actual) {
        (["...", rest @ ..], _) => {
            (0..=actual.len()).any(|skipped| matches(rest, &actual[skipped..]))
        }
        ([line, rest @ ..], [first, more @ ..]) => {
            line.trim_end() == first.trim_end() && matches(rest, more)
        }
        _ => shown.is_empty() && actual.is_empty(),
    }
}

#[test]
fn the_manual_shows_what_the_program_prints() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let pages = fs::read_dir(root.join("docs"))
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .chain([root.join("README.md")]);
    let mut commands = 0;
    for page in pages.filter(|page| page.extension().is_some_and(|extension| extension == "md")) {
        let (home, text) = (
            tempfile::tempdir().unwrap(),
            fs::read_to_string(&page).unwrap().replace('\r', ""),
        );
        for block in text.split("```").skip(1).step_by(2) {
            if let Some(settings) = block.strip_prefix("toml") {
                fs::write(home.path().join("settings.toml"), settings).unwrap();
            }
            for example in block
                .strip_prefix("console")
                .unwrap_or_default()
                .split("\n$ ")
                .skip(1)
            {
                let (shown, line) = (
                    example.trim_end().lines().skip(1).collect::<Vec<_>>(),
                    example.lines().next().unwrap(),
                );
                let actual = output(home.path(), line);
                assert!(
                    matches(&shown, &actual.trim_end().lines().collect::<Vec<_>>()),
                    "{}: $ {line}\n{actual}",
                    page.display()
                );
                commands += 1;
            }
        }
    }
    assert!(commands >= 15, "only {commands} commands were found");
}
