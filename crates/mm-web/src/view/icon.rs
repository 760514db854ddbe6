//! Small line drawings, each on a square of 24.

use maud::{Markup, html};
use mm_screen::Icon;

#[rustfmt::skip]
fn path(icon: Icon) -> &'static str {
    match icon {
        Icon::Board => "M6 3h12v18H6zM10 8h.01M14 8h.01M10 12h.01M14 12h.01M10 16h.01M14 16h.01",
        Icon::Bulb => "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
        Icon::Calendar => "M4 6h16v14H4zM4 11h16M8 3v5M16 3v5",
        Icon::Chart => "M4 20h16M7 16v-4M12 16V5M17 16V9",
        Icon::Chip => "M7 7h10v10H7zM10 3v4M14 3v4M10 17v4M14 17v4M3 10h4M3 14h4M17 10h4M17 14h4",
        Icon::Eye => "M2 12c5-8 15-8 20 0-5 8-15 8-20 0M9 12a3 3 0 1 0 6 0 3 3 0 1 0-6 0",
        Icon::Share => "M12 15V3M8 7l4-4 4 4M8 11H5v10h14V11h-3",
        Icon::Copy => "M9 9h11v11H9zM5 15H4V4h11v1",
        Icon::Cross => "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0M6 18 18 6",
        Icon::Dots => "M4 12a1 1 0 1 0 2 0 1 1 0 1 0-2 0M11 12a1 1 0 1 0 2 0 1 1 0 1 0-2 0M18 12a1 1 0 1 0 2 0 1 1 0 1 0-2 0",
        Icon::Erase => "M9 5h12v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5",
        Icon::Flag => "M6 21V4h12l-3 4.5 3 4.5H6",
        Icon::Grid => "M4 4h16v16H4zM4 9.3h16M4 14.7h16M9.3 4v16M14.7 4v16",
        Icon::Help => "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0M9.5 9.5a2.5 2.5 0 1 1 3.5 2.3c-.7.4-1 .9-1 1.7M12 17h.01",
        Icon::List => "M9 6h11M9 12h11M9 18h11M4.5 6h.01M4.5 12h.01M4.5 18h.01",
        Icon::Lock => "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
        Icon::Pair => "M5 8a3 3 0 1 0 6 0 3 3 0 1 0-6 0M2 20a6 6 0 0 1 12 0M15 5a3 3 0 0 1 0 6M17 14.5a6 6 0 0 1 5 5.5",
        Icon::Pen => "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
        Icon::Person => "M8 8a4 4 0 1 0 8 0 4 4 0 1 0-8 0M5 21a7 6 0 0 1 14 0",
        Icon::Piece => "M4 8h4a2.7 2.7 0 1 1 4 0h4v4a2.7 2.7 0 1 1 0 4v4H4z",
        Icon::Play => "M7 4l13 8-13 8z",
        Icon::Sliders => "M4 7h16M4 17h16M9 4v6M15 14v6",
        Icon::Steps => "M3 19h6v-5h6V9h6V4",
        Icon::Target => "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0M8 12a4 4 0 1 0 8 0 4 4 0 1 0-8 0M12 12h.01",
        Icon::Tick => "M4 13l5 5L20 6",
        Icon::Undo => "M8 4 4 8l4 4M4 8h10a6 6 0 0 1 0 12H9",
    }
}

pub(super) fn icon(icon: Icon) -> Markup {
    html! { svg.icon viewBox="0 0 24 24" aria-hidden="true" { path d=(path(icon)) {} } }
}

pub(super) fn logo() -> Markup {
    html! { img.logo src="icon.svg" alt="" width="32" height="32"; }
}
