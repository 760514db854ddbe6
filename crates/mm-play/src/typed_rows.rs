//! Rows as people write them down, and the rules that they may have meant.

use std::fmt::Display;

use mm_coach::Notebook;
use mm_config::Variant;
use mm_config::text::{list, quoted};

use crate::{InputError, Lobby};

/// Rows that have been read from text.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct TypedRows {
    /// The rows.
    pub notebook: Notebook,
    /// A sentence for each row that could have meant something else.
    pub remarks: Vec<String>,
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

fn read(variant: &Variant, texts: &[impl AsRef<str>]) -> Result<Notebook, String> {
    let add = |notebook: Notebook, (text, number): (&str, usize)| {
        let blame = |reason: String| format!("row {number}, {}: {reason}", quoted(text));
        let row = variant
            .read_row(text)
            .map_err(|error| blame(error.to_string()))?;
        notebook.add(row).map_err(|error| blame(error.to_string()))
    };
    (texts.iter().map(AsRef::as_ref).zip(1..)).try_fold(Notebook::new(variant.clone()), add)
}

impl Lobby {
    /// Reads one row from each of `texts`.
    ///
    /// # Errors
    /// A sentence that names the row at fault, and any rules that would take them all.
    pub fn read_rows(
        &self,
        variant: &Variant,
        texts: &[impl AsRef<str>],
    ) -> Result<TypedRows, InputError> {
        let takes = |other: &Variant| {
            read(other, texts)
                .is_ok_and(|it| matches!(self.coach().find(other.rules(), it.rows()), Ok(Some(_))))
        };
        let notebook =
            read(variant, texts).map_err(|reason| self.with_way_out(reason, variant, takes))?;
        let texts = texts.iter().map(AsRef::as_ref);
        let remark = |(text, number): (&str, usize)| {
            Some(format!("Row {number}: {}", variant.how_read(text)?))
        };
        Ok(TypedRows {
            notebook,
            remarks: texts.clone().zip(1..).filter_map(remark).collect(),
            is_in_numbers: texts
                .clone()
                .any(|text| text.trim().starts_with(char::is_numeric)),
        })
    }

    /// The `reason` for which `variant` has refused some input, followed by the option or else the
    /// presets for which `takes` holds, if there are any.
    pub fn with_way_out(
        &self,
        reason: impl Display,
        variant: &Variant,
        takes: impl Fn(&Variant) -> bool,
    ) -> InputError {
        InputError(format!("{reason}{}", self.way_out(variant, takes)))
    }

    fn way_out(&self, variant: &Variant, takes: impl Fn(&Variant) -> bool) -> String {
        if let Some((rule, _)) =
            (variant.relaxations().into_iter()).find(|(_, looser)| takes(looser))
        {
            return format!(
                " If your game allows {}, add {}.",
                rule.about(),
                rule.option()
            );
        }
        let presets = self
            .presets()
            .into_iter()
            .filter(|preset| takes(&preset.variant));
        match presets
            .map(|preset| format!("--rules {}", preset.name))
            .take(3)
            .collect::<Vec<_>>()
        {
            none if none.is_empty() => String::new(),
            some => format!(" It would do under {}.", list(some, "or")),
        }
    }
}
