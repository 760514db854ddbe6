use mm_io::{Line, Tone};
use mm_screen::{CalendarDay, DayResult};
use mm_words::say;

use crate::Renderer;

const CELL: usize = 7;

fn cell(day: &CalendarDay) -> Line {
    let tone = if day.link.is_some() {
        Tone::Plain
    } else {
        Tone::Faint
    };
    let number = Line::new().toned(tone, format!("{:>2}", day.date.day()));
    match day.result {
        DayResult::Won(guesses) => number.toned(Tone::Good, format!("({guesses})")),
        DayResult::Lost => number.toned(Tone::Bad, "(X)"),
        DayResult::Begun => number.toned(Tone::Accent, "(?)"),
        DayResult::Unplayed => number,
    }
    .padded(CELL)
}

impl Renderer {
    /// The month's name, the days of the week, and a line for each week.
    pub(crate) fn calendar(self, days: &[CalendarDay]) -> Vec<Line> {
        let weekdays = self.words(say!("weekdays"));
        let heading = weekdays
            .split(' ')
            .map(|name| Line::new().faint(name).padded(CELL))
            .collect();
        let week = |days: &[CalendarDay]| {
            Line::new()
                .padded(CELL * days[0].column())
                .then(days.iter().map(cell).collect())
        };
        let weeks = days.chunk_by(|_, next| next.column() > 0).map(week);
        (days
            .first()
            .map(|day| self.strong(day.month()))
            .into_iter()
            .chain([heading])
            .chain(weeks))
        .collect()
    }
}
