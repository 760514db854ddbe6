//! Draws a report.

use maud::{Markup, html};
use mm_link::Link;
use mm_screen::{Block, Column, ColumnKind, Emphasis, Piece, Report, Table};
use mm_session::Session;
use mm_words::{Language, say};

use super::charts::{bar, calendar, split_bar, spread, tiles, trend};
use super::frame::{empty_state, tabs};
use super::prose::prose;
use super::{View, exhibits, grid, pegs, share};
use crate::route::href;

pub(crate) fn report(session: &Session, report: &Report) -> View {
    let language = session.language();
    if report.content.contains(&Block::NewPage) {
        let print = html! { button.primary #print type="button" { (say!(language => "print")) } };
        return View::new(
            &report.title,
            html! { .sheet { (print) (exhibits::paper(language, report)) } },
        );
    }
    let body = html! {
        (tabs(session, &report.title))
        @match &report.content[..] {
            [Block::Text(only)] if let [Piece::Text(_, text)] = &only[..] => (empty_state(language, text)),
            _ => @for section in sections(report) { .panel { (blocks(language, section)) } },
        }
        @if report.unjudged > 0 { #unjudged hidden data-count=(report.unjudged) {} }
    };
    View::sheet(language, &report.title, body)
}

pub(super) fn sections(report: &Report) -> impl Iterator<Item = &[Block]> {
    report.content.split(|block| *block == Block::Gap)
}

/// `blocks`, one under the other.
pub fn blocks(language: Language, blocks: &[Block]) -> Markup {
    html! { @for each in blocks { (block(language, each)) } }
}

fn block(language: Language, block: &Block) -> Markup {
    match block {
        Block::Heading(line) => html! { h2 { (pieces(language, line)) } },
        Block::Text(line) => html! { p { (pieces(language, line)) } },
        Block::Table(each) => table(language, each, &[]),
        Block::Rows(variant, rows) => {
            html! { ol.small-rows { @for &row in rows { li { (pegs::small_row(language, variant, row)) } } } }
        }
        Block::Diagram(diagram) => grid::picture(language, diagram),
        Block::Tiles(all) => tiles(language, all),
        Block::Spread(counts, marked) => spread(language, counts, *marked),
        Block::Calendar(days, neighbours) => calendar(language, days, neighbours),
        Block::Step(step, link) => {
            html! { p { a.button.primary href=(href(link)) { span { (prose(language, step)) } } } }
        }
        Block::Address(name, address) => {
            html! { p { a.button.primary href=(address) target="_blank" rel="noopener" { (prose(language, name)) } } }
        }
        Block::Games(games) => {
            html! { .beside { @for game in games { (exhibits::game(language, game)) } } }
        }
        Block::Share(link) => exhibits::share_link(language, link),
        Block::File(name, text) => html! {
            @let format = name.rsplit('.').next().unwrap_or_default().to_uppercase();
            pre #table-text hidden { (text) }
            .buttons.wrapping {
                button type="button" data-file=(name) data-text=(text) { (say!(language => "download-as", format)) }
                (share::copy_button("table-text", &say!(language => "copy-as", format)))
            }
        },
        Block::NewPage => html! { .new-page {} },
        Block::Gap => html! {},
    }
}

fn pieces(language: Language, line: &[Piece]) -> Markup {
    html! { @for each in line { (piece(language, each)) } }
}

pub(super) fn class(emphasis: Emphasis) -> Option<&'static str> {
    match emphasis {
        Emphasis::Strong => Some("strong"),
        Emphasis::Faint => Some("aside"),
        Emphasis::Good => Some("good"),
        Emphasis::Bad => Some("bad"),
        Emphasis::Plain => None,
    }
}

fn piece(language: Language, piece: &Piece) -> Markup {
    match piece {
        Piece::Text(emphasis, text) => {
            html! { span class=[class(*emphasis)] { (prose(language, text)) } }
        }
        Piece::Row(variant, row) => pegs::small_row(language, variant, *row),
        Piece::Bar(emphasis, share) => bar(*emphasis, *share),
        Piece::Split(split) => split_bar(language, split),
        Piece::Trend(values) => trend(language, values),
    }
}

/// Each row that has one of `links` leads there. A column's class lets a phone leave it out.
pub(super) fn table(language: Language, table: &Table, links: &[Link]) -> Markup {
    let class = |column: &Column| match column.holds {
        ColumnKind::Numbers => "numbers".to_owned(),
        ColumnKind::SmallBars | ColumnKind::Bars => "bars".to_owned(),
        ColumnKind::Words => format!(
            "column-{}",
            column.heading.to_string().to_lowercase().replace(' ', "-")
        ),
    };
    html! {
        table.linked[!links.is_empty()] {
            thead { tr { @for column in &table.columns {
                @if column.heading.is_empty() { td {} } @else { th class=(class(column)) scope="col" { (prose(language, &column.heading)) } }
            } } }
            tbody { @for (place, row) in table.rows.iter().enumerate() { tr {
                @for (index, (cell, column)) in row.cells.iter().zip(&table.columns).enumerate() {
                    td class=(class(column)) {
                        @match links.get(place).filter(|_| index == 0) {
                            Some(link) => a href=(href(link)) { span.unseen { (say!(language => "column-game")) " " } (piece(language, cell)) },
                            None => (piece(language, cell)),
                        }
                    }
                }
            } } }
        }
    }
}
