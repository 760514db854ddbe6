//! The forms in which a player is chosen, and renamed.

use mm_config::PlayerName;
use mm_link::{Link, LinkKind};
use mm_screen::{Block, FieldId, Item, Surface};
use mm_session::{Asker, Context, Destination, Form, OpenError, Ready};
use mm_words::say;

fn spellings_of(names: &[PlayerName]) -> Vec<String> {
    names.iter().map(ToString::to_string).collect()
}

/// A first name takes along all that was done without one.
pub(crate) fn player_form(context: &Context) -> Result<Form, OpenError> {
    let known = context.people().all();
    let questions = move |context: &Context, ask: &mut Asker| {
        let (id, current) = (FieldId("name"), context.player());
        let name = ask.name(
            id,
            say!("your-name"),
            spellings_of(&known),
            current.as_str(),
        );
        // What was played under the login name may be theirs, or the computer's owner's.
        let is_in_doubt = context.surface() == Surface::Pages
            && context.chosen_name().is_none()
            && *current != PlayerName::default()
            && known.contains(current);
        let takes_along = is_in_doubt
            && ask.switch(
                FieldId("mine"),
                say!("is-it-yours", player = current),
                false,
            );
        if context.surface() == Surface::Pages {
            let others = known.iter().filter(|&name| name != current);
            let mut steps = Vec::from_iter(others.map(|player| {
                Block::Step(
                    say!("switch-to", player),
                    Link::to(SWITCH_LINK).with("name", player),
                )
            }));
            steps.extend(
                known
                    .contains(current)
                    .then(|| Block::Step(say!("change-my-name"), Item::RENAME.link())),
            );
            ask.show(steps);
        }
        let name = name?;
        Ok(Ready::new(move |context| {
            match takes_along && !context.people().has(&name) {
                true => context.people().rename(context.player(), &name)?,
                false => context.people().name_newcomer(&name),
            }
            Ok(Destination::Player(name.clone()))
        }))
    };
    Ok(Form::new(context, say!("player"), questions).with_verb(say!("choose")))
}

/// The kind of a link that hands the device to one of its players.
pub(crate) const SWITCH_LINK: LinkKind = LinkKind("player");

pub(crate) fn switch(context: &Context, link: &Link) -> Result<Destination, OpenError> {
    let player: PlayerName = link.needed("name")?;
    match context.people().has(&player) {
        true => Ok(Destination::Player(player)),
        false => Err(OpenError::Refused(say!("no-such-player", player))),
    }
}

pub(crate) fn rename_form(context: &Context) -> Result<Form, OpenError> {
    let known = spellings_of(&context.people().all());
    let questions = move |context: &Context, ask: &mut Asker| {
        let old = ask.name(
            FieldId("old"),
            say!("old-name"),
            known.clone(),
            context.player().as_str(),
        );
        let default = old.as_ref().map_or("", PlayerName::as_str);
        let new = ask.name(FieldId("new"), say!("new-name"), Vec::new(), default);
        let (old, new) = (old?, new?);
        let mut is_agreed = true;
        if old != new && context.people().has(&old) && context.people().has(&new) {
            is_agreed = ask.switch(FieldId("merge"), say!("merge-question", old, new), false);
        }
        Ok(Ready::new(move |context| {
            if !is_agreed {
                return Err(OpenError::Refused(say!("not-merged", new)));
            }
            let is_own = *context.player() == old;
            // Someone who has done nothing yet has only their name to change.
            if context.people().has(&old) {
                context.people().rename(&old, &new)?;
            } else if !is_own {
                return Err(OpenError::Refused(say!("no-such-player", player = old)));
            }
            Ok(Destination::Player(
                if is_own { &new } else { context.player() }.clone(),
            ))
        }))
    };
    Ok(Form::new(context, say!("rename"), questions).with_verb(say!("rename")))
}
