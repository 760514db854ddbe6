//! A game's review, as a chart in which one guess can be opened.

use maud::{Markup, html};
use mm_coach::ReviewedMove;
use mm_core::RowNumber;
use mm_link::Link;
use mm_screen::{Block, Emphasis, GameReview, Sifting};
use mm_session::Context;
use mm_words::{Language, Text, say};

use super::prose::prose;
use super::{View, charts, pegs, report, share};
use crate::route::href;

/// The address of a review names the guess that is open.
pub(crate) const OPEN_ROW: &str = "show";

/// The page of `game`, which is at `address`, with the guess open that the link `asked` names.
/// A visitor's has a button that goes `back`, in place of the links into the player's own pages.
pub fn review(
    context: &Context,
    title: &Text,
    game: &GameReview,
    [address, asked]: [&Link; 2],
    back: Option<&Link>,
) -> View {
    let number = asked.optional::<usize>(OPEN_ROW).ok().flatten();
    let sift = |row: RowNumber| Some((row, context.reviewer().sift(game, row).transpose()?));
    let open = number.and_then(|it| sift(RowNumber::from_index(it.checked_sub(1)?)));
    let (language, variant) = (context.language(), &game.variant);
    let at = |number: Option<RowNumber>| address.clone().with_any(OPEN_ROW, number);
    let body = html! {
        .subject {
            p.aside { (prose(language, variant.terms().title())) ": " (prose(language, variant.caption())) }
            @if let Some(secret) = game.secret {
                p class={ "small-row " (pegs::width_class(variant)) } { span.aside { (say!(language => "secret")) } (pegs::code(language, variant, secret)) }
            }
        }
        .verdict { (report::blocks(language, &game.headline()))
            @if let Some(link) = back {
                p { a.button.primary href=(href(link)) { (say!(language => "back-to-room")) } }
            } @else if let Some(link) = game.link_to_practise() { p { a.button.primary href=(href(&link)) { (say!(language => "practise")) } } }
        }
        @if let lesson @ [_, ..] = &game.lesson()[..] { .panel { (report::blocks(language, lesson)) } }
        h2 { (say!(language => "guess-by-guess")) }
        p.aside { (say!(language => "chart-about")) }
        ol.chart {
            @for (index, played) in game.review.moves.iter().enumerate() {
                @let number = RowNumber::from_index(index);
                @let sifting = open.as_ref().filter(|(at, _)| *at == number).map(|(_, sifting)| sifting);
                li.costliest[game.review.costliest() == Some(number)] {
                    a.guess href=(href(&at(sifting.is_none().then_some(number)))) aria-expanded=(sifting.is_some()) {
                        (line(language, game, number, played))
                    }
                    @match sifting {
                        Some(Ok(sifting)) => (codes(language, game, sifting)),
                        Some(Err(error)) => .sifting { p { (prose(language, error)) } },
                        None => {}
                    }
                }
            }
        }
        (report::blocks(language, &[game.card(), game.legend()].concat()))
        @if game.secret.is_some() { p.aside { (prose(language, say!("legend-earned", kind = variant.kind()))) } }
        @if back.is_none() { (share::offer(context, &say!("link-to-review"), &game.link())) }
    };
    (View::sheet(language, title, body).with_id(address.to_string()))
        .at(at(open.map(|(number, _)| number)))
}

fn line(language: Language, game: &GameReview, number: RowNumber, played: &ReviewedMove) -> Markup {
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
        span.number { span.unseen { (say!(language => "guess")) " " } (number) }
        span class={ "small-row " (pegs::width_class(variant)) } {
            (pegs::marked_code(language, variant, played.row, game.secret))
            (pegs::feedback(language, variant, played.row.feedback))
        }
        span.codes { (charts::bar(emphasis, share)) span.figure { span.aside { (say!(language => "column-codes")) " " } (prose(language, played.precision.count_text(played.before))) } }
        span.figures {
            span.figure.bad[played.is_mistake()] { span.aside { (say!(language => "column-lost")) " " } (played.lost) } " "
            span.figure { span.aside { (say!(language => "column-luck")) " " } (format!("{:+}", played.fortune)) }
        }
        @if played.better().is_some() || played.remark().is_some() {
            span.remark {
                @if let Some(remark) = played.remark() { span.tag { (prose(language, remark)) } }
                @if let Some(better) = played.better() { span { span.aside { (say!(language => "column-better")) " " } (pegs::code(language, variant, better)) } }
            }
        }
    }
}

fn codes(language: Language, game: &GameReview, sifting: &Sifting) -> Markup {
    html! {
        .sifting.on-show {
            @for line in &sifting.critique { p { (prose(language, line)) } }
            (report::blocks(language, &Block::splits(&game.variant, &sifting.splits, &[])))
            @for group in &sifting.groups {
                h3 { (prose(language, &group.heading)) }
                ul { @for &code in &group.codes { li { (pegs::code(language, &game.variant, code)) } } }
            }
        }
    }
}
