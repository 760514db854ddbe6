//! The JSON of `challenge list`.

use mm_config::RulesObject;
use mm_friends::{Placing, Standings};
use mm_session::Context;
use serde::Serialize;

#[derive(Serialize)]
pub(crate) struct Challenge {
    from: String,
    rules: RulesObject,
    link: String,
    results: Vec<PlayerResult>,
}

#[derive(Serialize)]
struct PlayerResult {
    player: String,
    won: bool,
    guesses: usize,
    hints: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    seconds: Option<f64>,
}

impl Challenge {
    pub(crate) fn new(context: &Context, standings: &Standings) -> Self {
        let result = |it: Placing| PlayerResult {
            player: it.player.to_string(),
            won: it.won,
            guesses: it.guesses,
            hints: it.hints,
            seconds: it.seconds(),
        };
        Self {
            from: standings.sender().to_string(),
            rules: standings.variant().into(),
            link: context.address_of(&standings.link()),
            results: standings.placings().into_iter().map(result).collect(),
        }
    }
}
