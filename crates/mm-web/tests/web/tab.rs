//! A stand-in for a browser's tab and its script.

use std::rc::Rc;
use std::sync::Arc;

use mm_play::{Link, Lobby};
use mm_web::{Request, Site, Status};
use scraper::{ElementRef, Html, Selector};

#[derive(Clone)]
pub(crate) struct Tab {
    site: Arc<Site>,
    pub(crate) html: String,
    document: Rc<Html>,
    pub(crate) status: Status,
}

fn words(element: ElementRef<'_>) -> String {
    let text = element.text().collect::<String>();
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn query_of(href: &str) -> &str {
    href.trim_start_matches(['.', '/', '?'])
}

impl Tab {
    pub(crate) fn new(lobby: &Lobby, query: &str) -> Self {
        let blank = Self {
            site: Arc::new(Site::new(lobby.clone())),
            html: String::new(),
            document: Rc::new(Html::new_document()),
            status: Status::Found,
        };
        blank.visit(query)
    }

    /// The same page, in front of a site that has been started again.
    pub(crate) fn restarted(&self, lobby: &Lobby) -> Self {
        let site = Arc::new(Site::new(lobby.clone()));
        Self {
            site,
            ..self.clone()
        }
    }

    pub(crate) fn visit(&self, query: &str) -> Self {
        self.ask(Request::get(query)).with_what_is_due()
    }

    pub(crate) fn ask(&self, request: Request<'_>) -> Self {
        let page = self.site.respond(request);
        Self {
            site: self.site.clone(),
            document: Rc::new(Html::parse_document(&page.html)),
            html: page.html,
            status: page.status,
        }
    }

    pub(crate) fn post(&self, body: &str) -> Self {
        let query = &self.address();
        self.ask(Request::post(query, body)).with_what_is_due()
    }

    pub(crate) fn send(&self, input: &str) -> Self {
        let state = self.attribute("[name=state]", "value").unwrap_or_default();
        self.post(
            &Link::default()
                .with("state", state)
                .with("input", input)
                .to_string(),
        )
    }

    fn with_what_is_due(self) -> Self {
        (self.attribute("#due", "value")).map_or(self.clone(), |input| self.send(&input))
    }

    pub(crate) fn address(&self) -> String {
        query_of(&self.attribute("#app", "data-address").unwrap()).to_owned()
    }

    /// Presses each of the links and buttons in `names`, which stand apart by `|`.
    pub(crate) fn press(&self, names: &str) -> Self {
        names.split('|').fold(self.clone(), |tab, name| {
            let is_named = |it: ElementRef<'_>| {
                it.attr("aria-label")
                    .map_or_else(|| words(it), String::from)
                    == name
            };
            let found = tab.each("a, button", |it| {
                is_named(it).then(|| ["href", "value"].map(|key| it.attr(key).map(String::from)))
            });
            match found.into_iter().flatten().next() {
                Some([Some(href), _]) => tab.visit(query_of(&href)),
                Some([_, Some(input)]) => tab.send(&input),
                Some(_) => tab.post(&tab.address()),
                None => panic!("nothing is called {name:?} in: {}", tab.text()),
            }
        })
    }

    /// A new line is Enter.
    pub(crate) fn type_keys(&self, keys: &str) -> Self {
        keys.chars().fold(self.clone(), |tab, key| {
            let key = if key == '\n' {
                "Enter".to_owned()
            } else {
                key.to_string()
            };
            tab.send(
                &tab.attribute(&format!("[data-key=\"{key}\"]"), "value")
                    .unwrap(),
            )
        })
    }

    /// Changes the answer to one question of a form.
    pub(crate) fn answer(&self, name: &str, text: &str) -> Self {
        let link = Link::from(self.address().as_str());
        self.visit(&link.with(name, text).with("changed", name).to_string())
    }

    pub(crate) fn each<T>(&self, selector: &str, read: impl Fn(ElementRef<'_>) -> T) -> Vec<T> {
        self.document
            .select(&Selector::parse(selector).unwrap())
            .map(read)
            .collect()
    }

    pub(crate) fn attribute(&self, selector: &str, name: &str) -> Option<String> {
        (self
            .each(selector, |it| it.attr(name).map(String::from))
            .into_iter())
        .next()?
    }

    pub(crate) fn texts(&self, selector: &str) -> Vec<String> {
        self.each(selector, words)
    }

    pub(crate) fn text(&self) -> String {
        self.texts("body").concat()
    }

    pub(crate) fn rows(&self) -> Vec<String> {
        self.texts(".played .code")
    }

    /// The row being built, with a dot for each empty hole.
    pub(crate) fn draft(&self) -> String {
        let symbol = |hole: String| hole.chars().next().unwrap_or('.');
        self.texts("#draft button")
            .into_iter()
            .map(symbol)
            .collect()
    }

    #[track_caller]
    pub(crate) fn says(&self, wanted: &str) -> Self {
        assert!(
            self.text().contains(wanted),
            "{wanted:?} is not in: {}",
            self.text()
        );
        self.clone()
    }
}
