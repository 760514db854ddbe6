//! From HTTP to `mm-web`, and back.

use std::sync::Arc;

use axum::extract::{Request as HttpRequest, State};
use axum::http::StatusCode;
use axum::http::header::{ACCEPT_LANGUAGE, LOCATION, SET_COOKIE};
use axum::response::{IntoResponse, Response};
use mm_web::{Asset, Request, Site};
use mm_words::Language;

use crate::guard::{Verdict, judge};
use crate::{Pass, asset, header, safeguarded, send, with_body};

const HOST_SCRIPT: Asset = Asset::script("host.js", include_str!("host.js"));

pub(crate) struct Served {
    pub(crate) site: Site,
    pub(crate) pass: Pass,
    /// The query of the first page.
    pub(crate) landing: String,
}

pub(crate) async fn answer(State(served): State<Arc<Served>>, request: HttpRequest) -> Response {
    let query = request.uri().query().unwrap_or_default().to_owned();
    let languages = header(request.headers(), ACCEPT_LANGUAGE).unwrap_or_default();
    let verdict = judge(&served.pass, request.method(), &query, request.headers());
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
        Verdict::Newcomer(rest) => {
            let cookie = served.pass.cookie() + "; Path=/; HttpOnly; SameSite=Lax";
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
        Verdict::Known => asset(
            served.site.language(),
            &[HOST_SCRIPT],
            request.uri().path().trim_start_matches('/'),
        ),
    };
    safeguarded(response)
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
