//! The CSV export: the JSON object, flattened.

use super::object::Object;
use crate::{Format, Stored};

const HEADER: &str = "id,player,game,seat,opponent,outcome,pegs,symbols,guesses,repeats,leading_zero,hard,secret,moves,feedback,hints,ranked,daily,started,board,undos,scoring,places,kind,against\n";

/// Without a byte order mark, a spreadsheet may not take the text for UTF-8.
fn bom(format: Format) -> &'static str {
    match format {
        Format::Spreadsheet => "\u{feff}",
        _ => "",
    }
}

fn written(lines: impl Iterator<Item = impl IntoIterator<Item = String>>) -> String {
    let mut writer = csv::WriterBuilder::new()
        .flexible(true)
        .from_writer(Vec::new());
    for cells in lines {
        writer.write_record(cells).expect("lines go into memory");
    }
    String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned()
}

pub(super) fn header(format: Format) -> String {
    format!("{}{HEADER}", bom(format))
}

pub(super) fn lines(format: Format, records: &[Stored]) -> String {
    written(records.iter().map(|it| cells(format, Object::of(it))))
}

/// Any table as CSV, in which no cell is taken for a formula.
pub fn table_as_csv(
    format: Format,
    headings: &[&str],
    rows: impl Iterator<Item = Vec<String>>,
) -> String {
    let rows = rows.map(|cells| cells.into_iter().map(|cell| as_text(&cell)));
    format!("{}{}\n{}", bom(format), headings.join(","), written(rows))
}

fn cells(format: Format, object: Object<'_>) -> [String; 25] {
    fn cell(value: Option<impl ToString>) -> String {
        value.map(|value| value.to_string()).unwrap_or_default()
    }
    let kept = |text: String| match format {
        Format::Spreadsheet => as_typed(text),
        _ => text,
    };
    let rules = object.rules.as_ref();
    let feedback = object.feedback.iter().flatten().map(|(black, white)| {
        white.map_or(format!("{black}b"), |white| format!("{black}b{white}w"))
    });
    [
        object.id.to_string(),
        kept(as_text(object.player)),
        object.game.to_owned(),
        object.seat.to_owned(),
        as_text(object.opponent),
        object.outcome.to_owned(),
        cell(rules.map(|rules| rules.pegs)),
        kept(cell(rules.map(|rules| &rules.symbols))),
        cell(rules.map(|rules| rules.guesses)),
        cell(rules.map(|rules| rules.repeats)),
        cell(rules.and_then(|rules| rules.leading_zero)),
        cell(rules.map(|rules| rules.hard)),
        kept(cell(object.secret)),
        kept(object.moves.join(" ")),
        feedback.collect::<Vec<_>>().join(" "),
        object.hints.to_string(),
        object.ranked.to_string(),
        cell(object.daily),
        object.started,
        cell(object.board),
        cell(object.undos),
        cell(rules.map(|rules| rules.feedback)),
        as_text(&object.places.unwrap_or_default().join(" ")),
        object.kind.to_owned(),
        kept(as_text(object.against.unwrap_or_default())),
    ]
}

/// `="0123"` for what a spreadsheet would make a number or a date. Such text has no quotation
/// mark, so none of it can get out of the string.
fn as_typed(text: String) -> String {
    let is_numeric = |c: char| c.is_ascii_digit() || " .,:/-%eE".contains(c);
    match text.contains(|c: char| c.is_ascii_digit()) && text.chars().all(is_numeric) {
        true => format!("=\"{text}\""),
        false => text,
    }
}

/// An apostrophe keeps a spreadsheet from running what looks like a formula. One that is
/// already there is doubled, so that a reader can always take the first one off.
fn as_text(text: &str) -> String {
    match text.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠', '\'']) {
        true => format!("'{text}"),
        false => text.to_owned(),
    }
}
