//! What is said beside a board of rows. The most pressing comes first, since a phone shows only a few lines.

use maud::{Markup, html};
use mm_core::Peg;
use mm_screen::{Block, Recap, Reply, RowsView, Topic, Turn};
use mm_words::{Language, say};

use super::RowsPage;
use crate::view::controls::message;
use crate::view::prose::prose;
use crate::view::{pegs, report, share};

pub(super) fn talk(page: &RowsPage<'_>) -> Markup {
    let board = page.board;
    html! {
        @match board.turn {
            Turn::Over(_) => (ending(page)),
            Turn::Hide => { p.lead { (prose(page.language, page.controller.instruction())) } (on(page, &[Topic::Briefing])) }
            _ => (turn(page)),
        }
        @if let Some((name, link)) = &page.scene.share {
            (share::offer(page.controller.play().context(), name, link)) }
    }
}

fn on(page: &RowsPage<'_>, topics: &[Topic]) -> Markup {
    let wanted = page.scene.on(topics);
    html! { @for each in wanted { (message(page.language, each)) } }
}

fn turn(page: &RowsPage<'_>) -> Markup {
    let (board, language) = (page.board, page.language);
    let news = html! { #turn { (on(page, &[Topic::Turn])) } };
    let state = html! {
        #state {
            p aria-atomic="true" {
                @if let Some(lead) = page.controller.instruction().or(board.news().map(|text| say!("sentence", text))) { span.lead { (prose(language, lead)) } }
                @if let Some(left) = board.countdown() { " " span.aside { (say!(language => "sentence", text = left)) } }
            }
            @if let Some(price) = page.controller.price_of_a_hint() { p.aside.price { (prose(language, price)) } }
        }
    };
    html! {
        (replies(page))
        // The rows that may be wrong can take many lines, and what to do about them must be seen.
        @if board.turn == Turn::Mend { (state) (news) } @else { (news) (state) }
        #briefing {
            (on(page, &[Topic::Briefing]))
            @if !board.explains_marks {
                p.legend.aside { @for line in board.legend() { span { (prose(language, line)) } " " } }
            }
        }
    }
}

/// The answers of this turn, the newest first.
fn replies(page: &RowsPage<'_>) -> Markup {
    let (board, language) = (page.board, page.language);
    html! {
        #replies {
            @for (reply, age) in board.replies.iter().rev().zip(0..) {
                .reply.earlier[age > 0] {
                    @if !reply.text.is_empty() { p.strong[!reply.lines.is_empty()] { (prose(language, &reply.text)) } }
                    @if !reply.lines.is_empty() { (argument(language, reply, age == 0)) }
                    (report::blocks(language, &Block::splits(&board.variant, &reply.splits, &[])))
                    @if !reply.grid.is_empty() { (possibilities(language, board, &reply.grid)) }
                    @if age == 0 && let Some(next) = page.controller.what_help_gives_next() { p.aside { (prose(language, next)) } }
                }
            }
        }
    }
}

fn argument(language: Language, reply: &Reply, is_newest: bool) -> Markup {
    let told = reply.lines.len();
    html! {
        ol.argument {
            @for (line, number) in reply.lines.iter().zip(1..) {
                @let is_on_show = is_newest && number == told;
                li.supposed[line.is_supposed].on-show[is_on_show] {
                    (prose(language, &line.text))
                }
            }
        }
    }
}

fn possibilities(language: Language, board: &RowsView, grid: &[Vec<Peg>]) -> Markup {
    let variant = &board.variant;
    html! {
        ol.possibilities {
            @for colours in grid { li { span.code role="img" aria-label=(pegs::names(language, variant, colours)) {
                @for peg in variant.rules().palette() {
                    @if colours.contains(&peg) { (pegs::peg(variant, peg)) } @else { span.hole {} }
                }
            } } }
        }
    }
}

fn ending(page: &RowsPage<'_>) -> Markup {
    let (board, language) = (page.board, page.language);
    html! {
        #ending tabindex="-1" {
            (on(page, &[Topic::Idea, Topic::Turn, Topic::Win, Topic::Ending]))
            (replies(page))
            (on(page, &[Topic::Afterword]))
            @if let Some(known) = page.controller.recap() { (recap(language, known)) }
            @if board.secret.is_some() { p.aside { (prose(language, say!("legend-earned", kind = board.variant.kind()))) } }
            @if let Some(ended) = &page.scene.record { p.aside { (prose(language, ended.whereabouts())) } }
        }
    }
}

fn recap(language: Language, recap: &Recap) -> Markup {
    html! {
        (report::blocks(language, &recap.standing))
        @for each in recap.afterword.iter().filter(|it| it.topic != Topic::Share) { (message(language, each)) }
        @if !recap.appendix.is_empty() { #appendix { (report::blocks(language, &recap.appendix)) } }
        @match &recap.review {
            Some(Ok(review)) => (report::blocks(language, &review.summary())),
            Some(Err(error)) => p { (prose(language, error)) },
            None => {}
        }
    }
}
