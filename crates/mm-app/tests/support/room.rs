//! `mastermind host` on loopback, and as much of a browser as its rooms need.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};

/// The program. It is killed when this is dropped.
pub(crate) struct Host {
    pub(crate) child: Option<Child>,
    /// The lines of standard output that have been read.
    pub(crate) lines: Vec<String>,
}

impl Host {
    /// Runs `command`, and waits for so many `lines`.
    pub(crate) fn start(mut command: Command, lines: usize) -> Self {
        command
            .args(["--no-open", "--listen", "127.0.0.1"])
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        let mut child = command.spawn().expect("the binary is built");
        let out = BufReader::new(child.stdout.as_mut().expect("a pipe"));
        Self {
            lines: out.lines().take(lines).map_while(Result::ok).collect(),
            child: Some(child),
        }
    }

    /// The `127.0.0.1:PORT` of the address that ends a line, and its path.
    pub(crate) fn address(&self, line: usize) -> (&str, &str) {
        let (_, address) = self.lines[line].split_once("http://").expect("an address");
        address.split_at(address.find('/').expect("a path"))
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        if let Some(child) = &mut self.child {
            let _ = (child.kill(), child.wait());
        }
    }
}

/// The text in `page` between `start` and the next `end`.
pub(crate) fn between<'a>(page: &'a str, start: &str, end: char) -> Option<&'a str> {
    page.split_once(start)?.1.split(end).next()
}

/// One connection, with a browser's cookies.
pub(crate) struct Tab {
    stream: BufReader<TcpStream>,
    host: String,
    pub(crate) cookies: Vec<String>,
    /// More lines for each request's header.
    pub(crate) headers: String,
    pub(crate) status: u16,
}

impl Tab {
    pub(crate) fn open(host: &str, cookies: &[String]) -> io::Result<Self> {
        let (stream, headers) = (
            BufReader::new(TcpStream::connect(host)?),
            format!("Host: {host}\r\nOrigin: http://{host}\r\n"),
        );
        Ok(Self {
            stream,
            host: host.to_owned(),
            cookies: cookies.to_vec(),
            headers,
            status: 0,
        })
    }

    /// Another connection of the same browser.
    pub(crate) fn another(&self) -> io::Result<Self> {
        Ok(Self {
            headers: self.headers.clone(),
            ..Self::open(&self.host, &self.cookies)?
        })
    }

    /// The body of the answer, after any redirect. With a `form`, it is a POST.
    pub(crate) fn ask(&mut self, path: &str, form: Option<&str>) -> io::Result<String> {
        let (method, body, cookies) = (
            form.map_or("GET", |_| "POST"),
            form.unwrap_or_default(),
            self.cookies.join("; "),
        );
        let request = format!(
            "{method} {path} HTTP/1.1\r\n{}Cookie: {cookies}\r\nContent-Length: {}\r\n\r\n{body}",
            self.headers,
            body.len()
        );
        self.stream.get_mut().write_all(request.as_bytes())?;
        let mut head = String::new();
        while !head.ends_with("\r\n\r\n") {
            if self.stream.read_line(&mut head)? == 0 {
                return Err(io::ErrorKind::UnexpectedEof.into());
            }
        }
        for cookie in head
            .lines()
            .filter_map(|line| between(line, "set-cookie: ", ';'))
        {
            if !self.cookies.iter().any(|it| it == cookie) {
                self.cookies.push(cookie.to_owned());
            }
        }
        self.status = between(&head, " ", ' ')
            .and_then(|it| it.parse().ok())
            .unwrap_or(0);
        let length = between(&head, "content-length: ", '\r').and_then(|it| it.parse().ok());
        let mut body = String::new();
        (&mut self.stream)
            .take(length.unwrap_or(0))
            .read_to_string(&mut body)?;
        match between(&head, "location: ", '\r') {
            Some(onward) => self.ask(&format!("/{}", onward.trim_start_matches(['.', '/'])), None),
            None => Ok(body),
        }
    }

    /// Posts `form` to the address of `page`; for `None`, asks for that page again.
    pub(crate) fn on(&mut self, page: &str, form: Option<&str>) -> io::Result<String> {
        let address = between(page, "data-address=\"", '"').unwrap_or_default();
        self.ask(&format!("/{}", address.replace("&amp;", "&")), form)
    }

    /// Sends `input` to the board of `page`.
    pub(crate) fn input(&mut self, page: &str, input: &str) -> io::Result<String> {
        let state = between(page, "name=\"state\" value=\"", '"').unwrap_or_default();
        self.on(page, Some(&format!("state={state}&input={input}")))
    }

    /// Waits until the stamp of `page` has changed, or for a while, and gives the stamp.
    pub(crate) fn news(&mut self, page: &str) -> io::Result<String> {
        let [query, seen] =
            ["data-news=\"", "data-stamp=\""].map(|it| between(page, it, '"').unwrap_or_default());
        self.ask(
            &format!("/news?{}&seen={seen}", query.replace("&amp;", "&")),
            None,
        )
    }
}
