use std::str::FromStr;

use hyper::Uri;

/// Where a proxy serves the rooms, such as `https://example.com/play/`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PublicUrl {
    /// As a browser gives it: in lower case, and with no port that is the usual one.
    pub(crate) origin: String,
    pub(crate) host: String,
    /// It starts and ends with a slash.
    pub(crate) path: String,
}

/// Some text is not a [`PublicUrl`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("Give a whole address in ASCII, with no ? or #, such as https://example.com/play.")]
pub struct BadUrl;

impl FromStr for PublicUrl {
    type Err = BadUrl;

    fn from_str(text: &str) -> Result<Self, BadUrl> {
        let plain = Some(text.trim()).filter(|it| it.is_ascii() && !it.contains(['?', '#', '@']));
        let url: Uri = plain.ok_or(BadUrl)?.parse().map_err(|_| BadUrl)?;
        let (scheme, usual_port) = match url.scheme_str() {
            Some("https") => ("https", 443),
            Some("http") => ("http", 80),
            _ => return Err(BadUrl),
        };
        let host = url
            .host()
            .filter(|it| !it.is_empty())
            .ok_or(BadUrl)?
            .to_ascii_lowercase();
        // The library takes a port that it cannot read for none at all.
        if url.port_u16().is_none() && url.authority().map(|it| it.as_str()) != url.host() {
            return Err(BadUrl);
        }
        let port = url
            .port_u16()
            .filter(|&it| it != usual_port)
            .map(|it| format!(":{it}"));
        Ok(Self {
            origin: format!("{scheme}://{host}{}", port.unwrap_or_default()),
            host,
            path: format!("{}/", url.path().trim_end_matches('/')),
        })
    }
}
