//! Single records.

use jiff::tz::TimeZone;
use mm_config::text::counted;
use mm_io::{Line, Tone};
use mm_records::{Moves, Outcome, Ranking, Record, RecordId, Seat, Stored};
use mm_tictactoe::Board;

use crate::{Column, grid, rows, table};

fn outcome(record: &Record) -> Line {
    let tone = match record.outcome {
        Outcome::Won => Tone::Good,
        Outcome::Lost => Tone::Bad,
        _ => Tone::Plain,
    };
    Line::new().toned(tone, record.outcome.name())
}

fn moves(record: &Record) -> String {
    let moves: Vec<String> = match &record.moves {
        Moves::Code { variant, rows, .. } => rows
            .iter()
            .map(|row| variant.write_code(row.guess))
            .collect(),
        Moves::TicTacToe { squares, .. } => squares.iter().map(ToString::to_string).collect(),
        _ => Vec::new(),
    };
    moves.join(" ")
}

fn secret(record: &Record) -> Option<String> {
    Some(record.moves.variant()?.write_code(record.shown_secret()?))
}

/// `Game 3: won, 2 guesses (OOOO YRBY), secret YRBY.` Without an id it is marked as not saved.
pub fn summary(id: Option<RecordId>, record: &Record) -> Line {
    let length = counted(
        record.moves.count(),
        if record.moves.variant().is_some() {
            "guess"
        } else {
            "move"
        },
    );
    let hints = if record.hints > 0 {
        format!(", {}", counted(record.hints, "hint"))
    } else {
        String::new()
    };
    let secret = secret(record).map_or_else(String::new, |secret| format!(", secret {secret}"));
    Line::from(id.map_or_else(|| "Not saved: ".to_owned(), |id| format!("Game {id}: ")))
        .then(outcome(record))
        .plain(format!(", {length} ({}){hints}{secret}.", moves(record)))
}

/// A table of `records`, with their dates in `zone`.
pub fn history(records: &[Stored], zone: &TimeZone) -> Vec<Line> {
    let cells = |Stored {
                     receipt, record, ..
                 }: &Stored| {
        vec![
            receipt.id.to_string().into(),
            zone.to_datetime(record.started).date().to_string().into(),
            record.player.as_str().into(),
            record.moves.game().name().into(),
            outcome(record),
            record.moves.count().to_string().into(),
            secret(record).unwrap_or_default().into(),
            Line::new().faint(moves(record)),
        ]
    };
    use Column::{Left, Right};
    let columns = [
        Right("#"),
        Left("Date"),
        Left("Player"),
        Left("Game"),
        Left("Result"),
        Right("Moves"),
        Left("Secret"),
        Left("Played"),
    ];
    table(&columns, records.iter().map(cells).collect())
}

/// One record, move by move.
pub fn replay(
    Stored {
        receipt, record, ..
    }: &Stored,
    zone: &TimeZone,
) -> Vec<Line> {
    let seat = if matches!(record.seat, Seat::X | Seat::O) {
        record.seat.name().to_uppercase()
    } else {
        record.seat.to_string()
    };
    let started = zone.to_datetime(record.started).strftime("%Y-%m-%d %H:%M");
    let daily = record
        .daily
        .map_or_else(String::new, |date| format!(", daily code of {date}"));
    let ranked = if record.ranking == Ranking::Ranked {
        ", ranked"
    } else {
        ""
    };
    let mut lines = vec![
        Line::new().strong(record.moves.title()).plain(
            record
                .moves
                .variant()
                .map_or_else(String::new, |variant| format!(": {variant}")),
        ),
        format!(
            "{} as {seat} against {}, {started}{daily}{ranked}",
            record.player,
            record.opponent.name()
        )
        .into(),
        Line::new(),
    ];
    match &record.moves {
        Moves::Code {
            variant,
            rows: played,
            ..
        } => lines.extend(rows(variant, played)),
        Moves::TicTacToe { start, squares, .. } => {
            let mut board: Board = *start;
            for (&square, number) in squares.iter().zip(1..) {
                lines.push(
                    Line::new()
                        .faint(format!("{number:>2}  "))
                        .plain(format!("{} plays {square}", board.turn())),
                );
                board = board.play(square).unwrap_or(board);
            }
            lines.push(Line::new());
            lines.extend(grid(board, squares.last().copied()));
        }
        _ => {}
    }
    lines.extend([Line::new(), summary(Some(receipt.id), record)]);
    lines
}
