//! The questions that settle a puzzle.

use mm_config::text::is_one_of;
use mm_config::{Pasted, Variant};
use mm_tutor::{Level, Puzzle, PuzzleError};
use mm_words::{Text, ToText, say};

use super::field::{AnswerKind, Answers, Field, FieldId};
use crate::typed_rows::{Fit, check_length, looks_like_digits, no_rows};
use crate::{Choice, Lobby, TypedRows};

/// What a form asks for.
pub(super) enum Wanted {
    /// New puzzles, at this level or else the player's own.
    Made(Variant, Option<Level>),
    Posed(Posed),
}

/// Rows that have been pasted, under the rules that suit them.
pub(super) struct Posed {
    pub(super) typed: TypedRows,
    /// Why the rows are no puzzle, if they are none.
    pub(super) fault: Option<PuzzleError>,
}

impl Posed {
    fn read(variant: &Variant, pasted: &Pasted) -> Result<Self, Text> {
        let typed = TypedRows::read(variant, pasted);
        let typed = typed.map_err(|reason| say!("check-row", reason))?;
        let fault = Puzzle::answer_to(variant.rules(), typed.notebook.rows()).err();
        Ok(Self { typed, fault })
    }

    /// Whether more rows could still make it a puzzle.
    pub(super) fn is_short(&self) -> bool {
        matches!(self.fault, Some(PuzzleError::SeveralAnswers(_)))
    }

    pub(super) fn check(&self) -> Result<(), Text> {
        match self.fault {
            Some(_) if self.typed.notebook.rows().is_empty() => {
                Err(no_rows(self.typed.notebook.variant()))
            }
            Some(fault) => Err(fault.to_text()),
            None => Ok(()),
        }
    }
}

/// Reads `text` under `chosen`. If other rules suit it better, that is one more question.
fn pose(
    lobby: &Lobby,
    chosen: Variant,
    text: &str,
    answers: &Answers,
    fields: &mut Vec<Field>,
) -> Result<Posed, Text> {
    check_length(text)?;
    let pasted = chosen.cut_into_rows(text);
    let posed = Posed::read(&chosen, &pasted);
    let is_settled = |it: &Posed| it.fault.is_none() || !looks_like_digits(&chosen, &pasted);
    if posed.as_ref().is_ok_and(is_settled) {
        return posed;
    }
    let read = |other: &Variant| Posed::read(other, &other.cut_into_rows(text));
    let fits = lobby.rules_that_fit(|other| other.cut_into_rows(text));
    let Some(likeliest) = fits.first() else {
        // The row at fault is the first that even the nearest rules cannot read.
        let readable = |variant: &&Variant| {
            let rows = variant.cut_into_rows(text).rows;
            rows.iter()
                .take_while(|row| variant.read_row(row).is_ok())
                .count()
        };
        let presets = lobby.presets();
        let all = presets
            .iter()
            .map(|preset| &preset.variant)
            .chain([&chosen]);
        let nearest = all.max_by_key(readable).unwrap_or(&chosen);
        return posed.map_err(|fault| read(nearest).err().unwrap_or(fault));
    };
    let describe = |fit: &Fit| {
        let preset = say!("preset", name = Text::key(&fit.preset));
        let name = fit
            .loosened
            .iter()
            .fold(preset, |preset, rule| say!("preset-loosened", preset, rule));
        Choice::new(
            &name.to_string(),
            name,
            say!(
                "rules-leave",
                rules = fit.variant.board_text(),
                codes = fit.codes
            ),
        )
    };
    let (question, all) = (
        (FieldId::RulesThatFit, say!("rules-that-fit")),
        Vec::from_iter(&fits),
    );
    let (field, fit) = answers.choice(question, &all, describe, likeliest);
    fields.push(field);
    read(&fit.variant)
}

/// Adds the questions to `fields`, and gives what their answers come to under `variant`.
pub(super) fn ask(
    lobby: &Lobby,
    variant: Result<Variant, Text>,
    answers: &Answers,
    fields: &mut Vec<Field>,
) -> Result<Wanted, Text> {
    let rows = answers
        .field(
            FieldId::Rows,
            say!("rows"),
            AnswerKind::Text(Vec::new()),
            "",
        )
        .noting(say!("rows-note"));
    let text = rows.value.trim().to_owned();
    fields.push(rows);
    if !text.is_empty() && !is_one_of(&say!("typed-none"), &text) {
        return pose(lobby, variant?, &text, answers, fields).map(Wanted::Posed);
    }
    let level = ask_for_a_level(None, answers, fields);
    Ok(Wanted::Made(variant?, level))
}

/// `None` is the player's own level.
pub(super) fn ask_for_a_level(
    usual: Option<Level>,
    answers: &Answers,
    fields: &mut Vec<Field>,
) -> Option<Level> {
    let levels: Vec<Option<Level>> = (1..=Level::HARDEST.get())
        .map(Level::new)
        .chain([None])
        .collect();
    let describe = |level: Option<Level>| {
        let (name, about) = match level.map(Level::get) {
            Some(level) => (say!("level-number", level), say!("level-about", level)),
            None => (say!("own-level"), say!("own-level-about")),
        };
        Choice::new(&name.to_string(), name, about)
    };
    let (field, level) = answers.choice((FieldId::Level, say!("level")), &levels, describe, usual);
    fields.push(field);
    level
}
