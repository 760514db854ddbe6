//! A stand-in for a browser's tab and its script.

use std::rc::Rc;
use std::sync::Arc;

use mm_link::Link;
use mm_session::Context;
use mm_web::{Request, Site, Status};
use scraper::{ElementRef, Html, Selector};

#[derive(Clone)]
pub(crate) struct Tab {
    pub(crate) site: Arc<Site>,
    pub(crate) html: String,
    document: Rc<Html>,
    pub(crate) status: Status,
    /// The name on the last page, which the script sends with each request.
    player: Option<String>,
}

fn words(element: ElementRef<'_>) -> String {
    let text = element.text().collect::<String>();
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn query_of(href: &str) -> &str {
    href.trim_start_matches(['.', '/', '?'])
}

impl Tab {
    pub(crate) fn new(context: &Context, query: &str) -> Self {
        Self::blank(context).visit(query)
    }

    pub(crate) fn blank(context: &Context) -> Self {
        Self {
            site: Arc::new(Site::new(crate::lobby(context))),
            html: String::new(),
            document: Rc::new(Html::new_document()),
            status: Status::Found,
            player: None,
        }
    }

    /// The same page, in front of a site that has been started again.
    pub(crate) fn restarted(&self, context: &Context) -> Self {
        self.in_front_of(&Self::blank(context))
    }

    /// The same page, in front of the site of `other`.
    pub(crate) fn in_front_of(&self, other: &Self) -> Self {
        let site = other.site.clone();
        Self {
            site,
            ..self.clone()
        }
    }

    pub(crate) fn visit(&self, query: &str) -> Self {
        self.ask(Request::get(&self.signed(query)))
            .with_what_is_due()
    }

    /// Another tab on the same site, which knows no name yet.
    pub(crate) fn opens(&self, query: &str) -> Self {
        let player = None;
        Self {
            player,
            ..self.clone()
        }
        .visit(query)
    }

    pub(crate) fn reload(&self) -> Self {
        self.visit(&self.address())
    }

    /// Gives the tab to `name`, which leads home.
    pub(crate) fn rename(&self, name: &str) -> Self {
        self.visit("go=player").post(&format!("name={name}"))
    }

    fn signed(&self, query: &str) -> String {
        (self.player.as_ref()).map_or(query.to_owned(), |name| {
            format!("{query}&{}", Link::default().with("as", name))
        })
    }

    pub(crate) fn ask(&self, request: Request<'_>) -> Self {
        let page = self.site.respond(request);
        let tab = Self {
            document: Rc::new(Html::parse_document(&page.html)),
            html: page.html,
            status: page.status,
            ..self.clone()
        };
        let player = tab.attribute("#app", "data-player");
        Self { player, ..tab }
    }

    pub(crate) fn post(&self, body: &str) -> Self {
        let query = &self.signed(&self.address());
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

    /// The page without the keys that are drawn at random for its board, table and state.
    pub(crate) fn without_its_keys(&self) -> String {
        let link = Link::from(self.address().as_str());
        let keys = ["board", "table"].map(|key| link.get(key).map(String::from));
        (keys
            .into_iter()
            .chain([self.attribute("[name=state]", "value")]))
        .flatten()
        .fold(self.html.clone(), |html, key| html.replace(&key, ""))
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

    /// Each row that has been played, with its feedback.
    pub(crate) fn played(&self) -> Vec<String> {
        let rows = self.rows().into_iter().zip(self.texts(".played .words"));
        rows.map(|(code, words)| format!("{code}: {words}"))
            .collect()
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
