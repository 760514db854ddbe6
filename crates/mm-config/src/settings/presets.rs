//! The `[presets.NAME]` sections.

use mm_core::{LeadingZero, Mode, Repeats, Scoring};
use mm_notation::Blanks;
use mm_notation::text::{is_control, quoted};
use mm_words::{Text, ToText, say};

use super::document::{Fault, Field, Table};
use crate::registry::name_key;
use crate::{Changes, ColourChoice, Preset, Registry, UnknownPreset};

/// Resolving bases is quadratic, so the number of presets is bounded.
const MAX_PRESETS: usize = 100;

const KEYS: &[&str] = &[
    "base",
    "pegs",
    "colours",
    "guesses",
    "repeats",
    "hard",
    "blanks",
    "leading_zero",
    "feedback",
];

pub(super) fn read(headings: &[Field<'_>], registry: &dyn Registry) -> Result<Vec<Preset>, Fault> {
    if let Some(extra) = headings.get(MAX_PRESETS) {
        return Err(extra.fault(say!("settings-too-many-presets", most = MAX_PRESETS)));
    }
    let is_replaced = |preset: &Preset| {
        preset.is_replaceable && headings.iter().any(|it| preset.is_called(it.name))
    };
    let (replaced, mut known): (Vec<_>, _) = registry.presets().into_iter().partition(is_replaced);
    let built_in = known.len();
    let mut waiting: Vec<Section<'_>> = headings
        .iter()
        .map(Section::read)
        .collect::<Result<_, _>>()?;
    // A base may be defined further down, so each pass takes a section whose base is ready.
    while let Some(first) = waiting.first() {
        let ready = |index: usize| Some((index, waiting[index].base(&known, &replaced)?));
        let Some((index, base)) = (0..waiting.len()).find_map(ready) else {
            return Err(first.fault("base", UnknownPreset::new(first.base, &known)));
        };
        let section = waiting.remove(index);
        section.check_name(&known)?;
        known.push(section.build(base, registry)?);
    }
    Ok(known.split_off(built_in))
}

struct Section<'a> {
    heading: &'a Field<'a>,
    keys: Table<'a>,
    base: Option<&'a str>,
}

impl<'a> Section<'a> {
    fn read(heading: &'a Field<'a>) -> Result<Self, Fault> {
        let keys = heading.table()?;
        keys.check_keys(KEYS)?;
        Ok(Self {
            heading,
            base: keys.read("base", Field::text)?,
            keys,
        })
    }

    /// A section may be based on the built-in preset that it replaces.
    fn base<'k>(&self, known: &'k [Preset], replaced: &'k [Preset]) -> Option<&'k Preset> {
        let own = replaced.iter().filter(|it| it.is_called(self.heading.name));
        let mut bases = known.iter().chain(own);
        bases.find(|preset| self.base.is_none_or(|base| preset.is_called(base)))
    }

    fn fault(&self, key: &str, reason: impl ToText) -> Fault {
        self.keys.get(key).unwrap_or(self.heading).fault(reason)
    }

    fn check_name(&self, known: &[Preset]) -> Result<(), Fault> {
        let name = self.heading.name;
        if name.trim().is_empty() || name.contains(is_control) {
            return Err(self.heading.fault(say!("preset-needs-name")));
        }
        if known.iter().any(|preset| preset.is_called(name)) {
            return Err(self.heading.fault(say!("preset-name-taken")));
        }
        Ok(())
    }

    fn build(&self, base: &Preset, registry: &dyn Registry) -> Result<Preset, Fault> {
        let keys = &self.keys;
        let variant = Changes::new()
            .blanks(keys.switch("blanks", Blanks::Allowed, Blanks::Forbidden)?)
            .leading_zero(keys.switch(
                "leading_zero",
                LeadingZero::Allowed,
                LeadingZero::Forbidden,
            )?)
            .scoring(keys.read("feedback", scoring)?)
            .pegs(keys.read("pegs", Field::number)?)
            .colours(keys.read("colours", colours)?)
            .guesses(keys.read("guesses", Field::number)?)
            .repeats(keys.switch("repeats", Repeats::Allowed, Repeats::Forbidden)?)
            .mode(keys.switch("hard", Mode::Hard, Mode::Normal)?)
            .apply(&base.variant, registry)
            .map_err(|error| self.fault(error.key().into(), error))?;
        Ok(Preset::new(self.heading.name, variant))
    }
}

fn scoring(field: &Field<'_>) -> Result<Scoring, Fault> {
    let names = Text::any_of(Scoring::ALL.iter().map(|scoring| quoted(scoring.name())));
    Scoring::named(&name_key(field.text().unwrap_or_default()))
        .ok_or_else(|| field.fault(say!("settings-needs-one-of", names)))
}

/// A count, a list of names, or the text that `--colours` takes.
fn colours(field: &Field<'_>) -> Result<ColourChoice, Fault> {
    if let Some(items) = field.value.as_array() {
        let names = items
            .iter()
            .map(|it| it.get_ref().as_str().map(String::from));
        let names = names.collect::<Option<_>>().map(ColourChoice::Named);
        return names.ok_or_else(|| field.fault(say!("settings-needs-texts")));
    }
    let typed = field.text().ok().and_then(|text| text.parse().ok());
    typed
        .or_else(|| field.number().ok().map(ColourChoice::First))
        .ok_or_else(|| field.fault(say!("settings-needs-colours")))
}
