//! How to play: the rules in pictures and, where there is a keyboard, the keys.

use maud::{Markup, html};
use mm_config::Variant;

use mm_words::{Language, Text, say};

use super::controls::Parts;
use super::pegs;
use super::prose::prose;

pub(super) fn dialog(language: Language, parts: &Parts) -> Markup {
    html! {
        #help.dialog popover role="dialog" aria-labelledby="help-title" tabindex="0" {
            h2 #help-title { (say!(language => "how-to-play")) }
            (parts.rules)
            dl { @for (key, meaning) in &parts.keys { dt { (prose(language, key)) } dd { (prose(language, meaning)) } } }
            button.primary type="button" popovertarget="help" popovertargetaction="hide" { (say!(language => "close")) }
        }
    }
}

pub(super) fn paragraphs(language: Language, lines: &[Text]) -> Markup {
    html! { @for line in lines { p { (prose(language, line)) } } }
}

/// A guess under a secret, with each mark on the peg that earned it.
pub(super) fn example(language: Language, variant: &Variant) -> Markup {
    let (secret, guess) = mm_screen::example_of(variant);
    let row = variant.rules().row(secret, guess);
    html! {
        div class={ "example " (pegs::width_class(variant)) } {
            span { (say!(language => "secret")) } (pegs::code(language, variant, secret)) span {}
            span { (say!(language => "guess")) } (pegs::marked_code(language, variant, row, Some(secret)))
            (pegs::keyholes(variant, row.feedback))
        }
    }
}
