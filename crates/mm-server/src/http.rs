//! What any server of the pages needs to read a request and to answer it.

use axum::body::to_bytes;
use axum::extract::Request;
use axum::http::header::{self, CONTENT_TYPE};
use axum::http::{HeaderMap, HeaderName, Method, StatusCode};
use axum::response::{Html, IntoResponse, Response};
use mm_web::{ASSETS, Asset, CONTENT_SECURITY_POLICY, Page, Status};
use mm_words::{Language, say};

/// The header called `name`, if it is text.
pub fn header(headers: &HeaderMap, name: impl Into<HeaderName>) -> Option<&str> {
    headers.get(name.into())?.to_str().ok()
}

/// `response` with the headers that keep other sites, and caches, away from it.
pub fn safeguarded(response: Response) -> Response {
    let policy = format!("{CONTENT_SECURITY_POLICY}; frame-ancestors 'none'");
    let safeguards = [
        (header::CONTENT_SECURITY_POLICY, policy.as_str()),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "same-origin"),
        (header::CACHE_CONTROL, "no-store"),
    ];
    (safeguards, response).into_response()
}

/// The file called `name`: one of the server's `own`, or else one that every page needs.
pub fn asset(language: Language, own: &[Asset], name: &str) -> Response {
    match own.iter().chain(ASSETS).find(|asset| asset.name == name) {
        Some(asset) => ([(CONTENT_TYPE, asset.media_type)], asset.text).into_response(),
        None => (StatusCode::NOT_FOUND, say!(language => "no-such-file")).into_response(),
    }
}

/// Gives `respond` the body of a POST, if it is within `limit`. A site waits for the coach and the
/// records, so that is kept off the thread that serves.
pub async fn with_body(
    language: Language,
    request: Request,
    limit: usize,
    respond: impl FnOnce(Option<Vec<u8>>) -> Response + Send + 'static,
) -> Response {
    let body = match *request.method() {
        Method::GET | Method::HEAD => None,
        Method::POST => match to_bytes(request.into_body(), limit).await {
            Ok(bytes) => Some(bytes.into()),
            Err(_) => {
                let reason = say!(language => "body-too-long");
                return (StatusCode::PAYLOAD_TOO_LARGE, reason).into_response();
            }
        },
        _ => return StatusCode::METHOD_NOT_ALLOWED.into_response(),
    };
    let responding = tokio::task::spawn_blocking(move || respond(body));
    (responding.await).unwrap_or_else(|_| StatusCode::INTERNAL_SERVER_ERROR.into_response())
}

/// `page` with its status.
pub fn send(page: Page) -> Response {
    let status = match page.status {
        Status::Found => StatusCode::OK,
        Status::TooLong => StatusCode::URI_TOO_LONG,
        Status::TooOften => StatusCode::TOO_MANY_REQUESTS,
        Status::NotFound => StatusCode::NOT_FOUND,
    };
    (status, Html(page.html)).into_response()
}
