//! Sentences, with the codes, colours and feedback in them drawn as pegs and marks.

use maud::{Markup, html};
use mm_words::{Language, Span, Subject, ToText, say};

use super::pegs;

/// `text` in `language`.
pub fn prose(language: Language, text: impl ToText) -> Markup {
    html! { @for each in language.spans(&text) { (span(language, &each)) } }
}

fn span(language: Language, Span { words, subject, .. }: &Span) -> Markup {
    let Some(subject) = subject else {
        return with_marks(language, words);
    };
    match subject {
        Subject::Code(swatches) => html! { span.in-prose { (pegs::swatches(language, swatches)) } },
        // A digit is its own name, so its peg alone says all.
        Subject::Colour(swatch) if words.chars().eq([swatch.symbol]) => {
            html! { span.in-prose { (pegs::swatches(language, std::slice::from_ref(swatch))) } }
        }
        Subject::Colour(swatch) => html! { span.in-prose { (pegs::dot(swatch)) (words) } },
        Subject::Feedback(feedback, places) => {
            html! { span.in-prose { (pegs::marks(*feedback, *places)) span.unseen { (words) } } }
        }
        Subject::Row(row) => html! { span.reference data-row=(row) { (words) } },
        Subject::Place(place) => html! { span.reference data-place=(place + 1) { (words) } },
        Subject::Name => html! { bdi { (words) } },
    }
}

/// `text`, with each ● and ○ drawn as a mark. As a letter, a black one would be white in the dark.
fn with_marks(language: Language, text: &str) -> Markup {
    const MARKS: [char; 2] = ['●', '○'];
    html! {
        @for piece in text.split_inclusive(MARKS) {
            @match piece.chars().last().filter(|last| MARKS.contains(last)) {
                Some(glyph) => {
                    (piece.trim_end_matches(glyph))
                    span.inline-mark role="img" aria-label=(say!(language => "a-mark", is_black = glyph == '●')) { (pegs::mark(glyph)) }
                }
                None => (piece),
            }
        }
    }
}
