use std::collections::HashMap;

use mm_config::{PlayerName, Variant};
use mm_words::english;

use crate::{Contest, History, Outcome, Ranking, Summary};

/// Everyone starts with this many lost games, so that one lucky game cannot top the board.
const HANDICAP: u64 = 5;

/// One player's line on a [`Leaderboard`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Standing {
    /// The place, from 1. Equal ratings share one.
    pub rank: usize,
    /// Who it is.
    pub player: PlayerName,
    /// The mean cost of their ranked games and the handicap. Lower is better.
    pub rating: f64,
    /// The mean guesses of those that they won.
    pub average: Option<f64>,
    /// Their ranked games.
    pub games: usize,
    /// Those won.
    pub won: usize,
}

/// The players of ranked games under one set of rules, best first.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Leaderboard {
    /// The rules.
    pub variant: Variant,
    /// The players.
    pub standings: Vec<Standing>,
}

impl Leaderboard {
    /// The formula, for the foot of a board.
    pub const FORMULA: &str = english!("rating-formula");

    /// A board for each set of rules that has a ranked game.
    pub fn all(histories: &[History]) -> Vec<Self> {
        let (mut boards, mut places) = (Vec::<Self>::new(), HashMap::new());
        for history in histories {
            if let Contest::Breaking(variant) = &history.contest
                && let Some(standing) = standing(history, variant)
            {
                let place = *places.entry(variant).or_insert_with(|| {
                    boards.push(Self {
                        variant: variant.clone(),
                        standings: Vec::new(),
                    });
                    boards.len() - 1
                });
                boards[place].standings.push(standing);
            }
        }
        for Self { standings, .. } in &mut boards {
            standings.sort_by(|a, b| {
                a.rating
                    .total_cmp(&b.rating)
                    .then_with(|| a.player.key().cmp(b.player.key()))
            });
            for index in 1..standings.len() {
                let tied = standings[index].rating == standings[index - 1].rating;
                standings[index].rank = if tied {
                    standings[index - 1].rank
                } else {
                    index + 1
                };
            }
        }
        boards
    }

    /// The board with only `player`'s line, or `None` if they are not on it.
    pub fn only(mut self, player: &PlayerName) -> Option<Self> {
        self.standings.retain(|standing| standing.player == *player);
        (!self.standings.is_empty()).then_some(self)
    }
}

fn standing(history: &History, variant: &Variant) -> Option<Standing> {
    let ranked = || {
        history
            .games
            .iter()
            .filter(|game| game.ranking == Ranking::Ranked)
    };
    let loss = variant.rules().guesses() as u64 + 1;
    let cost = |game: &Summary| {
        u64::from(game.hints)
            + if game.outcome == Outcome::Won {
                game.moves as u64
            } else {
                loss
            }
    };
    let games = ranked().count();
    let won: Vec<usize> = ranked()
        .filter(|game| game.outcome == Outcome::Won)
        .map(|game| game.moves)
        .collect();
    (games > 0).then(|| Standing {
        rank: 1,
        player: history.player.clone(),
        rating: (ranked().map(cost).sum::<u64>() + HANDICAP * loss) as f64
            / (games as u64 + HANDICAP) as f64,
        games,
        won: won.len(),
        average: (!won.is_empty()).then(|| won.iter().sum::<usize>() as f64 / won.len() as f64),
    })
}
