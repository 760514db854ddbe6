//! Passing things on to others, and opening what they send.

use maud::{Markup, html};
use mm_play::Link;

use super::View;
use super::icon::Icon;
use crate::route::{self, href};

const PASTED: &str = "link";

/// A link to this `thing`, with a button that copies it.
pub(super) fn offer(thing: &str, link: &Link) -> Markup {
    html! {
        #share.share {
            a #shared href=(href(link)) { "Link to this " (thing) }
            (copy_button("shared", "Copy link"))
        }
    }
}

/// Lines to pass on, with a button that copies them.
pub(super) fn block(text: &str) -> Markup {
    html! { .share { pre #result-block { (text) } (copy_button("result-block", "Copy result")) } }
}

fn copy_button(source: &str, label: &str) -> Markup {
    html! {
        button type="button" data-copy=(source) { (Icon::Copy) span { (label) } }
        span.copied role="status" {}
    }
}

pub(crate) fn pasted(form: &Link) -> Option<&str> {
    form.get(PASTED)
}

/// The form that opens a link made by a copy of the game at another address.
pub(crate) fn paste(text: &str, problem: Option<&str>) -> View {
    let body = html! {
        form.questions method="post" action=(href(&route::paste())) {
            .field {
                label for="pasted" { "Link" }
                input #pasted name=(PASTED) value=(text) aria-describedby="pasted-about" aria-invalid=[problem.map(|_| "true")]
                    required autocomplete="off" autocapitalize="off" spellcheck="false";
                #pasted-about {
                    p.aside { "A link holds the whole puzzle or review, so it opens here wherever it was made." }
                    .problem role="alert" { @if let Some(problem) = problem { p { (problem) } } }
                }
            }
            button.primary { "Open" }
        }
    };
    View::sheet("Open a link", body).at(route::paste())
}
