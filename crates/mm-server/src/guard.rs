//! Who may be answered: only the browser that has opened this run's address.

use std::sync::atomic::{AtomicBool, Ordering};

use axum::http::header::{COOKIE, HOST, ORIGIN};
use axum::http::{HeaderMap, HeaderName, Method};
use mm_link::Link;
use mm_words::{Text, say};

const TOKEN: &str = "token";

pub(crate) struct Guard {
    port: u16,
    token: String,
    /// A second token that works once, since other users can see it on the browser's command line.
    ticket: String,
    is_ticket_used: AtomicBool,
}

/// What a request may have.
pub(crate) enum Verdict {
    /// Its answer.
    Known,
    /// This cookie, since its address has the token. The browser is sent on to the rest of that address.
    Newcomer { cookie: String, rest: Link },
    /// Only this reason.
    Stranger(Text),
}

fn header(headers: &HeaderMap, name: HeaderName) -> Option<&str> {
    headers.get(name)?.to_str().ok()
}

/// Any port will do, since one that is forwarded, as by `ssh -L`, need not be the one listened on.
fn is_loopback(host: &str) -> bool {
    let (name, port) = host.split_once(':').unwrap_or((host, "80"));
    ["127.0.0.1", "localhost"].contains(&name) && port.parse::<u16>().is_ok()
}

impl Guard {
    pub(crate) fn new(port: u16) -> Self {
        let [token, ticket] = [(); 2].map(|()| format!("{:032x}", rand::random::<u128>()));
        Self {
            port,
            token,
            ticket,
            is_ticket_used: AtomicBool::new(false),
        }
    }

    pub(crate) fn address(&self) -> String {
        self.address_with(&self.token)
    }

    pub(crate) fn one_time_address(&self) -> String {
        self.address_with(&self.ticket)
    }

    fn address_with(&self, token: &str) -> String {
        format!("http://127.0.0.1:{}/?{TOKEN}={token}", self.port)
    }

    /// Whether `token` lets a browser in. That uses the ticket up.
    fn admits(&self, token: &str) -> bool {
        is_same(token, &self.token)
            || (is_same(token, &self.ticket) && !self.is_ticket_used.swap(true, Ordering::SeqCst))
    }

    pub(crate) fn judge(&self, method: &Method, query: &str, headers: &HeaderMap) -> Verdict {
        // A site elsewhere can point its own name at this address, but cannot change the Host.
        let Some(host) = header(headers, HOST).filter(|host| is_loopback(host)) else {
            return Verdict::Stranger(say!("only-loopback"));
        };
        // A browser sends the cookie whichever page on this computer asks, so the Origin must be checked too.
        let is_from_here = match headers.get(ORIGIN) {
            Some(origin) => *origin == format!("http://{host}"),
            None => method.is_safe(),
        };
        let link = Link::from(query);
        if !is_from_here {
            Verdict::Stranger(say!("only-its-own-pages"))
        } else if method.is_safe() && link.get(TOKEN).is_some_and(|token| self.admits(token)) {
            Verdict::Newcomer {
                cookie: format!(
                    "{}={}; Path=/; HttpOnly; SameSite=Lax",
                    self.cookie_name(),
                    self.token
                ),
                rest: link.without(TOKEN),
            }
        } else if self.has_cookie(headers) {
            Verdict::Known
        } else {
            Verdict::Stranger(Text::join(
                [say!("only-its-own-browser"), say!("paste-their-link")],
                "\n\n",
            ))
        }
    }

    /// Cookies know no ports, so two games at once need two names.
    fn cookie_name(&self) -> String {
        format!("mastermind-{}", self.port)
    }

    /// Another program's cookie may hold any bytes.
    fn has_cookie(&self, headers: &HeaderMap) -> bool {
        let start = self.cookie_name() + "=";
        headers.get_all(COOKIE).iter().any(|line| {
            (String::from_utf8_lossy(line.as_bytes()).split(';'))
                .filter_map(|cookie| cookie.trim().strip_prefix(&start))
                .any(|token| is_same(token, &self.token))
        })
    }
}

/// Every byte is compared, so that the time taken does not tell how much of a guess was right.
fn is_same(text: &str, token: &str) -> bool {
    let pairs = text.bytes().zip(token.bytes());
    text.len() == token.len() && pairs.fold(0, |differences, (a, b)| differences | (a ^ b)) == 0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_address_for_the_browser_works_once() {
        let guard = Guard::new(1);
        let headers = HeaderMap::from_iter([(HOST, "127.0.0.1:1".parse().unwrap())]);
        let opens = |address: String| {
            matches!(
                guard.judge(&Method::GET, &address, &headers),
                Verdict::Newcomer { .. }
            )
        };
        let addresses = [
            guard.one_time_address(),
            guard.one_time_address(),
            guard.address(),
        ];
        assert_eq!(addresses.map(opens), [true, false, true]);
    }
}
