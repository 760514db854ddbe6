//! The server and its guards, through a socket.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::Child;

use rstest::rstest;

use crate::Home;

struct Server {
    child: Child,
    /// `127.0.0.1:PORT`.
    host: String,
    token: String,
    home: Home,
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = (self.child.kill(), self.child.wait());
    }
}

impl Server {
    fn start(options: &str) -> Self {
        let home = Home::new();
        let mut child = home
            .command(&format!("web --no-open {options}"))
            .spawn()
            .unwrap();
        let mut line = String::new();
        BufReader::new(child.stdout.as_mut().unwrap())
            .read_line(&mut line)
            .unwrap();
        let (host, token) = line
            .trim()
            .strip_prefix("http://")
            .unwrap()
            .split_once("/?token=")
            .unwrap();
        let (host, token) = (host.to_owned(), token.to_owned());
        Self {
            child,
            host,
            token,
            home,
        }
    }

    /// In `head`, `|` ends a line; HOST, PORT and TOKEN stand for this run's, and KNOWN for its Host and cookie.
    fn ask(&self, target: &str, head: &str, body: &str) -> String {
        let head = format!(
            "{target} HTTP/1.1|{head}|Connection: close|Content-Length: {}||",
            body.len()
        )
        .replace(
            "KNOWN",
            "Host: HOST|Cookie: théme=dark; mastermind-PORT=TOKEN",
        )
        .replace("HOST", &self.host)
        .replace("PORT", self.host.split_once(':').unwrap().1)
        .replace("TOKEN", &self.token)
        .replace('|', "\r\n");
        let mut socket = TcpStream::connect(&self.host).unwrap();
        socket.write_all((head + body).as_bytes()).unwrap();
        let mut answer = Vec::new();
        // A server that refuses a long request may close before it has read it all.
        let _ = socket.read_to_end(&mut answer);
        String::from_utf8(answer).unwrap()
    }
}

pub(crate) fn after<'a>(text: &'a str, start: &str, end: char) -> &'a str {
    let (_, rest) = text
        .split_once(start)
        .unwrap_or_else(|| panic!("{start:?} is not in {text}"));
    rest.split(end).next().unwrap()
}

#[rstest]
#[case("GET /", "KNOWN", 200)]
#[case("GET /style.css", "KNOWN", 200)]
#[case("GET /host.js", "KNOWN", 200)]
#[case("GET /", "Host: localhost:PORT|Cookie: mastermind-PORT=TOKEN", 200)]
#[case("POST /", "KNOWN|Origin: http://HOST", 200)]
#[case("GET /?token=TOKEN", "Host: HOST", 303)]
#[case("GET /", "Host: HOST", 403)]
#[case("GET /style.css", "Host: HOST", 403)]
#[case("GET /?token=", "Host: HOST", 403)]
#[case("GET /?token=TOKEN0", "Host: HOST|Cookie: mastermind-PORT=0", 403)]
#[case("GET /?token=TOKEN", "Host: example.org:PORT", 403)]
#[case("GET /?token=TOKEN", "Host: localhost:9000", 303)]
#[case(
    "POST /",
    "Host: localhost:9000|Cookie: mastermind-PORT=TOKEN|Origin: http://localhost:9000",
    200
)]
#[case("GET /?token=TOKEN", "Host: localhost:1@example.org", 403)]
#[case("POST /", "KNOWN", 403)]
#[case("POST /", "KNOWN|Origin: null", 403)]
#[case("POST /", "KNOWN|Origin: http://127.0.0.1:1", 403)]
#[case("GET /", "KNOWN|Origin: http://example.org", 403)]
#[case("GET /records.db", "KNOWN|Sec-Fetch-Site: same-site", 403)]
#[case("GET /../Cargo.toml", "KNOWN", 404)]
#[case("DELETE /", "KNOWN|Origin: http://HOST", 405)]
fn only_its_own_browser_is_answered(#[case] target: &str, #[case] head: &str, #[case] status: u16) {
    let server = Server::start("");
    let answer = server.ask(target, head, "");
    assert!(
        answer.starts_with(&format!("HTTP/1.1 {status} ")),
        "{answer}"
    );
    assert!(answer.contains("content-security-policy: default-src 'none'"));
    assert_eq!(answer.contains(&server.token), status == 303);
}

#[test]
fn a_long_request_is_refused() {
    let (server, long) = (Server::start(""), "a".repeat(mm_web::Request::LIMIT + 1));
    assert!(
        server
            .ask(
                "POST /",
                "KNOWN|Origin: http://HOST",
                &"a".repeat(mm_web::Request::FORM_LIMIT + 1)
            )
            .starts_with("HTTP/1.1 413 ")
    );
    assert!(
        server
            .ask(&format!("GET /?{long}"), "KNOWN", "")
            .starts_with("HTTP/1.1 414 ")
    );
}

#[test]
fn each_run_has_its_own_token() {
    assert_ne!(Server::start("").token, Server::start("").token);
}

#[test]
fn options_for_a_game_open_it_and_its_moves_are_in_the_records() {
    let server = Server::start("--secret OYOG --player Ada");
    let welcome = server.ask("GET /?token=TOKEN", "Host: HOST", "");
    assert!(after(&welcome, "set-cookie: ", '\r').contains("HttpOnly"));
    let board = after(&welcome, "location: ", '\r');
    let mut page = server.ask(&format!("GET {board}"), "KNOWN", "");
    for input in [
        "OYOG"
            .chars()
            .map(|symbol| format!("{{\"symbol\":\"{symbol}\"}}"))
            .collect(),
        vec!["\"submit\"".to_owned()],
    ]
    .concat()
    {
        assert!(!page.contains("You win"));
        let form = format!(
            "state={}&input={input}",
            after(&page, "name=\"state\" value=\"", '"')
        );
        page = server.ask(&format!("POST {board}"), "KNOWN|Origin: http://HOST", &form);
    }
    assert!(page.contains("You win in 1 guess!"), "{page}");
    assert!(
        server
            .home
            .run("records show 1", "")
            .out
            .contains("Ada as breaker")
    );
}

#[test]
fn a_port_that_is_taken_is_named_with_the_way_out() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port();
    let ran = Home::new().run(&format!("web --no-open --port {port}"), "");
    ran.fails(2, "another program is using it. Choose another");
}
