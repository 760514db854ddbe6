use mm_config::PaletteKind;
use mm_friends::{ask_for_a_contest, introduction};
use mm_gridgame::ask_for_two_people;
use mm_records::GameKind;
use mm_rows::{ask_for_rules_by, ask_for_size};
use mm_screen::{Choice, FieldId, Group, Icon, Item};
use mm_session::{Activity, Asker, Context, Entry, Form, Ready};
use mm_words::{Text, say};

const ON_THIS_DEVICE: Item = Item("on-this-device");

/// The one form for two people at one device, whichever game they play.
pub(crate) struct SideBySide;

impl Activity for SideBySide {
    fn entries(&self) -> Vec<Entry> {
        let form = |context: &Context| {
            let form =
                Form::new(context, say!("on-this-device"), ask_for_a_game).with_plain_version();
            Ok(introduction(context, ON_THIS_DEVICE.link()).unwrap_or(form))
        };
        let entry = Entry::new(
            ON_THIS_DEVICE.0,
            say!("on-this-device"),
            say!("on-this-device-about"),
            form,
        );
        vec![entry.in_group(Group::Friends).with_icon(Icon::Pair)]
    }
}

fn ask_for_a_game(context: &Context, ask: &mut Asker) -> Result<Ready, Text> {
    let describe = |game: GameKind| {
        let name = if game == GameKind::Baseball {
            say!("baseball")
        } else {
            game.title()
        };
        Choice::new(game.name(), name, Text::NOTHING).in_sight()
    };
    let games = [
        GameKind::Mastermind,
        GameKind::Baseball,
        GameKind::TicTacToe,
        GameKind::Gomoku,
    ];
    let game = ask.choice(
        FieldId("game"),
        say!("which-game"),
        &games,
        describe,
        games[0],
    );
    ask.resets(&[FieldId::RULES]);
    let kind = match game {
        GameKind::Mastermind => PaletteKind::Colours,
        GameKind::Baseball => PaletteKind::Digits,
        GameKind::TicTacToe | GameKind::Gomoku => {
            return Ok(Ready::start(ask_for_two_people(context, ask, game)));
        }
    };
    ask_for_a_contest(context, ask, |ask| {
        ask_for_rules_by(context, ask, |ask| ask_for_size(context, ask, kind))
    })
}
