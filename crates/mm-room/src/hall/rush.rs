//! How everyone is doing in a rush, and how they have done.

use mm_learn::Rush;
use mm_records::{Format, table_as_csv};
use mm_screen::ColumnKind::{Bars, Numbers, Words};
use mm_screen::Emphasis::{Faint, Plain};
use mm_screen::{Block, Piece, Table, plain};
use mm_words::{Text, say};

use super::{Hall, HallMaker, Medal};
use crate::room::{Game, Rushes};
use crate::{SeatId, Wanted};

impl HallMaker<'_> {
    pub(super) fn show_rush(&self, hall: &mut Hall, rushes: &Rushes, wanted: Wanted) {
        let ranking = rushes.ranking(&self.room.seats);
        let most = ranking.first().map_or(0, |it| it.2.solved()).max(1);
        let row = |&(rank, seat, rush): &(usize, SeatId, &Rush)| {
            let bar = Piece::Bar(Plain, rush.solved() as f64 / most as f64);
            let (name, solved) = (self.name_in_a_table(seat), plain(rush.solved()));
            [Faint.text(rank), name, solved, bar, plain(rush.missed())]
        };
        let columns = [
            (Text::verbatim("#"), Numbers),
            (say!("player"), Words),
            (say!("column-solved"), Numbers),
            (Text::NOTHING, Bars),
            (say!("column-wrong"), Numbers),
        ];
        let mut blocks = vec![Block::Table(Table::new(&columns, ranking.iter().map(row)))];
        hall.status = say!("rush-status", is_over = rushes.is_over);
        if rushes.is_over {
            let best = ranking.iter().take(3).filter(|it| it.2.solved() > 0);
            hall.podium.extend(best.map(|&(rank, seat, rush)| Medal {
                rank,
                label: self.room.seats[seat].label.clone(),
                figures: say!("rush-figures", solved = rush.solved()),
            }));
            blocks.extend((wanted == Wanted::Host).then(|| self.rush_csv()).flatten());
        }
        hall.sections.push(blocks);
    }

    /// A line for each player in each rush that is over, if any is.
    pub(super) fn rush_csv(&self) -> Option<Block> {
        let (seats, mut lines) = (&self.room.seats, Vec::new());
        for (round, number) in self.room.rounds.iter().zip(1..) {
            if let Game::Rush(rushes @ Rushes { is_over: true, .. }) = &round.game {
                for (rank, seat, rush) in rushes.ranking(seats) {
                    let figures = [number, rank, rush.solved(), rush.missed()];
                    let mut line = Vec::from(figures.map(|it| it.to_string()));
                    line.insert(2, seats[seat].label.to_string());
                    lines.push(line);
                }
            }
        }
        lines.first()?;
        let headings = ["rush", "rank", "player", "solved", "wrong"];
        let csv = table_as_csv(Format::Spreadsheet, &headings, lines.into_iter());
        Some(Block::File("rush.csv", csv))
    }
}
