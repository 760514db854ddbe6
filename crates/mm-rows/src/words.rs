//! The rules of a board of rows, in words.

use mm_config::Variant;
use mm_core::{LeadingZero, Mode, Peg, Repeats, Row};
use mm_screen::{Count, example_of, marks};
use mm_words::{Subject, Text, say};

/// What each mark of `variant` means, a line each.
pub fn mark_rules(variant: &Variant) -> Vec<Text> {
    let (kind, terms) = (variant.kind(), variant.terms());
    let meaning = |&count: &Count| match count {
        Count::Black => say!("rule-black", kind, terms),
        Count::White => say!("rule-white", kind, terms),
    };
    Count::under(variant.rules()).iter().map(meaning).collect()
}

/// The rules of a game of `variant`, with an example, a sentence or two per line.
pub(crate) fn rules_in_full(variant: &Variant) -> Vec<Text> {
    let (rules, kind) = (variant.rules(), variant.kind());
    let aim = say!(
        "rule-aim",
        kind,
        pegs = rules.pegs(),
        guesses = rules.guesses()
    );
    let hard = (rules.mode() == Mode::Hard).then_some(say!("rule-hard"));
    [aim]
        .into_iter()
        .chain(rules_of_codes(variant))
        .chain(hard)
        .collect()
}

/// Every rule that decides which codes fit some rows, with an example.
pub fn rules_of_codes(variant: &Variant) -> Vec<Text> {
    let (rules, kind) = (variant.rules(), variant.kind());
    let repeats = say!(
        "rule-repeats",
        kind,
        has_repeats = rules.repeats() == Repeats::Allowed
    );
    let zero = (rules.leading_zero() == LeadingZero::Forbidden).then_some(say!("rule-no-zero"));
    let (secret, guess) = example_of(variant);
    let earned = rules.score(secret, guess);
    let indented = |line: Text| Text::join([Text::verbatim("  "), line], "");
    let mut lines = vec![
        repeats.then(zero),
        say!("rule-marks", kind, scoring = rules.scoring()),
    ];
    lines.extend(mark_rules(variant).into_iter().map(indented));
    lines.push(say!(
        "rule-example",
        secret = variant.code_text(secret),
        guess = variant.code_text(guess),
        marks = Text::verbatim(marks(rules, earned)).about(Subject::Feedback(earned, rules.pegs()))
    ));

    lines
}

/// What the marks mean, for a player who has just seen their first.
pub fn marks_explained(variant: &Variant) -> Text {
    say!(
        "marks-explained",
        scoring = variant.rules().scoring(),
        kind = variant.kind(),
        terms = variant.terms()
    )
}

/// Why only some pegs of one colour are marked in the last of `rows`, the first time that this
/// happens with a mark on each peg.
pub fn spare_peg_explained(variant: &Variant, rows: &[Row]) -> Option<Text> {
    let partly_marked = |row: &Row| {
        let pegs = row.guess.pegs().iter().copied().zip(row.feedback.places()?);
        let marked = |colour: Peg| {
            pegs.clone()
                .filter(|it| it.0 == colour && it.1.is_some())
                .count()
        };
        let unmarked = pegs.clone().filter(|(_, mark)| mark.is_none());
        unmarked
            .map(|(colour, _)| (colour, marked(colour)))
            .find(|&(_, count)| count > 0)
    };
    let (last, earlier) = rows.split_last()?;
    let (colour, count) =
        partly_marked(last).filter(|_| earlier.iter().all(|row| partly_marked(row).is_none()))?;
    Some(say!(
        "spare-peg-explained",
        colour = variant.colour_text(colour),
        count
    ))
}
