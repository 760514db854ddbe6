//! Games side by side, a link with its QR code, and a report on paper.

use maud::{DOCTYPE, Markup, PreEscaped, html};
use mm_screen::{Report, ShareLink, ShownGame};
use mm_words::{Language, Text, say};

use super::prose::prose;
use super::{pegs, report, share};
use crate::assets::PAPER_STYLES;
use crate::route::href;

pub(super) fn game(language: Language, game: &ShownGame) -> Markup {
    html! {
        section class={ "shown " (pegs::width_class(&game.variant)) } {
            p.strong { (prose(language, &game.title)) }
            ol {
                @for &row in &game.rows { li { (pegs::small_row(language, &game.variant, row)) } }
                @for _ in 0..game.spare_rows {
                    li.spare aria-hidden="true" { span.small-row { span.code { @for _ in 0..game.variant.rules().pegs() { span.hole {} } } } }
                }
            }
            @for remark in &game.remarks { p.aside { (prose(language, remark)) } }
            @if let Some(link) = &game.review { a href=(href(link)) { (say!(language => "review")) } }
        }
    }
}

pub(super) fn share_link(language: Language, link: &ShareLink) -> Markup {
    let text = language.write(&Text::join(&link.lines, "\n"));
    html! {
        pre #posted.post { (text) }
        .buttons.wrapping { (share::passing_on(language, "posted")) }
        (qr_code(language, link))
    }
}

/// The QR code of `link`, if it has one.
pub fn qr_code(language: Language, link: &ShareLink) -> Markup {
    html! {
        @if let Some(modules) = link.qr_code() {
            svg.qr role="img" aria-label=(say!(language => "qr-code")) viewBox={ "0 0 " (modules.len()) " " (modules.len()) } {
                rect width="100%" height="100%" fill="#fff" {}
                path fill="#000" d={
                    @for (y, row) in modules.iter().enumerate() {
                        @for x in (0..row.len()).filter(|&x| row[x]) { "M" (x) " " (y) "h1v1h-1z" }
                    }
                } {}
            }
        }
    }
}

/// `report` as one document to print, which needs no other file.
pub fn printable(language: Language, report: &Report) -> String {
    let page = html! {
        (DOCTYPE)
        html lang=(say!(language => "language-tag")) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (language.write(&report.title)) }
                style { (PreEscaped(PAPER_STYLES)) }
            }
            body { main { (paper(language, report)) } }
        }
    };
    page.into_string()
}

pub(super) fn paper(language: Language, report: &Report) -> Markup {
    html! {
        .paper {
            h1 tabindex="-1" { (prose(language, &report.title)) }
            @for section in report::sections(report) { div { (report::blocks(language, section)) } }
        }
    }
}
