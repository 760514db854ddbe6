//! Single records.

use jiff::tz::TimeZone;
use mm_records::{Moves, Outcome, Ranking, Record, RecordId, Stored};
use mm_words::{Text, say, square_text};

use super::ColumnKind::{Numbers, Words};
use super::Emphasis::{Bad, Faint, Good, Plain, Strong};
use super::{Block, Piece, Report, Table, after_a_colon, plain};

fn outcome(record: &Record) -> Piece {
    let emphasis = match record.outcome {
        Outcome::Won => Good,
        Outcome::Lost => Bad,
        _ => Plain,
    };
    emphasis.text(say!("outcome", name = Text::key(record.outcome.name())))
}

fn moves(record: &Record) -> Text {
    match &record.moves {
        Moves::Code { variant, rows, .. } => {
            Text::join(rows.iter().map(|row| variant.code_text(row.guess)), " ")
        }
        Moves::TicTacToe { start, squares, .. } => {
            Text::join(squares.iter().map(|&it| start.shape().name(it)), " ")
        }
        _ => Text::NOTHING,
    }
}

fn secret(record: &Record) -> Option<Text> {
    Some(record.moves.variant()?.code_text(record.shown_secret()?))
}

/// Who played whom, and when.
fn occasion(record: &Record, zone: &TimeZone) -> Text {
    let (seat, opponent) = (
        Text::key(record.seat.name()),
        Text::key(record.opponent.name()),
    );
    let parts = [
        Some(say!(
            "occasion",
            player = record.player,
            seat,
            opponent = say!("opponent", name = opponent)
        )),
        Some(Text::verbatim(
            zone.to_datetime(record.started).strftime("%Y-%m-%d %H:%M"),
        )),
        record
            .daily
            .map(|date| say!("daily-code-of", date = date.to_string())),
        (record.ranking == Ranking::Ranked).then_some(say!("ranked")),
    ];
    Text::join(parts, ", ")
}

fn move_by_move(moves: &Moves) -> Vec<Block> {
    match moves {
        Moves::Code { variant, rows, .. } => vec![Block::Rows(variant.clone(), rows.clone())],
        Moves::TicTacToe { start, squares, .. } => {
            let (mut board, mut blocks) = (*start, Vec::new());
            for (&square, number) in squares.iter().zip(1..) {
                let played = say!(
                    "mark-plays",
                    square = square_text(board.shape(), square),
                    mark = board.turn()
                );
                blocks.push(Block::Text(vec![
                    Faint.text(format!("{number:>2}  ")),
                    plain(played),
                ]));
                board = board.play(square).unwrap_or(board);
            }
            blocks.extend([Block::Gap, Block::Grid(board, squares.last().copied())]);
            blocks
        }
        _ => Vec::new(),
    }
}

impl Block {
    /// `Game 3: won, 2 guesses (OOOO YRBY), secret YRBY.` Without an id it is marked as not saved.
    pub fn summary_text(id: Option<RecordId>, record: &Record) -> Self {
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
    /// A row for each of `records`, with its date in `zone`. The games for which `is_hidden` holds
    /// show neither their secrets nor their guesses.
    pub(crate) fn history_hiding(
        records: &[Stored],
        zone: &TimeZone,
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
                plain(zone.to_datetime(record.started).date().to_string()),
                plain(&record.player),
                plain(say!(
                    "game-kind",
                    name = Text::key(record.moves.game().name())
                )),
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

impl Report {
    /// One record, move by move, with its time in `zone`.
    pub fn replay(stored: &Stored, zone: &TimeZone) -> Self {
        let (id, record) = (stored.receipt.id, &stored.record);
        let rules = record.moves.variant().map(after_a_colon);
        let mut blocks = vec![
            Block::Heading(vec![Strong.text(record.moves.title_text()), plain(rules)]),
            Block::text(Plain, occasion(record, zone)),
            Block::Gap,
        ];
        blocks.extend(move_by_move(&record.moves));
        blocks.extend([Block::Gap, Block::summary_text(Some(id), record)]);
        Self::new(say!("game-number", id), blocks)
    }
}
