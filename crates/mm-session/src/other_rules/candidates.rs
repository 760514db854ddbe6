//! The rules that someone may have meant in place of those that they chose.

use mm_config::{Preset, Relaxation, Variant};
use mm_core::{Repeats, Rules, Scoring};
use mm_words::{Text, ToText, say};

use crate::context::Context;

/// The presets from which boards of any length are made: one of digits, and one of colours.
const STRETCHED: [&str; 2] = ["lock", "classic"];

/// Some rules, and how they are asked for.
#[derive(Clone, Debug)]
pub struct OtherRules {
    /// What a list of choices calls them.
    pub name: Text,
    /// The rules.
    pub variant: Variant,
    /// The options that give them.
    pub(super) options: String,
    /// The rule that was loosened, if they are otherwise the chosen ones.
    pub(super) loosened: Option<Relaxation>,
    pub(super) is_a_preset: bool,
}

impl OtherRules {
    fn of(preset: &Preset) -> Self {
        Self {
            name: say!("preset", name = Text::key(&preset.name)),
            variant: preset.variant.clone(),
            options: format!("--rules {}", preset.name),
            loosened: None,
            is_a_preset: true,
        }
    }

    fn changed(&self, variant: Variant, change: impl ToText, option: &str) -> Self {
        Self {
            name: say!("preset-loosened", preset = self.name, rule = change),
            variant,
            options: format!("{} {option}", self.options),
            loosened: None,
            is_a_preset: false,
        }
    }

    fn relaxations(&self) -> impl Iterator<Item = Self> {
        let all = self.variant.relaxations().into_iter();
        all.map(|(rule, looser)| self.changed(looser, rule, rule.option()))
    }

    /// The same with `pegs` places and this `scoring`, and with repeats if they are `Allowed`.
    fn stretched(&self, pegs: usize, repeats: Repeats, scoring: Scoring) -> Option<Self> {
        let old = self.variant.rules();
        let rules = old
            .to_builder()
            .pegs(pegs)
            .repeats(repeats)
            .scoring(scoring);
        let variant =
            Variant::new(rules, self.variant.palette().clone(), self.variant.terms()).ok()?;
        let options = [
            Some(self.options.clone()),
            (pegs != old.pegs()).then(|| format!("--pegs {pegs}")),
            (repeats != old.repeats()).then(|| Relaxation::Repeats.option().to_owned()),
            (scoring != old.scoring()).then(|| format!("--feedback {}", scoring.name())),
        ];
        Some(Self {
            name: variant.caption(),
            variant,
            options: Vec::from_iter(options.into_iter().flatten()).join(" "),
            loosened: None,
            is_a_preset: false,
        })
    }

    fn at_lengths(&self, lengths: &[usize]) -> Vec<Self> {
        let mut repeats = vec![Repeats::Allowed, self.variant.rules().repeats()];
        repeats.dedup();
        let mut all = Vec::new();
        for scoring in [Scoring::Counts, Scoring::Blacks, Scoring::Places] {
            for &pegs in lengths {
                all.extend(
                    repeats
                        .iter()
                        .filter_map(|&it| self.stretched(pegs, it, scoring)),
                );
            }
        }
        all
    }

    /// A sentence on how to ask for the first of `all`, or for one of the first few.
    pub fn how_to_ask<'a>(all: impl IntoIterator<Item = &'a Self>) -> Option<Text> {
        let mut all = all.into_iter().peekable();
        Some(match all.peek()?.loosened {
            Some(rule) => say!("if-your-game-allows", rule, option = rule.option()),
            None => {
                let options = all
                    .filter(|it| it.loosened.is_none())
                    .map(|it| it.options.as_str());
                say!("would-do-under", options = Text::any_of(options.take(3)))
            }
        })
    }
}

/// The lengths that a code may have in at least half of `rows`. Reading them under any rules is slow.
pub(super) fn likely_lengths(rows: &[String]) -> Vec<usize> {
    let may_have = |row: &str, pegs: usize| {
        let words = Vec::from_iter(
            row.split(|c: char| !c.is_ascii_alphanumeric())
                .filter(|it| !it.is_empty()),
        );
        let is_a_code = |(place, word): (usize, &&str)| {
            word.len() == pegs && (place == 0 || !word.contains(char::is_lowercase))
        };
        words.iter().enumerate().any(is_a_code)
            || words.iter().take_while(|word| word.len() == 1).count() >= pegs
    };
    let is_likely = |&pegs: &usize| {
        2 * rows.iter().filter(|row| may_have(row, pegs)).count() >= rows.len().max(1)
    };
    (2..=Rules::MAX_PEGS).filter(is_likely).collect()
}

/// In three circles, the nearest first: `chosen` with one rule loosened, and the presets; and of these
/// `lengths`, each preset with one rule loosened, and then boards with every kind of feedback.
pub(super) fn around(
    context: &Context,
    chosen: &Variant,
    lengths: &[usize],
) -> [Vec<OtherRules>; 3] {
    let presets = context.presets();
    let looser = chosen
        .relaxations()
        .into_iter()
        .map(|(rule, variant)| OtherRules {
            name: say!("preset-loosened", preset = chosen.terms().title(), rule),
            variant,
            options: rule.option().to_owned(),
            loosened: Some(rule),
            is_a_preset: false,
        });
    let plain = Vec::from_iter(presets.iter().map(OtherRules::of));
    let stretched = STRETCHED
        .iter()
        .filter_map(|name| presets.iter().find(|it| it.name == *name));
    [
        looser.chain(plain.clone()).collect(),
        plain
            .iter()
            .filter(|it| lengths.contains(&it.variant.rules().pegs()))
            .flat_map(OtherRules::relaxations)
            .collect(),
        stretched
            .flat_map(|it| OtherRules::of(it).at_lengths(lengths))
            .collect(),
    ]
}
