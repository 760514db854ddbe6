//! Starting a game: afresh, from a link, or as the next of a series.

use jiff::civil::Date;
use mm_core::Round;
use mm_link::Link;
use mm_records::{GameKind, Outcome, Ranking};
use mm_rows::HintState;
use mm_screen::Turn;
use mm_session::{Context, GameLog, OpenError, Play, Reveal, Slot, Start};

use super::overtime::Overtime;
use super::{CodeGame, TurnNotes};
use crate::daily::{daily_secret, is_first_try};
use crate::opponents::Opponents;
use crate::seats::{Breaker, Maker};
use crate::setup::{Setup, SetupError, Source};

impl Start for Setup {
    fn start(self, context: &Context) -> Result<Play, OpenError> {
        let game = CodeGame::start(context, self);
        Ok(game.map_err(OpenError::refused)?.into())
    }
}

impl CodeGame {
    /// Starts a game. Nothing is saved before something happens in it.
    ///
    /// A daily code that the player has left unfinished is resumed, as a second game would give
    /// away the secret of the first.
    pub fn start(context: &Context, setup: Setup) -> Result<Self, SetupError> {
        setup.check()?;
        match setup.source {
            Source::Daily(date) => Self::start_daily(context, setup, date),
            _ => Ok(Self::in_slot(Slot::drawn(context), setup)),
        }
    }

    /// The game that `link` describes or, for a daily code that the player has finished, their first try.
    pub fn follow(context: &Context, link: &Link) -> Result<Self, OpenError> {
        let setup = Setup::read(link)?;
        if let Source::Daily(date) = setup.source {
            let tries = context.archive().daily_tries(&setup.variant, date);
            let first = tries.unwrap_or_default().into_iter().next();
            let first = first.and_then(|it| Self::restore(Slot::of(context, it.into())).ok());
            let result = first.filter(|it| it.turn.is_over() && setup.breaker == Breaker::Human);
            let start = || Self::start_daily(context, setup, date).map_err(OpenError::refused);
            return result.map_or_else(start, Ok);
        }
        // Each earlier secret of a seed has to be drawn, so their number is held to a limit.
        link.optional::<u16>("earlier")?;
        let opponents = Opponents::new(context, &setup, link);
        Ok(Self::deal(Slot::drawn(context), setup, opponents))
    }

    /// The player's unfinished try at the code of `date`, or else their next. That keeps any hints
    /// that were taken before its first guess.
    fn start_daily(context: &Context, setup: Setup, date: Date) -> Result<Self, SetupError> {
        let tries = context
            .archive()
            .daily_tries(&setup.variant, date)
            .unwrap_or_default();
        let unfinished = (tries.iter()).find(|it| it.record.outcome == Outcome::Unfinished);
        if let Some(Ok(game)) =
            unfinished.map(|it| Self::restore(Slot::of(context, it.clone().into())))
        {
            let is_asked_for = game.setup.breaker == setup.breaker;
            return is_asked_for
                .then_some(game)
                .ok_or(SetupError::DailyIsUnfinished);
        }
        let codes = setup.variant.code_set();
        let subject = |player: &str| format!("daily {date} {codes}\n{player}\n{}", tries.len());
        let slot = Some(Slot::personal(context, subject))
            .filter(|slot| setup.breaker == Breaker::Human && slot.stored().is_none())
            .unwrap_or_else(|| Slot::drawn(context));
        let state = slot.state();
        Ok(Self::in_slot(slot, setup).with_saved_turn(&state))
    }

    /// A game of `setup` with no move, to be saved in `slot`. The setup is not checked.
    pub fn in_slot(slot: Slot, setup: Setup) -> Self {
        let opponents = Opponents::new(slot.context(), &setup, &slot.state());
        Self::deal(slot, setup, opponents)
    }

    /// The next game with the same rules and seats, or `None` after a daily code, which is one game.
    pub fn again(&self) -> Option<Self> {
        let source = match self.setup.source {
            Source::Daily(_) => return None,
            Source::Given(_) => Source::Drawn,
            same => same,
        };
        let (setup, opponents) = (
            self.setup.clone().source(source),
            self.opponents.for_next_game(),
        );
        Some(Self::deal(Slot::drawn(self.context()), setup, opponents))
    }

    /// A game with its secret hidden, and its ranking settled.
    fn deal(slot: Slot, setup: Setup, opponents: Opponents) -> Self {
        let (variant, context) = (&setup.variant, slot.context());
        let (secret, is_unknown) = match setup.source {
            Source::Drawn => (opponents.hide(variant), context.reveal() == Reveal::Hidden),
            Source::Seeded(_) => (opponents.hide(variant), false),
            Source::Given(secret) => (Some(secret), false),
            Source::Daily(date) => {
                let is_new =
                    date == context.now().date() && is_first_try(context, variant, date, None);
                (Some(daily_secret(variant, date)), is_new)
            }
        };
        let ranking = match (setup.maker, setup.breaker) {
            (Maker::Random, Breaker::Human) if is_unknown => Ranking::Ranked,
            _ => Ranking::Unranked,
        };
        let round = Round::new(variant.rules());
        Self::seated(slot, setup, opponents, ranking).at(secret, round)
    }

    /// A game that is yet to be put [at](CodeGame::at) its secret and its rows.
    pub(super) fn seated(slot: Slot, setup: Setup, opponents: Opponents, ranking: Ranking) -> Self {
        Self {
            round: Round::new(setup.variant.rules()),
            notes: TurnNotes::new(HintState::new(setup.variant.rules()), None),
            setup,
            opponents,
            in_match: None,
            log: GameLog::new(slot),
            ranking,
            is_first_game: false,
            secret: None,
            turn: Turn::Hide,
            overtime: Overtime::default(),
        }
    }

    /// The same game, which explains the marks if the records show that it is the player's first.
    #[must_use]
    pub fn introduced(mut self) -> Self {
        let own = self.context().own_filter().games(GameKind::CODE_BREAKING);
        self.is_first_game =
            (self.context().archive().newest(&own, 1)).is_ok_and(|it| it.is_empty());
        self
    }
}

impl From<CodeGame> for Play {
    fn from(game: CodeGame) -> Self {
        Self::new(game.introduced())
    }
}
