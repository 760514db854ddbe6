//! An entry of the menu as a card, which opens with one tap.

use mm_records::{GameKind, Stored};
use mm_words::{Text, ToText, say};

use crate::code::{daily_in_play, until_the_next};
use crate::{Breaker, Item, Link, Lobby, Maker, Offer, Setup};

/// What a screen says of a game before it is opened.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Card {
    /// How it will be played, or how far it has got.
    pub about: Text,
    /// What opens it.
    pub link: Link,
    /// Whether that goes on with a game that has been begun.
    pub is_begun: bool,
}

impl Card {
    fn fresh(about: Text, link: Link) -> Self {
        Self {
            about,
            link,
            is_begun: false,
        }
    }

    fn begun(stored: &Stored) -> Self {
        let (moves, is_code) = (
            stored.record.moves.count(),
            stored.record.moves.variant().is_some(),
        );
        Self {
            about: say!("card-begun", is_code, moves),
            link: Link::to_game(stored.receipt.id),
            is_begun: true,
        }
    }

    fn of(setup: &Setup) -> Self {
        let seats = match (setup.maker, setup.breaker) {
            (_, Breaker::Easy | Breaker::Strategy(_)) => Some(say!("seats-computer-guesses")),
            (Maker::Human, _) => Some(say!("seats-friend")),
            (Maker::Devious, _) => Some(say!("seats-devious")),
            (Maker::Random, _) => None,
        };
        Self::fresh(
            Text::join([Some(setup.variant.caption()), seats], " · "),
            Link::to_new_game(setup),
        )
    }
}

impl Lobby {
    /// The card of `item`, if that is one of the games.
    pub fn card(&self, item: Item) -> Option<Card> {
        let begun = |game: GameKind| self.begun(game).as_ref().map(Card::begun);
        let offer = match item {
            Item::Mastermind => Offer::Mastermind,
            Item::Baseball => Offer::Baseball,
            Item::Daily => Offer::Daily,
            Item::TicTacToe => {
                let setup = self.usual_tictactoe();
                return begun(GameKind::TicTacToe).or(Some(Card::fresh(
                    setup.to_text(),
                    Link::to_tictactoe(setup),
                )));
            }
            _ => return None,
        };
        let setup = self.usual_setup(offer).ok()?;
        if let Some(game) = offer.game() {
            return begun(game).or(Some(Card::of(&setup)));
        }
        let about = Offer::todays_result(self).map_or(say!("daily-code-about"), |game| {
            Text::join([game.result(), until_the_next(self)], " · ")
        });
        let in_play = daily_in_play(self, &setup.variant, self.now().date());
        Some(
            in_play
                .as_ref()
                .map_or(Card::fresh(about, Link::to_new_game(&setup)), Card::begun),
        )
    }
}
