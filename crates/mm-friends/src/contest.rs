//! The questions that settle a duel or a match on one device.

use mm_codegame::Breaker;
use mm_config::{PlayerName, Variant};
use mm_link::Link;
use mm_records::{Page, PlayKind};
use mm_rows::ask_for_rules;
use mm_screen::{Choice, Difficulty, FieldId, Icon, Item};
use mm_session::{Asker, Context, Entry, Form, Ready};
use mm_words::{Text, ToText, say};

use crate::challenges::{Duel, introduction};
use crate::help::ask_for_help;
use crate::labels::Labels;
use crate::sides::Match;

const ROUNDS: FieldId = FieldId("rounds");

/// In a round each side hides one code. One round is a duel, and more are a match.
const ROUNDS_OFFERED: [usize; 4] = [1, 2, 3, 4];

/// How many recent games are looked at for a friend's name.
const GAMES_SEARCHED: u32 = 20;

/// The entry, in no menu, whose form starts at so many `rounds`.
pub(crate) fn contest_entry(item: Item, name: Text, rounds: usize) -> Entry {
    let form = move |context: &Context| {
        let questions = |context: &Context, ask: &mut Asker| {
            ask_for_a_contest(context, ask, |ask| ask_for_rules(context, ask))
        };
        let form = Form::new(context, say!("on-this-device"), questions).with_plain_version();
        Ok(introduction(context, item.link())
            .unwrap_or(form.with_answers(Link::default().with(ROUNDS.0, rounds))))
    };
    Entry::new(item.0, name, Text::NOTHING, form).unlisted()
}

/// Whoever the player has last played on this device.
fn last_friend(context: &Context) -> Option<PlayerName> {
    let recent = context
        .store()
        .select(&context.own_filter(), Page::RecentlyPlayed(GAMES_SEARCHED))
        .ok()?;
    let shared = recent
        .into_iter()
        .filter(|it| matches!(it.record.kind, PlayKind::Duel | PlayKind::Match));
    let mut names = shared.filter_map(|it| Some(it.record.against?.name));
    names.find(|name| name != context.player() && context.people().has(name))
}

/// On a screen, the last friend. Else `Friend`, numbered if that is the player's own name.
fn usual_friend(context: &Context) -> String {
    if context.is_on_a_screen()
        && let Some(name) = last_friend(context)
    {
        return name.to_string();
    }
    let mut labels = Labels::default();
    labels.add(context.player().to_text());
    labels
        .add(Text::verbatim(say!(context.language() => "friend")))
        .to_string()
}

/// Asks whom the player takes on, for how many rounds, and for the `rules`. A phone shows only the first
/// few questions, so on a screen the rules come last.
pub fn ask_for_a_contest(
    context: &Context,
    ask: &mut Asker,
    rules: impl Fn(&mut Asker) -> Result<Variant, Text>,
) -> Result<Ready, Text> {
    let asked_first = (!context.is_on_a_screen()).then(|| rules(ask));
    let friend = || Choice::new("here", say!("a-friend"), Text::NOTHING).with_icon(Icon::Pair);
    let describe =
        |level: Option<Difficulty>| level.map_or_else(friend, |it| it.choice(say!("the-computer")));
    let rivals = Vec::from_iter([None].into_iter().chain(Difficulty::ALL.map(Some)));
    let computer = ask
        .choice(
            FieldId("opponent"),
            say!("against"),
            &rivals,
            describe,
            None,
        )
        .map(Breaker::at);
    let name = match computer {
        Some(breaker) => Ok(breaker.name().parse().unwrap_or_default()),
        None => ask.name(
            FieldId("secondplayer"),
            say!("their-name"),
            Vec::new(),
            &usual_friend(context),
        ),
    };
    let describe = |rounds: usize| {
        Choice::new(
            &rounds.to_string(),
            say!("race-rounds", rounds),
            say!("rounds-about", rounds, games = 2 * rounds),
        )
        .in_sight()
    };
    let rounds = ask.choice(ROUNDS, say!("room-rounds"), &ROUNDS_OFFERED, describe, 1);
    if context.is_on_a_screen() {
        ask.note(say!("rounds-note", rounds));
    }
    let variant = asked_first.unwrap_or_else(|| rules(ask));
    let wants_help = computer.is_none() && ask_for_help(context, ask);

    let variant = variant?;
    let wanted = Match::new(
        variant.clone(),
        [context.player().clone(), name?],
        2 * rounds,
    )
    .map_err(|error| error.to_text())?;
    let wanted = Match {
        breakers: [Breaker::Human, computer.unwrap_or(Breaker::Human)],
        ..wanted.with_help(wants_help)
    };
    Ok(match rounds {
        1 => Ready::start(Duel(wanted)),
        _ => Ready::start(wanted),
    }
    .under(variant))
}
