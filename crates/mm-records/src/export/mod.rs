//! Records as text for other programs.

mod csv;
mod object;

use std::iter;

pub use self::csv::table_as_csv;
use self::object::Object;
use crate::{Filter, Page, Store, StoreError, Stored};

/// The records held in memory at a time.
const PAGE: u32 = 500;

/// How records are written out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// One JSON array.
    Json,
    /// A header, and a line per game.
    Csv,
    /// The same, but so written that a spreadsheet keeps accents and leading zeros.
    Spreadsheet,
}

/// Which end records are written from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// By rising id.
    OldestFirst,
    /// By falling id.
    NewestFirst,
}

/// The matching records, in pieces of text to be written one after another.
pub fn export<'a>(
    store: &'a dyn Store,
    filter: &'a Filter,
    format: Format,
    order: Order,
) -> impl Iterator<Item = Result<String, StoreError>> + 'a {
    let mut next = Some(None);
    iter::from_fn(move || {
        let past = next.take()?;
        let page = match order {
            Order::NewestFirst => Page::Newest { past, size: PAGE },
            Order::OldestFirst => Page::Oldest { past, size: PAGE },
        };
        Some(store.select(filter, page).map(|records| {
            next = records.last().map(|last| Some(last.receipt.id));
            match (format, past, &records[..]) {
                (Format::Csv | Format::Spreadsheet, None, _) => {
                    csv::header(format) + &csv::lines(format, &records)
                }
                (Format::Csv | Format::Spreadsheet, Some(_), _) => csv::lines(format, &records),
                (_, None, []) => "[]\n".to_owned(),
                (_, Some(_), []) => "]\n".to_owned(),
                (_, None, _) => "[".to_owned() + &json_objects(&records),
                (_, Some(_), _) => ",\n".to_owned() + &json_objects(&records),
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
