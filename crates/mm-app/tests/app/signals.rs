//! The terminal is given back on every way out, and no key or signal is lost.

use std::io::Read;
use std::time::Duration;

use portable_pty::{CommandBuilder, PtySize};
use rstest::rstest;

use crate::screen::{open, open_program};
use crate::terminal::PATIENCE;
use crate::{BINARY, Home};

#[rstest]
fn a_signal_leaves_the_terminal_as_it_was(
    #[values("tui --seed 1", "play")] command: &str,
    #[values("HUP", "QUIT", "TERM", "INT")] signal: &str,
) {
    let home = Home::new();
    let mut terminal = open(&home, command);
    terminal
        .sees("12 guesses left")
        .press("bbbb\r")
        .sees("11 guesses left");
    // The line editor has the terminal once it shows what is typed.
    terminal.press("r").wait_until("a typed peg", |screen| {
        screen.alternate_screen() || screen.contents().contains("Guess 2: r")
    });
    assert_ne!(terminal.signal(signal).exit_code(), 0);
    terminal.assert_restored();
}

#[test]
fn the_full_screen_ends_with_its_terminal_even_if_no_signal_comes() {
    let home = Home::new();
    let pair = portable_pty::native_pty_system()
        .openpty(PtySize::default())
        .unwrap();
    let mut command = CommandBuilder::new(BINARY);
    command.arg("tui");
    command.env("MASTERMIND_HOME", home.file(""));
    command.env("TERM", "xterm");
    command.set_controlling_tty(false);
    let mut child = pair.slave.spawn_command(command).unwrap();
    assert!(
        pair.master
            .try_clone_reader()
            .unwrap()
            .read(&mut [0; 9])
            .unwrap()
            > 0
    );
    drop(pair);
    let has_ended = (0..PATIENCE.as_millis() / 10).any(|_| {
        std::thread::sleep(Duration::from_millis(10));
        child.try_wait().unwrap().is_some()
    });
    let _ = child.kill();
    assert!(has_ended);
}

#[test]
fn ctrl_z_gives_the_shell_back_and_fg_the_board() {
    let home = Home::new();
    let mut terminal = open_program(&home, "sh", "-i");
    terminal
        .press(&format!("'{BINARY}' tui --secret YRBY\r"))
        .sees("12 guesses left");
    terminal.press("\x1a").sees("Stopped").assert_restored();
    terminal
        .press("echo $((6 * 7))\r")
        .sees("42")
        .press("fg\r")
        .sees("12 guesses left");
    terminal.press("yrby\r").sees("You win in 1");
}

#[rstest]
fn an_erased_secret_cannot_be_yanked_back(#[values("\x17", "\x15")] erase: &str) {
    let home = Home::new();
    let mut terminal = open(&home, "play --maker human");
    terminal
        .sees("not shown")
        .press(&format!("yrby{erase}yrby\r"))
        .sees("Guess 1:");
    terminal.press("\x19oooo\r").sees("no pegs");
}

#[test]
fn escape_and_then_a_pause_eats_no_key() {
    let home = Home::new();
    let mut terminal = open(&home, "play --secret BBGG");
    terminal.sees("Guess 1:").press("\x1b");
    std::thread::sleep(Duration::from_secs(1));
    terminal.press("bbgg\r").sees("You win in 1");
}

#[rstest]
#[case("\x03", 130)]
#[case("\x04", 0)]
fn a_dumb_terminal_acts_at_once_at_the_hidden_prompt(#[case] key: &str, #[case] code: u32) {
    let home = Home::new();
    let mut terminal = open_program(
        &home,
        "env",
        &format!("TERM=dumb '{BINARY}' play --maker human"),
    );
    assert_eq!(terminal.sees("not shown").press(key).exit_code(), code);
    terminal.assert_restored();
}

#[test]
fn the_full_screen_takes_a_long_paste_and_no_peg_from_alt() {
    let home = Home::new();
    let mut terminal = open(&home, "tui --secret YRBY");
    let paste = format!("{}\x1bgyrby\r", "b\x7f".repeat(1500));
    terminal
        .sees("12 guesses left")
        .press(&paste)
        .sees("You win in 1");
    // Ctrl-C with Caps Lock, as a terminal that reports it sends it.
    assert_eq!(terminal.press("\x1b[67;5u").exit_code(), 130);
}

#[test]
fn a_guess_at_a_pause_is_not_dropped_in_silence() {
    let home = Home::new();
    let mut terminal = open(&home, "play");
    terminal
        .sees("Guess 1:")
        .press("help\r")
        .sees("Press Enter")
        .press("bbgg\r")
        .sees("was not used");
}

#[cfg(target_os = "linux")]
#[test]
fn a_board_too_large_for_the_memory_is_refused() {
    let home = Home::new();
    let script =
        format!("ulimit -v 300000; exec '{BINARY}' solve --pegs 8 --colours 8 --strategy simple");
    let mut terminal = open_program(&home, "sh", &format!("-c \"{script}\""));
    assert_eq!(terminal.sees("MB of memory").exit_code(), 2);
}
