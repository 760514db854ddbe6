//! The cover of the secret, on which what is known of each place is pencilled in.

use maud::{Markup, html};
use mm_config::PaletteKind;
use mm_core::Peg;
use mm_screen::{RowsView, Turn};
use mm_words::{Text, say};

use super::RowsPage;
use super::board::{draft, margin};
use crate::view::pegs;

/// With more colours than this there is no room to pencil them in.
const MOST_PENCILLED: usize = 12;

pub(super) fn shield(page: &RowsPage<'_>) -> Markup {
    let (board, language) = (page.board, page.language);
    let grid = board.findings_supposed().grid();
    html! {
        .row.secret.current[board.turn == Turn::Hide] {
            span.number {}
            @match (board.secret, board.turn) {
                (Some(secret), _) => #revealed.vault {
                    span.unseen { (say!(language => "the-secret")) " " }
                    (pegs::code(language, &board.variant, secret))
                    .shield.lifted aria-hidden="true" {}
                },
                (None, Turn::Hide) => (draft(page)),
                (None, _) => #hidden.vault {
                    .shield role="img" aria-label=(language.write(&describe(board))) {
                        @for (place, colours) in grid.iter().enumerate() { (cover(board, place, colours)) }
                    }
                },
            }
            (margin(board))
        }
        .row.places aria-hidden="true" {
            span.number {}
            span.code { @for place in 1..=grid.len() { span { (place) } } }
            (margin(board))
        }
    }
}

fn describe(board: &RowsView) -> Text {
    let place = |(colours, place): (&Vec<Peg>, usize)| {
        let colours = Text::any_of(colours.iter().map(|&peg| board.variant.colour_text(peg)));
        say!("place-can-be", place, colours)
    };
    match board.findings.is_empty() {
        true => say!("secret-is-hidden"),
        false => say!("known-so-far").then(Text::join(
            board.findings.grid().iter().zip(1..).map(place),
            "; ",
        )),
    }
}

fn cover(board: &RowsView, place: usize, colours: &[Peg]) -> Markup {
    let (variant, rules) = (&board.variant, board.variant.rules());
    let is_pencilled =
        (board.focus.is_some() || !board.findings.is_empty()) && rules.colours() <= MOST_PENCILLED;
    html! {
        @if let [only] = colours {
            span.settled.supposed[board.findings.colour_of(place).is_none()] { (pegs::peg(variant, *only)) }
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
