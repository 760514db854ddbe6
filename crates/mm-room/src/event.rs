//! What can happen in a room. A room is the sum of its events, which the journal keeps as JSON.

use std::time::Duration;

use mm_link::SavedCode;
use serde::{Deserialize, Serialize};

use crate::Token;

/// A place in a room, counted from 0 in the order of joining.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct SeatId(pub(crate) usize);

/// What a button of a room asks for. One that names a round by its index does nothing when it is
/// pressed again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Order {
    /// Start this round. Between two games, either of their players may ask for that too.
    Start(usize),
    /// End this round now.
    End(usize),
    /// Let nobody else join.
    Lock,
    /// Let people join again.
    Unlock,
    /// Put a guest out.
    Remove(SeatId),
    /// Undo that.
    LetBackIn(SeatId),
    /// Offer a seat to the next browser that claims it.
    HandBack(SeatId),
    /// Have a guest play in the next game for two.
    LetPlay(SeatId),
    /// Close the room for good.
    Close,
    /// Take a seat that has been handed back. It is for a guest to ask.
    Claim(SeatId),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Move {
    Hide(SavedCode),
    Guess(SavedCode),
    Place(u16),
    GiveUp,
    /// So many more hints have been taken.
    Hints(u32),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Event {
    /// The first event. The results of a room that is the owner's go in the records.
    Opened {
        plan: String,
        is_owners: bool,
    },
    /// This browser may give orders from now on.
    Hosted(Token),
    Joined {
        token: Token,
        name: String,
        is_owner: bool,
    },
    Ordered(Token, Order),
    Moved {
        round: usize,
        seat: SeatId,
        what: Move,
    },
    TimeUp,
    /// The program did not run for this long, so the clock stood still.
    Paused(Duration),
    /// The records have the results of this round.
    Filed(usize),
}
