//! Decides which rules some rows belong to, for the command line, the forms and the assistant.

mod candidates;

use std::cmp::Reverse;

use mm_config::{PaletteKind, Variant, Wording};
use mm_core::{Code, Row};
use mm_screen::InputError;
use mm_words::{Text, ToText, say};

pub use self::candidates::OtherRules;
use self::candidates::{around, likely_lengths};
use crate::context::Context;

/// On a larger board the codes that fit are not counted, since that may take long.
const LARGEST_COUNTED: u64 = 1 << 20;

/// Other rules under which some rows can be read, and at least one code fits them.
#[derive(Clone, Debug)]
pub struct Fit {
    /// The rules.
    pub rules: OtherRules,
    /// The codes that fit, unless the board is too large to count them.
    pub codes: Option<u64>,
    example: Code,
}

/// `Does your game allow repeats? Then 112 would fit every row.`
impl ToText for Fit {
    fn to_text(&self) -> Text {
        let (variant, code) = (
            &self.rules.variant,
            self.rules.variant.code_text(self.example),
        );
        match self.rules.loosened {
            Some(rule) => say!("would-fit-with", rule, code),
            None => say!("would-fit-under", rules = variant.board(), code),
        }
    }
}

/// Which rules some rows belong to.
#[derive(Clone, Debug)]
pub enum Verdict {
    /// The chosen ones, as far as can be told.
    Chosen,
    /// The chosen rules cannot read them, or leave no code. These fit, the likeliest first.
    Others(Vec<Fit>),
    /// The chosen rules leave no code. These looser ones do, but a row may as well have a slip in it.
    Doubtful(Vec<Fit>),
    /// The chosen rules read their digits as colours, but they have the words of these games of digits.
    Digits(Vec<Fit>),
    /// No rules fit. These read them all, or else read the most before one that they cannot.
    Nearest(Variant),
}

fn read(variant: &Variant, texts: &[String]) -> Option<Vec<Row>> {
    let rows = texts.iter().map(|text| variant.read_row(text).ok());
    rows.collect::<Option<Vec<_>>>()
        .filter(|rows| !rows.is_empty())
}

/// Whether `text` has digits for colours, and also the words of a game of digits.
fn looks_like_digits(variant: &Variant, text: &str) -> bool {
    let numbers = || variant.write_numbers(variant.read_row(text).ok()?.guess);
    variant.wording(text) == Wording::Foreign
        && numbers().is_some_and(|it| text.replace([' ', ','], "").contains(&it))
}

/// The search for other rules than `chosen`.
struct Search<'a> {
    context: &'a Context,
    chosen: &'a Variant,
    /// Gives the text of each row, as some rules would cut them.
    cut: &'a dyn Fn(&Variant) -> Vec<String>,
}

impl Search<'_> {
    fn has_our_pegs(&self, rules: &OtherRules) -> bool {
        rules.variant.palette() == self.chosen.palette()
    }

    /// `rules`, if they fit, after a key that is least for the likeliest.
    fn fit(&self, rules: OtherRules) -> Option<(impl Ord + use<>, Fit)> {
        let (variant, coach) = (&rules.variant, self.context.coach());
        let (texts, size) = ((self.cut)(variant), variant.rules().codes().count());
        // `6 8 2` is a code that awaits its clue, and not `68` with two in place.
        let is_spaced_code = |text: &String| text.split(' ').all(|word| word.len() == 1);
        let rows = read(variant, &texts)
            .filter(|_| rules.is_a_preset || !texts.iter().any(is_spaced_code))?;
        let example = coach.find(variant.rules(), &rows).ok()??;
        let survey = (size <= LARGEST_COUNTED).then(|| coach.survey(variant.rules(), &rows).ok());
        let codes = survey.flatten().map(|it| it.count());
        let wording = texts.iter().map(|text| variant.wording(text)).max()?;
        let nearness = (
            wording == Wording::Foreign,
            !self.has_our_pegs(&rules),
            !rules.is_a_preset,
        );
        // Of two that give a puzzle one answer, the looser rules assume less.
        Some((
            (nearness, codes != Some(1), wording, Reverse(size)),
            Fit {
                rules,
                codes,
                example,
            },
        ))
    }

    /// The wanted fits of the nearest circle that has any, the likeliest first.
    fn fits(&self, is_wanted: impl Fn(&OtherRules) -> bool) -> Option<Vec<Fit>> {
        let lengths = likely_lengths(&(self.cut)(self.chosen));
        around(self.context, self.chosen, &lengths)
            .into_iter()
            .find_map(|circle| {
                let others = circle
                    .into_iter()
                    .filter(|it| it.variant != *self.chosen && is_wanted(it));
                let mut fits = Vec::from_iter(others.filter_map(|rules| self.fit(rules)));
                fits.sort_by(|one, other| one.0.cmp(&other.0));
                (!fits.is_empty()).then(|| fits.into_iter().map(|(_, fit)| fit).collect())
            })
    }

    /// Rows that no code fits usually have a slip in them. So they plainly belong only to the same
    /// board under a preset, or under looser rules that leave one code.
    fn without_a_code(&self) -> Verdict {
        let shape = |it: &Variant| (it.rules().pegs(), it.rules().scoring());
        let is_alike = |it: &OtherRules| {
            it.loosened.is_some()
                || (self.has_our_pegs(it) && shape(&it.variant) == shape(self.chosen))
        };
        let is_plain = |it: &Fit| {
            self.has_our_pegs(&it.rules) && (it.rules.is_a_preset || it.codes == Some(1))
        };
        match self.fits(is_alike) {
            Some(fits) if is_plain(&fits[0]) => Verdict::Others(fits),
            Some(fits) => Verdict::Doubtful(fits),
            None => Verdict::Chosen,
        }
    }

    fn nearest(&self, is_wanted: impl Fn(&Variant) -> bool) -> Variant {
        let progress = |variant: &Variant| {
            let texts = (self.cut)(variant);
            let readable = texts
                .iter()
                .take_while(|it| variant.read_row(it).is_ok())
                .count();
            (
                readable,
                variant == self.chosen,
                variant.rules().codes().count(),
            )
        };
        let presets = self
            .context
            .presets()
            .into_iter()
            .map(|it| it.variant)
            .filter(is_wanted);
        presets
            .chain([self.chosen.clone()])
            .max_by_key(progress)
            .unwrap_or(self.chosen.clone())
    }
}

impl Verdict {
    /// The verdict on the rows that `cut` gives the text of, under any rules.
    pub fn of(context: &Context, chosen: &Variant, cut: impl Fn(&Variant) -> Vec<String>) -> Self {
        let (texts, search) = (
            cut(chosen),
            Search {
                context,
                chosen,
                cut: &cut,
            },
        );
        let Some(rows) = read(chosen, &texts) else {
            // Digits in a game of digits are not the numbers of colours.
            let is_of_digits = chosen.kind() == PaletteKind::Digits
                && texts.iter().all(|text| text.starts_with(char::is_numeric));
            let is_wanted = |it: &Variant| !is_of_digits || it.kind() == PaletteKind::Digits;
            return (search.fits(|it| is_wanted(&it.variant)))
                .map_or_else(|| Self::Nearest(search.nearest(is_wanted)), Self::Others);
        };
        if texts.iter().any(|text| looks_like_digits(chosen, text))
            && let Some(fits) = search.fits(|it| it.variant.kind() == PaletteKind::Digits)
        {
            return Self::Digits(fits);
        }
        match context.coach().find(chosen.rules(), &rows) {
            Ok(None) => search.without_a_code(),
            _ => Self::Chosen,
        }
    }
}

/// Adds to `reason` the options under which `takes` accepts one code or one row.
pub fn with_suggested_rules(
    context: &Context,
    reason: impl ToText,
    variant: &Variant,
    takes: impl Fn(&Variant) -> bool,
) -> InputError {
    let [nearest, ..] = around(context, variant, &[]);
    let way_out = OtherRules::how_to_ask(nearest.iter().filter(|it| takes(&it.variant)));
    InputError(reason.to_text().then(way_out))
}
