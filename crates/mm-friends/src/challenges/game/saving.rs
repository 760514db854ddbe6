//! A game with a friend in the records. It is one bookmark, which holds each side's game inside it.

use mm_codegame::{Breaker, CodeGame};
use mm_link::Link;
use mm_records::{GameKind, Outcome, Retention};
use mm_session::{OpenError, Refusal, Slot};
use serde::{Deserialize, Serialize};

use super::{Awaiting, FriendGame};
use crate::challenges::challenge::Challenge;
use crate::challenges::tables::Tables;

#[derive(Default, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
struct FriendState {
    started: i64,
    /// How each side breaks codes, by name; empty for one who is far away.
    first_seat: String,
    second_seat: String,
    /// The state of each side's game, if a person here plays it.
    first_game: Option<String>,
    second_game: Option<String>,
    ended: Option<Outcome>,
}

impl FriendGame {
    /// Saves it, and once it has an outcome puts that on its table.
    pub(super) fn save(&self) -> Result<(), Refusal> {
        let [first_seat, second_seat] = self.seats.map(|it| it.map_or("", Breaker::name).into());
        let [first_game, second_game] =
            (self.games.each_ref()).map(|game| Some(game.as_ref()?.state().to_string()));
        let state = self.challenge.link().with_state(&FriendState {
            started: self.started,
            first_seat,
            second_seat,
            first_game,
            second_game,
            ended: self.is_stopped.then_some(Outcome::Abandoned),
        });
        let has_played =
            |game: &CodeGame| !game.round().rows().is_empty() || game.hints_taken() > 0;
        let has_begun = |place: usize| {
            self.challenge.sides[place].secret.is_some()
                || self.games[place].as_ref().is_some_and(has_played)
        };
        let retention = match self.awaiting() {
            // Nothing has happened, and the same board may be begun again.
            Awaiting::Nothing if self.is_stopped && !self.is_shared() => Retention::Passing,
            Awaiting::Nothing => Retention::Lasting,
            _ if self.people().any(has_begun) => Retention::Resumable,
            _ => Retention::Passing,
        };
        (self.slot).bookmark(GameKind::of(&self.challenge.variant), retention, &state)?;
        if let Some(result) = self.finished_challenge() {
            Tables(self.context()).keep(&result);
        }
        Ok(())
    }

    /// The game that is bookmarked in `slot`.
    pub(crate) fn restore(slot: Slot) -> Result<Self, OpenError> {
        let link = slot.state();
        let state: FriendState = link.parse_state();
        let seats = [state.first_seat, state.second_seat].map(|it| Breaker::named(&it));
        let mut game = Self::new(slot, Challenge::within(&link)?, seats);
        (game.started, game.is_stopped) = (state.started, state.ended.is_some());
        for (place, saved) in [(0, state.first_game), (1, state.second_game)] {
            let restore = |it: String| CodeGame::from_state(game.slot_of(place), &Link::from(&*it));
            game.games[place] = saved.map(restore).transpose()?;
        }
        Ok(game)
    }
}
