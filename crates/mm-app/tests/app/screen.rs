//! Both front ends on a pseudo-terminal.

use std::process::Command;
use std::time::{Duration, Instant};

use mm_app::{Game, GameModule, MakerPart};
use portable_pty::{CommandBuilder, PtySize};
use rstest::rstest;

use crate::mocks::MockMaker;
use crate::terminal::{PATIENCE, Terminal};
use crate::{BINARY, Home};

pub(crate) fn open_program(
    home: &Home,
    program: impl AsRef<std::ffi::OsStr>,
    arguments: &str,
) -> Terminal {
    let mut command = CommandBuilder::new(program);
    command.args(shlex::split(arguments).unwrap());
    command.env("MASTERMIND_HOME", home.file(""));
    command.env("LOGNAME", "tester");
    command.env("RUST_BACKTRACE", "0");
    command.cwd(home.file(""));
    Terminal::open(command, 80, 24)
}

pub(crate) fn open(home: &Home, arguments: &str) -> Terminal {
    open_program(home, BINARY, arguments)
}

#[rstest::rstest]
#[case("")]
#[case("BG")]
fn a_clock_ends_the_line_game_with_no_line_entered(#[case] half_typed: &str) {
    let home = Home::new();
    let mut terminal = open(&home, "rush --seconds 3");
    terminal.sees("Answer (").press(half_typed);
    assert_eq!(terminal.sees("Play again?").press("n\r").exit_code(), 0);
}

impl Terminal {
    pub(crate) fn exit_code(&mut self) -> u32 {
        let deadline = Instant::now() + PATIENCE;
        loop {
            match self.child.try_wait().unwrap() {
                Some(status) => return status.exit_code(),
                None => assert!(Instant::now() < deadline, "it never exited"),
            }
            std::thread::sleep(Duration::from_millis(5));
        }
    }

    fn click(&mut self, text: &str) -> &mut Self {
        let screen = self.sees(text).parser.screen();
        let place = screen
            .rows(0, 80)
            .zip(1..)
            .find_map(|(line, row)| Some((line.split_once(text)?.0.chars().count() + 1, row)));
        let (column, row): (usize, u16) = place.unwrap();
        self.press(&format!("\x1b[<0;{column};{row}M\x1b[<0;{column};{row}m"))
    }

    fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.parser
            .screen_mut()
            .set_size(rows.try_into().unwrap(), cols.try_into().unwrap());
        self.pair
            .master
            .resize(PtySize {
                rows,
                cols,
                ..PtySize::default()
            })
            .unwrap();
        self
    }

    pub(crate) fn signal(&mut self, name: &str) -> &mut Self {
        let kill = format!("kill -{name} {}", self.child.process_id().unwrap());
        assert!(
            Command::new("sh")
                .args(["-c", &kill])
                .status()
                .unwrap()
                .success()
        );
        self
    }

    #[track_caller]
    pub(crate) fn assert_restored(&mut self) {
        self.wait_until("the terminal restored", |screen| {
            !screen.alternate_screen()
                && !screen.hide_cursor()
                && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
        });
        let flags = format!("{:?}", self.pair.master.get_termios().unwrap().local_flags);
        assert!(
            ["ECHO", "ICANON"].iter().all(|flag| flags
                .split(|c: char| !c.is_alphabetic())
                .any(|set| set == *flag)),
            "{flags}"
        );
    }
}

#[test]
fn lines_can_be_edited_and_recalled_and_help_waits() {
    let home = Home::new();
    let mut terminal = open(&home, "play --secret YRBY");
    terminal
        .sees("Guess 1:")
        .press("help\r")
        .sees("Press Enter")
        .press("\ryrbb\r")
        .sees("Guess 2:");
    terminal
        .press("\x1b[A\x7fy\r")
        .sees("You win in 2 guesses")
        .sees("Play again?")
        .press("\x04");
    assert_eq!(terminal.exit_code(), 0);
}

#[test]
fn a_typed_secret_is_neither_shown_nor_recalled() {
    let home = Home::new();
    let mut terminal = open(&home, "play --maker human");
    terminal
        .sees("not shown")
        .press("yrby\r")
        .sees("Guess 1:")
        .press("\x1b[Aoooo\r")
        .sees("no pegs");
    assert!(!terminal.parser.screen().contents().contains("yrby"));
}

#[test]
fn ctrl_c_exits_130_and_leaves_a_game_for_the_other_front_end() {
    let home = Home::new();
    let mut terminal = open(&home, "baseball --secret 427");
    assert_eq!(
        terminal
            .sees("3...")
            .sees("Guess 1:")
            .press("724\r")
            .sees("Guess 2:")
            .press("\x03")
            .exit_code(),
        130
    );
    open(&home, "tui")
        .click("Resume")
        .sees("8 guesses left")
        .press("427\r")
        .sees("You win in 2");
}

#[test]
fn long_work_shows_progress_and_stops_at_ctrl_c() {
    let home = Home::new();
    assert_eq!(
        open(
            &home,
            "solve --pegs 5 --colours 8 --strategy optimal --threads 1 --tree t.json"
        )
        .sees("optimal [")
        .press("\x03")
        .exit_code(),
        130
    );
    assert_eq!(std::fs::read_dir(home.file("")).unwrap().count(), 0);
}

#[test]
fn a_game_is_won_by_keys_through_a_resize() {
    let home = Home::new();
    let mut terminal = open(&home, "tui --secret YRBY");
    terminal
        .sees("12 guesses left")
        .press("oooo\ryr")
        .sees("11 guesses left");
    terminal
        .resize(30, 8)
        .sees("Too small")
        .resize(467, 145)
        .sees("11 guesses left");
    assert_eq!(
        terminal
            .press("by\r")
            .sees("You win in 2")
            .press("\x1b")
            .exit_code(),
        0
    );
    terminal.assert_restored();
}

#[test]
fn a_game_is_won_by_mouse() {
    let home = Home::new();
    open(&home, "tui --secret YRBY")
        .click("Yellow")
        .click("Red")
        .click("Blue")
        .click("Yellow")
        .click("Enter guess")
        .sees("You win in 1");
}

#[rstest]
#[case::ctrl_c(None, Some(130))]
#[case::interrupt(Some("INT"), Some(130))]
#[case::terminate(Some("TERM"), None)]
fn the_terminal_is_restored_and_the_game_kept(
    #[case] signal: Option<&str>,
    #[case] code: Option<u32>,
) {
    let home = Home::new();
    let mut terminal = open(&home, "tui --secret YRBY");
    terminal
        .sees("12 guesses left")
        .press("oooo\r")
        .sees("11 guesses left");
    let exit = match signal {
        Some(name) => terminal.signal(name).exit_code(),
        None => terminal.press("\x03").exit_code(),
    };
    assert!(code.map_or(exit != 0, |code| exit == code), "{exit}");
    terminal.assert_restored();
    home.run("resume", "yrby\n").says("You win in 2");
}

/// Runs this test program again, where it plays with a maker that panics.
#[test]
fn the_terminal_is_restored_after_a_panic() {
    const MARK: &str = "play-the-broken-game";
    if std::env::args().any(|argument| argument == MARK) {
        let mut maker = MockMaker::new();
        maker.expect_hide().return_const(None);
        maker
            .expect_judge()
            .returning(|_, _, _| panic!("a broken maker"));
        let module =
            GameModule::builder().with_component_override::<dyn MakerPart>(Box::new(maker));
        return Game::with_module(module.build()).run_games().unwrap();
    }
    let home = Home::new();
    let mut terminal = open_program(
        &home,
        std::env::current_exe().unwrap(),
        &format!("--nocapture restored_after_a_panic {MARK}"),
    );
    terminal
        .sees("Choose:")
        .press("full\r")
        .sees("Home")
        .press("1oooo\r")
        .sees("a broken maker");
    assert_ne!(terminal.exit_code(), 0);
    terminal.assert_restored();
}
