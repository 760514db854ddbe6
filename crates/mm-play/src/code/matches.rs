//! The boxed game's match for two: a series of games in which the roles alternate.

use std::collections::HashSet;

use mm_config::text::{fold, quoted};
use mm_config::{PlayerName, Variant};
use mm_core::{Dice, Seed, Status};
use mm_records::{BoardKey, Bout, Filter, Outcome, Page, Stage, StoreError, Stored};
use mm_solver::Strategy;
use mm_words::{Text, ToText, say};

use crate::link::Kind;
use crate::saving::{Saved, Slot, key_of};
use crate::{Breaker, CodeGame, Link, LinkError, Lobby, Maker, Setup, Source};

/// How many of the latest games of matches are searched for one to resume.
const GAMES_SEARCHED: u32 = 100;

/// A match that is yet to start.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Match {
    pub(crate) variant: Variant,
    pub(crate) sides: [PlayerName; 2],
    /// How each side breaks codes, which also tells whether it is a person.
    pub(crate) breakers: [Breaker; 2],
    pub(crate) games: u8,
    pub(crate) source: Source,
}

/// Why there can be no such match.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[error("{}", self.to_text())]
pub enum MatchError {
    /// Both sides have this name.
    OneName(PlayerName),
    /// The number of games is odd, or out of range.
    Games,
}

impl ToText for MatchError {
    fn to_text(&self) -> Text {
        match self {
            Self::OneName(name) => say!("match-one-name", name = quoted(name.as_str())),
            Self::Games => say!("match-games", most = Match::MOST_GAMES),
        }
    }
}

impl Match {
    /// The number of games unless another is asked for.
    pub const USUAL_GAMES: usize = 4;
    /// The most games.
    pub(crate) const MOST_GAMES: u8 = 100;

    /// A match in which the first of `sides` hides first. A side that has the name of a computer
    /// [`Breaker`], or is called `computer`, is the computer.
    ///
    /// # Errors
    /// The sides have one name, or `games` is odd or out of range.
    pub fn new(variant: Variant, sides: [PlayerName; 2], games: usize) -> Result<Self, MatchError> {
        let is_fair =
            |games: &u8| (2..=Self::MOST_GAMES).contains(games) && games.is_multiple_of(2);
        let games = u8::try_from(games)
            .ok()
            .filter(is_fair)
            .ok_or(MatchError::Games)?;
        if sides[0] == sides[1] {
            return Err(MatchError::OneName(sides[1].clone()));
        }
        Ok(Self {
            variant,
            breakers: sides.each_ref().map(breaker),
            sides,
            games,
            source: Source::Drawn,
        })
    }

    /// The same with a person on the side at `place`, whatever they are called.
    pub(crate) fn with_person(mut self, place: usize) -> Self {
        self.breakers[place] = Breaker::Human;
        self
    }

    /// The same with the computer's secrets fixed by `seed`, if there is one.
    pub fn seed(self, seed: impl Into<Option<Seed>>) -> Self {
        Self {
            source: seed.into().map_or(Source::Drawn, Source::Seeded),
            ..self
        }
    }
}

/// How the side called `name` breaks codes, unless it is known to be a person.
fn breaker(name: &PlayerName) -> Breaker {
    let name = match fold(name.as_str()) {
        any if any == "computer" => Strategy::default().name().to_owned(),
        name => name,
    };
    Breaker::named(&name).unwrap_or_default()
}

/// One game's place in its match.
#[derive(Clone)]
pub(crate) struct MatchGame {
    pub(crate) bout: Bout,
    breakers: [Breaker; 2],
}

const SEAT_KEYS: [&str; 2] = ["first-seat", "second-seat"];

fn key(id: u64, number: u8) -> BoardKey {
    key_of(&format!("match {id} {number}"))
}

impl MatchGame {
    /// `bout` with the seats that `state` gives it, or else with those that its names suggest.
    pub(super) fn of(bout: Bout, state: &Link) -> Self {
        let seat = |place: usize| {
            let given = state.get(SEAT_KEYS[place]).and_then(Breaker::named);
            given.unwrap_or_else(|| breaker(&bout.sides[place]))
        };
        let breakers = [seat(0), seat(1)];
        Self { bout, breakers }
    }

    /// The game that a bookmark's `state` describes.
    pub(crate) fn read(lobby: &Lobby, state: &Link) -> Result<Self, LinkError> {
        let sides = [state.needed("first")?, state.needed("second")?];
        let host = state.optional("host")?.unwrap_or(lobby.player().clone());
        let mut bout = Bout::first(state.needed("match")?, host, sides, state.needed("games")?);
        bout.number = state.needed("number")?;
        bout.points = ["first-points", "second-points"].map(|key| state.get_or_default(key));
        Ok(Self::of(bout, state))
    }

    pub(super) fn link(&self) -> Link {
        (Link::to(Kind::Match).with("match", self.bout.id))
            .with("first", &self.bout.sides[0])
            .with("second", &self.bout.sides[1])
            .with("games", self.bout.games)
            .with("number", self.bout.number)
    }

    pub(super) fn with_seats(&self, link: Link) -> Link {
        (link.with(SEAT_KEYS[0], self.breakers[0])).with(SEAT_KEYS[1], self.breakers[1])
    }

    pub(super) fn with_score(&self, link: Link) -> Link {
        (link.with("host", &self.bout.host))
            .with("first-points", self.bout.points[0])
            .with("second-points", self.bout.points[1])
    }

    /// The game as it stands. Another window may have started it already.
    fn open(self, lobby: &Lobby, variant: Variant, source: Source) -> CodeGame {
        begun(lobby, self.bout.id, self.bout.number)
            .and_then(|saved| CodeGame::reopen(lobby, saved))
            .unwrap_or_else(|| self.start(lobby, variant, source))
    }

    /// A game is in the records of its breaker or, if that is the computer, of its maker.
    fn start(self, lobby: &Lobby, variant: Variant, source: Source) -> CodeGame {
        let bout = &self.bout;
        let seat = |name: &PlayerName| self.breaker_of(name);
        let maker = match seat(bout.maker()) {
            Breaker::Human => Maker::Human,
            _ => Maker::Random,
        };
        let setup = (Setup::new(variant).source(source).maker(maker)).breaker(seat(bout.breaker()));
        let owner = match setup.breaker {
            Breaker::Human => bout.breaker(),
            _ => bout.maker(),
        };
        let lobby = lobby.clone().with_player(owner.clone());
        let mut game = CodeGame::in_slot(&lobby, setup, Slot::new(key(bout.id, bout.number)));
        game.in_match = Some(self);
        game
    }

    /// What a sentence calls the side that has `name`.
    pub(super) fn side(&self, name: &PlayerName) -> Text {
        say!(
            "side",
            name,
            is_a_person = self.breaker_of(name) == Breaker::Human
        )
    }

    fn breaker_of(&self, name: &PlayerName) -> Breaker {
        self.breakers[usize::from(*name == self.bout.sides[1])]
    }

    /// Whether `player` may go on with the match.
    pub(crate) fn involves(bout: &Bout, player: &PlayerName) -> bool {
        bout.host == *player || bout.sides.contains(player)
    }
}

fn latest_games(lobby: &Lobby) -> Result<Vec<Stored>, StoreError> {
    let page = Page::Newest {
        past: None,
        size: GAMES_SEARCHED,
    };
    (lobby.store()).select(&Filter::all().stage(Stage::InAMatch), page)
}

/// What the records hold of the game `number` of the match `id`. An older record has no key.
fn begun(lobby: &Lobby, id: u64, number: u8) -> Option<Saved> {
    let is_it = |stored: &Stored| {
        (stored.record.bout.as_ref()).is_some_and(|bout| (bout.id, bout.number) == (id, number))
    };
    Saved::find(lobby, key(id, number)).or_else(|| {
        latest_games(lobby)
            .ok()?
            .into_iter()
            .find(is_it)
            .map(Saved::from)
    })
}

/// The latest recorded game of the newest match that the player can go on with.
pub(crate) fn open_match(lobby: &Lobby) -> Result<Option<Stored>, StoreError> {
    let mut seen = HashSet::new();
    let mut games = latest_games(lobby)?;
    games.retain(|Stored { record, .. }| {
        let Some(bout) = record.bout.as_ref().filter(|bout| seen.insert(bout.id)) else {
            return false;
        };
        let next = || Saved::find(lobby, key(bout.id, bout.number + 1));
        MatchGame::involves(bout, lobby.player())
            && match record.outcome {
                Outcome::Unfinished => true,
                Outcome::Abandoned => false,
                _ => bout.number < bout.games && !next().is_some_and(|it| it.state().has_ended()),
            }
    });
    Ok(games
        .into_iter()
        .max_by_key(|stored| stored.receipt.revision))
}

impl Lobby {
    /// Starts the first game of `wanted`. [`FollowUp::NextGame`](crate::FollowUp::NextGame) leads
    /// on from each game.
    pub fn start_match(&self, wanted: Match) -> CodeGame {
        let id = Dice::new().below(u64::MAX);
        let game = MatchGame {
            bout: Bout::first(id, self.player().clone(), wanted.sides, wanted.games),
            breakers: wanted.breakers,
        };
        game.start(self, wanted.variant, wanted.source)
    }
}

impl CodeGame {
    /// The game of a match that `link` names. Its score comes from the records alone.
    pub(crate) fn follow_match(lobby: &Lobby, link: &Link) -> Result<Self, LinkError> {
        let (mut game, variant) = (MatchGame::read(lobby, link)?, link.variant()?);
        let (bout, damaged) = (&mut game.bout, LinkError::Damaged("match"));
        let is_a_match = Match::new(variant.clone(), bout.sides.clone(), bout.games.into()).is_ok();
        match (link.source()?, bout.number) {
            (Source::Daily(_), _) => Err(LinkError::Damaged("daily")),
            (_, number) if !is_a_match || !(1..=bout.games).contains(&number) => Err(damaged),
            (source, 1) => {
                bout.points = [0; 2];
                Ok(game.open(lobby, variant, source))
            }
            (source, number) => begun(lobby, bout.id, number - 1)
                .and_then(|saved| Self::following(lobby, saved, source))
                .ok_or(LinkError::OtherMatch),
        }
    }

    /// The game of a match after `saved`. A record from before format 3 has no seed, which was
    /// then in the link's `source`.
    fn following(lobby: &Lobby, saved: Saved, source: Source) -> Option<Self> {
        let is_old = matches!(&saved, Saved::Record(stored) if stored.record.key.is_none());
        let mut earlier = Self::reopen(lobby, saved)?;
        if let (true, Source::Seeded(Seed(seed))) = (is_old, source) {
            earlier.setup.source = Source::Seeded(Seed(seed.wrapping_sub(1)));
        }
        earlier.next_of_match()
    }

    fn reopen(lobby: &Lobby, saved: Saved) -> Option<Self> {
        let owner = lobby.clone().with_player(saved.player().clone());
        match saved {
            Saved::Record(stored) => Self::resume(owner, &stored),
            Saved::Bookmark(_) => Self::restore(&owner, Slot::of(saved)).ok(),
        }
    }

    /// A point for each guess, and one more if the code held out.
    pub(super) fn makers_points(&self) -> u32 {
        self.round.rows().len() as u32 + u32::from(self.round.status() == Status::Lost)
    }

    pub(super) fn has_match_gone_on(&self) -> bool {
        self.in_match
            .as_ref()
            .is_some_and(|MatchGame { bout, .. }| {
                begun(self.lobby(), bout.id, bout.number.saturating_add(1)).is_some()
            })
    }

    /// The first game of another match between the same two, in which the other side hides first.
    pub(super) fn rematch(&self) -> Option<Self> {
        let MatchGame {
            bout,
            breakers: [first, second],
        } = self.in_match.as_ref()?;
        let wanted = Match {
            variant: self.variant().clone(),
            sides: [bout.sides[1].clone(), bout.sides[0].clone()],
            breakers: [*second, *first],
            games: bout.games,
            source: Source::Drawn,
        };
        Some(
            self.lobby()
                .clone()
                .with_player(bout.host.clone())
                .start_match(wanted),
        )
    }

    /// The game of its match that follows this one, if this one has been played out.
    pub(crate) fn next_of_match(&self) -> Option<Self> {
        let is_played_out = matches!(self.outcome(), Outcome::Won | Outcome::Lost);
        let this = self.in_match.as_ref().filter(|_| is_played_out)?;
        let next = MatchGame {
            bout: this.bout.next(self.makers_points())?,
            breakers: this.breakers,
        };
        let source = match self.setup.source {
            Source::Seeded(Seed(seed)) => Source::Seeded(Seed(seed.wrapping_add(1))),
            _ => Source::Drawn,
        };
        Some(next.open(self.lobby(), self.variant().clone(), source))
    }
}
