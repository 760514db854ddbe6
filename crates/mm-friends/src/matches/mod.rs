//! The boxed game's match for two: a series of games in which the roles alternate.

mod fixture;
mod game;

use std::collections::HashSet;

use mm_codegame::Breaker;
use mm_config::text::fold;
use mm_link::{Link, LinkKind};
use mm_records::{Outcome, PlayKind, Record, StoreError, Stored};
use mm_rows::ask_for_rules;
use mm_screen::{FieldId, Group, Icon};
use mm_session::{
    Activity, Asker, Context, Destination, Entry, Form, OpenError, Play, Ready, Saved, Slot,
    Unfinished,
};
use mm_words::{Text, ToText, say};

use self::fixture::{Fixture, MATCH_LINK, game_key, latest_games};
use self::game::MatchGame;
use crate::help::ask_for_help;
use crate::sides::Match;

/// The activity of matches.
#[derive(Clone, Copy, Debug)]
pub struct Matches;

impl Activity for Matches {
    fn entries(&self) -> Vec<Entry> {
        let form = |context: &Context| {
            Ok(Form::new(context, say!("match"), ask_for_a_match).with_plain_version())
        };
        let entry = Entry::new("match", say!("match"), say!("match-about"), form);
        vec![entry.in_group(Group::Friends).with_icon(Icon::Pair)]
    }

    fn link_kinds(&self) -> &'static [LinkKind] {
        &[MATCH_LINK]
    }

    fn follow(&self, context: &Context, link: &Link) -> Result<Destination, OpenError> {
        Ok(Play::new(MatchGame::follow(context, link)?).into())
    }

    fn owns(&self, record: &Record) -> bool {
        record.kind == PlayKind::Match
    }

    fn restore(&self, slot: Slot) -> Result<Play, OpenError> {
        MatchGame::restore(slot).map(Play::new)
    }

    fn unfinished(&self, context: &Context, saved: &Saved) -> Option<Unfinished> {
        let (fixture, player) = (Fixture::of(context, saved).ok()?, context.player());
        let progress = &fixture.progress;
        let [first, second] = &progress.sides;
        let has_a_side = progress.sides.contains(player);
        fixture.involves(player).then(|| Unfinished {
            player: if has_a_side { player } else { saved.player() }.clone(),
            about: say!("match-between", first, second),
        })
    }

    fn open_series(&self, context: &Context) -> Result<Option<Stored>, StoreError> {
        let (mut games, mut seen) = (latest_games(context)?, HashSet::new());
        games.retain(|Stored { record, .. }| {
            let Some(latest) = record.in_match.as_ref().filter(|it| seen.insert(it.id)) else {
                return false;
            };
            let next = || Saved::find(context, game_key(latest.id, latest.number + 1));
            (latest.host == *context.player() || latest.sides.contains(context.player()))
                && match record.outcome {
                    Outcome::Unfinished => true,
                    Outcome::Abandoned => false,
                    _ => latest.number < latest.games && !next().is_some_and(|it| it.has_ended()),
                }
        });
        Ok(games.into_iter().max_by_key(|it| it.receipt.revision))
    }
}

fn ask_for_a_match(context: &Context, ask: &mut Asker) -> Result<Ready, Text> {
    let (variant, player) = (ask_for_rules(context, ask), context.player());
    let (friend, is_on_a_screen) = (
        say!(context.language() => "friend"),
        context.is_on_a_screen(),
    );
    let opponent = match player.key() {
        key if is_on_a_screen && key != fold(&friend) => &friend,
        "easy" => "knuth",
        _ => Breaker::Easy.name(),
    };
    let computers = Breaker::all().into_iter().skip(1).map(|it| it.name());
    let names = [player.as_str()].into_iter().chain(computers);
    let names: Vec<String> = names.map(String::from).collect();
    let mut side = |id, label, default| {
        let name = ask.name(FieldId(id), label, names.clone(), default);
        ask.note(match is_on_a_screen {
            true => say!("side-note-plain"),
            false => say!("side-note"),
        });
        name
    };
    let first = side("firstplayer", say!("who-hides-first"), player.as_str());
    let second = side("secondplayer", say!("who-guesses-first"), opponent);
    let (id, even) = (FieldId("games"), (2..=10).step_by(2));
    let games = ask.number(id, say!("games"), even, Match::USUAL_GAMES);

    let (sides, variant) = ([first?, second?], variant?);
    let mut wanted =
        Match::new(variant.clone(), sides.clone(), games?).map_err(|it| it.to_text())?;
    wanted = wanted.among_players_of(context);
    for (place, name) in sides.iter().enumerate() {
        // The computer's names have no capitals, so Knuth is a person.
        let has_capitals = name.as_str() != name.key() && name.key() != "computer";
        if has_capitals {
            wanted = wanted.with_person(place);
        }
    }
    let wants_help = !wanted.allows_help() && ask_for_help(context, ask);
    Ok(Ready::start(wanted.with_help(wants_help)).under(variant))
}
