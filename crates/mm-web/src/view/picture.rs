//! The small pictures on cards and choices.

use maud::{Markup, html};
use mm_play::{Diagram, Group, Item, Lobby, Offer, Picture};
use mm_tictactoe::{Board, Square};
use mm_words::Language;

use super::icon::Icon;
use super::{pegs, tictactoe};

#[deny(
    clippy::wildcard_enum_match_arm,
    reason = "no picture may be passed over"
)]
pub(super) fn of_choice(language: Language, picture: &Picture) -> Markup {
    match picture {
        Picture::Code(variant) => pegs::code(language, variant, variant.example()),
        Picture::Grid(board) => tictactoe::picture(language, &Diagram::new(*board, None)),
        Picture::Stars(stars) => html! { span.stars { ("★".repeat((*stars).into())) } },
        Picture::Number(number) => html! { (number) },
        Picture::Person => html! { (Icon::Person) },
        Picture::Pair => html! { (Icon::Pair) },
        Picture::Computer => html! { (Icon::Chip) },
        _ => html! {},
    }
}

pub(super) fn icon(item: Item) -> Icon {
    match item {
        Item::Challenge => Icon::Share,
        Item::Tables => Icon::List,
        Item::OpenLink => Icon::Copy,
        Item::Sheet => Icon::Pen,
        Item::Duel => Icon::Target,
        Item::Match | Item::Group(Group::Friends) => Icon::Pair,
        Item::Group(Group::Learn) | Item::Course => Icon::Bulb,
        Item::Group(Group::Progress) => Icon::Chart,
        Item::Assistant => Icon::Board,
        Item::Puzzles => Icon::Piece,
        Item::Practice => Icon::Target,
        _ => Icon::Play,
    }
}

pub(super) fn of_game(lobby: &Lobby, item: Item) -> Markup {
    match item {
        Item::Mastermind => short_game(lobby, Offer::Mastermind),
        Item::Baseball => short_game(lobby, Offer::Baseball),
        Item::TicTacToe => {
            let mut squares = [5, 2, 1, 6, 9].into_iter().filter_map(Square::new);
            let board = squares
                .try_fold(Board::default(), Board::play)
                .unwrap_or_default();
            tictactoe::picture(lobby.language(), &Diagram::new(board, None))
        }
        _ => html! { .day { (Icon::Calendar) span { (lobby.now().date().day()) } } },
    }
}

/// Three rows under the rules that `offer` starts, of which the last wins.
fn short_game(lobby: &Lobby, offer: Offer) -> Markup {
    let Ok(setup) = offer.setup(lobby) else {
        return html! { (Icon::Play) };
    };
    let (variant, codes) = (&setup.variant, setup.variant.rules().codes());
    let guesses = [11, 71, 64].map(|hundredths| codes.get(codes.count() * hundredths / 100));
    html! {
        @if let [Some(first), Some(second), Some(secret)] = guesses {
            @for guess in [first, second, secret] { (pegs::small_row(lobby.language(), variant, variant.rules().row(secret, guess))) }
        }
    }
}
