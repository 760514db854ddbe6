//! From HTTP to `mm-web`, and back.

use std::sync::Arc;

use axum::body::to_bytes;
use axum::extract::{Request as HttpRequest, State};
use axum::http::header::{self, CONTENT_TYPE, LOCATION, SET_COOKIE};
use axum::http::{Method, StatusCode};
use axum::response::{Html, IntoResponse, Response};
use mm_web::{ASSETS, Asset, CONTENT_SECURITY_POLICY, Page, Request, Site, Status};
use mm_words::{Language, say};

use crate::guard::{Guard, Verdict};

const HOST_SCRIPT: Asset = Asset::script("host.js", include_str!("host.js"));

pub(crate) struct Served {
    pub(crate) site: Site,
    pub(crate) guard: Guard,
    /// The query of the first page.
    pub(crate) landing: String,
}

pub(crate) async fn answer(State(served): State<Arc<Served>>, request: HttpRequest) -> Response {
    let query = request.uri().query().unwrap_or_default().to_owned();
    let languages = request.headers().get(header::ACCEPT_LANGUAGE);
    let languages = languages
        .and_then(|list| list.to_str().ok())
        .unwrap_or_default();
    let verdict = (served.guard).judge(request.method(), &query, request.headers());
    if matches!(verdict, Verdict::Known) {
        served.site.set_browser_languages(languages);
    }
    let response = match verdict {
        Verdict::Stranger(reason) => (
            StatusCode::FORBIDDEN,
            Language::first_of(languages)
                .unwrap_or_default()
                .write(&reason),
        )
            .into_response(),
        Verdict::Newcomer { cookie, rest } => {
            let rest = Some(rest.to_string()).filter(|rest| !rest.is_empty());
            let onward = format!("/?{}", rest.as_ref().unwrap_or(&served.landing));
            (
                StatusCode::SEE_OTHER,
                [(SET_COOKIE, cookie), (LOCATION, onward)],
            )
                .into_response()
        }
        Verdict::Known if request.uri().path() == "/" => page(served, query, request).await,
        Verdict::Known if request.uri().path() == "/records.db" => {
            records(served, query, request).await
        }
        Verdict::Known => asset(served.site.language(), request.uri().path()),
    };
    let policy = format!("{CONTENT_SECURITY_POLICY}; frame-ancestors 'none'");
    let safeguards = [
        (header::CONTENT_SECURITY_POLICY, policy.as_str()),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "same-origin"),
        (header::CACHE_CONTROL, "no-store"),
    ];
    (safeguards, response).into_response()
}

fn asset(language: Language, path: &str) -> Response {
    let is_wanted = |asset: &&Asset| path.strip_prefix('/') == Some(asset.name);
    match ASSETS.iter().chain([&HOST_SCRIPT]).find(is_wanted) {
        Some(asset) => ([(CONTENT_TYPE, asset.media_type)], asset.text).into_response(),
        None => (StatusCode::NOT_FOUND, say!(language => "no-such-file")).into_response(),
    }
}

async fn page(served: Arc<Served>, query: String, request: HttpRequest) -> Response {
    with_body(
        served.site.language(),
        request,
        Request::FORM_LIMIT,
        move |body| {
            let form = body.as_deref().map(String::from_utf8_lossy);
            send(served.site.respond(match &form {
                Some(body) => Request::post(&query, body),
                None => Request::get(&query),
            }))
        },
    )
    .await
}

async fn records(served: Arc<Served>, query: String, request: HttpRequest) -> Response {
    with_body(
        served.site.language(),
        request,
        Site::IMPORT_LIMIT,
        move |body| match body {
            Some(file) => send(served.site.import(&query, file)),
            None => (served.site.download())
                .map_err(|error| (StatusCode::CONFLICT, served.site.language().write(&error)))
                .into_response(),
        },
    )
    .await
}

/// Gives `respond` the body of a POST, if it is within `limit`. A site waits for the coach and the
/// records, so that is kept off the thread that serves.
async fn with_body(
    language: Language,
    request: HttpRequest,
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

fn send(page: Page) -> Response {
    let status = match page.status {
        Status::Found => StatusCode::OK,
        Status::TooLong => StatusCode::URI_TOO_LONG,
        Status::NotFound => StatusCode::NOT_FOUND,
    };
    (status, Html(page.html)).into_response()
}
