//! The questions that settle the rules.

use mm_config::{Blanks, Changes, ColourChoice, PaletteKind, Preset, Terms, Variant, scoring_text};
use mm_core::{Feedback, Mode, Repeats, Rules, Scoring};
use mm_words::{Text, ToText, say};

use super::field::{AnswerKind, Answers, Field, FieldId};
use super::plain::JUNIOR;
use crate::{Choice, Lobby};

/// The answers that changing the preset to start from makes out of date.
pub(super) const DETAILS: [FieldId; 7] = [
    FieldId::Scoring,
    FieldId::Pegs,
    FieldId::Colours,
    FieldId::Repeats,
    FieldId::Guesses,
    FieldId::HardMode,
    FieldId::Blanks,
];

/// Adds the questions to `fields`, and gives the rules that their answers come to.
pub(super) fn ask(
    lobby: &Lobby,
    answers: &Answers,
    fields: &mut Vec<Field>,
) -> Result<Variant, Text> {
    let presets = lobby.presets();
    let default = lobby.variant(None).map_err(|error| error.to_text())?;
    let usual =
        (presets.iter().find(|preset| preset.variant == default)).ok_or(say!("no-preset"))?;
    let describe = |preset: &Preset| {
        Choice::new(
            &preset.name,
            say!("preset", name = Text::key(&preset.name)),
            about(&preset.variant),
        )
    };

    // Scripts answer by number, so `junior` comes after the choices whose numbers were released.
    let mut all: Vec<&Preset> = presets.iter().collect();
    let mut or_own: Vec<Option<&Preset>> = presets.iter().map(Some).chain([None]).collect();
    let is_later = |preset: &Preset| {
        !lobby.is_on_a_screen()
            && preset.name == JUNIOR
            && preset.variant.unusual_scoring().is_some()
    };
    all.sort_by_key(|preset| is_later(preset));
    or_own.sort_by_key(|preset| preset.is_some_and(is_later));
    let own = || Choice::new("own", say!("own-rules"), say!("own-rules-about"));
    let describe_or_own = |preset: Option<&Preset>| preset.map_or_else(own, describe);
    let (field, preset) = answers.choice(
        (FieldId::Rules, say!("rules")),
        &or_own,
        describe_or_own,
        Some(usual),
    );
    fields.push(field);
    if let Some(preset) = preset {
        return Ok(preset.variant.clone());
    }
    let (field, base) = answers.choice(
        (FieldId::StartFrom, say!("start-from")),
        &all,
        describe,
        usual,
    );
    fields.push(field);
    let details = details(answers, &base.variant);
    fields.extend(details.clone());
    let describe =
        |scoring: Scoring| Choice::new(scoring.name(), scoring_text(scoring), Text::NOTHING);
    let (field, scoring) = answers.choice(
        (FieldId::Scoring, say!("a-guess-earns")),
        Scoring::ALL,
        describe,
        base.variant.rules().scoring(),
    );
    fields.extend(lobby.is_on_a_screen().then_some(field));
    let changed = changes(&details, &base.variant)?
        .scoring(scoring)
        .apply(&base.variant, lobby.registry());
    changed.map_err(|error| error.to_text())
}

/// `4 pegs, 6 colours, 12 guesses`, and the words for feedback where those tell two presets apart.
fn about(variant: &Variant) -> Text {
    let terms = variant.terms();
    let words = (terms != Terms::Pegs && variant.unusual_scoring().is_none())
        .then(|| say!("scored-as", feedback = terms.in_words(Feedback::new(1, 2))));
    Text::join(
        [
            Some(variant.caption()),
            Some(say!("guess-limit", guesses = variant.rules().guesses())),
            words,
        ],
        ", ",
    )
}

fn details(answers: &Answers, base: &Variant) -> [Field; 6] {
    let (rules, solid) = (base.rules(), base.palette().solid().len());
    let (label, note, most) = match base.palette().kind() {
        PaletteKind::Digits => (say!("digits"), say!("digits-note"), solid),
        _ => (say!("colours"), say!("colours-note"), Rules::MAX_COLOURS),
    };
    let switch = |id, label, is_on| answers.switch(id, label, is_on);
    [
        answers.field(
            FieldId::Pegs,
            say!("pegs"),
            AnswerKind::numbers(1..=Rules::MAX_PEGS),
            rules.pegs(),
        ),
        answers
            .field(
                FieldId::Colours,
                label,
                AnswerKind::numbers(2..=most),
                solid,
            )
            .noting(note),
        switch(
            FieldId::Repeats,
            say!("repeats"),
            rules.repeats() == Repeats::Allowed,
        ),
        answers.field(
            FieldId::Guesses,
            say!("guesses"),
            AnswerKind::numbers(1..=Rules::MAX_GUESSES),
            rules.guesses(),
        ),
        switch(
            FieldId::HardMode,
            say!("hard-mode"),
            rules.mode() == Mode::Hard,
        )
        .noting(say!("hard-mode-note")),
        switch(
            FieldId::Blanks,
            say!("blanks"),
            base.palette().blanks() == Blanks::Allowed,
        )
        .noting(say!("blanks-note")),
    ]
}

fn changes(
    [pegs, colours, repeats, guesses, hard, blanks]: &[Field; 6],
    base: &Variant,
) -> Result<Changes, Text> {
    // A preset's own number of colours stands for its own colours, whichever they are.
    let unchanged = ColourChoice::First(base.palette().solid().len());
    Ok(Changes::new()
        .pegs(pegs.number()?)
        .colours(
            colours
                .value
                .parse()
                .ok()
                .filter(|choice| *choice != unchanged),
        )
        .repeats(if repeats.is_on() {
            Repeats::Allowed
        } else {
            Repeats::Forbidden
        })
        .blanks(if blanks.is_on() {
            Blanks::Allowed
        } else {
            Blanks::Forbidden
        })
        .guesses(guesses.number()?)
        .mode(if hard.is_on() {
            Mode::Hard
        } else {
            Mode::Normal
        }))
}
