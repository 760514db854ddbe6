//! Rules, rows and codes in a link. People keep links, so what is written here must go on being read.

use mm_config::{Blanks, BuiltIn, Changes, ColourChoice, Palette, Registry, Terms, Variant};
use mm_core::{Code, LeadingZero, Mode, Repeats, Row, Rules, Scoring};

use crate::error::BadLink;
use crate::link::Link;

/// A puzzle or the assistant may have more rows than its rules have guesses, but not without end.
const MOST_ROWS: usize = 2 * Rules::MAX_GUESSES;

/// The legal code that `text` spells, with one symbol for each peg and nothing else.
pub fn read_code(variant: &Variant, text: &str) -> Option<Code> {
    let index = |symbol: char| Some(variant.palette().peg(symbol)?.index());
    let indices: Vec<usize> = text.chars().map(index).collect::<Option<_>>()?;
    variant.rules().code(indices).ok()
}

fn read_row(variant: &Variant, text: &str) -> Option<Row> {
    let (guess, feedback) = text.split_once('.')?;
    let feedback = feedback.replace('.', ",").replace('x', "-").parse().ok()?;
    let guess = read_code(variant, guess)?;
    (variant.rules().allows(feedback)).then_some(Row { guess, feedback })
}

/// As `BBGG.1.0-BOPP.0.1`. Under `places`, a peg with no mark is an `x`.
pub(crate) fn write_rows(variant: &Variant, rows: &[Row]) -> String {
    let row = |row: &Row| {
        let feedback = row.feedback.to_string().replace(',', ".").replace('-', "x");
        format!("{}.{feedback}", variant.write_code(row.guess))
    };
    rows.iter().map(row).collect::<Vec<_>>().join("-")
}

pub(crate) fn read_rows(variant: &Variant, text: &str) -> Option<Vec<Row>> {
    let rows: Option<Vec<Row>> = text.split('-').map(|row| read_row(variant, row)).collect();
    rows.filter(|rows| rows.len() <= MOST_ROWS)
}

impl Link {
    /// The same link with `variant`, by name if it is built in, and with any `rows`.
    pub fn with_position(self, variant: &Variant, rows: &[Row]) -> Self {
        (self.with_variant(variant)).with_unless("rows", write_rows(variant, rows), String::new())
    }

    fn with_variant(self, variant: &Variant) -> Self {
        if let Some(preset) = (BuiltIn.presets().iter()).find(|preset| preset.variant == *variant) {
            return self.with("rules", &preset.name);
        }
        let rules = variant.rules();
        self.with("pegs", rules.pegs())
            .with("palette", variant.palette().spelling())
            .with("guesses", rules.guesses())
            .with("terms", variant.terms().keyword())
            .with_unless("repeats", rules.repeats() == Repeats::Allowed, true)
            .with_unless(
                "leading-zero",
                rules.leading_zero() != LeadingZero::Forbidden,
                true,
            )
            .with_unless("hard", rules.mode() == Mode::Hard, false)
            .with_any("feedback", variant.unusual_scoring().map(Scoring::name))
    }

    /// The same link with any `code` under `key`.
    pub fn with_code(self, key: &str, variant: &Variant, code: Option<Code>) -> Self {
        self.with_any(key, code.map(|code| variant.write_code(code)))
    }

    /// The rules. A name is always that of a built-in preset, so that a link means the same to
    /// everyone, and no name is the first preset. Any other rule that is given changes the preset.
    pub fn variant(&self) -> Result<Variant, BadLink> {
        let presets = BuiltIn.presets();
        let named = |name: &str| presets.iter().find(|preset| preset.name == name);
        let base = match (self.read("rules", named)?, self.get("palette")) {
            (Some(preset), None) => preset.variant.clone(),
            (None, Some(_)) => self.spelt_out()?,
            (None, None) if self.get("pegs").is_none() => presets[0].variant.clone(),
            _ => return Err(BadLink::Damaged("palette")),
        };
        let changes = Changes::new()
            .pegs(self.optional::<usize>("pegs")?)
            .scoring(self.read("feedback", Scoring::named)?)
            .colours(self.optional::<ColourChoice>("colours")?)
            .guesses(self.optional::<usize>("guesses")?)
            .blanks(self.switch("blanks", [Blanks::Allowed, Blanks::Forbidden])?)
            .repeats(self.switch("repeats", [Repeats::Allowed, Repeats::Forbidden])?)
            .leading_zero(self.switch(
                "leading-zero",
                [LeadingZero::Allowed, LeadingZero::Forbidden],
            )?)
            .mode(self.switch("hard", [Mode::Hard, Mode::Normal])?);
        Ok(changes.apply(&base, &BuiltIn)?)
    }

    fn spelt_out(&self) -> Result<Variant, BadLink> {
        let palette = self.read("palette", Palette::from_spelling)?;
        let terms = self.read("terms", Terms::from_keyword)?;
        let rules = (Rules::builder().pegs(self.needed("pegs")?)).guesses(self.needed("guesses")?);
        (palette
            .and_then(|palette| Variant::new(rules, palette, terms.unwrap_or(Terms::Pegs)).ok()))
        .ok_or(BadLink::Damaged("rules"))
    }

    fn switch<T>(&self, key: &'static str, [on, off]: [T; 2]) -> Result<Option<T>, BadLink> {
        Ok(self
            .optional(key)?
            .map(|is_on| if is_on { on } else { off }))
    }

    /// The rows, of which there may be none.
    pub fn rows(&self, variant: &Variant) -> Result<Vec<Row>, BadLink> {
        let rows = self.read("rows", |text| read_rows(variant, text))?;
        Ok(rows.unwrap_or_default())
    }

    /// The code under `key`, if there is one.
    pub fn code(&self, key: &'static str, variant: &Variant) -> Result<Option<Code>, BadLink> {
        self.read(key, |text| read_code(variant, text))
    }
}
