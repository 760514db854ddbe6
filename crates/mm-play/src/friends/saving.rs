//! A meeting in the records. It is one bookmark, which holds the state of each game inside its own.

use mm_config::PlayerName;
use mm_records::{GameKind, Outcome, Retention};
use mm_words::Text;

use super::meeting::Awaiting;
use super::{Letter, Meeting};
use crate::saving::Slot;
use crate::{Breaker, CodeGame, Link, LinkError, Lobby, Refusal};

const SEATS: [&str; 2] = ["first-seat", "second-seat"];
const GAMES: [&str; 2] = ["first-game", "second-game"];

impl Meeting {
    /// Saves it, and once it has an outcome puts that on its table.
    pub(super) fn save(&self) -> Result<(), Refusal> {
        let ending = if self.is_stopped {
            Outcome::Abandoned
        } else {
            Outcome::Unfinished
        };
        let mut state = (self.letter.link().with("started", self.started)).with_ending(ending);
        for place in 0..2 {
            let game = self.games[place].as_ref().map(CodeGame::state);
            state = state
                .with_any(SEATS[place], self.seats[place])
                .with_any(GAMES[place], game);
        }
        let has_begun = |place: usize| {
            let has_played =
                |game: &CodeGame| !game.round().rows().is_empty() || game.hints_taken() > 0;
            self.letter.sides[place].secret.is_some()
                || self.games[place].as_ref().is_some_and(has_played)
        };
        let retention = match self.awaiting() {
            Awaiting::Nothing if !self.is_stopped => Retention::Lasting,
            Awaiting::Secret(_) | Awaiting::Guess(_) if self.people().any(has_begun) => {
                Retention::Resumable
            }
            _ => Retention::Passing,
        };
        (self.slot).bookmark(
            &self.lobby,
            GameKind::of(&self.letter.variant),
            retention,
            &state,
        )?;
        if let Some(letter) = self.outcome() {
            self.lobby.keep(&letter);
        }
        Ok(())
    }

    /// The meeting that is bookmarked in `slot`.
    pub(crate) fn restore(lobby: &Lobby, slot: Slot) -> Result<Self, LinkError> {
        let state = slot.state();
        let seats = SEATS.map(|key| state.get(key).and_then(Breaker::named));
        let mut meeting = Self::new(lobby, slot, Letter::within(&state)?, seats);
        (meeting.started, meeting.is_stopped) = (state.needed("started")?, state.has_ended());
        for (place, key) in GAMES.into_iter().enumerate() {
            let (lobby, slot) = meeting.desk(place);
            let restore = |game: &str| CodeGame::with_state(&lobby, slot, &Link::from(game));
            meeting.games[place] = state.get(key).map(restore).transpose()?;
        }
        Ok(meeting)
    }

    /// Whether `state` is that of a duel on one device in which `player` has a side.
    pub(crate) fn involves(state: &Link, player: &PlayerName) -> bool {
        Letter::within(state).is_ok_and(|letter| {
            (0..2).any(|place| letter.is_from(place, player) && state.get(SEATS[place]).is_some())
        })
    }

    /// Its title, if `state` is that of a meeting.
    pub(crate) fn title_of(lobby: &Lobby, state: &Link) -> Option<Text> {
        Some(Letter::within(state).ok()?.title(lobby))
    }
}
