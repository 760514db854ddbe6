//! The questions that come before a link is sent to a friend.

use mm_config::PlayerName;
use mm_link::Link;
use mm_rows::ask_for_rules;
use mm_screen::{Choice, FieldId, Icon, Item, Surface};
use mm_session::{Asker, Context, Destination, Form, OpenError, Ready};
use mm_words::{Text, say};

use super::challenge::ChallengeKind;
use super::game::FriendGame;
use super::page::Spoilers;
use super::tables::Tables;
use crate::help::ask_for_help;

pub(super) const CHALLENGE: Item = Item("challenge");

/// On a page, the form that asks a player who has no name for one, before `link` sends it to a friend.
pub fn introduction(context: &Context, link: Link) -> Option<Form> {
    let mut form = Form::new(context, say!("who-is-playing"), |context, ask| {
        let login_name = Some(context.player()).filter(|&name| *name != PlayerName::default());
        let name = ask.name(
            FieldId("name"),
            say!("your-name"),
            Vec::new(),
            login_name.map_or("", PlayerName::as_str),
        );
        ask.note(say!("name-for-friends"));
        match name? {
            name if name == PlayerName::default() => Err(say!("name-of-your-own")),
            name => Ok(Ready::new(move |context| {
                context.people().name_newcomer(&name);
                Ok(Destination::Player(name.clone()))
            })),
        }
    });
    form.return_to = Some(link);
    let is_nameless = context.chosen_name().is_none();
    (is_nameless && context.surface() == Surface::Pages).then_some(form)
}

pub(super) fn challenge_form(context: &Context) -> Result<Form, OpenError> {
    let form = Form::new(context, say!("by-a-link"), ask_what_to_send).with_plain_version();
    Ok(introduction(context, CHALLENGE.link()).unwrap_or(form))
}

fn ask_what_to_send(context: &Context, ask: &mut Asker) -> Result<Ready, Text> {
    let describe = |kind: ChallengeKind| match kind {
        ChallengeKind::Hidden => {
            Choice::new("me", say!("my-code"), say!("my-code-about")).with_icon(Icon::Person)
        }
        ChallengeKind::FarDuel => {
            Choice::new("both", say!("duel"), say!("duel-about")).with_icon(Icon::Target)
        }
        _ => Choice::new("computer", say!("drawn-code"), say!("drawn-code-about"))
            .with_icon(Icon::Chip),
    };
    let all = [
        ChallengeKind::Hidden,
        ChallengeKind::Drawn,
        ChallengeKind::FarDuel,
    ];
    let kind = ask.choice(
        FieldId("maker"),
        say!("what-to-send"),
        &all,
        describe,
        all[0],
    );
    let variant = ask_for_rules(context, ask);
    let allows_help = kind != ChallengeKind::FarDuel || ask_for_help(context, ask);
    let (rules, variant) = (variant.clone()?, variant?);
    let open = move |context: &Context| match kind {
        ChallengeKind::Drawn => {
            let standings = Tables(context)
                .challenge(variant.clone(), None)
                .map_err(OpenError::refused)?;
            Ok(standings.page(context, Spoilers::Hidden).into())
        }
        _ => Ok(FriendGame::invite(context, kind, variant.clone(), allows_help).into()),
    };
    Ok(Ready::new(open).under(rules))
}
