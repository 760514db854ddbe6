//! The questions that come before a challenge, a duel, a table or a sheet.

use mm_config::{NameError, PlayerName, Variant};
use mm_tutor::Level;
use mm_words::{Text, ToText, say};

use super::field::{AnswerKind, Answers, Field, FieldId};
use super::{for_two, puzzle};
use crate::friends::Occasion;
use crate::{
    Choice, Destination, Difficulty, Link, LinkError, Lobby, Match, Picture, Puzzles, Standings,
    Surface,
};

/// The tables that are offered, of which the newest come first.
const TABLES_OFFERED: usize = 30;

/// What the answers come to.
pub(super) enum Wanted {
    Drawn(Variant),
    Hidden(Occasion, Variant),
    Duel(Match),
    Table(Box<Standings>, bool),
    Links(String),
    Sheet(Variant, Option<Level>, usize),
}

impl Wanted {
    pub(super) fn variant(&self) -> Option<Variant> {
        match self {
            Self::Drawn(variant) | Self::Hidden(_, variant) | Self::Sheet(variant, ..) => {
                Some(variant.clone())
            }
            Self::Duel(wanted) => Some(wanted.variant.clone()),
            Self::Table(..) | Self::Links(_) => None,
        }
    }

    pub(super) fn open(self, lobby: &Lobby) -> Result<Destination, Text> {
        Ok(match self {
            Self::Drawn(variant) => Destination::Report(
                lobby.table(&lobby.challenge(variant, None).map_err(|it| it.to_text())?),
            ),
            Self::Hidden(occasion, variant) => Destination::Board(lobby.invite(occasion, variant)),
            Self::Duel(wanted) => {
                Destination::Board(lobby.start_duel(wanted).map_err(|it| it.to_text())?)
            }
            Self::Table(standings, true) => Destination::Report(lobby.table_with_rows(&standings)),
            Self::Table(standings, false) => Destination::Report(lobby.table(&standings)),
            Self::Links(text) => lobby.open_links(&text).first()?.into(),
            Self::Sheet(variant, level, count) => Destination::Report(
                lobby
                    .puzzles(variant)
                    .level(level)
                    .sheet(count)
                    .map_err(|it| it.to_text())?,
            ),
        })
    }
}

pub(super) fn ask_for_a_challenge(
    variant: Result<Variant, Text>,
    answers: &Answers,
    fields: &mut Vec<Field>,
) -> Result<Wanted, Text> {
    let describe = |occasion: Occasion| match occasion {
        Occasion::Hidden => {
            Choice::new("me", say!("i-hide-it"), Text::NOTHING).pictured(Picture::Person)
        }
        _ => Choice::new("computer", say!("it-is-drawn"), say!("it-is-drawn-about"))
            .pictured(Picture::Computer),
    };
    let all = [Occasion::Hidden, Occasion::Drawn];
    let (field, occasion) = answers.choice(
        (FieldId::Maker, say!("who-hides-it")),
        &all,
        describe,
        all[0],
    );
    fields.push(field);
    Ok(if occasion == Occasion::Drawn {
        Wanted::Drawn(variant?)
    } else {
        Wanted::Hidden(occasion, variant?)
    })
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
            Self::Here => Choice::new("here", say!("a-friend"), say!("on-this-device"))
                .pictured(Picture::Pair),
            Self::Away => Choice::new("away", say!("a-friend-far-away"), say!("by-links"))
                .pictured(Picture::Person),
            Self::Computer(level) => super::plain::level_choice(level, say!("the-computer")),
        }
    }
}

pub(super) fn ask_for_a_duel(
    lobby: &Lobby,
    variant: Result<Variant, Text>,
    answers: &Answers,
    fields: &mut Vec<Field>,
) -> Result<Wanted, Text> {
    let all = [
        &[Rival::Here, Rival::Away][..],
        &Difficulty::ALL.map(Rival::Computer),
    ]
    .concat();
    let (field, rival) = answers.choice(
        (FieldId::Opponent, say!("against")),
        &all,
        Rival::choice,
        Rival::Here,
    );
    fields.push(field);
    let name = match rival {
        Rival::Away => return Ok(Wanted::Hidden(Occasion::FarDuel, variant?)),
        Rival::Computer(level) => level.breaker().name().to_owned(),
        Rival::Here => {
            let field = answers.field(
                FieldId::SecondPlayer,
                say!("their-name"),
                AnswerKind::Text(Vec::new()),
                for_two::friend(lobby),
            );
            fields.push(field.clone());
            field.value
        }
    };
    let name: PlayerName = name.parse().map_err(|error: NameError| error.to_text())?;
    let wanted = Match::new(variant?, [lobby.player().clone(), name], Match::USUAL_GAMES)
        .map_err(|error| error.to_text())?;
    let wanted = wanted.with_person(0);
    Ok(Wanted::Duel(if matches!(rival, Rival::Here) {
        wanted.with_person(1)
    } else {
        wanted
    }))
}

pub(super) fn ask_for_a_table(
    lobby: &Lobby,
    all: &[Standings],
    answers: &Answers,
    fields: &mut Vec<Field>,
) -> Result<Wanted, Text> {
    let numbered: Vec<(&Standings, u8)> = all.iter().take(TABLES_OFFERED).zip(1..).collect();
    let describe = |(standings, number): (&Standings, u8)| {
        let results = say!(
            "results-so-far",
            count = standings.placings().len().max(standings.answers.len())
        );
        let about = Text::join([standings.variant().caption(), results], " · ");
        let name = format!("c{:08x}", standings.invitation.id);
        Choice::new(&name, standings.subject().title(lobby), about)
            .pictured(Picture::Number(number.into()))
    };
    let newest = *numbered.first().ok_or(say!("no-tables"))?;
    let (field, (standings, _)) = answers.choice(
        (FieldId::Table, say!("which-table")),
        &numbered,
        describe,
        newest,
    );
    fields.push(field);
    // A page has a button for this.
    let spoil = (lobby.surface() != Surface::Pages && lobby.would_spoil(standings))
        .then(|| answers.switch(FieldId::Spoil, say!("show-rows-question"), false));
    let is_spoilt = spoil.as_ref().is_some_and(Field::is_on);
    fields.extend(spoil);
    Ok(Wanted::Table(Box::new(standings.clone()), is_spoilt))
}

pub(super) fn ask_for_links(answers: &Answers, fields: &mut Vec<Field>) -> Result<Wanted, Text> {
    let field = answers.field(
        FieldId::Link,
        say!("link"),
        AnswerKind::Text(Vec::new()),
        "",
    );
    let text = field.value.clone();
    fields.push(field);
    match Link::all_in(&text)[..] {
        [] => Err(LinkError::NoLink.to_text()),
        _ => Ok(Wanted::Links(text)),
    }
}

pub(super) fn ask_for_a_sheet(
    variant: Result<Variant, Text>,
    answers: &Answers,
    fields: &mut Vec<Field>,
) -> Result<Wanted, Text> {
    let level = puzzle::ask_for_a_level(Level::new(1), answers, fields);
    let count = answers.field(
        FieldId::Games,
        say!("how-many-puzzles"),
        AnswerKind::numbers(1..=12),
        Puzzles::USUAL_SHEET,
    );
    fields.push(count.clone());
    match count.number()? {
        count @ 1..=Puzzles::MOST_ON_A_SHEET => Ok(Wanted::Sheet(variant?, level, count)),
        _ => Err(say!("sheet-count", most = Puzzles::MOST_ON_A_SHEET)),
    }
}
