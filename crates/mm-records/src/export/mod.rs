//! Exports records as JSON or CSV.

mod csv;
mod object;

use std::iter;

use self::object::Object;
use crate::{Filter, Page, Store, StoreError, Stored};

pub use self::csv::table_as_csv;

/// The records held in memory at a time.
const PAGE: u32 = 500;

/// How records are written out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// One JSON array.
    Json,
    /// A header, and a line per game.
    Csv,
    /// CSV in which a spreadsheet keeps accents and leading zeros.
    Spreadsheet,
}

/// The order in which records are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// The game that began first comes first.
    OldestFirst,
    /// The game that began last comes first.
    NewestFirst,
}

/// Streams the matching records as chunks of text, each record as `shown` gives it.
pub fn export<'a>(
    store: &'a dyn Store,
    filter: &'a Filter,
    format: Format,
    order: Order,
    shown: impl Fn(Stored) -> Stored + 'a,
) -> impl Iterator<Item = Result<String, StoreError>> + 'a {
    let mut next = Some(None);
    iter::from_fn(move || {
        let past = next.take()?;
        let page = match order {
            Order::NewestFirst => Page::Newest { past, size: PAGE },
            Order::OldestFirst => Page::Oldest { past, size: PAGE },
        };
        Some(store.select(filter, page).map(|records| {
            let records = Vec::from_iter(records.into_iter().map(&shown));
            next = records.last().map(|last| Some(last.receipt.id));
            let (is_first, is_last) = (past.is_none(), records.is_empty());
            match format {
                Format::Json if is_last => if is_first { "[]\n" } else { "]\n" }.to_owned(),
                Format::Json if is_first => format!("[{}", json_objects(&records)),
                Format::Json => format!(",\n{}", json_objects(&records)),
                _ if is_first => csv::header(format) + &csv::lines(format, &records),
                _ => csv::lines(format, &records),
            }
        }))
    })
}

fn json_objects(records: &[Stored]) -> String {
    let object = |stored| serde_json::to_string(stored).expect("a record has only string keys");
    records.iter().map(object).collect::<Vec<_>>().join(",\n")
}

impl serde::Serialize for Stored {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Object::of(self).serialize(serializer)
    }
}
