//! The questions that settle a match.

use mm_config::Variant;
use mm_config::text::fold;
use mm_words::{Text, ToText, say};

use super::field::{AnswerKind, Answers, Field, FieldId};
use super::read_name;
use crate::{Breaker, Lobby, Match};

/// Adds the questions to `fields`, and gives the match that their answers come to under `variant`.
pub(super) fn ask(
    lobby: &Lobby,
    variant: &Result<Variant, Text>,
    answers: &Answers,
    fields: &mut Vec<Field>,
) -> Result<Match, Text> {
    let computers = Breaker::all()
        .into_iter()
        .filter(|&breaker| breaker != Breaker::Human);
    let usual = [lobby.player().to_string()]
        .into_iter()
        .chain(computers.map(|it| it.to_string()));
    let names = AnswerKind::Text(usual.collect());
    let side = |id, label, usual: &str| {
        answers
            .field(id, label, names.clone(), usual)
            .noting(if lobby.is_on_a_screen() {
                say!("side-note-plain")
            } else {
                say!("side-note")
            })
    };
    let friend = friend(lobby);
    let usual_opponent = match lobby.player().key() {
        key if lobby.is_on_a_screen() && key != fold(&friend) => &friend,
        "easy" => "knuth",
        _ => Breaker::Easy.name(),
    };
    let first = side(
        FieldId::FirstPlayer,
        say!("who-hides-first"),
        lobby.player().as_str(),
    );
    let second = side(
        FieldId::SecondPlayer,
        say!("who-guesses-first"),
        usual_opponent,
    );
    let even = AnswerKind::Text((1..=5).map(|half| (2 * half).to_string()).collect());
    let games = answers.field(FieldId::Games, say!("games"), even, Match::USUAL_GAMES);
    fields.extend([first.clone(), second.clone(), games.clone()]);
    let sides = [read_name(&first)?, read_name(&second)?];
    let mut wanted = Match::new(variant.clone()?, sides.clone(), games.number()?)
        .map_err(|error| error.to_text())?;
    for (place, name) in sides.iter().enumerate() {
        // The computer's names have no capitals, so Knuth is a person, as the player always is.
        let has_capitals = name.as_str() != name.key() && name.key() != "computer";
        if has_capitals || name == lobby.player() {
            wanted = wanted.with_person(place);
        }
    }
    Ok(wanted)
}

/// What the other player is called until they are given a name.
pub(super) fn friend(lobby: &Lobby) -> String {
    lobby.language().write(&say!("friend"))
}
