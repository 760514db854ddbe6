//! What is said beside a board of rows. The most pressing comes first, since a phone shows only a few lines.

use maud::{Markup, html};
use mm_core::Peg;
use mm_play::{Aftermath, Need, Role, Scene, Tool, Topic};

use super::tool;
use crate::table::CodePlay;
use crate::view::table::message;
use crate::view::{pegs, report, share};

pub(super) fn talk(play: &CodePlay) -> Markup {
    let scene = play.scene();
    html! {
        @match scene.need {
            Need::Nothing(_) => (ending(play)),
            Need::Secret => { p.lead { (scene.maker.as_ref().map_or("Maker", |name| name.as_str())) ", set out the secret and press Hide. It is not shown." } (on(scene, &[Topic::Briefing])) }
            _ => (turn(play)),
        }
        @if let Some(link) = play.board.link_to_share() { (share::offer("puzzle", &link)) }
    }
}

fn on(scene: &Scene, topics: &[Topic]) -> Markup {
    let wanted = (scene.messages.iter()).filter(|it| topics.contains(&it.topic));
    html! { @for each in wanted { (message(each)) } }
}

fn turn(play: &CodePlay) -> Markup {
    let (scene, variant) = (play.scene(), &play.scene().variant);
    let is_untouched = scene.rows.is_empty() && scene.role == Role::Guessing;
    let [exact, misplaced] = variant.terms().marks();
    let countdown =
        html! { @if let Some(left) = scene.countdown() { " " span.aside { (left) "." } } };
    html! {
        #replies {
            @for (reply, place) in scene.on(Topic::Reply).rev().zip(0..) {
                .reply {
                    p { (pegs::prose(reply)) }
                    @if let (0, Some(grid)) = (place, &scene.grid) { (possibilities(scene, grid)) }
                }
            }
        }
        #state {
            @if play.editor.draft().is_crossing() {
                p.lead { "Pick a " (variant.colour_word()) " to cross off, or one to bring back." }
            }
            @match (scene.need, scene.news()) {
                (Need::Feedback(_), _) if tool(play) == Some(Tool::Draft) => p.lead { "Set out the guess that you played, then press Guess." },
                (Need::Feedback(_), _) => p.lead { (scene.prompt()) "?" },
                (Need::Mending, _) => p.aside { "Tap a row's number to change it. Each pair of numbers below is " (exact) ", then " (misplaced) "." },
                (_, Some(news)) => p aria-atomic="true" { span.lead { (news) "." } (countdown) },
                _ if is_untouched => p { span.lead { "Pick a " (variant.colour_word()) " for each hole, then press Guess." } (countdown) },
                _ => p { (countdown) },
            }
            (on(scene, &[Topic::Turn]))
        }
        #briefing {
            (on(scene, &[Topic::Briefing]))
            @if scene.role != Role::Solving {
                p.legend.aside { span { (pegs::prose(&format!("● {exact}: right place"))) } " " span { (pegs::prose(&format!("○ {misplaced}: wrong place"))) } }
            }
        }
    }
}

fn possibilities(scene: &Scene, grid: &[Vec<Peg>]) -> Markup {
    let variant = &scene.variant;
    html! {
        ol.possibilities {
            @for colours in grid { li { span.code role="img" aria-label=(pegs::names(variant, colours)) {
                @for peg in variant.rules().palette() {
                    @if colours.contains(&peg) { (pegs::peg(variant, peg)) } @else { span.hole {} }
                }
            } } }
        }
    }
}

fn ending(play: &CodePlay) -> Markup {
    let scene = play.scene();
    let block: Vec<&str> = scene.on(Topic::Share).collect();
    html! {
        #ending tabindex="-1" {
            (on(scene, &[Topic::Turn, Topic::Win, Topic::Ending]))
            @if !block.is_empty() { (share::block(&block.join("\n"))) }
            (on(scene, &[Topic::Afterword]))
            @if let Some(known) = &play.aftermath { (aftermath(known)) }
            @if let Some(ended) = &scene.record {
                p.aside { @match ended.id { Some(id) => { "It is game " (id) " in the records." } None => "Not saved." } }
            }
        }
    }
}

fn aftermath(aftermath: &Aftermath) -> Markup {
    html! {
        @for each in &aftermath.afterword { (message(each)) }
        @match &aftermath.review {
            Some(Ok(review)) => @if let Some(card) = review.verdict().get(..1) {
                (report::blocks(card))
                p.aside { "These figures are in guesses, and par is what perfect play needs on average. The review has the details." }
            },
            Some(Err(error)) => p { (error) },
            None => {}
        }
    }
}
