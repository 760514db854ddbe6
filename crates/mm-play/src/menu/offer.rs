use mm_config::UnknownPreset;
use mm_records::{GameKind, Outcome, Page, Record, Stored};

use crate::code::daily_result;
use crate::{CodeGame, Lobby, Setup, Source, TicTacToeSetup};

/// How many of the player's latest games are searched for the way in which a game was last played.
const GAMES_SEARCHED: u32 = 30;

/// A game that a menu starts without a question.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Offer {
    /// The default preset if it is a game of colours, or else the first that is.
    Mastermind,
    /// The `baseball` preset.
    Baseball,
    /// Today's code under the default preset.
    Daily,
}

impl Offer {
    pub(super) fn game(self) -> Option<GameKind> {
        match self {
            Self::Mastermind => Some(GameKind::Mastermind),
            Self::Baseball => Some(GameKind::Baseball),
            Self::Daily => None,
        }
    }

    /// The player's first try at today's daily code, if that try is over.
    pub(super) fn todays_result(lobby: &Lobby) -> Option<CodeGame> {
        daily_result(lobby, &lobby.variant(None).ok()?, lobby.now().date())
    }

    /// What it comes to in `lobby`.
    ///
    /// # Errors
    /// The lobby's registry does not have the preset.
    pub fn setup(self, lobby: &Lobby) -> Result<Setup, UnknownPreset> {
        let usual = lobby.variant((self == Self::Baseball).then_some("baseball"))?;
        Ok(match self {
            Self::Mastermind => {
                let mut all = [usual.clone()]
                    .into_iter()
                    .chain(lobby.presets().into_iter().map(|preset| preset.variant));
                Setup::new(
                    all.find(|variant| GameKind::of(variant) == GameKind::Mastermind)
                        .unwrap_or(usual),
                )
            }
            Self::Baseball => Setup::new(usual),
            Self::Daily => Setup::new(usual).source(Source::Daily(lobby.now().date())),
        })
    }
}

impl Lobby {
    /// On a screen, the player's latest game of this kind that they set up themselves.
    fn last_own_game(&self, game: GameKind) -> Option<Stored> {
        let page = Page::Newest {
            past: None,
            size: GAMES_SEARCHED,
        };
        let latest = self
            .is_on_a_screen()
            .then(|| self.store().select(&self.own().games([game]), page))?
            .ok()?;
        latest
            .into_iter()
            .find(|stored| is_own_game(&stored.record))
    }

    /// What `offer` starts: on a screen, its game as it was last played.
    pub(crate) fn usual_setup(&self, offer: Offer) -> Result<Setup, UnknownPreset> {
        let last = offer
            .game()
            .and_then(|game| Setup::of(&self.last_own_game(game)?.record));
        last.map_or_else(|| offer.setup(self), Ok)
    }

    /// Tic-Tac-Toe as it was last played on a screen.
    pub(crate) fn usual_tictactoe(&self) -> TicTacToeSetup {
        let last = self
            .last_own_game(GameKind::TicTacToe)
            .and_then(|stored| TicTacToeSetup::of(&stored.record));
        last.map_or(TicTacToeSetup::new(None, None), |setup| {
            setup.board(mm_tictactoe::Board::new(setup.shape()))
        })
    }

    /// That latest game, if it is unfinished.
    pub(super) fn begun(&self, game: GameKind) -> Option<Stored> {
        self.last_own_game(game)
            .filter(|stored| stored.record.outcome == Outcome::Unfinished)
    }
}

fn is_own_game(record: &Record) -> bool {
    record.daily.is_none() && record.bout.is_none()
}
