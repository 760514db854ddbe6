use std::collections::HashMap;

use mm_config::{PlayerName, Variant};

use crate::statistics::mean;
use crate::{Contest, History, Outcome, Ranking};

/// Everyone starts with this many lost games, so that one lucky game cannot top the board.
const HANDICAP: u64 = 5;

/// One player's line on a [`Leaderboard`].
#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    /// The place, from 1. Equal ratings share one.
    pub rank: usize,
    /// The player.
    pub player: PlayerName,
    /// The mean cost of their ranked games and the handicap. Lower is better.
    pub rating: f64,
    /// The mean number of guesses in the games that they won.
    pub average: Option<f64>,
    /// The number of their ranked games.
    pub games: usize,
    /// The ranked games that they won.
    pub won: usize,
}

/// The players of ranked games under one set of rules, best first.
#[derive(Clone, Debug, PartialEq)]
pub struct Leaderboard {
    /// The rules.
    pub variant: Variant,
    /// The players.
    pub standings: Vec<Standing>,
}

impl Leaderboard {
    /// A board for each set of rules that has a ranked game.
    pub fn all(histories: &[History]) -> Vec<Self> {
        let (mut boards, mut indices) = (Vec::new(), HashMap::new());
        for history in histories {
            if let Contest::Breaking(variant) = &history.contest
                && let Some(standing) = standing(history, variant)
            {
                let index = *indices.entry(variant).or_insert(boards.len());
                if index == boards.len() {
                    boards.push((variant, Vec::new()));
                }
                boards[index].1.push(standing);
            }
        }
        let board = |(variant, standings)| Self::ranked(Variant::clone(variant), standings);
        boards.into_iter().map(board).collect()
    }

    fn ranked(variant: Variant, mut standings: Vec<Standing>) -> Self {
        standings.sort_by(|a, b| a.player.cmp(&b.player));
        // A rating is positive, so its bits are in the same order as it is.
        let ranks = ranked(standings, |it| it.rating.to_bits()).into_iter();
        let standings = ranks.map(|(rank, it)| Standing { rank, ..it }).collect();
        Self { variant, standings }
    }

    /// The board with only `player`'s line, or `None` if they are not on it.
    pub fn only(mut self, player: &PlayerName) -> Option<Self> {
        self.standings.retain(|standing| standing.player == *player);
        (!self.standings.is_empty()).then_some(self)
    }
}

/// `items` by rising `key`, each with its rank from 1. Those that are level share a rank, and keep their order.
pub fn ranked<T, K: Ord>(mut items: Vec<T>, key: impl Fn(&T) -> K) -> Vec<(usize, T)> {
    items.sort_by_key(&key);
    let rank = |item: &T| 1 + items.partition_point(|other| key(other) < key(item));
    let ranks = Vec::from_iter(items.iter().map(rank));
    ranks.into_iter().zip(items).collect()
}

fn standing(history: &History, variant: &Variant) -> Option<Standing> {
    let cost_of_a_loss = variant.rules().guesses() as u64 + 1;
    let (mut games, mut cost, mut wins) = (0, HANDICAP * cost_of_a_loss, Vec::new());
    for game in (history.games.iter()).filter(|game| game.ranking == Ranking::Ranked) {
        games += 1;
        cost += u64::from(game.hints);
        if game.outcome == Outcome::Won {
            cost += game.moves as u64;
            wins.push(game.moves);
        } else {
            cost += cost_of_a_loss;
        }
    }
    (games > 0).then(|| Standing {
        rank: 1,
        player: history.player.clone(),
        rating: cost as f64 / (games as u64 + HANDICAP) as f64,
        games,
        won: wins.len(),
        average: mean(&wins),
    })
}
