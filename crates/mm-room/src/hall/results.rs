//! The results of a race, once a round is over.

use mm_records::{Format, table_as_csv};
use mm_screen::ColumnKind::{Numbers, Words};
use mm_screen::Emphasis::{Faint, Plain, Strong};
use mm_screen::{Block, Piece, Table, TableRow, plain};
use mm_words::{Text, ToText, say};

use super::{Hall, HallMaker, Medal, seconds};
use crate::room::{Line, Race};
use crate::{SeatId, Wanted};

impl HallMaker<'_> {
    pub(super) fn show_results(
        &self,
        hall: &mut Hall,
        (index, race): (usize, &Race),
        wanted: Wanted,
    ) {
        let room = self.room;
        let rounds = room.finished_rounds(index + 1 - usize::from(room.number_in_race(index)));
        let totals = room.ranking(&rounds);
        let to_come = room.plan.rounds - room.number_in_race(index);
        hall.status = say!("secret-was", secret = race.variant.code_text(race.secret))
            .then(say!("race-rounds-to-come", to_come));
        let medal = |line: &Line| Medal {
            rank: line.rank,
            label: room.seats[line.seat].label.clone(),
            figures: match rounds.len() - line.broken {
                0 => say!(
                    "race-figures",
                    guesses = line.guesses,
                    seconds = seconds(line.time)
                ),
                _ => say!("race-broken", broken = line.broken, rounds = rounds.len()),
            },
        };
        hall.podium = totals
            .iter()
            .take(3)
            .filter(|it| it.broken > 0)
            .map(medal)
            .collect();
        if wanted == Wanted::Host {
            let found = self.visit.live.mistake.lock().filter(|it| it.0 == index);
            let mistake = found.map_or(say!("race-studying"), |it| it.1.to_text());
            hall.sections
                .extend((!mistake.is_empty()).then(|| vec![Block::plain(mistake)]));
        }
        if rounds.len() > 1 {
            let note = say!(
                "race-totals-about",
                guesses = race.variant.rules().guesses() + 1
            );
            hall.sections.push(vec![
                Block::Heading(vec![plain(say!("race-totals", rounds = rounds.len()))]),
                self.table(&totals),
                Block::faint(note),
            ]);
        }
        let heading = say!("race-round-number", number = room.number_in_race(index));
        let mut last =
            Vec::from_iter((room.plan.rounds > 1).then(|| Block::Heading(vec![plain(heading)])));
        last.push(self.table(&room.ranking(&[(index, race)])));
        last.extend((wanted == Wanted::Host).then(|| self.csv()).flatten());
        hall.sections.push(last);
        for &(index, _) in rounds.iter().filter(|_| wanted != Wanted::Host) {
            let name = say!(
                "race-review-of",
                number = room.number_in_race(index),
                rounds = room.plan.rounds
            );
            let game = self.seat.and_then(|seat| room.game_to_review(index, seat));
            hall.buttons
                .extend(game.map(|_| self.opening(name, Wanted::Review(index))));
        }
    }

    /// The visitor's own name stands out.
    pub(super) fn name_in_a_table(&self, seat: SeatId) -> Piece {
        let emphasis = if self.seat == Some(seat) {
            Strong
        } else {
            Plain
        };
        emphasis.text(&self.room.seats[seat].label)
    }

    fn table(&self, lines: &[Line]) -> Block {
        let mut columns = vec![
            (Text::verbatim("#"), Numbers),
            (say!("player"), Words),
            (say!("guesses"), Numbers),
            (say!("column-seconds"), Numbers),
        ];
        columns.extend(
            self.room
                .plan
                .allows_help
                .then_some((say!("column-hints"), Numbers)),
        );
        let row = |line: &Line| {
            let (guesses, time) = match line.broken {
                0 => (say!("not-broken"), None),
                _ => (line.guesses.to_text(), Some(seconds(line.time))),
            };

            let mut row = TableRow::from([
                Faint.text((line.broken > 0).then_some(line.rank)),
                self.name_in_a_table(line.seat),
                plain(guesses),
                plain(time),
                plain(line.hints),
            ]);
            row.cells.truncate(columns.len());
            row
        };
        Block::Table(Table::new(&columns, lines.iter().map(row)))
    }

    /// A line for each player in each round that the room has had, if it has had any.
    pub(super) fn csv(&self) -> Option<Block> {
        let rounds = Some(self.room.finished_rounds(0)).filter(|it| !it.is_empty())?;
        let lines = rounds.iter().flat_map(|&(index, race)| {
            self.room
                .ranking(&[(index, race)])
                .into_iter()
                .map(move |line| {
                    let attempt = &race.attempts[&line.seat];
                    vec![
                        (index / usize::from(self.room.plan.rounds) + 1).to_string(),
                        self.room.number_in_race(index).to_string(),
                        line.rank.to_string(),
                        self.room.seats[line.seat].label.to_string(),
                        (line.broken > 0).to_string(),
                        attempt.rows().len().to_string(),
                        line.hints.to_string(),
                        attempt.time.unwrap_or_default().as_secs_f64().to_string(),
                    ]
                })
        });
        let headings = [
            "race", "round", "rank", "player", "won", "guesses", "hints", "seconds",
        ];
        Some(Block::File(
            "race.csv",
            table_as_csv(Format::Spreadsheet, &headings, lines),
        ))
    }
}
