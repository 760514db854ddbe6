//! The form that sets up a game.

use mm_codegame::{Breaker, Maker, Setup};
use mm_config::{Changes, PaletteKind, UnknownPreset};
use mm_records::GameKind;
use mm_rows::{ask_for_a_preset, ask_for_mode, ask_for_pieces, ask_for_size, default_variant};
use mm_screen::{Choice, Difficulty, FieldId, Icon};
use mm_session::{Asker, Context, Form, Ready};
use mm_solver::Strategy;
use mm_words::{Text, ToText, say};

/// The game that the entry for `kind` starts: on a screen, as it was last played.
pub(crate) fn usual_setup(context: &Context, kind: PaletteKind) -> Result<Setup, UnknownPreset> {
    let default = default_variant(context, kind)?;
    let last = context.archive().last_set_up(GameKind::of(&default));
    Ok((last.and_then(|it| Setup::of(&it.record))).unwrap_or(Setup::new(default)))
}

pub(crate) fn custom_game(context: &Context, kind: PaletteKind) -> Form {
    let questions = move |context: &Context, ask: &mut Asker| {
        let setup = ask.by_picture_or_name(
            |ask| ask_by_picture(context, ask, kind),
            |ask, chosen| ask_by_name(context, ask, chosen?),
        )?;
        setup.check().map_err(|error| error.to_text())?;
        Ok(Ready::start(setup.clone()).under(setup.variant))
    };
    Form::new(context, say!("new-game"), questions).with_plain_version()
}

fn ask_by_name(context: &Context, ask: &mut Asker, chosen: Setup) -> Result<Setup, Text> {
    let variant = ask_for_a_preset(context, ask, chosen.variant);
    let (id, label) = (FieldId("maker"), say!("who-hides-it"));
    let maker = ask.choice(id, label, &Maker::ALL, maker_choice, chosen.maker);
    let (id, label) = (FieldId("breaker"), say!("who-guesses"));
    let breaker = ask.choice(id, label, &Breaker::all(), breaker_choice, chosen.breaker);
    Ok(Setup::new(variant?).maker(maker).breaker(breaker))
}

fn maker_choice(maker: Maker) -> Choice {
    let about = match maker {
        Maker::Random => say!("maker-random"),
        Maker::Human => say!("maker-human"),
        Maker::Devious => say!("maker-devious"),
    };
    Choice::new(maker.name(), maker.to_text(), about)
}

fn breaker_choice(breaker: Breaker) -> Choice {
    let about = match breaker {
        Breaker::Human => say!("breaker-human"),
        Breaker::Easy => say!("breaker-easy"),
        Breaker::Strategy(Strategy::Simple) => say!("breaker-simple"),
        Breaker::Strategy(Strategy::Optimal) => say!("breaker-optimal"),
        Breaker::Strategy(Strategy::Knuth) => say!("breaker-knuth"),
        Breaker::Strategy(Strategy::MostParts) => say!("breaker-most-parts"),
        Breaker::Strategy(Strategy::ExpectedSize) => say!("breaker-expected-size"),
        Breaker::Strategy(Strategy::Entropy) => say!("breaker-entropy"),
        Breaker::Strategy(Strategy::Lookahead) => say!("breaker-lookahead"),
    };
    Choice::new(breaker.name(), breaker.to_text(), about)
}

/// Who does what in a game of codes.
#[derive(Clone, Copy)]
enum Seats {
    PlayerGuesses,
    ComputerGuesses,
    FriendHides,
}

impl Seats {
    const ALL: [Self; 3] = [
        Self::PlayerGuesses,
        Self::ComputerGuesses,
        Self::FriendHides,
    ];
    fn of(setup: &Setup) -> Self {
        match (setup.maker, setup.breaker) {
            (Maker::Human, Breaker::Human) => Self::FriendHides,
            (Maker::Human, _) => Self::ComputerGuesses,
            _ => Self::PlayerGuesses,
        }
    }

    fn choice(self) -> Choice {
        let (keyword, name, icon) = match self {
            Self::PlayerGuesses => ("me", say!("i-break-the-code"), Icon::Person),
            Self::ComputerGuesses => ("computer", say!("computer-breaks-mine"), Icon::Chip),
            Self::FriendHides => ("friend", say!("friend-hides-it"), Icon::Pair),
        };
        Choice::new(keyword, name, Text::NOTHING).with_icon(icon)
    }
}

/// The defaults are those of the game that was last played with the chosen pieces.
fn ask_by_picture(context: &Context, ask: &mut Asker, kind: PaletteKind) -> Result<Setup, Text> {
    let kind = ask_for_pieces(context, ask, kind);
    let variant = ask_for_size(context, ask, kind)?;
    let last = usual_setup(context, kind).map_err(|error| error.to_text())?;
    let (id, label) = (FieldId("seats"), say!("who-guesses"));
    let maker = match ask.choice(id, label, &Seats::ALL, Seats::choice, Seats::of(&last)) {
        Seats::PlayerGuesses => Maker::Random,
        Seats::FriendHides => Maker::Human,
        Seats::ComputerGuesses => {
            let breaker = ask_for_a_breaker(ask, last.breaker);
            return Ok(Setup::new(variant).maker(Maker::Human).breaker(breaker));
        }
    };
    let changes = Changes::new().mode(ask_for_mode(ask, last.variant.rules().mode()));
    let variant = changes.apply(&variant, context.registry());
    Ok(Setup::new(variant.map_err(|error| error.to_text())?).maker(maker))
}

fn ask_for_a_breaker(ask: &mut Asker, last: Breaker) -> Breaker {
    let describe =
        |it: Difficulty| it.choice(say!("breaker-level-about", name = Text::key(it.name())));
    let (id, label) = (FieldId("opponent"), say!("the-computer"));
    let default = last.level().unwrap_or(Difficulty::Medium);
    Breaker::at(ask.choice(id, label, &Difficulty::ALL, describe, default))
}
