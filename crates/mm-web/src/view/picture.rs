//! The small pictures on cards and choices.

use maud::{Markup, html};
use mm_config::Variant;
use mm_screen::{Diagram, Icon, Picture};
use mm_words::Language;

use super::icon::icon;
use super::{grid, pegs};

pub(super) fn picture(language: Language, picture: &Picture) -> Markup {
    match picture {
        Picture::Icon(name) => icon(*name),
        Picture::Code(variant) => pegs::code(language, variant, variant.example()),
        Picture::Game(variant) => short_game(language, variant),
        Picture::Grid(board) => grid::picture(language, &Diagram::new(*board, None)),
        Picture::Stars(stars) => html! { span.stars { ("★".repeat((*stars).into())) } },
        Picture::Number(number) => html! { (number) },
        Picture::Day(date) => html! { .day { (icon(Icon::Calendar)) span { (date.day()) } } },
    }
}

/// Three rows, of which the last wins.
fn short_game(language: Language, variant: &Variant) -> Markup {
    let codes = variant.rules().codes();
    let guesses = [11, 71, 64].map(|hundredths| codes.get(codes.count() * hundredths / 100));
    html! {
        @if let [Some(first), Some(second), Some(secret)] = guesses {
            @for guess in [first, second, secret] {
                (pegs::small_row(language, variant, variant.rules().row(secret, guess)))
            }
        }
    }
}
