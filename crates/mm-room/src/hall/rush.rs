//! How everyone is doing in a rush, and how they have done.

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
        let (seats, ranking) = (&self.room.seats, rushes.ranking(&self.room.seats));
        let most = ranking
            .first()
            .map_or(0, |&(_, seat)| rushes.of(seat).solved())
            .max(1);
        let row = |&(rank, seat): &(usize, SeatId)| {
            let rush = rushes.of(seat);
            let bar = Piece::Bar(Plain, rush.solved() as f64 / most as f64);
            [
                Faint.text(rank),
                self.name_in_a_table(seat),
                plain(rush.solved()),
                plain(rush.missed()),
                bar,
            ]
        };
        let columns = [
            (Text::verbatim("#"), Numbers),
            (say!("player"), Words),
            (say!("column-solved"), Numbers),
            (say!("column-wrong"), Numbers),
            (Text::NOTHING, Bars),
        ];
        let mut blocks = vec![Block::Table(Table::new(&columns, ranking.iter().map(row)))];
        hall.status = say!("rush-status", is_over = rushes.is_over);
        if rushes.is_over {
            let medal = |&(rank, seat): &(usize, SeatId)| {
                let solved = Some(rushes.of(seat).solved()).filter(|&solved| solved > 0)?;
                Some(Medal {
                    rank,
                    label: seats[seat].label.clone(),
                    figures: say!("rush-figures", solved),
                })
            };
            hall.podium = ranking.iter().take(3).filter_map(medal).collect();
            blocks.extend((wanted == Wanted::Host).then(|| self.rush_csv()).flatten());
        }
        hall.sections.push(blocks);
    }

    /// A line for each player in each rush that is over, if any is.
    pub(super) fn rush_csv(&self) -> Option<Block> {
        let mut lines = Vec::new();
        for (round, number) in self.room.rounds.iter().zip(1..) {
            if let Game::Rush(rushes @ Rushes { is_over: true, .. }) = &round.game {
                lines.extend(
                    rushes
                        .ranking(&self.room.seats)
                        .into_iter()
                        .map(|(rank, seat)| {
                            let [number, rank, solved, wrong] = [
                                number,
                                rank,
                                rushes.of(seat).solved(),
                                rushes.of(seat).missed(),
                            ]
                            .map(|it| it.to_string());
                            vec![
                                number,
                                rank,
                                self.room.seats[seat].label.to_string(),
                                solved,
                                wrong,
                            ]
                        }),
                );
            }
        }
        let headings = ["rush", "rank", "player", "solved", "wrong"];
        (!lines.is_empty()).then(|| {
            Block::File(
                "rush.csv",
                table_as_csv(Format::Spreadsheet, &headings, lines.into_iter()),
            )
        })
    }
}
