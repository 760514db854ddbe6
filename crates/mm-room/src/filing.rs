//! What a room leaves in the owner's records: a race's table, and the games that the owner has played.

use jiff::Timestamp;
use mm_friends::{RaceResult, RaceRound, Tables};
use mm_records::{Moves, Opponent, Outcome, PlayKind, Record, Retention, Rival, Seat};
use mm_session::{Context, Slot, key_of};
use mm_tictactoe::Board;

use crate::SeatId;
use crate::room::{Boards, Game, Room, Round, Verdict};

/// Files the round at `index`, and says whether the records now have all of it.
pub(crate) fn file(owner: &Context, room: &Room, index: usize) -> bool {
    let round = &room.rounds[index];
    let mut own_seats = room.seats.present().filter(|&it| room.seats[it].is_owners);
    let slot = || {
        Slot::open(
            owner,
            key_of(&format!("room {} {index} {}", room.code, round.started.0)),
        )
    };
    if let Game::Rush(rushes) = &round.game {
        let own = own_seats
            .map(|seat| rushes.of(seat))
            .find(|it| it.answers() > 0);
        return own.is_none_or(|rush| {
            let started = Timestamp::from_millisecond(round.started.0).unwrap_or_default();
            let slot = slot();
            rush.stopped()
                .save(&slot, started, Retention::Lasting)
                .is_ok()
                && slot.saved().is_some()
        });
    }
    let is_recorded = own_seats
        .find_map(|seat| record(owner, room, round, seat))
        .is_none_or(|record| {
            let slot = slot();
            slot.overwrite(Some(record));
            slot.stored().is_some()
        });
    table(room, index).is_none_or(|table| Tables(owner).keep_race(&table)) && is_recorded
}

/// `None` unless it is a round of a race in which someone has guessed.
fn table(room: &Room, index: usize) -> Option<RaceRound> {
    let Round {
        game: Game::Race(race),
        started,
        ..
    } = &*room.rounds[index]
    else {
        return None;
    };
    let results = Vec::from_iter(race.attempts.iter().map(|(&seat, attempt)| RaceResult {
        name: room.seats.distinct_name(seat),
        rows: attempt.rows().to_vec(),
        hints: attempt.hints,
        time: attempt.time.unwrap_or_default(),
    }));
    results
        .iter()
        .any(|it| !it.rows.is_empty())
        .then(|| RaceRound {
            room: room.code.to_string(),
            number: room.number_in_race(index),
            started: started.second(),
            variant: race.variant.clone(),
            secret: race.secret,
            results,
        })
}

/// `None` if `seat` has made no move in `round`, or that counts for nobody.
fn record(owner: &Context, room: &Room, round: &Round, seat: SeatId) -> Option<Record> {
    let started = Timestamp::from_second(round.started.second()).ok()?;
    let of = |seat: Seat, moves: Moves| {
        Record::new(
            owner.player().clone(),
            started,
            seat,
            Opponent::new(Opponent::PERSON),
            moves,
        )
    };
    let record = match &round.game {
        Game::Rush(_) => return None,
        Game::Race(race) => {
            let attempt = race.attempts.get(&seat)?;
            let moves = Moves::code(
                race.variant.clone(),
                attempt.rows().to_vec(),
                Some(race.secret),
            );
            let outcome = match attempt.outcome() {
                Outcome::Unfinished => Outcome::Abandoned,
                played_out => played_out,
            };
            Record {
                kind: PlayKind::Race,
                outcome,
                hints: attempt.hints,
                ..of(Seat::Breaker, moves)
            }
        }
        Game::Pair(pair) => {
            let (side, verdict) = (
                pair.side_of(seat)?,
                pair.verdict.filter(|&it| it != Verdict::Stopped)?,
            );
            let record = match &pair.boards {
                Boards::Codes {
                    variant,
                    secrets,
                    attempts,
                } => of(
                    Seat::Breaker,
                    Moves::code(
                        variant.clone(),
                        attempts[side].rows().to_vec(),
                        secrets[1 - side],
                    ),
                ),
                Boards::Grid { board, squares } => of(
                    [Seat::X, Seat::O][side],
                    Moves::tictactoe(Board::new(board.shape()), squares.clone()),
                ),
            };
            Record {
                kind: PlayKind::Duel,
                outcome: verdict.outcome_for(side),
                against: Some(Rival {
                    name: room.seats.distinct_name(pair.players[1 - side]),
                    is_here: false,
                }),
                hints: pair.hints[side],
                ..record
            }
        }
    };
    Some(record).filter(|it| it.moves.count() > 0)
}
