//! The table of rules, whose rows games and attempts refer to.

use foldhash::HashMap;
use mm_config::{Palette, Terms, Variant};
use mm_core::{LeadingZero, Mode, Repeats, Rules, Scoring};
use rusqlite::{Row, params};

use super::columns::text;
use super::error::Result;
use super::tables::Tables;

const COLUMNS: &str = "terms, palette, pegs, guesses, repeats, leading_zero, hard";

/// The variants that one query has parsed so far, by id.
pub(super) type VariantCache = HashMap<i64, Variant>;

impl Tables<'_> {
    /// Reads the variant `id`, or returns `None` if it is missing or damaged.
    pub(super) fn variant(&self, id: i64, cache: &mut VariantCache) -> Option<Variant> {
        if let Some(variant) = cache.get(&id) {
            return Some(variant.clone());
        }
        let query = format!("SELECT {COLUMNS} FROM variants WHERE id = ?");
        let mut statement = self.connection.prepare_cached(&query).ok()?;
        let variant = statement.query_row([id], |row| Ok(parse(row))).ok()??;
        cache.insert(id, variant.clone());
        Some(variant)
    }

    /// The id of `variant`, which is inserted if it is new.
    pub(super) fn variant_id(&self, variant: &Variant) -> Result<i64> {
        let (rules, keyword) = (variant.rules(), variant.terms().keyword());
        let terms = match variant.unusual_scoring() {
            Some(scoring) => format!("{keyword} {}", scoring.name()),
            None => keyword.to_owned(),
        };
        let values = params![
            terms,
            variant.palette().spelling(),
            rules.pegs() as u32,
            rules.guesses() as u32,
            rules.repeats() == Repeats::Allowed,
            rules.leading_zero() == LeadingZero::Allowed,
            rules.mode() == Mode::Hard,
        ];
        let row = "(?, ?, ?, ?, ?, ?, ?)";
        let insert =
            format!("INSERT INTO variants ({COLUMNS}) VALUES {row} ON CONFLICT DO NOTHING");
        self.execute(&insert, values)?;
        let query = format!("SELECT id FROM variants WHERE ({COLUMNS}) = {row}");
        let mut statement = self.connection.prepare_cached(&query)?;
        Ok(statement.query_row(values, |row| row.get(0))?)
    }
}

fn parse(row: &Row<'_>) -> Option<Variant> {
    let number = |column: &str| row.get::<_, u8>(column).ok().map(usize::from);
    let mut rules = Rules::builder()
        .pegs(number("pegs")?)
        .guesses(number("guesses")?);
    let is_set = |column: &str| row.get::<_, bool>(column).ok();
    if !is_set("repeats")? {
        rules = rules.repeats(Repeats::Forbidden);
    }
    if !is_set("leading_zero")? {
        rules = rules.leading_zero(LeadingZero::Forbidden);
    }
    if is_set("hard")? {
        rules = rules.mode(Mode::Hard);
    }
    let terms = text(row, "terms")?;
    let (terms, scoring) = terms.split_once(' ').unwrap_or((terms, "counts"));
    let rules = rules.scoring(Scoring::named(scoring)?);
    let palette = Palette::from_spelling(text(row, "palette")?)?;
    Variant::new(rules, palette, Terms::from_keyword(terms)?).ok()
}
