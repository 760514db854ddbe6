//! The questions that come before a challenge, a duel or a table.

use mm_codegame::Breaker;
use mm_config::{PlayerName, Variant};
use mm_link::{Link, stable_hash};
use mm_rows::ask_for_rules;
use mm_screen::{Choice, Difficulty, FieldId, Icon, Item, Picture, Surface};
use mm_session::{Asker, Context, Destination, Form, OpenError, Ready};
use mm_words::{Text, ToText, say};

use super::challenge::ChallengeKind;
use super::game::{Duel, FriendGame};
use super::page::Spoilers;
use super::tables::Tables;
use crate::help::ask_for_help;
use crate::sides::Match;
use mm_link::SPOIL;

pub(super) const CHALLENGE: Item = Item("challenge");
pub(super) const DUEL: Item = Item("duel");
/// The most tables that are offered, the newest first.
const TABLES_OFFERED: usize = 30;

/// On a page, the form that asks a player who has no name for one, before `link` sends it to a friend.
pub(super) fn introduction(context: &Context, link: Link) -> Option<Form> {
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

fn invitation(kind: ChallengeKind, variant: Variant, allows_help: bool) -> Ready {
    let rules = variant.clone();
    Ready::new(move |context| {
        Ok(FriendGame::invite(context, kind, variant.clone(), allows_help).into())
    })
    .under(rules)
}

pub(super) fn challenge_form(context: &Context) -> Result<Form, OpenError> {
    let form = Form::new(context, say!("challenge"), |context, ask| {
        let variant = ask_for_rules(context, ask);
        let describe = |kind: ChallengeKind| match kind {
            ChallengeKind::Hidden => {
                Choice::new("me", say!("i-hide-it"), Text::NOTHING).with_icon(Icon::Person)
            }
            _ => Choice::new("computer", say!("it-is-drawn"), say!("it-is-drawn-about"))
                .with_icon(Icon::Chip),
        };
        let (id, all) = (
            FieldId("maker"),
            [ChallengeKind::Hidden, ChallengeKind::Drawn],
        );
        let kind = ask.choice(id, say!("who-hides-it"), &all, describe, all[0]);
        let (rules, variant) = (variant.clone()?, variant?);
        if kind == ChallengeKind::Hidden {
            return Ok(invitation(kind, variant, true));
        }
        let draw = move |context: &Context| {
            let standings = Tables(context).challenge(variant.clone(), None);
            let standings = standings.map_err(OpenError::refused)?;
            Ok(standings.page(context, Spoilers::Hidden).into())
        };
        Ok(Ready::new(draw).under(rules))
    });
    Ok(introduction(context, CHALLENGE.link()).unwrap_or(form.with_plain_version()))
}

#[derive(Clone, Copy)]
enum Rival {
    Here,
    Away,
    Computer(Difficulty),
}

impl Rival {
    fn choice(self) -> Choice {
        match self {
            Self::Here => {
                Choice::new("here", say!("a-friend"), say!("on-this-device")).with_icon(Icon::Pair)
            }
            Self::Away => Choice::new("away", say!("a-friend-far-away"), say!("by-links"))
                .with_icon(Icon::Person),
            Self::Computer(level) => level.choice(say!("the-computer")),
        }
    }
}

pub(super) fn duel_form(context: &Context) -> Result<Form, OpenError> {
    let form = Form::new(context, say!("duel"), ask_for_a_duel).with_plain_version();
    Ok(introduction(context, DUEL.link()).unwrap_or(form))
}

fn ask_for_a_duel(context: &Context, ask: &mut Asker) -> Result<Ready, Text> {
    let variant = ask_for_rules(context, ask);
    let mut all = vec![Rival::Here, Rival::Away];
    all.extend(Difficulty::ALL.map(Rival::Computer));
    let rival = ask.choice(
        FieldId("opponent"),
        say!("against"),
        &all,
        Rival::choice,
        all[0],
    );
    let name = match rival {
        Rival::Away => {
            let allows_help = ask_for_help(context, ask);
            return Ok(invitation(ChallengeKind::FarDuel, variant?, allows_help));
        }
        Rival::Computer(level) => Breaker::at(level).name().parse().unwrap_or_default(),
        Rival::Here => {
            let (id, friend) = (
                FieldId("secondplayer"),
                say!(context.language() => "friend"),
            );
            ask.name(id, say!("their-name"), Vec::new(), &friend)?
        }
    };
    let (variant, sides) = (variant?, [context.player().clone(), name]);
    let wanted = Match::new(variant.clone(), sides, Match::USUAL_GAMES);
    let mut wanted = wanted.map_err(|error| error.to_text())?.with_person(0);
    if matches!(rival, Rival::Here) {
        wanted = wanted.with_person(1).with_help(ask_for_help(context, ask));
    }
    Ok(Ready::start(Duel(wanted)).under(variant))
}

pub(super) fn table_form(context: &Context) -> Result<Form, OpenError> {
    let mut all = Tables(context).all()?;
    all.truncate(TABLES_OFFERED);
    if all.is_empty() {
        return Err(OpenError::Refused(say!("no-tables")));
    }
    let questions = move |context: &Context, ask: &mut Asker| {
        let describe = |index: usize| {
            let (table, id) = (&all[index], all[index].invitation.id);
            let count = table.placings().len().max(table.answers.len());
            let about = Text::join(
                [table.variant().caption(), say!("results-so-far", count)],
                " · ",
            );
            // One invitation may have led to several duels.
            let friend = stable_hash(&table.titular().sides[1].person(&[])) as u16;
            Choice::new(
                &format!("c{id:08x}{friend:04x}"),
                table.titular().title(context),
                about,
            )
            .pictured(Picture::Number(index + 1))
        };
        let (id, indices) = (FieldId("table"), Vec::from_iter(0..all.len()));
        let table = all[ask.choice(id, say!("which-table"), &indices, describe, 0)].clone();
        // A page has a button for this.
        let is_asked = context.surface() != Surface::Pages
            && table.would_spoil(&context.people().own_identity());
        let spoilers =
            match is_asked && ask.switch(FieldId(SPOIL), say!("show-rows-question"), false) {
                true => Spoilers::Shown,
                false => Spoilers::Hidden,
            };
        Ok(Ready::new(move |it| Ok(table.page(it, spoilers).into())))
    };
    Ok(Form::new(context, say!("results"), questions).with_verb(say!("open")))
}
