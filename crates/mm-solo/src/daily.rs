//! Today's code, and the calendar of earlier ones.

use jiff::ToSpan;
use jiff::civil::Date;
use mm_codegame::{CALENDAR, CodeGame, Setup, Source, daily_streak, until_the_next_daily};
use mm_config::UnknownPreset;
use mm_config::text::{fold, quoted};
use mm_records::{Outcome, Stored};
use mm_screen::{
    AnswerKind, Block, CalendarDay, DayResult, FieldId, Icon, MenuEntry, Picture, Prominence,
};
use mm_session::{Activity, Asker, Context, Entry, Form, Play, Ready};
use mm_words::{Text, ToText, say};

/// The days that can be stepped through. An earlier one can be typed.
const DAYS_OFFERED: usize = 62;
const DAY: FieldId = FieldId("day");

/// The activity of the daily code. Its games are saved as any other [single game](crate::CodeGames).
#[derive(Clone, Copy, Debug)]
pub struct DailyCode;

impl Activity for DailyCode {
    fn entries(&self) -> Vec<Entry> {
        let today = |context: &Context| {
            let link = code_of(context, context.now().date())?.link();
            Ok(Play::from(CodeGame::follow(context, &link)?))
        };
        let calendar = |context: &Context| Ok(Form::new(context, say!("calendar"), ask_for_a_day));
        vec![
            Entry::new(
                "daily-code",
                say!("daily-code"),
                say!("daily-code-about"),
                today,
            )
            .shown_as(Prominence::Game)
            .with_button(CALENDAR, say!("calendar"), Icon::Calendar)
            .described_by(|context, entry| describe(context, entry.clone()).or(Some(entry))),
            Entry::new(CALENDAR.0, say!("calendar"), Text::NOTHING, calendar).unlisted(),
        ]
    }
}

fn code_of(context: &Context, date: Date) -> Result<Setup, UnknownPreset> {
    Ok(Setup::new(context.variant(None)?).source(Source::Daily(date)))
}

fn first_try(context: &Context, setup: &Setup) -> Option<Stored> {
    let tries = (context.archive()).daily_tries(&setup.variant, setup.source.daily()?);
    tries.ok()?.into_iter().next()
}

/// `entry` with how the player's first try at today's code stands.
fn describe(context: &Context, mut entry: MenuEntry) -> Option<MenuEntry> {
    let today = context.now().date();
    let setup = code_of(context, today).ok()?;
    (entry.picture, entry.link) = (Picture::Day(today), setup.link());
    match first_try(context, &setup) {
        Some(Stored { record, .. }) if record.outcome != Outcome::Unfinished => {
            let outcome = Text::key(record.outcome.name());
            let result = say!("daily-done", outcome, guesses = record.moves.count());
            let next = (context.is_on_a_screen()).then(|| until_the_next_daily(context));
            entry.about = Text::join([Some(result), next], " · ");
        }
        Some(begun) if context.is_on_a_screen() => entry = entry.begun(&begun),
        _ => {}
    }
    let days = daily_streak(context, &setup.variant);
    entry.about = Text::join(
        [
            (days > 0).then(|| say!("card-streak", days)),
            Some(entry.about),
        ],
        " · ",
    );
    Some(entry)
}

fn ask_for_a_day(context: &Context, ask: &mut Asker) -> Result<Ready, Text> {
    let today = context.now().date();
    let days = today.series(-1.day()).take(DAYS_OFFERED);
    let mut days: Vec<String> = days.map(|day| day.to_string()).collect();
    days.reverse();
    let text = ask.text(DAY, say!("day"), AnswerKind::Text(days), today);
    let day = fold(&text).parse::<Date>().ok().filter(|&day| day <= today);
    let day = day.ok_or_else(|| {
        say!(
            "not-a-past-day",
            text = quoted(&text),
            today = today.to_string()
        )
    })?;
    let setup = code_of(context, day).map_err(|error| error.to_text())?;
    let about = say!("calendar-about").then(until_the_next_daily(context).into_sentence());
    ask.show(vec![month(context, &setup, day), Block::faint(about)]);
    Ok(Ready::start(setup.clone()).under(setup.variant))
}

/// The month of `chosen`, with the player's result for each day's code under the rules of `setup`.
fn month(context: &Context, setup: &Setup, chosen: Date) -> Block {
    let (today, first, last) = (
        context.now().date(),
        chosen.first_of_month(),
        chosen.last_of_month(),
    );
    let day = |date: Date| {
        let setup = setup.clone().source(Source::Daily(date));
        let record = first_try(context, &setup).map(|it| it.record);
        let result = match record.map(|it| (it.outcome, it.moves.count())) {
            None => DayResult::Unplayed,
            Some((Outcome::Unfinished, _)) => DayResult::Begun,
            Some((Outcome::Won, guesses)) => DayResult::Won(guesses),
            Some(_) => DayResult::Lost,
        };
        let link = (date <= today).then(|| setup.link());
        CalendarDay { date, result, link }
    };
    let days = first.series(1.day()).take_while(|&date| date <= last);
    let neighbours = [
        first.checked_sub(1.month()).ok(),
        last.tomorrow().ok().filter(|_| last <= today),
    ];
    let link = |date: Option<Date>| Some(CALENDAR.link().with(DAY.0, date?));
    Block::Calendar(days.map(day).collect(), neighbours.map(link))
}
