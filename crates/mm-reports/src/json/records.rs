//! The JSON of statistics, leaderboards and players.

use mm_codegame::Maker;
use mm_config::RulesObject;
use mm_records::{
    Contest, GameKind, Leaderboard, PlayKind, PlayerTotal, Seat, Standing, Statistics, Trend,
};
use serde::Serialize;

use crate::json::Decimal;

#[derive(Serialize)]
pub(crate) struct Figures<'a> {
    player: &'a str,
    game: &'static str,
    rules: Option<RulesObject>,
    seat: Option<&'static str>,
    opponent: Option<&'a str>,
    /// `duel` for the figures of duels, which are counted apart.
    #[serde(skip_serializing_if = "Option::is_none")]
    kind: Option<&'static str>,
    size: Option<String>,
    line: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rule: Option<&'static str>,
    played: usize,
    won: usize,
    drawn: usize,
    lost: usize,
    unfinished: usize,
    win_rate: Option<Decimal>,
    streak: usize,
    longest_streak: usize,
    daily_streak: usize,
    longest_daily_streak: usize,
    best: Option<usize>,
    histogram: &'a [u64],
    guesses: Option<Means>,
    skill: Option<Means>,
    guesses_lost: Option<Means>,
    judged: usize,
    estimated: usize,
    unjudged: usize,
}

#[derive(Serialize)]
struct Means {
    average: Decimal,
    recent: Decimal,
    earlier: Option<Decimal>,
}

impl<'a> From<&'a Statistics> for Figures<'a> {
    fn from(figures: &'a Statistics) -> Self {
        let means = |trend: &Trend| Means {
            average: Decimal(trend.average),
            recent: Decimal(trend.recent),
            earlier: trend.earlier.map(Decimal),
        };
        let (seat, opponent) = match &figures.contest {
            Contest::TicTacToe(opponent) | Contest::InARow(_, opponent) => {
                (None, Some(opponent.name()))
            }
            Contest::Hiding(_) => (Some(Seat::Maker.name()), None),

            Contest::Duel(_, opponent) => (Some(Seat::Breaker.name()), Some(opponent.name())),
            Contest::BetweenPeople(_) => (Some(Seat::Breaker.name()), Some(Maker::Human.name())),
            _ => (Some(Seat::Breaker.name()), None),
        };
        let shape = figures.contest.tictactoe().map(|(shape, _)| shape);
        Self {
            kind: matches!(figures.contest, Contest::Duel(..)).then_some(PlayKind::Duel.name()),
            size: shape.map(|shape| shape.to_string()),
            line: shape.map(|shape| shape.line()),
            rule: shape.and_then(|shape| Some(shape.rule()?.name())),
            player: figures.player.as_str(),
            game: figures.contest.game().name(),
            rules: figures.contest.variant().map(RulesObject::from),
            seat,
            opponent,
            played: figures.played,
            won: figures.won,
            drawn: figures.drawn,
            lost: figures.lost,
            unfinished: figures.unfinished,
            win_rate: figures.win_rate().map(Decimal),
            streak: figures.streak.current,
            longest_streak: figures.streak.longest,
            daily_streak: figures.daily_streak.current,
            longest_daily_streak: figures.daily_streak.longest,
            best: figures.best(),
            histogram: &figures.histogram,
            guesses: figures.guesses.as_ref().map(means),
            skill: figures.skill.as_ref().map(means),
            guesses_lost: figures.guesses_lost.as_ref().map(means),
            judged: figures.judged,
            estimated: figures.estimated,
            unjudged: figures.unjudged,
        }
    }
}

#[derive(Serialize)]
pub(crate) struct Board<'a> {
    game: &'static str,
    rules: RulesObject,
    standings: Vec<Place<'a>>,
}

#[derive(Serialize)]
struct Place<'a> {
    rank: usize,
    player: &'a str,
    rating: Decimal,
    games: usize,
    won: usize,
}

impl<'a> From<&'a Leaderboard> for Board<'a> {
    fn from(board: &'a Leaderboard) -> Self {
        let place = |line: &'a Standing| Place {
            rank: line.rank,
            player: line.player.as_str(),
            rating: Decimal(line.rating),
            games: line.games,
            won: line.won,
        };
        Self {
            game: GameKind::of(&board.variant).name(),
            rules: (&board.variant).into(),
            standings: board.standings.iter().map(place).collect(),
        }
    }
}

#[derive(Serialize)]
pub(crate) struct Player<'a> {
    player: &'a str,
    games: usize,
    won: usize,
}

impl<'a> From<&'a PlayerTotal> for Player<'a> {
    fn from(total: &'a PlayerTotal) -> Self {
        Self {
            player: total.player.as_str(),
            games: total.games,
            won: total.won,
        }
    }
}
