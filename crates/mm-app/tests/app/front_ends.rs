//! One script of actions through the line game, the full screen and the pages.

use std::sync::Arc;

use mm_link::Link;
use mm_play::Lobby;
use mm_records::SqliteStore;
use mm_web::{Request, Site};
use rstest::rstest;
use serde_json::{Value, json};

use self::Step::{Counts, Fix, GiveUp, Guess, Hint, Square, Undo, Why};
use crate::Home;
use crate::screen::open;
use crate::web::after;

#[derive(Clone, Copy)]
enum Step {
    Guess(&'static str),
    Counts(u8, u8),
    /// New counts for the first row.
    Fix(u8, u8),
    Square(u8),
    Hint,
    Why,
    Undo,
    GiveUp,
}

impl Step {
    fn line(self) -> String {
        match self {
            Guess(code) => format!("{code}\n"),
            Counts(black, white) => format!("{black},{white}\n"),
            Fix(black, white) => format!("fix 1 {black},{white}\n"),
            Square(number) => format!("{number}\n"),
            Hint => "hint\n".to_owned(),
            Why => "why\n".to_owned(),
            Undo => "undo\n".to_owned(),
            GiveUp => "quit\ny\n".to_owned(),
        }
    }

    fn keys(self) -> String {
        match self {
            Guess(code) => format!("{code}\r"),
            Counts(black, white) => format!("{black}{white}\r"),
            Fix(black, white) => format!("\t{black}{white}\r"),
            Square(number) => number.to_string(),
            Hint => "!".to_owned(),
            Why => ">".to_owned(),
            Undo => "\x7f".to_owned(),
            GiveUp => "\x1b[27ug".to_owned(),
        }
    }

    fn inputs(self) -> Vec<Value> {
        let counts = |black: u8, white: u8| [json!({ "black": black }), json!({ "white": white })];
        let submit = json!("submit");
        match self {
            Guess(code) => (code.chars().map(|peg| json!({ "symbol": peg })))
                .chain([submit])
                .collect(),
            Counts(black, white) => [&counts(black, white)[..], &[submit]].concat(),
            Fix(black, white) => [
                &[json!({ "fix-row": 0 })],
                &counts(black, white)[..],
                &[submit],
            ]
            .concat(),
            Square(number) => vec![json!({ "square": number })],
            Hint => vec![json!("hint")],
            Why => vec![json!("why")],
            Undo => vec![json!("undo")],
            GiveUp => vec![json!("give-up"); 2],
        }
    }
}

/// Each step, and what the full screen shows once it is ready for the next.
type Script<'a> = &'a [(Step, &'a str)];

fn in_lines(arguments: &str, script: Script<'_>) -> Home {
    let home = Home::new();
    let input: String = script.iter().map(|(step, _)| step.line()).collect();
    home.run(arguments, input);
    home
}

fn on_the_screen((arguments, keys, ready): (&str, &str, &str), script: Script<'_>) -> Home {
    let home = Home::new();
    let mut terminal = open(&home, arguments);
    terminal.sees("? keys").press(keys).sees(ready);
    for (step, shown) in script {
        terminal.press(&step.keys()).sees(shown);
    }
    home
}

fn on_the_pages(query: &str, script: Script<'_>) -> Home {
    let home = Home::new();
    let lobby = Lobby::new(Arc::new(SqliteStore::at(home.file("records.db"))));
    let site = Site::new(lobby.session().with_player("tester".parse().unwrap()));
    let send = |page: String, input: &Value| {
        let address = after(&page, "data-address=\"?", '"').replace("&amp;", "&");
        let state = after(&page, "name=\"state\" value=\"", '"');
        let form = Link::default().with("state", state).with("input", input);
        site.respond(Request::post(&address, &form.to_string()))
            .html
    };
    let settled = |page: String| match page.contains("id=\"due\"") {
        true => send(page, &json!("due")),
        false => page,
    };
    let inputs = script.iter().flat_map(|(step, _)| step.inputs());
    let first = settled(site.respond(Request::get(query)).html);
    inputs.fold(first, |page, input| settled(send(page, &input)));
    home
}

/// The one game in the records of `home`, without its time.
fn record(home: &Home) -> Value {
    let Value::Array(mut games) = home.json("records list --json") else {
        panic!("a list is an array")
    };
    let [game] = &mut games[..] else {
        panic!("one game was played: {games:?}")
    };
    game["started"].take();
    game.take()
}

#[rstest]
#[case::guessing(
    "play --seed 4", "open=game&rules=classic&seed=4", ("tui --seed 4", "", "12 guesses left"), "abandoned",
    &[(Hint, ""), (Guess("BGOP"), "11 guesses left"), (Why, ""), (Hint, ""), (Guess("RYBG"), "10 guesses left"), (GiveUp, "secret was")],
)]
#[case::scoring(
    "play --maker human --breaker simple", "open=game&rules=classic&maker=human&breaker=simple", ("tui --maker human --breaker simple", "", "Feedback for BBBB"), "lost",
    &[(Counts(0, 0), "Feedback for GGGG"), (Fix(1, 0), "Feedback for BGGG"), (Counts(1, 0), "Feedback for BOOO"), (Undo, "Feedback for BGGG"), (Counts(4, 0), "You lose")],
)]
#[case::tictactoe(
    "tictactoe --x human --o human", "open=tictactoe&x=human&o=human", ("tui", "71\x1b[C\x1b[C\r", "Tally"), "won",
    &[(Square(1), ""), (Square(4), ""), (Hint, ""), (Square(2), ""), (Square(5), ""), (Square(3), "X wins")],
)]
fn every_front_end_leaves_the_same_record(
    #[case] arguments: &str,
    #[case] query: &str,
    #[case] screen: (&str, &str, &str),
    #[case] outcome: &str,
    #[case] script: Script<'_>,
) {
    let wanted = record(&in_lines(arguments, script));
    assert_eq!(wanted["outcome"], outcome, "{wanted}");
    assert_eq!(record(&on_the_screen(screen, script)), wanted);
    assert_eq!(record(&on_the_pages(query, script)), wanted);
}
