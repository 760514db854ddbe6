//! One player's board in a room, as a [`Flow`]. A move goes to the room, and the next board is worked out from that.

mod scene;

use std::sync::Arc;

use mm_config::Variant;
use mm_core::Row;
use mm_learn::Rush;
use mm_link::{Link, SavedCode};
use mm_rows::{HintState, HintStyle, Position};
use mm_screen::{Action, Block, Command, Scene};
use mm_session::{Flow, Play, Refusal, Slot, key_of};
use mm_tictactoe::Advice;
use mm_words::say;

use crate::event::{Event, Move};
use crate::room::{Boards, Game, Room};
use crate::{Order, SeatId, Visit};

/// The help that a player has had in one round.
#[derive(Clone)]
pub(crate) struct Help {
    round: usize,
    given: Given,
}

#[derive(Clone)]
enum Given {
    /// What they have been told of these rows.
    Rows(Vec<Row>, Box<HintState>),
    /// The hint for the position after so many moves.
    Grid(usize, Advice),
}

pub(crate) struct SeatBoard {
    visit: Visit,
    room: Arc<Room>,
    /// The index of the room's latest round.
    round: usize,
    seat: SeatId,
    /// Nothing is saved in it. It only says whose board this is.
    slot: Slot,
}

impl SeatBoard {
    /// The board of `seat` in the latest round of `room`.
    pub(crate) fn play(visit: &Visit, room: Arc<Room>, seat: SeatId) -> Result<Play, Refusal> {
        let (round, game) = room.latest().ok_or(Refusal::OutOfTurn)?;
        // Each puzzle of a rush is another board, so an answer that is sent twice cannot meet the next.
        let puzzle = match game {
            Game::Rush(rushes) => rushes.of(seat).answers(),
            _ => 0,
        };
        let context = visit
            .live
            .services
            .guests
            .with_player(room.seats.distinct_name(seat));
        let slot = Slot::new(
            &context,
            key_of(&format!("{} {round} {} {puzzle}", room.code, seat.0)),
        );
        Ok(Play::new(Self {
            visit: visit.clone(),
            room,
            round,
            seat,
            slot,
        }))
    }

    fn game(&self) -> &Game {
        &self.room.rounds[self.round].game
    }

    fn rush(&self) -> Option<&Rush> {
        match self.game() {
            Game::Rush(rushes) => Some(rushes.of(self.seat)),
            _ => None,
        }
    }

    fn given(&self) -> Option<Given> {
        let all = self.visit.live.help.lock();
        Some(
            all.get(&self.seat)
                .filter(|it| it.round == self.round)?
                .given
                .clone(),
        )
    }

    fn hints_on(&self, variant: &Variant, rows: &[Row]) -> HintState {
        match self.given() {
            Some(Given::Rows(before, hints)) if before == rows => *hints,
            Some(Given::Rows(before, hints)) => hints.next_turn(variant.rules(), &before, rows),
            _ => HintState::new(variant.rules()),
        }
    }

    fn advice_after(&self, moves: usize) -> Option<Advice> {
        match self.given() {
            Some(Given::Grid(then, advice)) if then == moves => Some(advice),
            _ => None,
        }
    }

    fn make(&self, what: Move) -> Result<(), Refusal> {
        self.visit.live.apply(&Event::Moved {
            round: self.round,
            seat: self.seat,
            what,
        })
    }

    /// The answer to `question`, and how many hints it counts as.
    fn answer(&self, question: Action) -> Result<(Given, u32), Refusal> {
        let of_rows = |variant: &Variant, rows: &[Row]| {
            let (before, coach) = (self.hints_on(variant, rows), self.slot.context().coach());
            let hints = before.asked(
                question,
                Position::new(coach, variant, rows, HintStyle::Game),
            )?;
            let price = hints.price() - before.price();
            Ok((Given::Rows(rows.to_vec(), Box::new(hints)), price))
        };
        match self.game() {
            Game::Rush(_) => Err(Refusal::OutOfTurn),
            Game::Race(race) => of_rows(&race.variant, race.attempts[&self.seat].rows()),
            Game::Pair(pair) => match (&pair.boards, pair.side_of(self.seat)) {
                (
                    Boards::Codes {
                        variant, attempts, ..
                    },
                    Some(side),
                ) if pair.turns_taken() > 0 => of_rows(variant, attempts[side].rows()),
                (Boards::Grid { board, squares }, _) if question == Action::Hint => {
                    let known = self.advice_after(squares.len());
                    let advice = known
                        .or_else(|| Advice::on(*board))
                        .ok_or(Refusal::OutOfTurn)?;
                    Ok((Given::Grid(squares.len(), advice), known.is_none().into()))
                }
                _ => Err(Refusal::OutOfTurn),
            },
        }
    }

    fn help(&self, question: Action) -> Result<(), Refusal> {
        if !self.room.plan.allows_help {
            return Err(Refusal::Because(say!("room-has-no-hints")));
        } else if !self.room.awaits(self.seat) || question == Action::List {
            return Err(Refusal::Because(say!("room-not-your-turn")));
        }
        let live = &self.visit.live;
        let (given, price) = live
            .services
            .coach
            .run(self.visit.visitor.token, || self.answer(question))??;
        if price > 0 {
            self.make(Move::Hints(price))?;
        }
        live.help.lock().insert(
            self.seat,
            Help {
                round: self.round,
                given,
            },
        );
        Ok(())
    }

    /// The board as the room now has it. If the room has gone on without this player, it is as it was.
    fn renewed(&self) -> Result<Play, Refusal> {
        let room = self.visit.live.room();
        let has_board = self.visit.seat_at_a_board(&room) == Some(self.seat);
        Self::play(
            &self.visit,
            if has_board { room } else { self.room.clone() },
            self.seat,
        )
    }
}

impl Flow for SeatBoard {
    fn scene(&self) -> Scene {
        self.describe()
    }

    fn act(&self, action: Action) -> Result<Play, Refusal> {
        let saved = |code| Some(SavedCode::new(self.room.plan.variant()?, Some(code)));
        let what = match action {
            Action::Hide(code) => saved(code).map(Move::Hide),
            Action::Guess(code) => saved(code).map(Move::Guess),
            Action::Place(square) => Some(Move::Place(square.number())),
            Action::GiveUp => Some(Move::GiveUp),
            Action::TimeUp => return self.renewed(),
            _ if action.is_a_question() => return self.help(action).and_then(|()| self.renewed()),
            _ => None,
        };
        self.make(what.ok_or(Refusal::OutOfTurn)?)?;
        self.renewed()
    }

    fn slot(&self) -> &Slot {
        &self.slot
    }

    fn bookmark(&self) -> Result<(), Refusal> {
        Ok(())
    }

    fn link(&self) -> Link {
        self.room.code.link().with_board(self.slot.key())
    }

    fn next(&self, _: Command) -> Option<Play> {
        self.visit.order(Order::Start(self.round + 1)).ok()?;
        self.renewed().ok()
    }

    /// The reasons wait until nobody can still be told them.
    fn appendix(&self) -> Vec<Block> {
        self.rush()
            .filter(|_| !self.room.is_in_play())
            .map(Rush::reasons)
            .unwrap_or_default()
    }

    fn is_prepared(&self) -> bool {
        self.rush().is_none_or(Rush::is_prepared)
    }

    fn prepare(&self) {
        self.rush().into_iter().for_each(Rush::prepare);
    }
}
