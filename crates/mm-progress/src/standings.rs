//! Leaderboards.

use mm_records::{Contest, Filter, Leaderboard, Standing, StoreError};
use mm_screen::ColumnKind::{Numbers, Words};
use mm_screen::{Block, Emphasis, Report, Table, plain};
use mm_session::Context;
use mm_words::say;

use crate::figures::code_heading;

/// The boards that `filter` matches. A player that it names keeps their rank among all.
pub fn leaderboards(context: &Context, filter: &Filter) -> Result<Vec<Leaderboard>, StoreError> {
    let everyone = context.store().histories(&filter.clone().player(None))?;
    let boards = Leaderboard::all(&everyone).into_iter();
    Ok(match &filter.player {
        Some(player) => boards.filter_map(|board| board.only(player)).collect(),
        None => boards.collect(),
    })
}

/// A table for each board, and the formula.
pub fn leaderboards_report(context: &Context, boards: &[Leaderboard]) -> Report {
    let columns = [
        (say!("column-rank"), Numbers),
        (say!("player"), Words),
        (say!("column-rating"), Numbers),
        (say!("column-average"), Numbers),
        (say!("games"), Numbers),
        (say!("column-won"), Numbers),
    ];
    let row = |line: &Standing| {
        [
            plain(line.rank),
            plain(&line.player),
            plain(format!("{:.2}", line.rating)),
            plain(line.average.map(|average| format!("{average:.2}"))),
            plain(line.games),
            plain(line.won),
        ]
    };
    let section = |board: &Leaderboard| {
        let contest = Contest::Breaking(board.variant.clone());
        let heading = match context.is_on_a_screen() {
            true => code_heading(&board.variant, None),
            false => Block::Heading(vec![Emphasis::Strong.text(contest)]),
        };
        let table = Table::new(&columns, board.standings.iter().map(row));
        vec![heading, Block::Table(table)]
    };
    let formula = (boards.first()).map(|_| vec![Block::faint(say!("rating-formula"))]);
    let sections = boards.iter().map(section).chain(formula);
    Report::of_sections(say!("leaderboard"), sections, say!("no-ranked-games"))
}
