//! The questions that settle a match.

use mm_config::{NameError, PlayerName, Variant};

use super::field::{Answers, Field, FieldId, Takes};
use crate::{Breaker, Lobby, Match};

/// Adds the questions to `fields`, and gives the match that their answers come to under `variant`.
pub(super) fn ask(
    lobby: &Lobby,
    variant: &Result<Variant, String>,
    answers: &Answers,
    fields: &mut Vec<Field>,
) -> Result<Match, String> {
    let computers = Breaker::all()
        .into_iter()
        .filter(|&breaker| breaker != Breaker::Human);
    let usual = [lobby.player().to_string()]
        .into_iter()
        .chain(computers.map(|it| it.to_string()));
    let names = Takes::Text(usual.collect());
    let side = |id, label, usual: &str| Field {
        note: "a name, or easy or knuth for the computer",
        ..answers.field(id, label, names.clone(), usual)
    };
    let first = side(
        FieldId::FirstPlayer,
        "Who hides first",
        lobby.player().as_str(),
    );
    let second = side(
        FieldId::SecondPlayer,
        "Who guesses first",
        Breaker::Easy.name(),
    );
    let even = Takes::Text((1..=5).map(|half| (2 * half).to_string()).collect());
    let games = answers.field(FieldId::Games, "Games", even, Match::USUAL_GAMES);
    fields.extend([first.clone(), second.clone(), games.clone()]);
    let name = |side: Field| -> Result<PlayerName, String> {
        (side.value.parse()).map_err(|error: NameError| error.to_string())
    };
    Match::new(
        variant.clone()?,
        [name(first)?, name(second)?],
        games.number()?,
    )
    .map_err(|error| error.to_string())
}
