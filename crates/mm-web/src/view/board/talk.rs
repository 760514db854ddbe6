//! What is said beside a board of rows. The most pressing comes first, since a phone shows only a few lines.

use maud::{Markup, html};
use mm_core::Peg;
use mm_play::{Block, Command, Need, Recap, Reply, Role, Scene, Topic};
use mm_words::{Language, say};

use super::Board;
use crate::table::{INPUT, Input};
use crate::view::controls::message;
use crate::view::prose::prose;
use crate::view::{pegs, report, share};

pub(super) fn talk(play: &Board<'_>) -> Markup {
    let scene = play.scene;
    html! {
        @match scene.need {
            Need::Nothing(_) => (ending(play)),
            Need::Secret => { p.lead { (prose(play.language, play.controller.instruction())) } (on(play, &[Topic::Briefing])) }
            _ => (turn(play)),
        }
        @if let Some(link) = play.board.link_to_share() { (share::offer(play.controller.play().lobby(), &say!("link-to-puzzle"), &link)) }
    }
}

fn on(play: &Board<'_>, topics: &[Topic]) -> Markup {
    let wanted = (play.scene.messages.iter()).filter(|it| topics.contains(&it.topic));
    html! { @for each in wanted { (message(play.language, each)) } }
}

fn turn(play: &Board<'_>) -> Markup {
    let (scene, language) = (play.scene, play.language);
    html! {
        (replies(play))
        #turn { (on(play, &[Topic::Turn])) }
        #state {
            p aria-atomic="true" {
                @if let Some(lead) = play.controller.instruction().or(scene.news_text().map(|text| say!("sentence", text))) { span.lead { (prose(language, lead)) } }
                @if let Some(left) = scene.countdown_text() { " " span.aside { (say!(language => "sentence", text = left)) } }
            }
            @if let Some(price) = play.controller.price_of_a_hint() { p.aside.price { (prose(language, price)) } }
        }
        #briefing {
            (on(play, &[Topic::Briefing]))
            @if scene.role != Role::Solving {
                p.legend.aside { @for line in scene.legend() { span { (prose(language, line)) } " " } }
            }
        }
    }
}

/// The answers of this turn, the newest first.
fn replies(play: &Board<'_>) -> Markup {
    let (scene, language) = (play.scene, play.language);
    html! {
        #replies {
            @for (reply, age) in scene.replies.iter().rev().zip(0..) {
                .reply.earlier[age > 0] {
                    @if !reply.text.is_empty() { p.strong[!reply.lines.is_empty()] { (prose(language, &reply.text)) } }
                    @if !reply.lines.is_empty() { (argument(language, reply, age == 0)) }
                    (report::blocks(language, &Block::splits(&scene.variant, &reply.splits)))
                    @if !reply.grid.is_empty() { (possibilities(language, scene, &reply.grid)) }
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
                    @if is_on_show && reply.lines_left > 0 {
                        " " button.next.question name=(INPUT) value=(Input::Command(Command::Why).write()) data-edit {
                            (say!(language => "next-line", number = told + 1, lines = told + reply.lines_left))
                        }
                    }
                }
            }
        }
    }
}

fn possibilities(language: Language, scene: &Scene, grid: &[Vec<Peg>]) -> Markup {
    let variant = &scene.variant;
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

fn ending(play: &Board<'_>) -> Markup {
    let (scene, language) = (play.scene, play.language);
    html! {
        #ending tabindex="-1" {
            (on(play, &[Topic::Idea, Topic::Turn, Topic::Win, Topic::Ending]))
            (replies(play))
            (on(play, &[Topic::Afterword]))
            @if let Some(known) = play.controller.recap() { (recap(language, known)) }
            @if scene.secret.is_some() { p.aside { (prose(language, say!("legend-earned", kind = scene.variant.kind()))) } }
            @if let Some(ended) = &scene.record { p.aside { (prose(language, ended.whereabouts())) } }
        }
    }
}

fn recap(language: Language, recap: &Recap) -> Markup {
    html! {
        (report::blocks(language, &recap.standing))
        @for each in &recap.afterword { (message(language, each)) }
        @match &recap.review {
            Some(Ok(review)) => (report::blocks(language, &review.summary())),
            Some(Err(error)) => p { (prose(language, error)) },
            None => {}
        }
    }
}
