//! Figures as pictures. A size is an SVG attribute, since the pages allow no inline style.

use maud::{Markup, html};
use mm_coach::Partition;
use mm_core::Row;
use mm_link::Link;
use mm_screen::{CalendarDay, DayResult, Emphasis};
use mm_words::{Language, Text, say};

use super::prose::prose;
use super::report::class;
use crate::route::href;

/// The share of a bar that one digit takes up on a phone.
const DIGIT_SHARE: f64 = 0.055;
/// A spread has at least so many columns, so that a first win does not fill it.
const FEWEST_COLUMNS: usize = 8;

/// A bar that fills `share` of its place. Its figure always stands beside it.
pub(super) fn bar(emphasis: Emphasis, share: f64) -> Markup {
    let width = format!("{:.1}%", 100.0 * share.clamp(0.0, 1.0));
    html! { svg.chart-bar aria-hidden="true" { rect class=[class(emphasis)] width=(width) height="100%" rx="4" {} } }
}

/// A block for each part, as wide as its share of the codes, with its size on it where that fits.
pub(super) fn split_bar(language: Language, split: &Partition) -> Markup {
    let codes = split.codes();
    let percent = |count: f64| format!("{:.2}%", 100.0 * count / codes as f64);
    let starts = split.parts.iter().scan(0, |start, &(_, size)| {
        Some(std::mem::replace(start, *start + size))
    });
    let sizes = Text::join(split.parts.iter().map(|&(_, size)| size), ", ");
    html! {
        svg.split role="img" aria-label=(language.write(&sizes)) {
            @for (&(feedback, size), start) in split.parts.iter().zip(starts) {
                @let wins = (Row { guess: split.guess, feedback }).wins();
                @let label = if wins { "*".to_owned() } else { size.to_string() };
                rect.wins[wins] x=(percent(start as f64)) width=(percent(size as f64)) height="100%" rx="3" {}
                @if size as f64 / codes as f64 >= DIGIT_SHARE * label.len() as f64 {
                    text x=(percent(start as f64 + size as f64 / 2.0)) y="72%" { (label) }
                }
            }
        }
    }
}

pub(super) fn trend(language: Language, values: &[f64]) -> Markup {
    let point = |(place, value): (usize, &f64)| format!("{place},{:.2}", 1.0 - value);
    let points: Vec<String> = values.iter().enumerate().map(point).collect();
    html! {
        svg.trend viewBox={ "0 0 " (values.len().max(2) - 1) " 1" } preserveAspectRatio="none" role="img" aria-label=(say!(language => "line-chart")) {
            polyline points=(points.join(" ")) {}
        }
    }
}

pub(super) fn tiles(language: Language, tiles: &[(Text, Text)]) -> Markup {
    html! {
        ul.tiles { @for (figure, what) in tiles { li { b { (prose(language, figure)) } " " span { (prose(language, what)) } } " " } }
    }
}

/// A column for each number of guesses, as tall as the wins that took so many.
pub(super) fn spread(language: Language, counts: &[u64], marked: Option<usize>) -> Markup {
    let most = counts.iter().copied().max().unwrap_or(0).max(1) as f64;
    html! {
        figure.spread {
            ol {
                @for guesses in 1..=counts.len().max(FEWEST_COLUMNS) {
                    @let wins = counts.get(guesses - 1).copied().unwrap_or(0);
                    @let top = format!("{:.0}%", 98.0 - 66.0 * wins as f64 / most);
                    li.marked[marked == Some(guesses)] {
                        svg role="img" aria-label=(say!(language => "wins-in", wins, guesses, is_this_game = marked == Some(guesses))) {
                            rect y=(top) width="100%" height="100%" rx="3" {}
                            @if wins > 0 { text x="50%" y=(top) dy="-2" { (wins) } }
                        }
                        span aria-hidden="true" { (guesses) }
                    }
                }
            }
            figcaption.aside { (say!(language => "spread-about")) }
        }
    }
}

pub(super) fn calendar(
    language: Language,
    days: &[CalendarDay],
    [earlier, later]: &[Option<Link>; 2],
) -> Markup {
    let Some(first) = days.first() else {
        return html! {};
    };
    let turn = |month: &Option<Link>, label: Text, arrow: &str| {
        html! {
            @if let Some(link) = month { a.button href=(href(link)) aria-label=(language.write(&label)) { (arrow) } } @else { span {} }
        }
    };
    html! {
        .month {
            (turn(earlier, say!("earlier-month"), "‹"))
            h2 { (prose(language, first.month())) }
            (turn(later, say!("later-month"), "›"))
        }
        .calendar {
            @for name in say!(language => "weekdays").split(' ') { span.aside aria-hidden="true" { (name) } }
            @for _ in 0..first.column() { span {} }
            @for each in days { (day(language, each)) }
        }
    }
}

fn day(language: Language, day: &CalendarDay) -> Markup {
    let (class, sign, said) = match day.result {
        DayResult::Won(guesses) => ("won", format!("✓{guesses}"), say!("day-won", guesses)),
        DayResult::Lost => ("lost", "×".to_owned(), say!("day-lost")),
        DayResult::Begun => ("begun", "…".to_owned(), say!("day-begun")),
        DayResult::Unplayed => ("", String::new(), Text::NOTHING),
    };
    html! {
        @match &day.link {
            Some(link) => a class=(class) href=(href(link)) { (day.date.day()) " " small aria-hidden="true" { (sign) } span.unseen { (prose(language, said)) } },
            None => span.aside { (day.date.day()) },
        }
    }
}
