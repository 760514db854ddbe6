//! Rows as people write them down, and the rules that they may have meant.

use std::cmp::Reverse;

use mm_coach::Notebook;
use mm_config::text::quoted;
use mm_config::{PaletteKind, Pasted, Relaxation, Variant, Wording};
use mm_screen::InputError;
use mm_session::{Context, with_suggested_rules};
use mm_words::{Text, ToText, say};

/// Rows that have been read from text.
#[derive(Clone, Debug)]
pub struct TypedRows {
    /// The rows.
    pub notebook: Notebook,
    /// A sentence for each row that is in words or could have meant something else.
    pub remarks: Vec<Text>,
    /// Whether the colours were given by their numbers.
    pub is_in_numbers: bool,
}

impl From<Notebook> for TypedRows {
    fn from(notebook: Notebook) -> Self {
        Self {
            notebook,

            remarks: Vec::new(),
            is_in_numbers: false,
        }
    }
}

impl TypedRows {
    /// The rows of `pasted` under `variant`, or a sentence that names the row at fault.
    pub(crate) fn of(variant: &Variant, pasted: &Pasted) -> Result<Self, Text> {
        let mut typed = Self::from(Notebook::new(variant.clone()));
        for line in &pasted.title {
            typed
                .remarks
                .push(say!("taken-for-a-title", line = quoted(line)));
        }
        for (text, number) in pasted.rows.iter().zip(1usize..) {
            // A row that is no row at all is quoted in the reason already.
            let blame = |reason: Text| {
                let is_quoted = reason.to_string().starts_with(&quoted(text));
                say!(
                    "row-at-fault",
                    number,
                    is_quoted,
                    text = quoted(text),
                    reason
                )
            };
            let row = variant
                .read_row(text)
                .map_err(|error| blame(error.to_text()))?;
            typed.notebook = typed
                .notebook
                .add(row)
                .map_err(|error| blame(error.to_text()))?;
            typed.is_in_numbers |= text.trim().starts_with(char::is_numeric);
            if let Some(text) = variant.how_read(text) {
                typed.remarks.push(say!("about-row", row = number, text));
            }
        }
        Ok(typed)
    }
}

/// Other rules under which some rows can be read, and at least one code fits them.
pub(crate) struct Fit {
    pub(crate) preset: String,
    /// The rule of the preset that had to be loosened, if one had.
    pub(crate) loosened: Option<Relaxation>,
    pub(crate) variant: Variant,
    pub(crate) codes: u64,
}

/// The most bytes in a pasted puzzle.
const LONGEST_PASTE: usize = 4096;

pub(crate) fn check_length(paste: &str) -> Result<(), Text> {
    match paste.len() > LONGEST_PASTE {
        true => Err(say!("paste-too-long", most = LONGEST_PASTE / 1024)),
        false => Ok(()),
    }
}

fn has_several_lines(text: &str) -> bool {
    text.trim().contains(['\n', '\r'])
}

/// Each of `texts` is one row, unless it has several lines.
fn rows_in(variant: &Variant, texts: &[impl AsRef<str>]) -> Pasted {
    let mut all = Pasted::default();
    for text in texts.iter().map(AsRef::as_ref) {
        if has_several_lines(text) && variant.read_row(text).is_err() {
            let pasted = variant.cut_into_rows(text);
            all.title.extend(pasted.title);
            all.rows.extend(pasted.rows);
        } else {
            all.rows.push(text.to_owned());
        }
    }
    all
}

pub(crate) fn no_rows(variant: &Variant) -> Text {
    let example = variant.example_row();
    say!("no-rows", example)
}

/// Whether the rows have digits for colours, and also the words of a game of digits.
pub(crate) fn looks_like_digits(variant: &Variant, pasted: &Pasted) -> bool {
    let is_suspect = |text: &String| {
        variant.wording(text) == Wording::Foreign
            && (variant
                .read_row(text)
                .ok()
                .and_then(|row| variant.write_numbers(row.guess)))
            .is_some_and(|numbers| text.replace([' ', ','], "").contains(&numbers))
    };
    pasted.rows.iter().any(is_suspect)
}

impl TypedRows {
    /// Reads one row from each of `texts`, or a whole puzzle from one that has several lines. A
    /// refusal names the row at fault, and any rules that would take them all.
    pub fn read(
        context: &Context,
        variant: &Variant,
        texts: &[impl AsRef<str>],
    ) -> Result<Self, InputError> {
        let mut pastes = texts
            .iter()
            .map(AsRef::as_ref)
            .filter(|text| has_several_lines(text));
        pastes.try_for_each(check_length).map_err(InputError)?;
        let (cut, pasted) = (
            |other: &Variant| rows_in(other, texts),
            rows_in(variant, texts),
        );
        let takes = |other: &Variant| {
            TypedRows::of(other, &cut(other)).is_ok_and(|it| {
                matches!(
                    context.coach().find(other.rules(), it.notebook.rows()),
                    Ok(Some(_))
                )
            })
        };
        if pasted.rows.is_empty() && !texts.is_empty() {
            return Err(InputError(no_rows(variant)));
        }
        let mut typed = TypedRows::of(variant, &pasted)
            .map_err(|reason| with_suggested_rules(context, reason, variant, takes))?;
        if looks_like_digits(variant, &pasted) {
            typed.remarks.push(remark_on_digits(context, variant, cut));
        }
        Ok(typed)
    }
}

/// Says that digits were taken for colours, and names the likeliest rules of digits if any fit.
fn remark_on_digits(
    context: &Context,
    variant: &Variant,
    cut: impl Fn(&Variant) -> Pasted,
) -> Text {
    let first = &variant.palette().colours()[0];
    let remark = say!("digits-taken-for-colours", first);
    let has_digits = |fit: &Fit| fit.variant.palette().kind() == PaletteKind::Digits;
    let Some(fit) = rules_that_fit(context, cut).into_iter().find(has_digits) else {
        return remark;
    };
    let options = match fit.loosened {
        Some(rule) => format!("{} {}", fit.preset, rule.option()),
        None => fit.preset,
    };
    remark.then(say!("if-they-are-digits", options, codes = fit.codes))
}

/// The presets that suit the rows which `cut` gives, the likeliest first. If none does, it
/// tries each with one rule loosened.
pub(crate) fn rules_that_fit(context: &Context, cut: impl Fn(&Variant) -> Pasted) -> Vec<Fit> {
    let fit = |preset: &str, loosened: Option<Relaxation>, variant: Variant| {
        let pasted = cut(&variant);
        let typed = TypedRows::of(&variant, &pasted).ok()?;
        let wording = pasted.rows.iter().map(|row| variant.wording(row)).max()?;
        let survey = context
            .coach()
            .survey(variant.rules(), typed.notebook.rows());
        let codes = survey
            .ok()
            .map(|it| it.count())
            .filter(|&codes| codes > 0)?;
        // Of two that give a puzzle one answer, the looser rules assume less.
        let looseness = Reverse(variant.rules().codes().count());
        let order = (wording == Wording::Foreign, codes > 1, wording, looseness);
        Some((
            order,
            Fit {
                preset: preset.to_owned(),
                loosened,
                variant,
                codes,
            },
        ))
    };
    let presets = context.presets();
    let mut fits: Vec<_> = (presets.iter())
        .filter_map(|preset| fit(&preset.name, None, preset.variant.clone()))
        .collect();
    if fits.is_empty() {
        for preset in &presets {
            fits.extend(
                preset
                    .variant
                    .relaxations()
                    .into_iter()
                    .filter_map(|(rule, looser)| fit(&preset.name, Some(rule), looser)),
            );
        }
    }
    fits.sort_by_key(|(order, _)| *order);
    fits.into_iter().map(|(_, fit)| fit).collect()
}
