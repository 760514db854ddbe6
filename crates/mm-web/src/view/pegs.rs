//! Pegs, codes and feedback. A colour is an SVG attribute, since the pages allow no inline style.

use maud::{Markup, html};
use mm_config::{Colour, Shade, Variant};
use mm_core::{Code, Feedback, Peg, Row};
use mm_screen::{Count, marks_by_place, signs};
use mm_words::{Language, Swatch, Text};

/// Black or white, whichever stands out more on `shade`, by WCAG's relative luminance.
fn ink(Shade(channels): Shade) -> &'static str {
    let [red, green, blue] =
        channels.map(|channel| ((f64::from(channel) / 255.0 + 0.055) / 1.055).powf(2.4));
    match 0.2126 * red + 0.7152 * green + 0.0722 * blue {
        ..0.18 => "#fff",
        _ => "#000",
    }
}

/// A peg is silent to a screen reader, so whatever holds it must name it.
pub(super) fn peg(variant: &Variant, peg: Peg) -> Markup {
    drawn(&variant.palette().colour(peg).swatch(), Some(peg), "")
}

/// The same, with the mark that it has earned.
pub(super) fn marked(variant: &Variant, peg: Peg, mark: Option<Count>) -> Markup {
    drawn(
        &variant.palette().colour(peg).swatch(),
        Some(peg),
        earned(mark),
    )
}

fn shade(swatch: &Swatch) -> Shade {
    const IVORY: [u8; 3] = [250, 244, 228];
    Shade(swatch.shade.unwrap_or(IVORY))
}

fn drawn(swatch: &Swatch, peg: Option<Peg>, look: &str) -> Markup {
    html! {
        span.peg.blank[swatch.symbol == Colour::BLANK] data-look=[(!look.is_empty()).then_some(look)] data-colour=[peg.map(Peg::index)] aria-hidden="true" {
            svg viewBox="0 0 40 40" {
                circle cx="20" cy="20" r="20" fill=(shade(swatch)) {}
                text x="20" y="27" fill=(ink(shade(swatch))) { (swatch.symbol) }
            }
        }
    }
}

/// A peg with no letter, to stand before its colour's name.
pub(super) fn dot(swatch: &Swatch) -> Markup {
    html! { span.peg.dot aria-hidden="true" { svg viewBox="0 0 2 2" { circle cx="1" cy="1" r="1" fill=(shade(swatch)) {} } } }
}

/// The pegs of a code in a sentence.
pub(super) fn swatches(language: Language, swatches: &[Swatch]) -> Markup {
    let names = Text::join(swatches.iter().map(|swatch| &swatch.name), ", ");
    html! { span.code role="img" aria-label=(language.write(&names)) { @for each in swatches { (drawn(each, None, "")) } } }
}

/// A peg that is face down.
pub(super) fn concealed() -> Markup {
    html! { span.peg.concealed aria-hidden="true" {} }
}

/// `Blue, Blue, Green, Red`.
pub(super) fn names(language: Language, variant: &Variant, pegs: &[Peg]) -> String {
    language.write(&Text::join(
        pegs.iter().map(|&peg| variant.colour_text(peg)),
        ", ",
    ))
}

pub(super) fn pegs(language: Language, variant: &Variant, pegs: &[Peg]) -> Markup {
    html! {
        span.code role="img" aria-label=(names(language, variant, pegs)) {
            @for &each in pegs { (peg(variant, each)) }
        }
    }
}

pub(super) fn code(language: Language, variant: &Variant, code: Code) -> Markup {
    pegs(language, variant, code.pegs())
}

/// `code`, with each peg in the look that the styles have for `look` of its place.
pub(super) fn code_with(
    language: Language,
    variant: &Variant,
    code: Code,
    look: impl Fn(usize) -> &'static str,
) -> Markup {
    html! {
        span.code role="img" aria-label=(names(language, variant, code.pegs())) {
            @for (place, &peg) in code.pegs().iter().enumerate() {
                (drawn(&variant.palette().colour(peg).swatch(), Some(peg), look(place)))
            }
        }
    }
}

/// The look of a peg that has earned `mark`.
pub(super) fn earned(mark: Option<Count>) -> &'static str {
    match mark {
        Some(Count::Black) => "black",
        Some(Count::White) => "white",
        None => "",
    }
}

/// The guess of `row`, with each mark on its peg, as far as the row or the `secret` shows that.
pub(super) fn marked_code(
    language: Language,
    variant: &Variant,
    row: Row,
    secret: Option<Code>,
) -> Markup {
    let marks = marks_by_place(secret, row);
    code_with(language, variant, row.guess, |place| earned(marks[place]))
}

/// The small holes beside a row, with the marks of `feedback` in them.
pub(super) fn keyholes(variant: &Variant, feedback: Feedback) -> Markup {
    marks(feedback, variant.rules().pegs())
}

/// The marks of `feedback`, for a row of so many `places`. They are silent to a screen reader.
pub fn marks(feedback: Feedback, places: usize) -> Markup {
    html! { span.keyholes.in-order[feedback.places().is_some()] aria-hidden="true" { @for each in signs(feedback, places).chars() { (mark(each)) } } }
}

/// Marks, and the same in words.
pub(super) fn feedback(language: Language, variant: &Variant, feedback: Feedback) -> Markup {
    let words = language.write(&variant.terms().in_words(feedback));
    // A line may break before the second count, and nowhere else.
    let second = words
        .match_indices(' ')
        .map(|(at, _)| at + 1)
        .find(|&at| words[at..].starts_with(char::is_numeric));
    let (first, second) = words.split_at(second.unwrap_or(words.len()));
    html! {
        (keyholes(variant, feedback))
        span.words { span { (first) } @if !second.is_empty() { span { (second) } } }
    }
}

/// A row at the size of the text around it.
pub(super) fn small_row(language: Language, variant: &Variant, row: Row) -> Markup {
    html! {
        span class={ "small-row " (width_class(variant)) } {
            (marked_code(language, variant, row, None)) (feedback(language, variant, row.feedback))
        }
    }
}

/// The class from which the styles know how many pegs a row has, and whether each has its own mark.
pub(super) fn width_class(variant: &Variant) -> String {
    let by_place = variant
        .rules()
        .winning_feedback()
        .places()
        .map_or("", |_| " by-place");
    format!("pegs-{}{by_place}", variant.rules().pegs())
}

pub(super) fn mark(glyph: char) -> Markup {
    html! { span.mark.black[glyph == '●'].white[glyph == '○'] {} }
}
