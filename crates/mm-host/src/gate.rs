//! Which requests are answered at all.

use std::net::IpAddr;

use hyper::header::{HOST, HeaderName, ORIGIN};
use hyper::http::uri::Authority;
use hyper::{HeaderMap, Method};
use mm_server::header;
use mm_words::{Text, say};

use crate::Addresses;

const FORWARDED_FOR: HeaderName = HeaderName::from_static("x-forwarded-for");

/// Who may connect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Peers {
    Local,
    Any,
}

/// Where a request has come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Caller {
    pub(crate) address: IpAddr,
    /// Whether it has come by the public address, and that has TLS.
    pub(crate) is_secure: bool,
}

/// The caller, or else why they are refused.
pub(crate) fn judge(
    addresses: &Addresses,
    peers: Peers,
    peer: IpAddr,
    method: &Method,
    headers: &HeaderMap,
) -> Result<Caller, Text> {
    if peers == Peers::Local && !addresses.is_local(peer) {
        return Err(say!("host-only-local"));
    }
    // A site elsewhere can point its own name at this computer, but cannot change the Host.
    let host = header(headers, HOST).and_then(|host| host.parse::<Authority>().ok());
    let host = host.ok_or(say!("host-unknown-name"))?;
    let url = addresses.url.as_ref();
    let by_url = url.filter(|url| host.host().eq_ignore_ascii_case(&url.host));
    let is_an_address = host
        .host()
        .trim_matches(['[', ']'])
        .parse::<IpAddr>()
        .is_ok();
    if !is_an_address && host.host() != "localhost" && by_url.is_none() {
        return Err(say!("host-unknown-name"));
    }
    let is_from_here = match headers.get(ORIGIN) {
        Some(origin) => {
            url.is_some_and(|url| *origin == url.origin)
                || (by_url.is_none_or(|_| is_an_address) && *origin == format!("http://{host}"))
        }
        None => method.is_safe(),
    };
    // Only the last entry is the proxy's own word.
    let line = headers
        .get_all(FORWARDED_FOR)
        .iter()
        .next_back()
        .filter(|_| url.is_some() && addresses.is_local(peer));
    let forwarded =
        line.and_then(|line| line.to_str().ok()?.rsplit(',').next()?.trim().parse().ok());
    let is_proxied = forwarded.is_some() || (by_url.is_some() && !is_an_address);
    let is_secure = is_proxied && url.is_some_and(|url| url.origin.starts_with("https:"));
    (is_from_here.then_some(Caller {
        address: forwarded.unwrap_or(peer),
        is_secure,
    }))
    .ok_or(say!("only-its-own-pages"))
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    fn judged(
        url: Option<&str>,
        peer: &str,
        method: Method,
        lines: &[(&'static str, &str)],
    ) -> Result<Caller, Text> {
        let addresses = Addresses::new(
            ([127, 0, 0, 1], 1).into(),
            url.map(|it| it.parse().unwrap()),
        );
        let headers = lines
            .iter()
            .map(|&(name, value)| (HeaderName::from_static(name), value.parse().unwrap()));
        judge(
            &addresses,
            Peers::Local,
            peer.parse().unwrap(),
            &method,
            &headers.collect(),
        )
    }

    #[rstest]
    #[case(None, "10.0.0.5:1", Some("http://10.0.0.5:1"), true)]
    #[case(None, "[::1]:1", Some("http://[::1]:1"), true)]
    #[case(None, "10.0.0.5:1", Some("http://10.0.0.5:2"), false)]
    #[case(None, "10.0.0.5:1", Some("null"), false)]
    #[case(None, "10.0.0.5:1", None, false)]
    #[case(None, "other.example:1", Some("http://other.example:1"), false)]
    #[case(
        Some("https://Games.example:443/play"),
        "games.example",
        Some("https://games.example"),
        true
    )]
    #[case(
        Some("https://games.example/play"),
        "127.0.0.1:1",
        Some("https://games.example"),
        true
    )]
    #[case(
        Some("https://games.example/play"),
        "games.example",
        Some("http://games.example"),
        false
    )]
    #[case(
        Some("https://games.example/play"),
        "other.example",
        Some("https://games.example"),
        false
    )]
    fn a_move_must_come_from_the_rooms_own_pages(
        #[case] url: Option<&str>,
        #[case] host: &str,
        #[case] origin: Option<&str>,
        #[case] is_taken: bool,
    ) {
        let lines = Vec::from_iter(
            [("host", host)]
                .into_iter()
                .chain(origin.map(|it| ("origin", it))),
        );
        assert_eq!(
            judged(url, "127.0.0.1", Method::POST, &lines).is_ok(),
            is_taken
        );
    }

    #[test]
    fn by_default_the_internet_is_not_answered() {
        assert_eq!(
            judged(None, "2001:db8::1", Method::GET, &[("host", "localhost")]),
            Err(say!("host-only-local"))
        );
    }

    #[rstest]
    #[case(None, "127.0.0.1", false)]
    #[case(Some("https://games.example"), "203.0.113.9", true)]
    fn only_a_proxy_is_believed_about_the_caller(
        #[case] url: Option<&str>,
        #[case] address: &str,
        #[case] is_secure: bool,
    ) {
        let lines = [
            ("host", "127.0.0.1:1"),
            ("x-forwarded-for", "1.1.1.1, 203.0.113.9"),
        ];
        assert_eq!(
            judged(url, "127.0.0.1", Method::GET, &lines),
            Ok(Caller {
                address: address.parse().unwrap(),
                is_secure
            })
        );
    }
}
