//! The rooms' server and its guards, through a socket.

use std::time::Duration;
use std::{io, thread};

use rstest::rstest;
use serde_json::json;

use crate::Home;
use crate::room::{Host, Tab, between};

#[rstest]
#[case("host rush --player Ada --no-save --pegs 10")]
#[case("host --player Ada --no-save rush --pegs 10")]
fn the_hosts_own_options_are_taken_on_either_side_of_its_game(#[case] arguments: &str) {
    let refusal = Home::new().run(arguments, "").err;
    assert!(refusal.contains("the limit for a puzzle"), "{refusal}");
}

/// A tab at the address that ends this line, and its page.
fn open(host: &Host, line: usize) -> (Tab, String) {
    let (address, path) = host.address(line);
    let mut tab = Tab::open(address, &[]).unwrap();
    let page = tab.ask(path, None).unwrap();
    (tab, page)
}

fn guess(tab: &mut Tab, mut page: String, code: &str) -> io::Result<String> {
    for symbol in code.chars() {
        page = tab.input(&page, &format!(r#"{{"symbol":"{symbol}"}}"#))?;
    }
    tab.input(&page, r#""submit""#)
}

fn rows(page: &str) -> usize {
    page.matches("id=\"played-").count()
}

/// The host's tab, and that of Ann, who has been told of the start.
fn start(host: &Host) -> (Tab, Tab, String) {
    let ((mut owner, own_page), (mut ann, door)) = (open(host, 0), open(host, 1));
    let waiting = ann.on(&door, Some("name=Ann")).unwrap();
    let stamp = thread::scope(|scope| {
        let news = scope.spawn(|| ann.another().unwrap().news(&waiting).unwrap());
        owner.on(&own_page, Some(r#"order={"start":0}"#)).unwrap();
        news.join().unwrap()
    });
    assert_ne!(Some(&*stamp), between(&waiting, "data-stamp=\"", '"'));
    let board = ann.on(&waiting, None).unwrap();
    (owner, ann, board)
}

#[test]
fn a_race_is_a_table_with_seconds() {
    let home = Home::new();
    let host = Host::start(home.command("host race --port 0 --secret oyog"), 2);
    assert!(host.address(0).1.starts_with("/?token=") && host.address(1).1.len() == 6);
    let (_, mut ann, board) = start(&host);
    assert!(
        guess(&mut ann, board, "OYOG")
            .unwrap()
            .contains("You win in 1 guess")
    );
    let mut result = home.json("challenge list --json")[0]["results"][0].clone();
    assert!(result["seconds"].take().as_f64().is_some());
    assert_eq!(
        result,
        json!({"player": "Ann", "won": true, "guesses": 1, "hints": 0, "seconds": null})
    );
    assert_eq!(home.json("records list --json"), json!([]));
}

#[test]
fn a_host_that_is_killed_in_mid_play_loses_no_guess_that_was_shown() {
    let home = Home::new();
    let mut host = Host::start(
        home.command("host race --port 0 --secret OOOOO --pegs 5 --guesses 99"),
        2,
    );
    let (_, mut ann, mut page) = start(&host);
    let port = host.address(0).0.split_once(':').unwrap().1.to_owned();
    let mut codes = (0..81).map(|it| {
        String::from_iter([1, 3, 9, 27].map(|place| ['B', 'G', 'R'][it / place % 3])) + "Y"
    });
    for milliseconds in [30, 70, 110] {
        page = guess(&mut ann, page, &codes.next().unwrap()).unwrap();
        thread::scope(|scope| {
            scope.spawn(move || {
                thread::sleep(Duration::from_millis(milliseconds));
                drop(host);
            });
            for code in codes.by_ref().take(20) {
                match guess(&mut ann, page.clone(), &code) {
                    Ok(next) if next.ends_with("</html>") => page = next,
                    _ => break,
                }
            }
        });
        host = Host::start(home.command(&format!("host --port {port}")), 1);
        ann = ann.another().unwrap();
        let again = ann.on(&page, None).unwrap();
        assert!((rows(&page)..=rows(&page) + 1).contains(&rows(&again)) && rows(&page) > 0);
        page = again;
    }
}

#[test]
fn a_guest_reaches_no_file_and_no_other_site_is_answered() {
    let home = Home::new();
    let host = Host::start(home.command("host duel --port 0"), 2);
    let (guest, door) = open(&host, 1);
    let status = |headers: Option<&str>, path: &str, form: Option<&str>| {
        let mut tab = guest.another().unwrap();
        tab.headers = headers.map_or(tab.headers.clone(), str::to_owned);
        tab.ask(path, form).unwrap();
        tab.status
    };
    for path in [
        "/records.db",
        "/rooms.db",
        "/../settings.toml",
        "/worker.js",
        "/AAAAA",
    ] {
        assert_eq!(status(None, path, None), 404, "{path}");
    }
    assert_eq!(status(None, &format!("{}.", host.address(1).1), None), 200);
    assert_eq!(status(Some("Host: other.example\r\n"), "/", None), 403);
    assert_eq!(
        status(
            Some("Host: localhost\r\nOrigin: http://other.example\r\n"),
            "/",
            Some("name=x")
        ),
        403
    );
    assert_eq!(status(None, "/", Some(&"x".repeat(5000))), 413);
    assert_eq!(status(None, &format!("/?{}", "x".repeat(5000)), None), 414);
    assert!(
        !guest
            .another()
            .unwrap()
            .ask("/?token=0", None)
            .unwrap()
            .contains("Open a room")
    );
    let mut korean = guest.another().unwrap();
    korean.headers += "Accept-Language: ko-KR\r\n";
    assert!(
        korean.on(&door, None).unwrap().contains("참가")
            && guest
                .another()
                .unwrap()
                .on(&door, None)
                .unwrap()
                .contains("Join")
    );
}

#[rstest]
#[case("race --rounds 0", "from 1 to 20")]
#[case("race --seconds -1", "from 1 to 3600")]
#[case("race --secret OYO", "--secret")]
#[case("duel --rounds 2", "--rounds")]
#[case("tictactoe --line 9", "--line")]
#[case("--url example.com/play", "https://example.com/play")]
#[case("--url https://example.com:84433/play", "https://example.com/play")]
#[case("--listen wifi", "an IP address")]
#[case("--listen 127.0.0.1:1 --port 2", "different ports")]
fn a_bad_option_is_refused_with_its_name(#[case] options: &str, #[case] words: &str) {
    Home::new()
        .run(&format!("host {options} --no-open"), "")
        .fails(2, words);
}

#[test]
fn a_damaged_file_of_rooms_is_named_and_left_alone() {
    let (home, text) = (Home::new(), "not a database ".repeat(99));
    std::fs::write(home.file("rooms.db"), &text).unwrap();
    home.run("host --listen 127.0.0.1 --port 0 --no-open", "")
        .fails(2, "rooms.db");
    assert_eq!(
        std::fs::read_to_string(home.file("rooms.db")).unwrap(),
        text
    );
}
