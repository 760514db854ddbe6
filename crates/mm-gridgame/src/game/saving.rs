//! A game in the records: a bookmark until a person's first move, and then a record.

use std::sync::Arc;

use mm_core::Seed;
use mm_link::{BadLink, Link};
use mm_records::{GameKind, Moves, Outcome, Record, Retention, Seat, Stored};
use mm_screen::FinalRecord;
use mm_session::{Aids, OpenError, Refusal, Slot, dice_after};
use mm_tictactoe::{Advice, Mark, Square};
use mm_words::say;
use parking_lot::Mutex;
use serde::{Deserialize, Serialize};

use super::GridGame;
use crate::contender::Contender;
use crate::setup::GridSetup;

/// What the moves do not show, beside the [`Tally`](super::Tally).
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct GameState {
    seed: Option<u64>,
    picks: u16,
    /// Whether this turn has had its hint.
    hinted: bool,
}

/// What a bookmark holds in place of a record.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct BookmarkState {
    squares: String,
    ended: Option<Outcome>,
}

impl GridGame {
    /// The same game, once the store holds it.
    pub fn save(mut self) -> Result<Self, Refusal> {
        self.log = self.log.save(self.record())?;
        self.save_bookmark()?;
        Ok(self)
    }

    /// Its record; `None` until it is over, or if it leaves none.
    pub fn final_record(&self) -> Option<FinalRecord> {
        self.log.final_record(self.record()?)
    }

    /// `None` if nobody plays, or if all that has happened is the computer's opening.
    pub(super) fn record(&self) -> Option<Record> {
        let (setup, mark) = (self.setup, self.setup.player()?);
        let openings = usize::from(setup.contender(setup.start.turn()) != Contender::Human);
        if self.squares.len() <= openings {
            return None;
        }
        let seat = if mark == Mark::X { Seat::X } else { Seat::O };
        let moves = Moves::tictactoe(setup.start, self.squares.clone());
        let (opponent, state) = (
            setup.contender(mark.other()),
            self.add_state_to(Link::default()),
        );
        let mut record = self.log.record(seat, opponent.name(), moves, &state);
        record.outcome = self.turn().outcome();
        Some(record)
    }

    fn add_state_to(&self, link: Link) -> Link {
        link.with_state(&self.tally).with_state(&GameState {
            seed: self.setup.seed.map(|Seed(seed)| seed),
            picks: self.setup.seed.map_or(0, |_| self.picks),
            hinted: self.hint.is_some(),
        })
    }

    pub(super) fn save_bookmark(&self) -> Result<(), Refusal> {
        if self.record().is_some() {
            return Ok(());
        }
        let squares: Vec<String> = self.squares.iter().map(Square::to_string).collect();
        let state = self
            .add_state_to(self.setup.link())
            .with_state(&self.log.aids);
        let state = state.with_state(&BookmarkState {
            squares: squares.join(" "),
            ended: self.is_given_up.then_some(Outcome::Abandoned),
        });
        let retention = match self.log.aids == Aids::default() {
            true => Retention::Passing,
            false => Retention::Lasting,
        };
        (self.log.slot).bookmark(GameKind::TicTacToe, retention, &state)
    }

    /// The game that is saved in `slot`.
    pub(crate) fn restore(slot: Slot) -> Result<Self, OpenError> {
        let state = slot.state();
        let (setup, squares, ended) = match slot.stored() {
            Some(Stored {
                receipt, record, ..
            }) => match (GridSetup::of(&record), record.moves) {
                (Some(setup), Moves::TicTacToe { squares, .. }) => {
                    (setup, squares, Some(record.outcome))
                }
                _ => {
                    return Err(OpenError::Refused(say!(
                        "unknown-opponent",
                        id = receipt.id
                    )));
                }
            },
            None => {
                let (setup, BookmarkState { squares, ended }) =
                    (GridSetup::read(&state)?, state.parse_state());
                let read = |word| setup.shape().read_square(word).ok();
                (
                    setup,
                    squares.split_whitespace().filter_map(read).collect(),
                    ended,
                )
            }
        };
        let GameState {
            seed,
            picks,
            hinted,
        } = state.parse_state();
        let setup = setup.seed(seed.map(Seed));
        let mut game = Self::new(
            slot,
            setup,
            Arc::new(Mutex::new(dice_after(setup.seed, picks))),
        );
        (game.squares, game.picks, game.tally) = (squares, picks, state.parse_state());
        game.board = game.replayed().ok_or(BadLink::Damaged("squares"))?;
        game.hint = hinted.then(|| Advice::on(game.board)).flatten();
        game.is_given_up = ended == Some(Outcome::Abandoned);
        Ok(game)
    }
}
