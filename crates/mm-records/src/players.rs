use std::collections::HashMap;

use mm_config::PlayerName;

use crate::{History, Outcome};

/// One player's games in all contests.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayerTotal {
    /// The player.
    pub player: PlayerName,
    /// The number of their games.
    pub games: usize,
    /// The number that they won.
    pub won: usize,
}

impl PlayerTotal {
    /// The total of each player in `histories`, sorted by name.
    pub fn all(histories: &[History]) -> Vec<Self> {
        let mut totals = HashMap::new();
        for History { player, games, .. } in histories {
            let total = totals.entry(player).or_insert_with(|| Self {
                player: player.clone(),
                games: 0,
                won: 0,
            });
            total.games += games.len();
            total.won += games.iter().filter(|it| it.outcome == Outcome::Won).count();
        }
        let mut totals: Vec<Self> = totals.into_values().collect();
        totals.sort_by(|a, b| a.player.cmp(&b.player));
        totals
    }
}
