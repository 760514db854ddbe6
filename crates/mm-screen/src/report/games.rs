//! Recorded games, in a line or a row each.

use jiff::Timestamp;
use jiff::civil::Date;
use mm_records::{Moves, Outcome, PlayKind, Record, RecordId, Stored};
use mm_words::{Text, say};

use super::ColumnKind::{Numbers, Words};
use super::Emphasis::{Bad, Faint, Good, Plain};
use crate::report::{Block, Piece, Table, plain};

/// The record of a game that is over.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FinalRecord {
    /// Its number, unless it could not be saved.
    pub id: Option<RecordId>,
    /// The game.
    pub record: Record,
}

impl FinalRecord {
    /// A sentence that says where the game is kept.
    pub fn whereabouts(&self) -> Text {
        self.id.map_or(say!("not-saved"), |id| say!("saved-as", id))
    }
}

fn outcome(record: &Record) -> Piece {
    let emphasis = match record.outcome {
        Outcome::Won => Good,
        Outcome::Lost => Bad,
        _ => Plain,
    };
    emphasis.text(say!("outcome", name = Text::key(record.outcome.name())))
}

/// What the player chose it by.
fn what_was_played(record: &Record) -> Text {
    match (&record.against, record.kind) {
        (Some(rival), kind) => say!(
            "game-with",
            kind = Text::key(kind.name()),
            rival = rival.name
        ),
        (None, PlayKind::Race) => say!("race"),
        (None, PlayKind::Daily) => say!("daily-code"),
        (None, PlayKind::Duel) => say!("duel"),
        (None, PlayKind::Match) => say!("match"),
        (None, PlayKind::Challenge) => say!("challenge"),
        (None, PlayKind::Solo | PlayKind::Practice) => record.moves.game().title(),
    }
}

fn moves(record: &Record) -> Text {
    match &record.moves {
        Moves::Code { variant, rows, .. } => {
            Text::join(rows.iter().map(|row| variant.code_text(row.guess)), " ")
        }
        Moves::TicTacToe { start, squares, .. } => {
            Text::join(squares.iter().map(|&it| start.shape().name(it)), " ")
        }
    }
}

fn secret(record: &Record) -> Option<Text> {
    Some(record.moves.variant()?.code_text(record.shown_secret()?))
}

impl Block {
    /// `Game 3: won, 2 guesses (OOOO YRBY), secret YRBY.` Without an id it is marked as not saved.
    pub fn summary(id: Option<RecordId>, record: &Record) -> Self {
        let (count, played) = (record.moves.count(), moves(record));
        let details = [
            Some(match record.moves.variant() {
                Some(_) => say!("summary-guesses", guesses = count, played),
                None => say!("summary-moves", moves = count, played),
            }),
            (record.hints > 0).then(|| say!("hints-taken", hints = record.hints)),
            (record.undos > 0).then(|| say!("moves-taken-back", undos = record.undos)),
            secret(record).map(|secret| say!("summary-secret", secret)),
        ];
        Self::Text(vec![
            plain(id.map_or(say!("summary-unsaved"), |id| say!("game-number", id))),
            plain(": "),
            outcome(record),
            plain(", "),
            plain(say!("sentence", text = Text::join(details, ", "))),
        ])
    }
}

impl Table {
    /// A row for each of `records`, with the date that `day_of` gives. The games for which `is_hidden` holds
    /// show neither their secrets nor their guesses.
    pub fn history(
        records: &[Stored],
        day_of: impl Fn(Timestamp) -> Date,
        is_hidden: impl Fn(&Record) -> bool,
    ) -> Self {
        let row = |stored: &Stored| {
            let record = &stored.record;
            let (secret, played) = match is_hidden(record) {
                true => (say!("hidden"), say!("play-daily-first")),
                false => (secret(record).unwrap_or_default(), moves(record)),
            };
            [
                plain(stored.receipt.id),
                plain(day_of(record.started).to_string()),
                plain(&record.player),
                plain(what_was_played(record)),
                outcome(record),
                plain(record.moves.count()),
                plain(secret),
                Faint.text(played),
            ]
        };
        let columns = [
            (Text::verbatim("#"), Numbers),
            (say!("column-date"), Words),
            (say!("player"), Words),
            (say!("column-game"), Words),
            (say!("column-result"), Words),
            (say!("column-moves"), Numbers),
            (say!("secret"), Words),
            (say!("column-played"), Words),
        ];
        Self::new(&columns, records.iter().map(row))
    }
}
