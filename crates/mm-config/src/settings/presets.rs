//! The `[presets.NAME]` sections.

use mm_core::{LeadingZero, Mode, Repeats, Scoring};
use mm_words::{Text, ToText, say};

use super::document::{Fault, Field, Table};
use super::{UnknownPreset, preset_key};
use crate::text::is_control;
use crate::{Blanks, Changes, ColourChoice, Preset, Registry, RuleKey};

/// Keeps a file of any size quick to read.
const MAX_PRESETS: usize = 100;

pub(super) fn read(sections: &Table<'_>, registry: &dyn Registry) -> Result<Vec<Preset>, Fault> {
    if let Some(extra) = sections.fields.get(MAX_PRESETS) {
        return Err(extra.fault(say!("settings-too-many-presets", most = MAX_PRESETS)));
    }
    let names = sections.fields.iter().map(|field| field.name);
    let (replaced, mut known): (Vec<_>, Vec<_>) =
        (registry.presets().into_iter()).partition(|preset| gives_way(preset, names.clone()));
    let built_in = known.len();
    let mut waiting = sections
        .fields
        .iter()
        .map(Section::read)
        .collect::<Result<Vec<_>, _>>()?;
    // A base may be defined further down, so each pass takes a section whose base is ready.
    while let Some(first) = waiting.first() {
        let ready = waiting
            .iter()
            .enumerate()
            .find_map(|(index, section)| Some((index, section.base(&known, &replaced)?)));
        let Some((index, base)) = ready else {
            let unknown = UnknownPreset::new(
                first.base.unwrap_or_default(),
                known.iter().map(|p| p.name.as_str()),
            );
            return Err(first.fault("base", unknown));
        };
        let preset = waiting.remove(index).build(base, &known, registry)?;
        known.push(preset);
    }
    Ok(known.split_off(built_in))
}

/// Whether the built-in `preset` gives way to one of `names`.
pub(super) fn gives_way<'a>(preset: &Preset, names: impl IntoIterator<Item = &'a str>) -> bool {
    preset.gives_way && (names.into_iter()).any(|name| preset_key(name) == preset_key(&preset.name))
}

struct Section<'a> {
    heading: &'a Field<'a>,
    keys: Table<'a>,
    base: Option<&'a str>,
}

impl<'a> Section<'a> {
    fn read(heading: &'a Field<'a>) -> Result<Self, Fault> {
        let keys = heading.table()?.fields(&[
            "base",
            "pegs",
            "colours",
            "guesses",
            "repeats",
            "hard",
            "blanks",
            "leading_zero",
            "feedback",
        ])?;
        let base = keys.get("base").map(Field::text).transpose()?;
        Ok(Self {
            heading,
            keys,
            base,
        })
    }

    /// A section may be based on the built-in preset that it replaces.
    fn base<'k>(&self, known: &'k [Preset], replaced: &'k [Preset]) -> Option<&'k Preset> {
        let key = self.base.map(preset_key);
        let own = (replaced.iter()).filter(|preset| gives_way(preset, [self.heading.name]));
        known.iter().chain(own).find(|preset| {
            key.as_ref()
                .is_none_or(|key| *key == preset_key(&preset.name))
        })
    }

    fn fault(&self, key: &str, reason: impl ToText) -> Fault {
        self.keys.get(key).unwrap_or(self.heading).fault(reason)
    }

    fn build(
        &self,
        base: &Preset,
        known: &[Preset],
        registry: &dyn Registry,
    ) -> Result<Preset, Fault> {
        let name = self.heading.name;
        if name.trim().is_empty() || name.contains(is_control) {
            return Err(self.heading.fault(say!("preset-needs-name")));
        }
        if known
            .iter()
            .any(|preset| preset_key(&preset.name) == preset_key(name))
        {
            return Err(self.heading.fault(say!("preset-name-taken")));
        }
        let variant = self
            .changes()?
            .apply(&base.variant, registry)
            .map_err(|error| {
                let key = match error.key() {
                    RuleKey::Pegs => "pegs",
                    RuleKey::Colours | RuleKey::AddColour => "colours",
                    RuleKey::Guesses => "guesses",
                    RuleKey::Repeats => "repeats",
                    RuleKey::Blanks => "blanks",
                    RuleKey::LeadingZero => "leading_zero",
                };
                self.fault(key, error)
            })?;
        Ok(Preset::new(name, variant))
    }

    fn changes(&self) -> Result<Changes, Fault> {
        let get = |key: &str| self.keys.get(key);
        let repeats =
            get("repeats").map(|field| field.switch(Repeats::Allowed, Repeats::Forbidden));
        let blanks = get("blanks").map(|field| field.switch(Blanks::Allowed, Blanks::Forbidden));
        let zero = get("leading_zero")
            .map(|field| field.switch(LeadingZero::Allowed, LeadingZero::Forbidden));
        Ok(Changes::new()
            .blanks(blanks.transpose()?)
            .leading_zero(zero.transpose()?)
            .scoring(get("feedback").map(scoring).transpose()?)
            .pegs(get("pegs").map(Field::number).transpose()?)
            .colours(get("colours").map(colours).transpose()?)
            .guesses(get("guesses").map(Field::number).transpose()?)
            .repeats(repeats.transpose()?)
            .mode(
                get("hard")
                    .map(|field| field.switch(Mode::Hard, Mode::Normal))
                    .transpose()?,
            ))
    }
}

fn scoring(field: &Field<'_>) -> Result<Scoring, Fault> {
    let names = Text::any_of(
        Scoring::ALL
            .iter()
            .map(|scoring| Text::verbatim(format!("\"{}\"", scoring.name()))),
    );
    field
        .text()
        .ok()
        .and_then(|name| Scoring::named(&preset_key(name)))
        .ok_or_else(|| field.fault(say!("settings-needs-one-of", names)))
}

/// A count, a list of names, or the text that `--colours` takes.
fn colours(field: &Field<'_>) -> Result<ColourChoice, Fault> {
    if let Some(names) = field.texts() {
        return names.map(ColourChoice::Named);
    }
    let typed = field.text().ok().and_then(|text| text.parse().ok());
    typed
        .or_else(|| field.number().ok().map(ColourChoice::First))
        .ok_or_else(|| field.fault(say!("settings-needs-colours")))
}
