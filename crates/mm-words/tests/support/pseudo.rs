//! A third language, made as any would be: from one catalogue. Its words have no ASCII letter,
//! so any that is seen has bypassed the catalogues.

use std::sync::LazyLock;

use fluent_syntax::ast::{Entry, Expression, Pattern, PatternElement};
use mm_words::Language;

fn widen(pattern: &mut Pattern<String>) {
    let wide = |c: char| {
        char::from_u32(u32::from(c) + 0xfee0)
            .filter(|_| c.is_ascii_alphabetic())
            .unwrap_or(c)
    };
    for element in &mut pattern.elements {
        match element {
            PatternElement::TextElement { value } => *value = value.chars().map(wide).collect(),
            PatternElement::Placeable {
                expression: Expression::Select { variants, .. },
            } => variants
                .iter_mut()
                .for_each(|variant| widen(&mut variant.value)),
            PatternElement::Placeable { .. } => {}
        }
    }
}

pub(crate) fn catalogue() -> String {
    let english = include_str!("../../catalogues/en.ftl").to_owned();
    let mut resource = fluent_syntax::parser::parse(english).unwrap();
    for entry in &mut resource.body {
        if let Entry::Message(message) = entry {
            widen(message.value.as_mut().unwrap());
        }
    }
    fluent_syntax::serializer::serialize(&resource)
}

pub(crate) fn language() -> Language {
    static MADE: LazyLock<Language> =
        LazyLock::new(|| Language::from_catalogue("en-XA", catalogue()));
    *MADE
}

/// What reads the same in every language: keys, the names of colours, presets and strategies, and
/// the words of a command line.
const UNTRANSLATED: &str = "Enter Esc Bksp Backspace Space Tab Del PgUp PgDn Ctrl \
    Blue Green Orange Purple Red Yellow Ada Ann Ben \
    classic super baseball bulls and cows lock original junior eight colour \
    human random devious easy simple knuth most parts expected size entropy lookahead optimal greedy perfect strong steady casual master \
    won lost abandoned unfinished mastermind tictactoe";

/// Checks that `shown` has no English word but for those, and `also`.
#[track_caller]
pub(crate) fn assert_has_no_english(shown: &str, also: &str) {
    let is_allowed = |word: &str| {
        UNTRANSLATED
            .split(' ')
            .chain(also.split(' '))
            .any(|it| it == word)
    };
    let words = shown.split(|c: char| !c.is_ascii_alphabetic());
    let english: Vec<&str> = words
        .filter(|word| word.len() > 1 && word.contains(char::is_lowercase) && !is_allowed(word))
        .collect();
    assert!(english.is_empty(), "{english:?} in:\n{shown}");
}
