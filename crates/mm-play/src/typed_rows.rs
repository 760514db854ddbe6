//! Rows as people write them down, and the rules that they may have meant.

use std::cmp::Reverse;

use mm_coach::Notebook;
use mm_config::text::quoted;
use mm_config::{PaletteKind, Pasted, Relaxation, Variant, Wording};
use mm_words::{Text, ToText, say};

use crate::{InputError, Lobby};

/// Rows that have been read from text.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct TypedRows {
    /// The rows.
    pub notebook: Notebook,
    /// A sentence for each row that is in words or could have meant something else.
    pub remarks_text: Vec<Text>,
    /// The same in English.
    pub remarks: Vec<String>,
    /// Whether the colours were given by their numbers.
    pub is_in_numbers: bool,
}

impl From<Notebook> for TypedRows {
    fn from(notebook: Notebook) -> Self {
        Self {
            notebook,
            remarks_text: Vec::new(),
            remarks: Vec::new(),
            is_in_numbers: false,
        }
    }
}

impl TypedRows {
    /// The rows of `pasted` under `variant`, or a sentence that names the row at fault.
    pub(crate) fn read(variant: &Variant, pasted: &Pasted) -> Result<Self, Text> {
        let mut typed = Self::from(Notebook::new(variant.clone()));
        for line in &pasted.title {
            typed.remark(say!("taken-for-a-title", line = quoted(line)));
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
            if let Some(text) = variant.how_read_text(text) {
                typed.remark(say!("about-row", row = number, text));
            }
        }
        Ok(typed)
    }

    fn remark(&mut self, remark: Text) {
        self.remarks.push(remark.to_string());
        self.remarks_text.push(remark);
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

impl Lobby {
    /// Reads one row from each of `texts`, or a whole puzzle from one that has several lines.
    ///
    /// # Errors
    /// A sentence that names the row at fault, and any rules that would take them all.
    pub fn read_rows(
        &self,
        variant: &Variant,
        texts: &[impl AsRef<str>],
    ) -> Result<TypedRows, InputError> {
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
            TypedRows::read(other, &cut(other)).is_ok_and(|it| {
                matches!(
                    self.coach().find(other.rules(), it.notebook.rows()),
                    Ok(Some(_))
                )
            })
        };
        if pasted.rows.is_empty() && !texts.is_empty() {
            return Err(InputError(no_rows(variant)));
        }
        let mut typed = TypedRows::read(variant, &pasted)
            .map_err(|reason| self.with_way_out_text(reason, variant, takes))?;
        if looks_like_digits(variant, &pasted) {
            typed.remark(self.remark_on_digits(variant, cut));
        }
        Ok(typed)
    }

    /// Says that digits were taken for colours, and names the likeliest rules of digits if any fit.
    fn remark_on_digits(&self, variant: &Variant, cut: impl Fn(&Variant) -> Pasted) -> Text {
        let first = &variant.palette().colours()[0];
        let remark = say!("digits-taken-for-colours", first);
        let has_digits = |fit: &Fit| fit.variant.palette().kind() == PaletteKind::Digits;
        let Some(fit) = self.rules_that_fit(cut).into_iter().find(has_digits) else {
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
    pub(crate) fn rules_that_fit(&self, cut: impl Fn(&Variant) -> Pasted) -> Vec<Fit> {
        let fit = |preset: &str, loosened: Option<Relaxation>, variant: Variant| {
            let pasted = cut(&variant);
            let typed = TypedRows::read(&variant, &pasted).ok()?;
            let wording = pasted.rows.iter().map(|row| variant.wording(row)).max()?;
            let survey = self.coach().survey(variant.rules(), typed.notebook.rows());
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
        let presets = self.presets();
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

    /// The `reason` for which `variant` has refused some input, followed by the option or else the
    /// presets for which `takes` holds, if there are any.
    pub fn with_way_out_text(
        &self,
        reason: impl ToText,
        variant: &Variant,
        takes: impl Fn(&Variant) -> bool,
    ) -> InputError {
        InputError(reason.to_text().then(self.way_out(variant, takes)))
    }

    fn way_out(&self, variant: &Variant, takes: impl Fn(&Variant) -> bool) -> Option<Text> {
        if let Some((rule, _)) =
            (variant.relaxations().into_iter()).find(|(_, looser)| takes(looser))
        {
            return Some(say!("if-your-game-allows", rule, option = rule.option()));
        }
        let presets = self
            .presets()
            .into_iter()
            .filter(|preset| takes(&preset.variant));
        let options = Text::any_of(
            presets
                .map(|preset| format!("--rules {}", preset.name))
                .take(3),
        );
        (!options.is_empty()).then(|| say!("would-do-under", options))
    }
}
