//! Mastermind and Number Baseball, against the computer or a friend who hides the code.

use mm_codegame::{Breaker, CUSTOM_GAME, CodeGame, GAME_LINK, Maker};
use mm_config::PaletteKind;
use mm_link::{Link, LinkKind};
use mm_records::{GameKind, Outcome, PlayKind, Record};
use mm_rows::default_variant;
use mm_screen::{Item, MenuEntry, Picture, Prominence, Surface};
use mm_session::{
    Activity, Context, Destination, Entry, OpenError, Play, Saved, Slot, Start, Unfinished,
};
use mm_words::{Text, say};

use crate::form::{custom_game, usual_setup};

const CUSTOM_BASEBALL: Item = Item("custom-baseball");

/// The activity of single games: their entries in the menu, their links and their records.
#[derive(Clone, Copy, Debug)]
pub struct CodeGames;

/// `entry` with the way in which its game will be played, or how far that has got.
fn describe(context: &Context, mut entry: MenuEntry, kind: PaletteKind) -> Option<MenuEntry> {
    let (Ok(default), true) = (default_variant(context, kind), context.is_on_a_screen()) else {
        return Some(entry);
    };
    let last = context.archive().last_set_up(GameKind::of(&default));
    entry.picture = Picture::Game(default);
    Some(
        match last.filter(|it| it.record.outcome == Outcome::Unfinished) {
            Some(begun) if context.surface() == Surface::Pages => entry.begun(&begun),
            // The full screen has Resume for a game that is begun.
            Some(_) => entry,
            None => {
                let setup = usual_setup(context, kind).ok()?;
                let seats = match (setup.maker, setup.breaker) {
                    (_, Breaker::Easy | Breaker::Strategy(_)) => {
                        Some(say!("seats-computer-guesses"))
                    }
                    (Maker::Human, _) => Some(say!("seats-friend")),
                    (Maker::Devious, _) => Some(say!("seats-devious")),
                    (Maker::Random, _) => None,
                };
                entry.about = Text::join([Some(setup.variant.caption()), seats], " · ");
                entry.link = setup.link();
                entry
            }
        },
    )
}

impl Activity for CodeGames {
    fn entries(&self) -> Vec<Entry> {
        let game = |keyword, name, about, kind| {
            let start = move |context: &Context| usual_setup(context, kind)?.start(context);
            Entry::new(keyword, name, about, start).shown_as(Prominence::Game)
        };
        let form = |item: Item, name, kind| {
            Entry::new(item.0, name, Text::NOTHING, move |context| {
                Ok(custom_game(context, kind))
            })
            .unlisted()
        };
        vec![
            game(
                Item::PLAY.0,
                say!("mastermind"),
                say!("mastermind-about"),
                PaletteKind::Colours,
            )
            .typed_as(say!("typed-play"))
            .with_setup_form(CUSTOM_GAME)
            .described_by(|context, entry| describe(context, entry, PaletteKind::Colours)),
            game(
                "number-baseball",
                say!("baseball"),
                say!("baseball-about"),
                PaletteKind::Digits,
            )
            .with_setup_form(CUSTOM_BASEBALL)
            .described_by(|context, entry| describe(context, entry, PaletteKind::Digits)),
            form(CUSTOM_GAME, say!("custom-game"), PaletteKind::Colours),
            form(
                CUSTOM_BASEBALL,
                say!("change-game", game = say!("baseball")),
                PaletteKind::Digits,
            ),
        ]
    }

    fn link_kinds(&self) -> &'static [LinkKind] {
        &[GAME_LINK]
    }

    fn follow(&self, context: &Context, link: &Link) -> Result<Destination, OpenError> {
        Ok(Play::from(CodeGame::follow(context, link)?).into())
    }

    fn owns(&self, record: &Record) -> bool {
        record.moves.variant().is_some() && matches!(record.kind, PlayKind::Solo | PlayKind::Daily)
    }

    fn restore(&self, slot: Slot) -> Result<Play, OpenError> {
        Ok(CodeGame::restore(slot)?.into())
    }

    fn unfinished(&self, context: &Context, saved: &Saved) -> Option<Unfinished> {
        Unfinished::own(context, saved, || Some(say!("game-with-hidden-secret")))
    }
}
