//! Options, phrases, JSON and exit codes that scripts rely on.

use std::fs;

use rstest::rstest;

use crate::{Home, Run};

#[rstest]
#[case("play --secret YRBY", "oooo\nyrby\nn\n", &["no pegs", "You win", "YRBY", "Play again?", ])]
#[case("play --secret YRBY --guesses 1", "\u{feff}y r y y\r\nn\r\n", &["3 black, 0 white", "You lose", "YRBY"])]
#[case("play --reveal --seed 1", "poop\ny\n", &["Secret: POOP", "Secret: BGGR"])]
#[case("play --pegs 5 --add-color maroon --secret MMMMM", "mmmmm\n", &["5 black, 0 white"])]
#[case("play --colours 26 --secret QUIT", "Q U I T\n", &["You win"])]
#[case("play --secret BBBB --hard", "gggg\nbbbg\n", &["Row 1 rules that guess out"])]
#[case("baseball --secret 427", "724\n135\n", &["1 strike, 2 balls", "  out"])]
#[case("play --rules 'Bulls and Cows' --secret 0123", "0231\n4567\n0312\n", &["1 bull, 3 cows", "nothing"])]
#[case("play --maker human --breaker KNUTH", "4b\nn\n", &["You lose", "BBGG"])]
#[case("tictactoe --board XOO/XOX/.XO", "a3\nn\n", &["X wins"])]
#[case("tictactoe --x perfect --o perfect --games 2", "", &["Draw", "drawn 2"])]
#[case("play --no-save --secret BBBB", "bbbb\n", &["1 record will be deleted. Nothing that was saved before"])]
#[case("play --breaker lookahead --effort 1 --secret YRBY", "", &["The computer broke the code"])]
#[case("records judge", "", &["Judged 0 games."])]
#[case("completions zsh", "", &["#compdef mastermind"])]
#[case("man", "", &[".TH mastermind", ".SS mastermind records export"])]
fn a_command_says_what_it_should(
    #[case] arguments: &str,
    #[case] input: &str,
    #[case] phrases: &[&str],
) {
    let run = Home::new().run(arguments, input);
    for phrase in phrases {
        run.says(phrase);
    }
    assert!(!run.out.contains('\x1b') && !run.out.contains("Press Enter") && run.err.is_empty());
}

#[rstest]
#[case("score BGOP BBGG", 0, r#"{"black":1,"white":1}"#)]
#[case("assist BBGG=0,3", 0, r#"{"solved":false,"remaining":16,"exact":true,"guess":"BGBO","could_win":false,"worst":4,"expected":2.875,"candidates":["GGBO","GGBP","#)]
#[case(
    "assist BBBB=4,0",
    0,
    r#"{"solved":true,"remaining":1,"exact":true,"guess":null,"#
)]
#[case("assist BBGG=0,0 BBBB=1,0 BOPR=0,0", 1, r#""remaining":0,"exact":true,"guess":null,"could_win":null,"worst":null,"expected":null,"candidates":[],"suspects":[2],"basis":null,"chance":null"#)]
#[case(
    "assist --pegs 10 --colours 26",
    0,
    r#""remaining":141167095653376,"exact":false"#
)]
#[case("review --secret OYOG BBGG", 0, r#""before":1296,"after":256,"expected":204.535,"best":"BBGO","best_expected":185.269,"could_win":true,"exact":true"#)]
#[case("solve", 0, r#"{"pegs":4,"symbols":"BGOPRY","codes":1296,"strategy":"knuth","first":"BBGG","total":5801,"average":4.476,"worst":5,"histogram":[1,6,62,533,694]}"#)]
#[case(
    "solve --pegs 1 --colours 3 --compare",
    0,
    r#""total":6,"average":2.000"#
)]
#[case(
    "tictactoe --x perfect --o random --board XXO/OX./O.. --seed 1",
    0,
    r#"{"x_wins":1,"o_wins":0,"draws":0,"last_game":["#
)]
#[case(
    "review --pegs 7 --colours 7 --secret BBBBBBM BBBBBBB BBBBBBG",
    0,
    r#""could_win":true,"exact":false,"skill":50"#
)]
#[case("review --guesses 4 --secret OYOG BBGG BOPP ORGY BPYG", 0, r#""skill":0,"luck":50,"lost":0.000,"fortune":0.000,"proven":true,"chance":0.000,"best_chance":0.143,"#)]
#[case("review --secret OYOG BBGG", 0, r#""par":4.340,"par_proven":true,"#)]
#[case(
    "assist --guesses 4 BBGG=1,0 BOPP=0,1 ORGY=1,2",
    0,
    r#""basis":"limit","chance":0.143,"#
)]
#[case("assist --strategy lookahead --effort 2", 0, r#""guess":"BBGO""#)]
#[case(
    "solve --compare=knuth,Optimal",
    0,
    r#"694]},{"pegs":4,"symbols":"BGOPRY","codes":1296,"strategy":"optimal""#
)]
#[case("solve --strategy lookahead --effort 9", 0, r#""total":5625"#)]
#[case(
    "solve --pegs 1 --colours 2 --tree -",
    0,
    r#"{"guess":"B","next":{"0,0":{"guess":"G","next":{}}}}"#
)]
#[case("records", 0, "[]")]
fn json_is_one_value_with_the_promised_fields(
    #[case] arguments: &str,
    #[case] code: i32,
    #[case] fields: &str,
) {
    let run = Home::new().run(&format!("{arguments} --json"), "");
    assert!(
        run.code == Some(code) && run.out.contains(fields),
        "{}{}",
        run.out,
        run.err
    );
    assert!(serde_json::from_str::<serde_json::Value>(&run.out).is_ok());
}

#[rstest]
#[case("play --add-colour Black=BK", "cannot stand for a colour")]
#[case("play --pegs 7 --no-repeats", "6 colours cannot fill 7 pegs")]
#[case("play --pegs -1", "from 1 to 10")]
#[case("play --rules clasic", "Did you mean \"classic\"?")]
#[case("play --secret BBG", "--secret")]
#[case("play --seed 1 --daily", "cannot be used with")]
#[case("play --daily --reveal", "cannot be used with")]
#[case("play --daily=2026-02-30", "YYYY-MM-DD")]
#[case("play --reveal --maker devious", "random maker")]
#[case("play --maker devious --pegs 10", "16,777,216")]
#[case("play --player --no-save", "Give a name")]
#[case("play --player 'a\x1b[2Jb'", "control character")]
#[case("play --json", "--json")]
#[case("play --settings nowhere.toml", "nowhere.toml")]
#[case("baseball --rules classic", "--rules")]
#[case("--reveal solve", "after the command")]
#[case("tui", "mastermind play")]
#[case("tictactoe --json", "two computers")]
#[case("tictactoe --board XXX/OO./...", "already over")]
#[case("score BGOP '\x1b]0;x\x07'", "GUESS")]
#[case("assist BBGG=3,1", "No guess can earn")]
#[case("assist BBBB=0,1", "No code gives")]
#[case("review --secret BBBB BBBB GGGG", "over after 1 guess")]
#[case("review 7", "no game 7")]
#[case(
    "solve --pegs 10",
    "60,466,176 codes, and this strategy's limit is 16,777,216"
)]
#[case("solve --pegs 7 --strategy optimal", "65,536")]
#[case("solve --rules baseball --first 012", "cannot start with 0")]
#[case("solve --max-guesses 5", "optimal")]
#[case(
    "solve --strategy optimal --pegs 5 --colours 8 --tree no/such.json",
    "does not exist"
)]
#[case("solve --effort 3", "only for the lookahead")]
#[case("solve --strategy lookahead --effort 10", "from 1 to 9")]
#[case("solve --compare=knuth,optimum", "optimal")]
#[case("solve --pegs 7 --compare=knuth,optimal", "65,536")]
#[case("records clear", "--all")]
fn bad_usage_exits_2_and_names_the_cause(#[case] arguments: &str, #[case] cause: &str) {
    let run = Home::new().run(arguments, "");
    assert!(run.fails(2, cause).out.is_empty() && !run.err.contains('\x1b'));
}

#[rstest]
#[case("solve --strategy optimal --max-guesses 4", "within 4 guesses")]
#[case("resume", "no unfinished game")]
#[case("review", "no finished game")]
fn no_answer_exits_1(#[case] arguments: &str, #[case] cause: &str) {
    Home::new().run(arguments, "").fails(1, cause);
}

#[test]
fn play_goes_on_after_a_long_line_and_one_that_is_not_text() {
    let input = [&b"\xff\xfe\n"[..], &vec![b'B'; 3_000_000], b"\nyrby\n"].concat();
    Home::new()
        .run("play --secret YRBY", input)
        .says("not UTF-8")
        .says("4 KiB")
        .says("You win in 1 guess");
}

#[test]
fn a_closed_pipe_is_a_quiet_success() {
    let mut child = Home::new()
        .command("tictactoe --x random --o random --games 100000")
        .current_dir(".")
        .spawn()
        .unwrap();
    drop(child.stdout.take());
    let run = Run::of(child, "");
    assert_eq!((run.code, run.err.as_str()), (Some(0), ""));
}

#[test]
fn colour_and_ascii_follow_their_options() {
    let home = Home::new();
    home.run("play --color always", "").says("\x1b[");
    assert!(
        home.run(
            "--ascii play --add-colour Émeraude --player 민준 --secret ÉÉÉÉ",
            "help\neeee\nr\n"
        )
        .says("You win")
        .out
        .is_ascii()
    );
    assert!(
        home.run("records --json --ascii", "")
            .says(r"\ubbfc\uc900")
            .out
            .is_ascii()
    );
}

#[test]
fn an_option_beats_the_settings_which_beat_the_default() {
    let home = Home::new();
    fs::write(home.file("settings.toml"), "\u{feff}player = 'Ada'\r\nrules = 'Long'\r\n[presets.long]\r\npegs = 5\r\ncolors = ['blue', 'Rosé']\r\n").unwrap();
    home.run("play --guesses 3", "bbbbb\n")
        .says("5 pegs of BR, 3 guesses");
    home.run("play --rules classic --player Bo", "bbbb\n")
        .says("4 pegs of BGOPRY");
    home.run("records players", "").says("Ada").says("Bo");

    fs::write(home.file("settings.toml"), "\n\nplayr = 'Ada'").unwrap();
    home.run("play", "")
        .fails(2, "settings.toml")
        .fails(2, "line 3")
        .fails(2, "Did you mean \"player\"?");
}

#[test]
fn each_help_has_an_example() {
    let (home, mut paths, mut seen) = (Home::new(), vec![String::new()], 0);
    while let Some(path) = paths.pop() {
        let run = home.run(&format!("{path} --help"), "");
        let out = &run.says("Example:\n  mastermind").out;
        let is_of_commands = |section: &&str| match path.is_empty() {
            true => {
                section.contains(":\n  ")
                    && !section.starts_with("Options")
                    && !section.starts_with("Example")
            }
            false => section.starts_with("Commands:\n"),
        };
        let listed = out
            .split("\n\n")
            .filter(is_of_commands)
            .flat_map(|section| section.lines().skip(1));
        let names = listed
            .filter_map(|line| line.split_whitespace().next())
            .filter(|&name| name != "help");
        paths.extend(names.map(|name| format!("{path} {name}")));
        seen += 1;
    }
    assert_eq!(seen, 47);
}

#[test]
fn the_first_help_has_every_command_once_under_a_heading() {
    let (help, manual) = (
        Home::new().run("--help", "").out,
        Home::new().run("man", "").out,
    );
    let commands = Vec::from_iter(
        manual
            .lines()
            .filter_map(|line| line.strip_prefix(".SS mastermind "))
            .filter(|it| !it.contains(' ')),
    );
    assert!(
        commands.len() > 20 && help.contains("\nPlay a friend:\n  duel "),
        "{help}"
    );
    for name in commands {
        assert_eq!(help.matches(&format!("\n  {name}  ")).count(), 1, "{name}");
    }
}
