//! Rows as people write them down.

use mm_coach::Notebook;
use mm_config::text::quoted;
use mm_config::{Pasted, Variant};
use mm_screen::InputError;
use mm_session::{Context, Fit, OtherRules, Verdict};
use mm_words::{Text, ToText, say};

/// Whether the player has said which colours or digits their game has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PegChoice {
    /// They have, so digits may stand for colours whatever the feedback says.
    Stated,
    /// They have not.
    Default,
}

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
        let asides = pasted.asides.iter();
        typed
            .remarks
            .extend(asides.map(|line| say!("taken-for-an-aside", line = quoted(line))));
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
            all.asides.extend(pasted.asides);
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

impl TypedRows {
    /// Reads one row from each of `texts`, or a whole puzzle from one that has several lines. A
    /// refusal names the row at fault, and any rules that would take them all.
    pub fn read(
        context: &Context,
        variant: &Variant,
        pegs: PegChoice,
        texts: &[impl AsRef<str>],
    ) -> Result<Self, InputError> {
        let mut pastes = texts
            .iter()
            .map(AsRef::as_ref)
            .filter(|text| has_several_lines(text));
        pastes.try_for_each(check_length).map_err(InputError)?;
        if texts.is_empty() {
            return Ok(Notebook::new(variant.clone()).into());
        }
        let read = |variant: &Variant| match rows_in(variant, texts) {
            pasted if pasted.rows.is_empty() => Err(no_rows(variant)),
            pasted => Self::of(variant, &pasted),
        };
        let offer = |fits: &[Fit]| OtherRules::how_to_ask(fits.iter().map(|it| &it.rules));
        let verdict = Verdict::of(context, variant, |other| rows_in(other, texts).rows);
        match (read(variant), verdict) {
            (Ok(_), Verdict::Digits(fits)) if pegs == PegChoice::Default => {
                Err(say!("rows-are-of-digits")
                    .then(offer(&fits[..1]))
                    .then(say!("if-they-are-colours")))
            }
            (Ok(mut typed), Verdict::Others(fits) | Verdict::Doubtful(fits)) => {
                typed.remarks.extend(
                    fits.chunks(1)
                        .take(2)
                        .map(|fit| fit[0].to_text().then(offer(fit))),
                );
                Ok(typed)
            }
            (Err(fault), Verdict::Others(fits)) => Err(fault.then(offer(&fits))),
            (Err(_), Verdict::Nearest(nearest)) if nearest != *variant => {
                Err(match read(&nearest) {
                    Ok(_) => say!("no-answer-under", rules = nearest.board()),
                    Err(fault) => fault,
                })
            }
            (typed, _) => typed,
        }
        .map_err(InputError)
    }
}
