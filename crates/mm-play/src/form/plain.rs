//! The plain, pictured questions that a screen asks in place of the names of presets and strategies.

use mm_config::{Changes, ColourChoice, PaletteKind, Variant};
use mm_core::Mode;

use mm_words::{Text, ToText, say};

use super::field::{Answers, Field, FieldId};
use crate::{Breaker, Choice, Difficulty, Lobby, Maker, Offer, Picture, Setup};

pub(super) const JUNIOR: &str = "junior";
const OFFERS: [Offer; 2] = [Offer::Mastermind, Offer::Baseball];

/// The rules of each difficulty. Medium is the usual game.
fn variant_of(lobby: &Lobby, offer: Offer, level: Difficulty) -> Result<Variant, Text> {
    let usual = offer.setup(lobby).map_err(|error| error.to_text())?.variant;
    let (pegs, colours) = match (level, usual.kind()) {
        (Difficulty::Medium, _) => return Ok(usual),
        (Difficulty::Easy, PaletteKind::Digits) => (3, 6),
        (Difficulty::Easy, _) => {
            return lobby.variant(Some(JUNIOR)).map_err(|error| error.to_text());
        }
        (Difficulty::Hard, PaletteKind::Digits) => (4, 10),
        (Difficulty::Hard, _) => (5, 8),
    };
    let changes = Changes::new()
        .pegs(pegs)
        .colours(ColourChoice::First(colours));
    changes
        .apply(&usual, lobby.registry())
        .map_err(|error| error.to_text())
}

pub(super) fn level_choice(level: Difficulty, about: Text) -> Choice {
    Choice::new(level.name(), level.to_text(), about).pictured(Picture::Stars(level as u8))
}

/// Colours or digits.
pub(super) fn ask_for_pieces(
    lobby: &Lobby,
    usual: Offer,
    answers: &Answers,
    fields: &mut Vec<Field>,
) -> Offer {
    let describe = |offer: Offer| {
        let choice = match offer {
            Offer::Baseball => Choice::new("digits", say!("digits"), say!("baseball")),
            _ => Choice::new("colours", say!("colours"), say!("mastermind")),
        };
        (offer.setup(lobby).into_iter()).fold(choice, |choice, setup| {
            choice.pictured(Picture::Code(setup.variant))
        })
    };
    let (pieces, offer) = answers.choice(
        (FieldId::Pieces, say!("play-with")),
        &OFFERS,
        describe,
        usual,
    );
    fields.push(pieces);
    offer
}

/// Colours or digits, and how large a code. It gives the rules, and how that game was last played.
fn ask_for_a_board(
    lobby: &Lobby,
    answers: &Answers,
    fields: &mut Vec<Field>,
) -> Result<(Variant, Setup), Text> {
    let offer = ask_for_pieces(lobby, Offer::Mastermind, answers, fields);
    let last = lobby.usual_setup(offer).map_err(|error| error.to_text())?;
    let variant = |level: Difficulty| variant_of(lobby, offer, level);
    let was_played = |level: &Difficulty| {
        variant(*level).is_ok_and(|it| it.code_set() == last.variant.code_set())
    };
    let usual = Difficulty::ALL
        .into_iter()
        .find(was_played)
        .unwrap_or(Difficulty::Medium);
    let describe = |level: Difficulty| {
        level_choice(
            level,
            variant(level).map(|it| it.caption()).unwrap_or_default(),
        )
    };
    let (size, level) = answers.choice(
        (FieldId::Size, say!("the-code")),
        &Difficulty::ALL,
        describe,
        usual,
    );
    fields.push(size);
    Ok((variant(level)?, last))
}

pub(super) fn ask_for_rules(
    lobby: &Lobby,
    answers: &Answers,
    fields: &mut Vec<Field>,
) -> Result<Variant, Text> {
    ask_for_a_board(lobby, answers, fields).map(|(variant, _)| variant)
}

/// Who does what in a game of codes.
#[derive(Clone, Copy, PartialEq, Eq)]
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
        let (name, text, picture) = match self {
            Self::PlayerGuesses => ("me", say!("i-break-the-code"), Picture::Person),
            Self::ComputerGuesses => ("computer", say!("computer-breaks-mine"), Picture::Computer),
            Self::FriendHides => ("friend", say!("friend-hides-it"), Picture::Pair),
        };
        Choice::new(name, text, Text::NOTHING).pictured(picture)
    }
}

/// How well the computer breaks codes.
pub(super) fn ask_for_a_breaker(
    usual: Breaker,
    answers: &Answers,
    fields: &mut Vec<Field>,
) -> Breaker {
    let usual = usual.level().unwrap_or(Difficulty::Medium);
    let describe = |level: Difficulty| {
        level_choice(
            level,
            say!("breaker-level-about", name = Text::key(level.name())),
        )
    };
    let (field, level) = answers.choice(
        (FieldId::Opponent, say!("the-computer")),
        &Difficulty::ALL,
        describe,
        usual,
    );
    fields.push(field);
    level.breaker()
}

pub(super) fn ask_for_a_game(
    lobby: &Lobby,
    answers: &Answers,
    fields: &mut Vec<Field>,
) -> Result<Setup, Text> {
    let (variant, last) = ask_for_a_board(lobby, answers, fields)?;
    let (field, seats) = answers.choice(
        (FieldId::Seats, say!("who-guesses")),
        &Seats::ALL,
        Seats::choice,
        Seats::of(&last),
    );
    fields.push(field);
    if seats == Seats::ComputerGuesses {
        let breaker = ask_for_a_breaker(last.breaker, answers, fields);
        return Ok(Setup::new(variant).maker(Maker::Human).breaker(breaker));
    }
    let hard = answers.switch(
        FieldId::HardMode,
        say!("hard-mode"),
        last.variant.rules().mode() == Mode::Hard,
    );
    let changes = Changes::new().mode(if hard.is_on() {
        Mode::Hard
    } else {
        Mode::Normal
    });
    fields.push(hard.noting(say!("hard-mode-note")));
    let variant = changes
        .apply(&variant, lobby.registry())
        .map_err(|error| error.to_text())?;
    Ok(Setup::new(variant).maker(if seats == Seats::FriendHides {
        Maker::Human
    } else {
        Maker::Random
    }))
}
