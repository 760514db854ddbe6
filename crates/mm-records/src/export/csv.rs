//! The CSV export: the JSON object laid flat.

use super::object::Object;
use crate::Stored;

pub(super) const HEADER: &str = "id,player,game,seat,opponent,outcome,pegs,symbols,guesses,repeats,leading_zero,hard,secret,moves,feedback,hints,ranked,daily,started,board\n";

pub(super) fn lines(records: &[Stored]) -> String {
    let mut writer = csv::Writer::from_writer(Vec::new());
    for stored in records {
        writer
            .write_record(cells(Object::of(stored)))
            .expect("lines of one length go into memory");
    }
    String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned()
}

fn cells(object: Object<'_>) -> [String; 20] {
    fn cell(value: Option<impl ToString>) -> String {
        value.map(|value| value.to_string()).unwrap_or_default()
    }
    let rules = object.rules.as_ref();
    let feedback = object
        .feedback
        .iter()
        .flatten()
        .map(|[black, white]| format!("{black}b{white}w"));
    [
        object.id.to_string(),
        as_text(object.player),
        object.game.to_owned(),
        object.seat.to_owned(),
        as_text(object.opponent),
        object.outcome.to_owned(),
        cell(rules.map(|rules| rules.pegs)),
        cell(rules.map(|rules| &rules.symbols)),
        cell(rules.map(|rules| rules.guesses)),
        cell(rules.map(|rules| rules.repeats)),
        cell(rules.and_then(|rules| rules.leading_zero)),
        cell(rules.map(|rules| rules.hard)),
        cell(object.secret),
        object.moves.join(" "),
        feedback.collect::<Vec<_>>().join(" "),
        object.hints.to_string(),
        object.ranked.to_string(),
        cell(object.daily),
        object.started,
        cell(object.board),
    ]
}

/// An apostrophe keeps a spreadsheet from running what looks like a formula. One that is
/// already there is doubled, so that a reader can always take the first one off.
fn as_text(text: &str) -> String {
    let guard = if text.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠', '\'']) {
        "'"
    } else {
        ""
    };
    format!("{guard}{text}")
}
