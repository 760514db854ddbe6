//! The cover of the secret, on which what is known of each place is pencilled in.

use maud::{Markup, html};
use mm_config::PaletteKind;
use mm_core::Peg;
use mm_play::{Need, Scene};
use mm_words::{Text, say};

use super::{Board, rows};
use crate::view::pegs;

/// With more colours than this there is no room to pencil them in.
const MOST_PENCILLED: usize = 12;

pub(super) fn shield(play: &Board<'_>) -> Markup {
    let (scene, language) = (play.scene, play.language);
    let grid = scene.findings_supposed().grid();
    html! {
        .row.secret.current[scene.need == Need::Secret] {
            span.number {}
            @match (scene.secret, scene.need) {
                (Some(secret), _) => #revealed.vault {
                    span.unseen { (say!(language => "the-secret")) " " }
                    (pegs::code(language, &scene.variant, secret))
                    .shield.lifted aria-hidden="true" {}
                },
                (None, Need::Secret) => (rows::draft(play)),
                (None, _) => #hidden.vault {
                    .shield role="img" aria-label=(language.write(&describe(scene))) {
                        @for (place, colours) in grid.iter().enumerate() { (cover(scene, place, colours)) }
                    }
                },
            }
            (rows::margin(scene))
        }
        .row.places aria-hidden="true" {
            span.number {}
            span.code { @for place in 1..=grid.len() { span { (place) } } }
            (rows::margin(scene))
        }
    }
}

fn describe(scene: &Scene) -> Text {
    let place = |(colours, place): (&Vec<Peg>, usize)| {
        let colours = Text::any_of(colours.iter().map(|&peg| scene.variant.colour_text(peg)));
        say!("place-can-be", place, colours)
    };
    match scene.findings.is_empty() {
        true => say!("secret-is-hidden"),
        false => say!("known-so-far").then(Text::join(
            scene.findings.grid().iter().zip(1..).map(place),
            "; ",
        )),
    }
}

fn cover(scene: &Scene, place: usize, colours: &[Peg]) -> Markup {
    let (variant, rules) = (&scene.variant, scene.variant.rules());
    let is_pencilled =
        (scene.focus.is_some() || !scene.findings.is_empty()) && rules.colours() <= MOST_PENCILLED;
    html! {
        @if let [only] = colours {
            span.settled.supposed[scene.findings.colour_of(place).is_none()] { (pegs::peg(variant, *only)) }
        } @else if is_pencilled {
            span.pencil.crowded[rules.colours() > 9] {
                @for peg in rules.palette() {
                    @let colour = variant.palette().colour(peg);
                    span.gone[!colours.contains(&peg)] {
                        @if variant.kind() == PaletteKind::Digits { (colour.symbol()) } @else { (pegs::dot(&colour.swatch())) }
                    }
                }
            }
        } @else {
            span { "?" }
        }
    }
}
