//! The boxed game's match for two: a series of games in which the roles alternate.

use std::collections::HashSet;

use mm_config::text::{counted, fold, quoted};
use mm_config::{PlayerName, Variant};
use mm_core::{Dice, Seed, Status};
use mm_records::{Bout, Filter, Outcome, Page, Stage, StoreError, Stored};
use mm_solver::Strategy;

use crate::access::RecordReader;
use crate::{
    AnyGame, Breaker, CodeGame, Lobby, Maker, Need, Role, Scene, Sequel, Setup, Source, Topic,
};

/// How many of the latest games of matches are searched for one to resume.
const GAMES_SEARCHED: u32 = 100;

/// A match that is yet to start.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Match {
    variant: Variant,
    sides: [PlayerName; 2],
    games: u8,
    source: Source,
}

/// Why there can be no such match.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MatchError {
    /// Both sides have this name.
    #[error("Both players are called {}. Give them different names.", quoted(.0.as_str()))]
    OneName(PlayerName),
    /// The number of games is odd, or out of range.
    #[error(
        "A match has an even number of games, from 2 to {}, so that both players hide equally often.",
        Match::MOST_GAMES
    )]
    Games,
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
            sides,
            games,
            source: Source::Drawn,
        })
    }

    /// The same with the computer's secrets fixed by `seed`, if there is one.
    pub fn seed(self, seed: impl Into<Option<Seed>>) -> Self {
        Self {
            source: seed.into().map_or(Source::Drawn, Source::Seeded),
            ..self
        }
    }
}

/// How the side called `name` breaks codes.
fn breaker(name: &PlayerName) -> Breaker {
    let name = match fold(name.as_str()) {
        any if any == "computer" => Strategy::default().name().to_owned(),
        name => name,
    };
    Breaker::named(&name).unwrap_or_default()
}

fn score(bout: &Bout, [first, second]: [u32; 2]) -> String {
    format!("{} {first}, {} {second}", bout.sides[0], bout.sides[1])
}

/// A few words on the match of `bout`.
pub(crate) fn describe_bout(bout: &Bout) -> String {
    format!("the match between {} and {}", bout.sides[0], bout.sides[1])
}

impl Lobby {
    /// Starts the first game of `wanted`. [`Sequel::NextGame`] leads on from each game.
    pub fn start_match(&self, wanted: Match) -> CodeGame {
        let id = Dice::new().below(u64::MAX);
        let bout = Bout::first(id, self.player().clone(), wanted.sides, wanted.games);
        CodeGame::of_match(self, wanted.variant, wanted.source, bout)
    }

    fn latest_bouts(&self) -> Result<Vec<Stored>, StoreError> {
        let page = Page::Newest {
            past: None,
            size: GAMES_SEARCHED,
        };
        (self.reader()).read_page(&Filter::all().stage(Stage::InAMatch), page)
    }

    /// The latest game of the newest match that the player can go on with.
    pub(crate) fn open_match(&self) -> Result<Option<Stored>, StoreError> {
        let games = self.latest_bouts()?;
        let (player, mut seen) = (self.player(), HashSet::new());
        let mut is_open = |Stored { record, .. }: &Stored| {
            record.bout.as_ref().is_some_and(|bout| {
                let goes_on = match record.outcome {
                    Outcome::Abandoned => false,
                    outcome => outcome == Outcome::Unfinished || bout.number < bout.games,
                };
                seen.insert(bout.id)
                    && goes_on
                    && (bout.host == *player || bout.sides.contains(player))
            })
        };
        let open = games.into_iter().filter(|stored| is_open(stored));
        Ok(open.max_by_key(|stored| stored.receipt.revision))
    }
}

impl CodeGame {
    /// It is in the records of its breaker or, if that is the computer, of its maker.
    fn of_match(lobby: &Lobby, variant: Variant, source: Source, bout: Bout) -> Self {
        let maker = match breaker(bout.maker()) {
            Breaker::Human => Maker::Human,
            _ => Maker::Random,
        };
        let setup = Setup::new(variant)
            .maker(maker)
            .breaker(breaker(bout.breaker()));
        let owner = match setup.breaker {
            Breaker::Human => bout.breaker(),
            _ => bout.maker(),
        };
        let mut game = Self::start(
            lobby.clone().with_player(owner.clone()),
            setup.source(source),
        );
        game.ledger.bout = Some(bout);
        game
    }

    /// The game of `bout` as it stands. Another window may have started it already.
    pub(super) fn of_bout(lobby: &Lobby, variant: Variant, source: Source, bout: Bout) -> Self {
        let is_it = |stored: &&Stored| {
            (stored.record.bout.as_ref())
                .is_some_and(|it| (it.id, it.number) == (bout.id, bout.number))
        };
        let games = lobby.latest_bouts().unwrap_or_default();
        match games.iter().find(is_it).map(|stored| lobby.reopen(stored)) {
            Some(Ok(AnyGame::Code(game))) => *game,
            _ => Self::of_match(lobby, variant, source, bout),
        }
    }

    /// A point for each guess, and one more if the code held out.
    fn makers_points(&self) -> u32 {
        self.round.rows().len() as u32 + u32::from(self.round.status() == Status::Lost)
    }

    /// The game of its match that follows this one, which is over.
    pub(crate) fn next_of_match(&self) -> Option<Self> {
        let next = self.ledger.bout.as_ref()?.next(self.makers_points())?;
        let source = match self.setup.source {
            Source::Seeded(Seed(seed)) => Source::Seeded(Seed(seed.wrapping_add(1))),
            _ => Source::Drawn,
        };
        Some(Self::of_bout(
            self.lobby(),
            self.variant().clone(),
            source,
            next,
        ))
    }

    pub(super) fn describe_match(&self, bout: &Bout, scene: &mut Scene) {
        let (maker, breaker) = (bout.maker(), bout.breaker());
        let (number, games) = (bout.number, bout.games);
        let points = match scene.need {
            Need::Nothing(Outcome::Won | Outcome::Lost) => bout.points_after(self.makers_points()),
            _ => bout.points,
        };
        scene.title = format!("Match, game {number} of {games} ({})", score(bout, points));
        scene.maker = Some(maker.clone());
        let briefing = match (scene.need, scene.role) {
            (Need::Nothing(outcome), _) => return self.describe_result(bout, outcome, scene),
            (_, Role::Scoring) => {
                format!(
                    "{maker}, think of a code. The computer guesses, and you give the feedback."
                )
            }
            _ => format!("{maker} hides a code, and {breaker} breaks it."),
        };
        let points =
            format!("{maker} scores a point for each guess, and one more if the code holds out.");
        scene.say(Topic::Briefing, [briefing, points]);
    }

    fn describe_result(&self, bout: &Bout, outcome: Outcome, scene: &mut Scene) {
        let secret = self.secret_told().unwrap_or_default();
        if outcome == Outcome::Abandoned {
            let score = score(bout, bout.points);
            return scene.say(
                Topic::Ending,
                [format!("The match stops at {score}.{secret}")],
            );
        }
        let (guesses, scored) = (counted(scene.rows.len(), "guess"), self.makers_points());
        let game = match self.round.status() {
            Status::Won => format!("{} broke the code in {guesses}.", bout.breaker()),
            _ => format!("The code held out for {guesses}."),
        };
        let points @ [first, second] = bout.points_after(scored);
        let (scored, score) = (counted(scored, "point"), score(bout, points));
        scene.say(
            Topic::Ending,
            [
                game + &secret,
                format!("{} scores {scored}. Score: {score}.", bout.maker()),
            ],
        );
        if bout.number < bout.games {
            scene.sequels.push(Sequel::NextGame);
        } else if first == second {
            scene.say(Topic::Ending, ["The match is drawn.".to_owned()]);
        } else {
            let winner = &bout.sides[usize::from(second > first)];
            scene.say(Topic::Win, [format!("{winner} wins the match!")]);
        }
    }
}
