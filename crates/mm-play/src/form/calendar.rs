//! The question of which day's code to play, and the month round it.

use jiff::ToSpan;
use jiff::civil::Date;
use mm_config::text::{fold, quoted};
use mm_words::{Text, ToText, say};

use super::field::{AnswerKind, Answers, Field, FieldId};
use crate::code::{daily_first_result, until_the_next};
use crate::{Block, CalendarDay, Emphasis, Link, Lobby, Offer, Setup, Source};

/// The days that can be stepped through. An earlier one can be typed.
const DAYS_OFFERED: usize = 62;

pub(super) fn ask(
    lobby: &Lobby,
    answers: &Answers,
    fields: &mut Vec<Field>,
) -> Result<Setup, Text> {
    let today = lobby.now().date();
    let mut days: Vec<String> = today
        .series(-1.day())
        .take(DAYS_OFFERED)
        .map(|day| day.to_string())
        .collect();
    days.reverse();
    let field = answers.field(FieldId::Day, say!("day"), AnswerKind::Text(days), today);
    let day = fold(&field.value)
        .parse::<Date>()
        .ok()
        .filter(|&day| day <= today);
    let day = day.ok_or_else(|| {
        say!(
            "not-a-past-day",
            text = quoted(&field.value),
            today = today.to_string()
        )
    });
    fields.push(field);
    Ok(Offer::Daily
        .setup(lobby)
        .map_err(|error| error.to_text())?
        .source(Source::Daily(day?)))
}

/// The month of the daily code of `setup`; nothing for any other game.
pub(super) fn month(lobby: &Lobby, setup: &Setup) -> Vec<Block> {
    let Source::Daily(chosen) = setup.source else {
        return Vec::new();
    };
    let day = |date: Date| CalendarDay {
        date,
        result: daily_first_result(lobby, &setup.variant, date),
        link: (date <= lobby.now().date())
            .then(|| Link::to_new_game(&setup.clone().source(Source::Daily(date)))),
    };
    let days = chosen
        .first_of_month()
        .series(1.day())
        .take(chosen.days_in_month() as usize);
    let about = say!("calendar-about").then(until_the_next(lobby).into_sentence());
    vec![
        Block::Calendar(days.map(day).collect()),
        Block::text(Emphasis::Faint, about),
    ]
}
