//! What a room is opened to play.

use std::time::Duration;

use mm_config::Variant;
use mm_core::{Code, CodeMaker, RandomMaker, Seed};
use mm_gridgame::GridSetup;
use mm_learn::Rush;
use mm_link::{BadLink, Link};
use mm_records::GameKind;
use mm_tictactoe::{Board, Shape};
use mm_tutor::Puzzle;
use mm_words::{Text, ToText, say};

/// A game, with its rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Contest {
    /// Everyone breaks the same code at once.
    Race(Variant),
    /// Everyone solves the same puzzles, against the clock. See [`Contest::rush`].
    Rush(Variant),
    /// Two people each hide a code, and guess in turn.
    Duel(Variant),
    /// Two people play on a grid.
    Grid(Shape),
}

impl Contest {
    /// A rush under these rules, or why they have no puzzles.
    pub fn rush(variant: Variant) -> Result<Self, Text> {
        Puzzle::check_size(variant.rules()).map_err(|error| error.to_text())?;
        Ok(Self::Rush(variant))
    }
}

/// All that a host chooses when they open a room.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Plan {
    /// The game.
    pub contest: Contest,
    /// The rounds of a race.
    pub rounds: u8,
    /// The time for a round of a race or for a rush, or for a move in a game for two.
    pub time: Option<Duration>,
    /// Whether players may ask for hints.
    pub allows_help: bool,
    /// The secret of a race's first round, in place of the seed's.
    pub secret: Option<Code>,
    /// What fixes a race's secrets, or a rush's puzzles.
    pub seed: Seed,
}

impl Plan {
    /// The most rounds of a race.
    pub const MOST_ROUNDS: u8 = 20;
    /// The most seconds on a clock.
    pub const MOST_SECONDS: u64 = 3600;

    /// One round with no clock and no hints, whose secrets nobody can know.
    pub fn new(contest: Contest) -> Self {
        Self {
            contest,
            rounds: 1,
            time: None,
            allows_help: false,
            secret: None,
            seed: Seed(rand::random()),
        }
    }

    pub(crate) fn variant(&self) -> Option<&Variant> {
        match &self.contest {
            Contest::Race(variant) | Contest::Rush(variant) | Contest::Duel(variant) => {
                Some(variant)
            }
            Contest::Grid(_) => None,
        }
    }

    pub(crate) fn is_for_everyone(&self) -> bool {
        matches!(self.contest, Contest::Race(_) | Contest::Rush(_))
    }

    /// The rush of the round that has `index`.
    pub(crate) fn rush_of(&self, variant: &Variant, index: usize) -> Option<Rush> {
        let seed = Seed(self.seed.0.wrapping_add(index as u64));
        Rush::new(
            variant,
            self.time.unwrap_or(Duration::from_secs(Rush::SECONDS)),
            Some(seed),
        )
        .ok()
    }

    /// The secret of the round that has `index`.
    pub(crate) fn secret_of(&self, index: usize) -> Option<Code> {
        let (maker, rules) = (RandomMaker::seeded(self.seed), self.variant()?.rules());
        let drawn = || std::iter::from_fn(|| maker.hide(rules)).nth(index);
        self.secret.filter(|_| index == 0).or_else(drawn)
    }

    /// `Race`, `Duel` or `Gomoku`.
    pub(crate) fn title(&self) -> Text {
        match self.contest {
            Contest::Race(_) => say!("race"),
            Contest::Rush(_) => say!("rush"),
            Contest::Duel(_) => say!("duel"),
            Contest::Grid(shape) => GameKind::on(shape).title(),
        }
    }

    /// The rules and the clock, in a few words.
    pub(crate) fn caption(&self) -> Text {
        let rules = match &self.contest {
            Contest::Race(variant) | Contest::Rush(variant) | Contest::Duel(variant) => {
                variant.caption()
            }
            Contest::Grid(shape) => shape.to_text(),
        };
        let clock = |time: Duration| {
            say!(
                "room-clock",
                seconds = time.as_secs(),
                is_a_race = self.is_for_everyone()
            )
        };
        let rounds = (self.rounds > 1).then(|| say!("race-rounds", rounds = self.rounds));
        Text::join(
            [
                Some(rules),
                rounds,
                self.time.map(clock),
                self.allows_help.then_some(say!("room-has-hints")),
            ],
            " · ",
        )
    }

    /// The plan as the journal has it.
    pub(crate) fn link(&self) -> Link {
        let of_codes = |name: &str, variant: &Variant| {
            let link = Link::default()
                .with("game", name)
                .with_position(variant, &[]);
            link.with_code("secret", variant, self.secret)
        };
        let link = match &self.contest {
            Contest::Race(variant) => of_codes("race", variant),
            Contest::Rush(variant) => of_codes("rush", variant),
            Contest::Duel(variant) => of_codes("duel", variant),
            Contest::Grid(shape) => GridSetup::on(Board::new(*shape), None, None).link(),
        };
        link.with("rounds", self.rounds)
            .with_any("seconds", self.time.map(|time| time.as_secs()))
            .with("hints", self.allows_help)
            .with("seed", self.seed.0)
    }

    pub(crate) fn read(link: &Link) -> Result<Self, BadLink> {
        let (contest, secret) = match link.get("game") {
            Some("race") => (
                Contest::Race(link.variant()?),
                link.code("secret", &link.variant()?)?,
            ),
            Some("rush") => (Contest::Rush(link.variant()?), None),
            Some(_) => (Contest::Duel(link.variant()?), None),
            None => (Contest::Grid(GridSetup::read(link)?.shape()), None),
        };
        Ok(Self {
            contest,
            rounds: link.needed::<u8>("rounds")?.clamp(1, Self::MOST_ROUNDS),
            time: link.optional("seconds")?.map(Duration::from_secs),
            allows_help: link.needed("hints")?,
            secret,
            seed: Seed(link.needed("seed")?),
        })
    }
}
