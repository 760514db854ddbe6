//! What any server of the pages needs to read a request and to answer it.

use http_body_util::{BodyExt, Full, LengthLimitError, Limited};
use hyper::body::{Bytes, Incoming};
use hyper::header::{self, CONTENT_TYPE, HeaderName, HeaderValue, LOCATION};
use hyper::{HeaderMap, Method, StatusCode};
use mm_web::{ASSETS, Asset, CONTENT_SECURITY_POLICY, Page, Status};
use mm_words::{Language, say};

/// A request whose body is still to be read.
pub type Request = hyper::Request<Incoming>;
/// A whole response.
pub type Response = hyper::Response<Full<Bytes>>;

/// The header called `name`, if it is text.
pub fn header(headers: &HeaderMap, name: impl Into<HeaderName>) -> Option<&str> {
    headers.get(name.into())?.to_str().ok()
}

/// `response` with one more header. A value that no header can hold makes it a failure.
pub fn with_header(mut response: Response, name: HeaderName, value: &str) -> Response {
    let Ok(value) = HeaderValue::from_str(value) else {
        return plain(StatusCode::INTERNAL_SERVER_ERROR, String::new());
    };
    response.headers_mut().append(name, value);
    response
}

pub(crate) fn with_type(status: StatusCode, media_type: &'static str, body: Bytes) -> Response {
    let mut response = Response::new(Full::new(body));
    *response.status_mut() = status;
    with_header(response, CONTENT_TYPE, media_type)
}

/// `text`, which a browser shows as it is.
pub fn plain(status: StatusCode, text: String) -> Response {
    with_type(status, "text/plain; charset=utf-8", text.into())
}

/// Sends the browser on to `address`.
pub fn redirect(address: &str) -> Response {
    with_header(
        plain(StatusCode::SEE_OTHER, String::new()),
        LOCATION,
        address,
    )
}

pub(crate) fn safeguarded(response: Response) -> Response {
    let policy = format!("{CONTENT_SECURITY_POLICY}; frame-ancestors 'none'");
    let safeguards = [
        (header::CONTENT_SECURITY_POLICY, policy.as_str()),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "same-origin"),
        (header::CACHE_CONTROL, "no-store"),
    ];
    (safeguards.into_iter()).fold(response, |response, (name, value)| {
        with_header(response, name, value)
    })
}

/// The file called `name`: one of the server's `own`, or else one that every page needs.
pub fn asset(language: Language, own: &[Asset], name: &str) -> Response {
    match own.iter().chain(ASSETS).find(|asset| asset.name == name) {
        Some(asset) => with_type(StatusCode::OK, asset.media_type, asset.text.into()),
        None => plain(StatusCode::NOT_FOUND, say!(language => "no-such-file")),
    }
}

/// Gives `respond` the body of a POST, if it is within `limit`. A site waits for the coach and the
/// records, so that is kept off the thread that serves.
pub async fn with_body(
    language: Language,
    request: Request,
    limit: usize,
    respond: Box<dyn FnOnce(Option<Vec<u8>>) -> Response + Send>,
) -> Response {
    let body = match *request.method() {
        Method::GET | Method::HEAD => None,
        Method::POST => match Limited::new(request.into_body(), limit).collect().await {
            Ok(body) => Some(body.to_bytes().into()),
            Err(error) if error.is::<LengthLimitError>() => {
                return plain(
                    StatusCode::PAYLOAD_TOO_LARGE,
                    say!(language => "body-too-long"),
                );
            }
            Err(_) => return plain(StatusCode::BAD_REQUEST, String::new()),
        },
        _ => {
            let refusal = plain(StatusCode::METHOD_NOT_ALLOWED, String::new());
            return with_header(refusal, header::ALLOW, "GET, HEAD, POST");
        }
    };
    let responding = tokio::task::spawn_blocking(move || respond(body));
    (responding.await).unwrap_or_else(|_| plain(StatusCode::INTERNAL_SERVER_ERROR, String::new()))
}

/// `page` with its status.
pub fn send(page: Page) -> Response {
    let status = match page.status {
        Status::Found => StatusCode::OK,
        Status::TooLong => StatusCode::URI_TOO_LONG,
        Status::TooOften => StatusCode::TOO_MANY_REQUESTS,
        Status::NotFound => StatusCode::NOT_FOUND,
    };
    with_type(status, "text/html; charset=utf-8", page.html.into())
}
