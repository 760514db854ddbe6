//! One game's place in its match, and how that is saved.

use mm_codegame::{Breaker, MatchPlace};
use mm_config::PlayerName;
use mm_link::{BadLink, Link, LinkKind};
use mm_records::{BoardKey, Filter, MatchProgress, PlayerId, Stage, StoreError, Stored};
use mm_session::{Context, Saved, key_of};
use mm_words::{Text, say};
use serde::{Deserialize, Serialize};

use crate::sides::breaker_called;

/// The kind of a link to a game of a match, and of its bookmark.
pub(super) const MATCH_LINK: LinkKind = LinkKind("match");
/// How many of the latest games of matches are searched for one to resume.
const GAMES_SEARCHED: u32 = 100;

/// Who plays a game of a match, and the score before it.
#[derive(Clone)]
pub(super) struct Fixture {
    pub(super) progress: MatchProgress,
    pub(super) breakers: [Breaker; 2],
    pub(super) allows_help: bool,
    /// The id of each side that is a person, from the first move on.
    pub(super) ids: [Option<PlayerId>; 2],
}

/// How each side breaks codes, by name. Without that, the side's own name decides.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
struct SavedSeats {
    first_seat: String,
    second_seat: String,
    no_help: bool,
    first_id: Option<String>,
    second_id: Option<String>,
}

/// What a bookmark holds of the match, and a link is not believed about.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
struct SavedScore {
    host: String,
    first_points: u32,
    second_points: u32,
}

pub(super) fn game_key(id: u64, number: u8) -> BoardKey {
    key_of(&format!("match {id} {number}"))
}

pub(super) fn latest_games(context: &Context) -> Result<Vec<Stored>, StoreError> {
    (context.archive()).newest(&Filter::all().stage(Stage::InAMatch), GAMES_SEARCHED)
}

/// What the records hold of the game `number` of the match `id`. An older record has no key.
pub(super) fn saved_game(context: &Context, id: u64, number: u8) -> Option<Saved> {
    let is_it = |Stored { record, .. }: &Stored| {
        (record.in_match.as_ref()).is_some_and(|it| (it.id, it.number) == (id, number))
    };
    let by_search = || latest_games(context).ok()?.into_iter().find(is_it);
    Saved::find(context, game_key(id, number)).or_else(|| by_search().map(Saved::from))
}

impl Fixture {
    fn with_seats(progress: MatchProgress, state: &Link) -> Self {
        let seats: SavedSeats = state.parse_state();
        let seat = |saved: &str, place: usize| {
            Breaker::named(saved).unwrap_or_else(|| breaker_called(&progress.sides[place]))
        };
        let breakers = [seat(&seats.first_seat, 0), seat(&seats.second_seat, 1)];
        Self {
            progress,
            breakers,
            allows_help: !seats.no_help,
            ids: [seats.first_id, seats.second_id].map(|id| id?.parse().ok()),
        }
    }

    /// The fixture that a link or a bookmark describes.
    pub(super) fn read(context: &Context, link: &Link) -> Result<Self, BadLink> {
        let (sides, score) = (
            [link.needed("first")?, link.needed("second")?],
            link.parse_state::<SavedScore>(),
        );
        // A link holds the names as they were when it was written.
        let (people, host) = (
            context.people(),
            score.host.parse().unwrap_or(context.player().clone()),
        );
        let (host, sides) = (
            people.now_called(&host),
            sides.map(|name| people.now_called(&name)),
        );
        let mut progress =
            MatchProgress::first(link.needed("match")?, host, sides, link.needed("games")?);
        progress.number = link.needed("number")?;
        progress.points = [score.first_points, score.second_points];
        let mut fixture = Self::with_seats(progress, link);
        for (name, id) in fixture.progress.sides.iter_mut().zip(fixture.ids) {
            if let Some(present_name) = id.and_then(|id| people.with_id(id)) {
                *name = present_name;
            }
        }
        Ok(fixture)
    }

    /// The same with each person saved as a player, so that the match follows them through a change of name.
    pub(super) fn enrolled(mut self, context: &Context) -> Self {
        for place in (0..2).filter(|&place| self.breakers[place] == Breaker::Human) {
            let enrol = || context.store().enrol(&self.progress.sides[place]).ok();
            self.ids[place] = self.ids[place].or_else(enrol);
        }
        self
    }

    pub(super) fn of(context: &Context, saved: &Saved) -> Result<Self, BadLink> {
        match saved.record().and_then(|record| record.in_match.clone()) {
            Some(progress) => Ok(Self::with_seats(progress, &saved.state())),
            None => Self::read(context, &saved.state()),
        }
    }

    /// What the game is to save of it.
    pub(super) fn place(&self) -> MatchPlace {
        let progress = self.progress.clone();
        let [first_seat, second_seat] = self.breakers.map(|it| it.name().to_owned());
        let [first_id, second_id] = self.ids.map(|id| Some(id?.to_string()));
        let seats = Link::default().with_state(&SavedSeats {
            first_seat,
            second_seat,
            no_help: !self.allows_help,
            first_id,
            second_id,
        });
        let link = (Link::to(MATCH_LINK).with("match", progress.id))
            .with("first", &progress.sides[0])
            .with("second", &progress.sides[1])
            .with("games", progress.games)
            .with("number", progress.number)
            .and(&seats);
        let state = seats.with_state(&SavedScore {
            host: progress.host.to_string(),
            first_points: progress.points[0],
            second_points: progress.points[1],
        });
        MatchPlace {
            progress,
            link,
            state,
        }
    }

    /// Whether `player` may go on with the match.
    pub(super) fn involves(&self, player: &PlayerName) -> bool {
        let is_a_side =
            self.progress.sides.contains(player) && self.breaker_of(player) == Breaker::Human;
        is_a_side || self.progress.host == *player
    }

    pub(super) fn breaker_of(&self, name: &PlayerName) -> Breaker {
        self.breakers[usize::from(*name == self.progress.sides[1])]
    }

    /// What a sentence calls the side that has `name`.
    pub(super) fn side(&self, name: &PlayerName) -> Text {
        let is_a_person = self.breaker_of(name) == Breaker::Human;
        say!("side", name, is_a_person)
    }

    /// `Ann 3, Ben 0`.
    pub(super) fn score(&self, [first_points, second_points]: [u32; 2]) -> Text {
        let [first, second] = &self.progress.sides;
        say!("match-score", first, first_points, second, second_points)
    }
}
