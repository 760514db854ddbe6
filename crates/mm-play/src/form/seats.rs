//! The questions that give each seat by its name.

use mm_config::Variant;

use mm_words::{Text, ToText, say};

use super::field::{Answers, Field, FieldId};
use crate::{Breaker, Choice, Maker, Setup};

pub(super) fn ask_for_a_game(
    variant: Result<Variant, Text>,
    answers: &Answers,
    fields: &mut Vec<Field>,
) -> Result<Setup, Text> {
    let (hides, maker) = answers.choice(
        (FieldId::Maker, say!("who-hides-it")),
        &Maker::all(),
        |maker| Choice::new(maker.name(), maker.to_text(), maker.about_text()),
        Maker::default(),
    );
    let (guesses, breaker) = answers.choice(
        (FieldId::Breaker, say!("who-guesses")),
        &Breaker::all(),
        |breaker| Choice::new(breaker.name(), breaker.to_text(), breaker.about_text()),
        Breaker::default(),
    );
    fields.extend([hides, guesses]);
    let setup = Setup::new(variant?).maker(maker).breaker(breaker);
    setup.check().map_err(|error| error.to_text())?;
    Ok(setup)
}
