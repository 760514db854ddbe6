use std::collections::HashMap;

use mm_config::PlayerName;

use crate::{History, Outcome};

/// One player's games in all contests.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PlayerTotal {
    /// Who it is.
    pub player: PlayerName,
    /// Their records.
    pub games: usize,
    /// Those won.
    pub won: usize,
}

impl PlayerTotal {
    /// The players of `histories`, by name.
    pub fn all(histories: &[History]) -> Vec<Self> {
        let mut totals = HashMap::new();
        for History { player, games, .. } in histories {
            let total = totals.entry(player).or_insert_with(|| Self {
                player: player.clone(),
                games: 0,
                won: 0,
            });
            total.games += games.len();
            total.won += games
                .iter()
                .filter(|game| game.outcome == Outcome::Won)
                .count();
        }
        let mut totals: Vec<Self> = totals.into_values().collect();
        totals.sort_by(|a, b| a.player.key().cmp(b.player.key()));
        totals
    }
}
