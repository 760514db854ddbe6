//! The token that lets its owner's browser in, and the cookies that carry tokens.

use std::sync::atomic::{AtomicBool, Ordering};

use hyper::HeaderMap;
use hyper::header::COOKIE;
use mm_link::Link;

const TOKEN: &str = "token";

/// The token of one run of a server.
pub struct Pass {
    cookie_name: String,
    token: String,
    /// A second token that works once, since other users can see it on the browser's command line.
    ticket: String,
    is_ticket_used: AtomicBool,
}

impl Pass {
    /// A new token. Cookies know no ports, so two servers at once need two names for theirs.
    pub fn new(port: u16) -> Self {
        let [token, ticket] = [(); 2].map(|()| format!("{:032x}", rand::random::<u128>()));
        Self {
            cookie_name: format!("mastermind-{port}"),
            token,
            ticket,
            is_ticket_used: AtomicBool::new(false),
        }
    }

    /// `base` with the token.
    pub fn address(&self, base: &str) -> String {
        format!("{base}?{TOKEN}={}", self.token)
    }

    /// `base` with a token that works once, for where others may see it, as on a command line.
    pub fn one_time_address(&self, base: &str) -> String {
        format!("{base}?{TOKEN}={}", self.ticket)
    }

    /// The rest of `link`, if it has a token that lets a browser in. That uses the ticket up.
    pub fn admit(&self, link: &Link) -> Option<Link> {
        let token = link.get(TOKEN)?;
        let is_admitted = is_same(token, &self.token)
            || (is_same(token, &self.ticket) && !self.is_ticket_used.swap(true, Ordering::SeqCst));
        is_admitted.then(|| link.clone().without(TOKEN))
    }

    /// The name and the value of the cookie for a browser that has been let in.
    pub fn cookie(&self) -> String {
        format!("{}={}", self.cookie_name, self.token)
    }

    /// Whether `headers` have that cookie.
    pub fn is_in(&self, headers: &HeaderMap) -> bool {
        cookies(headers, &self.cookie_name).any(|token| is_same(token, &self.token))
    }
}

/// The value of each cookie called `name`. Another program's cookie may hold any bytes.
pub fn cookies<'a>(headers: &'a HeaderMap, name: &'a str) -> impl Iterator<Item = &'a str> {
    let lines = headers.get_all(COOKIE).into_iter();
    let all = lines.flat_map(|line| line.as_bytes().split(|&byte| byte == b';'));
    all.filter_map(move |cookie| {
        str::from_utf8(cookie)
            .ok()?
            .trim()
            .strip_prefix(name)?
            .strip_prefix('=')
    })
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
        let pass = Pass::new(1);
        let addresses = [
            pass.one_time_address("/"),
            pass.one_time_address("/"),
            pass.address("/"),
        ];
        let opens = |address: String| pass.admit(&Link::from(&*address)).is_some();
        assert_eq!(addresses.map(opens), [true, false, true]);
    }
}
