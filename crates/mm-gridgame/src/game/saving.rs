//! A game in the records: a bookmark until a person's first move, and then a record.

use std::sync::Arc;

use mm_core::Seed;
use mm_link::{BadLink, Link};
use mm_records::{GameKind, Moves, Outcome, PlayKind, Record, Retention, Seat, Stored};
use mm_screen::{FinalRecord, Turn};
use mm_session::{Aids, OpenError, Refusal, Slot, dice_after};
use mm_tictactoe::{Advice, Mark};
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
    /// How many of a record's moves are its opening.
    #[serde(skip_serializing_if = "Option::is_none")]
    given: Option<usize>,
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

    /// `None` until a person has moved.
    pub(super) fn record(&self) -> Option<Record> {
        let (setup, mark) = (&self.setup, self.setup.player()?);
        let computer_starts = setup.contender(setup.position().turn()) != Contender::Human;
        if self.squares.len() <= setup.opening.len() + usize::from(computer_starts) {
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
        if !setup.opening.is_empty() {
            record.kind = PlayKind::Practice;
        }
        Some(record)
    }

    fn add_state_to(&self, link: Link) -> Link {
        link.with_state(&self.tally).with_state(&GameState {
            seed: self.setup.seed.map(|Seed(seed)| seed),
            picks: self.setup.seed.map_or(0, |_| self.picks),
            hinted: self.hint.is_some(),
            given: Some(self.setup.opening.len()).filter(|&it| it > 0),
        })
    }

    pub(super) fn save_bookmark(&self) -> Result<(), Refusal> {
        if self.record().is_some() {
            return Ok(());
        }
        let squares: Vec<String> = self
            .squares
            .iter()
            .map(|&it| self.setup.shape().name(it))
            .collect();
        let state = self
            .add_state_to(self.setup.link())
            .with_state(&self.log.aids);
        let state = state.with_state(&BookmarkState {
            squares: squares.join(" "),
            ended: Some(self.turn())
                .filter(|turn| turn.is_over())
                .map(Turn::outcome),
        });
        let retention = match self.log.aids == Aids::default() {
            true => Retention::Passing,
            false => Retention::Lasting,
        };
        (self.log.slot).bookmark(GameKind::on(self.setup.shape()), retention, &state)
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
                let squares = squares.split_whitespace().filter_map(read).collect();
                (setup, squares, ended)
            }
        };
        let GameState {
            seed,
            picks,
            hinted,
            given,
        } = state.parse_state();
        let opening = squares
            .get(..given.unwrap_or(0))
            .ok_or(BadLink::Damaged("given"))?;
        let setup = setup.seed(seed.map(Seed)).after(opening);
        let dice = Arc::new(Mutex::new(dice_after(setup.seed, picks)));
        let mut game = Self::new(slot, setup, dice);
        (game.squares, game.picks, game.tally) = (squares, picks, state.parse_state());
        game.board = game.replayed().ok_or(BadLink::Damaged("squares"))?;
        game.hint = hinted.then(|| Advice::on(game.board)).flatten();
        game.is_given_up = ended == Some(Outcome::Abandoned);
        Ok(game)
    }
}
