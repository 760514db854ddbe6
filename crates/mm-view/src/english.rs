//! The released functions that draw in English.

use mm_config::Variant;
use mm_core::{Row, RowNumber};
use mm_io::Line;
use mm_play::{Block, Message, Report, Table};
use mm_records::{Leaderboard, PlayerTotal, Record, RecordId, Statistics};

use crate::Renderer;

/// [`Renderer::blocks`] in English.
pub fn render(blocks: &[Block]) -> Vec<Line> {
    Renderer::default().blocks(blocks)
}

/// [`Renderer::table`] in English.
pub fn render_table(data: &Table) -> Vec<Line> {
    Renderer::default().table(data)
}

/// [`Renderer::palette`] in English.
pub fn palette(variant: &Variant) -> Line {
    Renderer::default().palette(variant)
}

/// [`Renderer::row`] in English.
pub fn row(variant: &Variant, number: RowNumber, row: Row) -> Line {
    Renderer::default().row(variant, number, row)
}

/// [`Renderer::rows`] in English.
pub fn rows(variant: &Variant, rows: &[Row]) -> Vec<Line> {
    Renderer::default().rows(variant, rows)
}

/// [`Renderer::message`] in English.
pub fn message(message: &Message) -> Line {
    Renderer::default().message(message)
}

/// A bar for each number of guesses from 1 on, in proportion to its count of `what`.
pub fn histogram(what: &str, counts: &[u64]) -> Vec<Line> {
    render_table(&Table::histogram(what, counts))
}

/// The figures, the trend and the histogram of each player and contest.
pub fn statistics(all: &[Statistics]) -> Vec<Line> {
    render(&Report::statistics(all).blocks)
}

/// A table for each board, and the formula.
pub fn leaderboards(boards: &[Leaderboard]) -> Vec<Line> {
    render(&Report::leaderboards(boards).blocks)
}

/// A table of players.
pub fn players(players: &[PlayerTotal]) -> Vec<Line> {
    render(&Report::players(players).blocks)
}

/// `Game 3: won, 2 guesses (OOOO YRBY), secret YRBY.` Without an id it is marked as not saved.
pub fn summary(id: Option<RecordId>, record: &Record) -> Line {
    render(&[Block::summary(id, record)]).into_iter().collect()
}
