//! A game's review, as a chart in which one guess can be opened.

use maud::{Markup, html};
use mm_coach::{OutOfTime, ReviewedMove};
use mm_core::RowNumber;
use mm_play::{Emphasis, GameReview, Link, Sifting};

use super::{View, pegs, report, share};
use crate::route::href;

/// The address of a review names the guess that is open.
pub(crate) const OPEN_ROW: &str = "show";

type Opened = (RowNumber, Result<Sifting, OutOfTime>);

pub(crate) fn review(title: &str, game: &GameReview, address: &Link, open: Option<Opened>) -> View {
    let variant = &game.variant;
    let at = |number: Option<RowNumber>| address.clone().with_any(OPEN_ROW, number);
    let body = html! {
        .subject {
            p.aside { (variant.terms().title()) ": " (variant) }
            @if let Some(secret) = game.secret {
                p class={ "small-row " (pegs::width_class(variant)) } { span.aside { "Secret" } (pegs::code(variant, secret)) }
            }
        }
        .verdict { (report::blocks(&game.verdict())) }
        h2 { "Guess by guess" }
        p.aside { "Each bar shows how many codes still fitted, and is red where the guess was costly. Open a guess to see its codes." }
        ol.chart {
            @for (index, played) in game.review.moves.iter().enumerate() {
                @let number = RowNumber::from_index(index);
                @let sifting = open.as_ref().filter(|(at, _)| *at == number).map(|(_, sifting)| sifting);
                li.costliest[game.review.costliest() == Some(number)] {
                    a.guess href=(href(&at(sifting.is_none().then_some(number)))) aria-expanded=(sifting.is_some()) {
                        (line(game, number, played))
                    }
                    @match sifting {
                        Some(Ok(sifting)) => (codes(game, sifting)),
                        Some(Err(error)) => .sifting { p { (error) } },
                        None => {}
                    }
                }
            }
        }
        (report::blocks(&game.legend()))
        (share::offer("review", &game.link()))
    };
    (View::sheet(title, body).with_id(address.to_string())).at(at(open.map(|(number, _)| number)))
}

fn line(game: &GameReview, number: RowNumber, played: &ReviewedMove) -> Markup {
    let variant = &game.variant;
    // Each guess divides the codes, so only a logarithm keeps the later bars in sight.
    let size = |codes: u64| (codes as f64).ln_1p();
    let share = size(played.before) / size(variant.rules().codes().count());
    let emphasis = if played.is_mistake() {
        Emphasis::Bad
    } else {
        Emphasis::Plain
    };
    html! {
        span.number { span.unseen { "Guess " } (number) }
        (pegs::small_row(variant, played.row))
        span.codes { (report::bar(emphasis, share)) span.figure { span.aside { "Codes " } (played.precision.write(played.before)) } }
        span.figures {
            span.figure.bad[played.is_mistake()] { span.aside { "Lost " } (played.lost) } " "
            span.figure { span.aside { "Luck " } (format!("{:+}", played.fortune)) }
        }
        @if played.better().is_some() || played.remark().is_some() {
            span.remark {
                @if let Some(remark) = played.remark() { span.tag { (remark) } }
                @if let Some(better) = played.better() { span { span.aside { "Better " } (pegs::code(variant, better)) } }
            }
        }
    }
}

fn codes(game: &GameReview, sifting: &Sifting) -> Markup {
    html! {
        .sifting {
            @for line in &sifting.critique { p { (pegs::prose(line)) } }
            @for group in &sifting.groups {
                h3 { (group.heading) }
                ul { @for &code in &group.codes { li { (pegs::code(&game.variant, code)) } } }
            }
        }
    }
}
