//! The questions of which lesson to take, and with what.

use mm_config::PaletteKind;
use mm_words::{Text, say};

use super::field::{Answers, Field, FieldId};
use super::plain::ask_for_pieces;
use crate::{Choice, Lobby, Offer, Picture, Unit};

pub(super) fn ask(
    lobby: &Lobby,
    answers: &Answers,
    fields: &mut Vec<Field>,
) -> (Unit, PaletteKind) {
    let usual = if lobby.course_kind() == PaletteKind::Digits {
        Offer::Baseball
    } else {
        Offer::Mastermind
    };
    let offer = ask_for_pieces(lobby, usual, answers, fields);
    let describe = |unit: Unit| {
        let about = if lobby.has_done(unit) {
            say!("done")
        } else {
            Text::NOTHING
        };
        Choice::new(unit.name(), unit.title(), about).pictured(Picture::Number(unit.number()))
    };
    let (field, unit) = answers.choice(
        (FieldId::Lesson, say!("lesson")),
        &Vec::from_iter(Unit::all()),
        describe,
        lobby.next_unit(),
    );
    fields.push(field);
    (
        unit,
        if offer == Offer::Baseball {
            PaletteKind::Digits
        } else {
            PaletteKind::Colours
        },
    )
}
