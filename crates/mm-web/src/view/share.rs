//! Passing things on to others, and opening what they send.

use maud::{Markup, html};
use mm_link::Link;
use mm_screen::Icon;
use mm_session::{Context, Session};
use mm_words::{Language, Text, say};

use super::View;
use super::form::FormPage;
use super::icon::icon;
use super::prose::prose;
use crate::route::{self, href};

const PASTED: &str = "link";

/// A link called `name`, with a button that copies it. It leads to the published site, if there is one.
pub(super) fn offer(context: &Context, name: &Text, link: &Link) -> Markup {
    let (language, address) = (
        context.language(),
        context.site().map(|_| context.address_of(link)),
    );
    html! {
        #share.share {
            a #shared href=(href(link)) data-address=[address] { (language.write(name)) }
            (copy_button("shared", &say!(language => "copy-link")))
        }
    }
}

/// A button that passes `text` on: by the system's share sheet, or else by copying it.
pub(super) fn result(language: Language, text: &str) -> Markup {
    html! {
        pre #result-block hidden { (text) }
        (share_button(language, "result-block"))
    }
}

/// The buttons that share and that copy the text of the element `source`.
pub(super) fn passing_on(language: Language, source: &str) -> Markup {
    html! {
        (share_button(language, source))
        (copy_button(source, &say!(language => "copy")))
    }
}

fn share_button(language: Language, source: &str) -> Markup {
    html! {
        button.primary type="button" data-copy=(source) data-share { (icon(Icon::Share)) span { (say!(language => "share")) } }
        span.copied.toast role="status" {}
    }
}

/// A button that copies the text of the element `source`.
pub fn copy_button(source: &str, label: &str) -> Markup {
    html! {
        button type="button" data-copy=(source) { (icon(Icon::Copy)) span { (label) } }
        span.copied role="status" {}
    }
}

pub(crate) fn pasted(form: &Link) -> Option<&str> {
    form.get(PASTED)
}

/// The form that opens links which were made at another address, or a whole chat of them, over the results so far.
pub(crate) fn paste(session: &Session, text: &str, problem: Option<&Text>) -> View {
    let language = session.language();
    let results = session.results();
    let questions = html! {
        .field {
            label for="pasted" { (say!(language => "link")) }
            textarea #pasted name=(PASTED) rows="3" aria-describedby="pasted-about" aria-invalid=[problem.map(|_| "true")]
                autocomplete="off" autocapitalize="off" spellcheck="false" { (text) }
            p #pasted-about.aside { (say!(language => "link-about")) }
        }
        @if !results.is_empty() {
            h2 { (say!(language => "results")) }
            ul.cards {
                @for result in &results {
                    li.card { .label { a href=(href(&result.link)) { (prose(language, &result.title)) } p { (prose(language, &result.about)) } } }
                }
            }
        }
    };
    let page = FormPage {
        title: &say!("links-and-results"),
        verb: &say!("open-the-link"),
        address: &route::paste(),
        is_live: false,
        problem,
    };
    page.around(language, questions).at(route::paste())
}
