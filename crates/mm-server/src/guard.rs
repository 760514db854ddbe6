//! Who may be answered: only the browser that has opened this run's address.

use hyper::header::{HOST, ORIGIN};
use hyper::{HeaderMap, Method};
use mm_link::Link;
use mm_words::{Text, say};

use crate::{Pass, header};

/// What a request may have.
pub(crate) enum Verdict {
    /// Its answer.
    Known,
    /// The cookie, since its address has the token. The browser is sent on to this rest of that address.
    Newcomer(Link),
    /// Only this reason.
    Stranger(Text),
}

/// Any port will do, since one that is forwarded, as by `ssh -L`, need not be the one listened on.
fn is_loopback(host: &str) -> bool {
    let (name, port) = host.split_once(':').unwrap_or((host, "80"));
    ["127.0.0.1", "localhost"].contains(&name) && port.parse::<u16>().is_ok()
}

/// A link or a picture on another site's page sends the cookie, but no Origin.
pub(crate) fn is_from_another_site(headers: &HeaderMap) -> bool {
    (headers.get("sec-fetch-site")).is_some_and(|site| site != "same-origin" && site != "none")
}

pub(crate) fn judge(pass: &Pass, method: &Method, query: &str, headers: &HeaderMap) -> Verdict {
    // A site elsewhere can point its own name at this address, but cannot change the Host.
    let Some(host) = header(headers, HOST).filter(|host| is_loopback(host)) else {
        return Verdict::Stranger(say!("only-loopback"));
    };
    // A browser sends the cookie whichever page on this computer asks, so the Origin must be checked too.
    let is_from_here = match headers.get(ORIGIN) {
        Some(origin) => *origin == format!("http://{host}"),
        None => method.is_safe(),
    };
    if !is_from_here {
        Verdict::Stranger(say!("only-its-own-pages"))
    } else if method.is_safe()
        && let Some(rest) = pass.admit(&Link::from(query))
    {
        Verdict::Newcomer(rest)
    } else if pass.is_in(headers) {
        Verdict::Known
    } else {
        Verdict::Stranger(Text::join(
            [say!("only-its-own-browser"), say!("paste-their-link")],
            "\n\n",
        ))
    }
}
