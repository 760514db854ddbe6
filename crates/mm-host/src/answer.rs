//! From HTTP to the pages of the rooms, and back.

use std::net::IpAddr;
use std::sync::{Arc, LazyLock};

use hyper::header::{ACCEPT_LANGUAGE, SET_COOKIE};
use hyper::{HeaderMap, StatusCode};
use mm_link::Link;
use mm_room::{RoomCode, RoomError, Token, Visitor, Wanted};
use mm_server::{
    Answer, Answerer, PATIENCE, Pass, Request, Response, asset, cookies, header, plain, redirect,
    send, with_body, with_header,
};
use mm_web::parts::{LANGUAGE, href};
use mm_web::{ASSETS, Asset};
use mm_words::{Language, say};
use tokio::time::timeout;

use crate::gate::{Caller, Peers, judge};
use crate::news::News;
use crate::{Asking, RoomPages};

/// The most bytes in an address, and in a form.
const LIMIT: usize = 4096;
const LANGUAGE_COOKIE: &str = "mastermind-language";
/// A seat must outlive the browser, which a phone closes when it likes.
const COOKIE_SECONDS: u32 = 7 * 24 * 60 * 60;

/// The script, and the usual styles with those of rooms after them.
static OWN_ASSETS: LazyLock<[Asset; 2]> = LazyLock::new(|| {
    let usual = ASSETS[0];
    let text = [usual.text, include_str!("../assets/rooms.css")]
        .concat()
        .leak();
    [
        Asset::script("host.js", include_str!("../assets/host.js")),
        Asset { text, ..usual },
    ]
});

pub(crate) struct Served {
    pub(crate) pages: RoomPages,
    pub(crate) news: Arc<News>,
    pub(crate) peers: Peers,
    pub(crate) pass: Pass,
    /// Cookies know no ports, so it has the port in it.
    pub(crate) guest_cookie: String,
    /// The page at which the owner arrives.
    pub(crate) landing: Link,
    /// The language that the owner has asked for, if they have.
    pub(crate) owners_language: Option<Language>,
}

/// A cookie has no path of its own, so a browser keeps it to the folder that the pages are in.
fn with_cookies(
    caller: Caller,
    cookies: impl IntoIterator<Item = String>,
    response: Response,
) -> Response {
    let secure = if caller.is_secure { "; Secure" } else { "" };
    cookies.into_iter().fold(response, |response, cookie| {
        let line = format!("{cookie}; Max-Age={COOKIE_SECONDS}; HttpOnly; SameSite=Lax{secure}");
        with_header(response, SET_COOKIE, &line)
    })
}

impl Answerer for Served {
    fn most_header_bytes(&self) -> usize {
        32 * 1024
    }

    fn answer(self: Arc<Self>, peer: IpAddr, request: Request) -> Answer {
        Box::pin(async move {
            let answer = timeout(PATIENCE, self.admit(peer, request)).await;
            answer.unwrap_or_else(|_| plain(StatusCode::REQUEST_TIMEOUT, String::new()))
        })
    }
}

impl Served {
    async fn admit(self: Arc<Self>, peer: IpAddr, request: Request) -> Response {
        let is_too_long = request
            .uri()
            .path_and_query()
            .is_some_and(|it| it.as_str().len() > LIMIT);
        let link = Link::from(
            request
                .uri()
                .query()
                .filter(|_| !is_too_long)
                .unwrap_or_default(),
        );
        let language = self.language(&link, request.headers());
        let (addresses, headers) = (&self.pages.addresses, request.headers());
        match judge(addresses, self.peers, peer, request.method(), headers) {
            Err(reason) => plain(StatusCode::FORBIDDEN, language.write(&reason)),
            Ok(_) if is_too_long => {
                plain(StatusCode::URI_TOO_LONG, say!(language => "body-too-long"))
            }
            Ok(caller) => {
                let asking = self.asking(caller, language, link, headers);
                self.route(caller, asking, request).await
            }
        }
    }

    fn language(&self, link: &Link, headers: &HeaderMap) -> Language {
        let chosen = link
            .get(LANGUAGE)
            .into_iter()
            .chain(cookies(headers, LANGUAGE_COOKIE))
            .find_map(|it| it.parse().ok());
        let browsers = || Language::first_of(header(headers, ACCEPT_LANGUAGE)?);
        (chosen.or(self.owners_language.filter(|_| self.pass.is_in(headers))))
            .or_else(browsers)
            .unwrap_or_default()
    }

    fn asking(
        &self,
        caller: Caller,
        language: Language,
        link: Link,
        headers: &HeaderMap,
    ) -> Asking {
        let known =
            cookies(headers, &self.guest_cookie).find_map(|it| u128::from_str_radix(it, 16).ok());
        let token = Token(known.unwrap_or_else(rand::random));
        let visitor = Visitor {
            token,
            address: caller.address,
            is_owner: self.pass.is_in(headers),
        };
        Asking {
            visitor,
            has_cookie: known.is_some(),
            language,
            link,
            form: None,
        }
    }

    /// A proxy may have taken the public path off the address, or left it on.
    async fn route(self: Arc<Self>, caller: Caller, asking: Asking, request: Request) -> Response {
        let folder = self
            .pages
            .addresses
            .url
            .as_ref()
            .map_or("/", |url| &url.path);
        let path = request.uri().path();
        match path
            .strip_prefix(folder)
            .unwrap_or(path.trim_start_matches('/'))
        {
            _ if folder.strip_suffix('/') == Some(path) => {
                redirect(&format!("{folder}{}", href(&asking.link)))
            }
            "" if request.method().is_safe()
                && let Some(rest) = self.pass.admit(&asking.link) =>
            {
                let onward = if rest == Link::default() {
                    &self.landing
                } else {
                    &rest
                };
                with_cookies(caller, [self.pass.cookie()], redirect(&href(onward)))
            }
            "" => self.page(caller, asking, request).await,
            "news" => self.news(&asking).await,
            // An address may be copied with the full stop of its sentence.
            name if name.trim_end_matches('.').contains('.')
                || name.trim_end_matches('/').contains('/') =>
            {
                asset(asking.language, &*OWN_ASSETS, name)
            }
            typed => {
                let up = "../".repeat(typed.matches('/').count());
                let typed = Link::from(&*format!("typed={}", typed.trim_end_matches('/')));
                let room = RoomCode::link_to(typed.get("typed").unwrap_or_default());
                let room = room.with_any(LANGUAGE, asking.link.get(LANGUAGE));
                redirect(&format!("{up}./{}", href(&room)))
            }
        }
    }

    async fn page(
        self: Arc<Self>,
        caller: Caller,
        mut asking: Asking,
        request: Request,
    ) -> Response {
        let language = asking
            .link
            .get(LANGUAGE)
            .map(|_| format!("{LANGUAGE_COOKIE}={}", asking.language));
        let cookies = [format!(
            "{}={:032x}",
            self.guest_cookie, asking.visitor.token.0
        )]
        .into_iter()
        .chain(language);
        let response = with_body(
            asking.language,
            request,
            LIMIT,
            Box::new(move |body| {
                asking.form = body.map(|body| Link::from(&*String::from_utf8_lossy(&body)));
                send(self.pages.respond(&asking))
            }),
        );
        with_cookies(caller, cookies, response.await)
    }

    /// The stamp of a page: at once, or if the request says which it has `seen`, when that has changed.
    async fn news(&self, Asking { link, visitor, .. }: &Asking) -> Response {
        let visit = match (self.pages.rooms)
            .visit(RoomCode::typed_in(link).unwrap_or_default(), *visitor)
        {
            Ok(visit) => visit,
            Err(RoomError::TooOften(_)) => {
                return plain(StatusCode::TOO_MANY_REQUESTS, String::new());
            }
            Err(_) => return plain(StatusCode::GONE, String::new()),
        };
        let look = || {
            let (stamp, pause) = visit.stamp(Wanted::of(link));
            (self.pages.addresses.stamped(stamp), pause)
        };
        let stamp = match link.optional("seen") {
            Ok(Some(seen)) => self.news.after(visit.code(), seen, look).await,
            _ => look().0,
        };
        plain(StatusCode::OK, stamp.to_string())
    }
}
