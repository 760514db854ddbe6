//! From HTTP to `mm-web`, and back.

use std::net::IpAddr;
use std::sync::Arc;

use hyper::StatusCode;
use hyper::header::{ACCEPT_LANGUAGE, SET_COOKIE};
use mm_web::{Asset, Request as PageRequest, Site};
use mm_words::{Language, say};

use crate::guard::{Verdict, is_from_another_site, judge};
use crate::http::with_type;
use crate::{
    Answer, Answerer, Pass, Request, Response, asset, header, plain, redirect, send, with_body,
    with_header,
};

const HOST_SCRIPT: Asset = Asset::script("host.js", include_str!("host.js"));

pub(crate) struct Served {
    pub(crate) site: Site,
    pub(crate) pass: Pass,
    /// The query of the first page.
    pub(crate) landing: String,
}

impl Answerer for Served {
    /// The cookies of every other program on this computer come too.
    fn most_header_bytes(&self) -> usize {
        400 * 1024
    }

    fn answer(self: Arc<Self>, _: IpAddr, request: Request) -> Answer {
        Box::pin(self.route(request))
    }
}

impl Served {
    async fn route(self: Arc<Self>, request: Request) -> Response {
        let query = request.uri().query().unwrap_or_default().to_owned();
        let languages = header(request.headers(), ACCEPT_LANGUAGE).unwrap_or_default();
        match judge(&self.pass, request.method(), &query, request.headers()) {
            Verdict::Stranger(reason) => {
                let language = Language::first_of(languages).unwrap_or_default();
                return plain(StatusCode::FORBIDDEN, language.write(&reason));
            }
            Verdict::Newcomer(rest) => {
                let cookie = self.pass.cookie() + "; Path=/; HttpOnly; SameSite=Lax";
                let rest = Some(rest.to_string()).filter(|rest| !rest.is_empty());
                let onward = format!("/?{}", rest.as_ref().unwrap_or(&self.landing));
                return with_header(redirect(&onward), SET_COOKIE, &cookie);
            }
            Verdict::Known => self.site.set_browser_languages(languages),
        }
        let language = self.site.language();
        match request.uri().path().trim_start_matches('/') {
            "" => {
                let respond = Box::new(move |form| self.page(&query, form));
                with_body(language, request, PageRequest::FORM_LIMIT, respond).await
            }
            "records.db" if is_from_another_site(request.headers()) => plain(
                StatusCode::FORBIDDEN,
                say!(language => "only-its-own-downloads"),
            ),
            "records.db" => {
                let respond = Box::new(move |file| self.records(&query, file));
                with_body(language, request, Site::IMPORT_LIMIT, respond).await
            }
            name => asset(language, &[HOST_SCRIPT], name),
        }
    }

    fn page(&self, query: &str, form: Option<Vec<u8>>) -> Response {
        send(
            self.site
                .respond(match &form.as_deref().map(String::from_utf8_lossy) {
                    Some(form) => PageRequest::post(query, form),
                    None => PageRequest::get(query),
                }),
        )
    }

    /// Imports `file`, or else gives the backup.
    fn records(&self, query: &str, file: Option<Vec<u8>>) -> Response {
        if let Some(file) = file {
            return send(self.site.import(query, file));
        }
        match self.site.download() {
            Ok(backup) => with_type(StatusCode::OK, "application/octet-stream", backup.into()),
            Err(error) => plain(StatusCode::CONFLICT, self.site.language().write(&error)),
        }
    }
}
