use mm_coach::{Review, Reviewed, ReviewedMove};
use mm_config::Variant;
use mm_core::RowNumber;
use mm_io::{Line, Tone};
use mm_records::Seat;

use crate::Column::{Left, Right};
use crate::{code, marks, table};

/// The length of the bar of a wasted guess.
const BAR: f64 = 10.0;

/// A chart of each guess, and the verdict for a player in `seat`.
pub fn review(variant: &Variant, review: &Review, seat: Option<Seat>) -> Vec<Line> {
    let cells = |(index, played): (usize, &ReviewedMove)| {
        let number = RowNumber::from_index(index);
        let (pointer, figure, bar) = if review.costliest() == Some(number) {
            ("▸", Tone::Strong, Tone::Bad)
        } else {
            ("", Tone::Plain, Tone::Accent)
        };
        let count = |count: u64| Line::from(played.precision.write(count).replace("about ", "~"));
        vec![
            Line::new().toned(bar, pointer).faint(number.to_string()),
            code(variant, played.row.guess)
                .plain(" ")
                .then(marks(variant, played.row.feedback)),
            count(played.before),
            Line::new().toned(figure, played.lost.to_string()),
            Line::new().toned(bar, "█".repeat((played.waste() * BAR).ceil() as usize)),
            format!("{:+}", played.fortune).into(),
            (played.better()).map_or_else(Line::new, |best| variant.write_code(best).into()),
        ]
    };
    let columns = [
        Right(" #"),
        Left("Guess"),
        Right("Codes"),
        Right("Lost"),
        Left(""),
        Right("Luck"),
        Left("Better"),
    ];
    let rows = review.moves.iter().enumerate().map(cells).collect();
    let mut chart = table(&columns, rows).into_iter();
    let mut lines: Vec<Line> = chart.next().into_iter().collect();
    for (line, played) in chart.zip(&review.moves) {
        let remark = |remark: String| Line::from("     ").hanging().faint(remark);
        lines.push(line);
        lines.extend(played.remark().map(remark));
    }
    lines.push(
        Line::new().faint("Codes: how many fitted before the guess. Lost and Luck are in guesses."),
    );
    if !review.par.proven || !review.moves.iter().all(ReviewedMove::is_proven) {
        lines.push(Line::new().faint("~ marks a figure that is not proven."));
    }
    lines.push(Line::new());
    lines.extend(verdict(variant, review, seat));
    lines
}

/// The card and, if the player in `seat` made the guesses, advice.
pub fn verdict(variant: &Variant, review: &Review, seat: Option<Seat>) -> Vec<Line> {
    let (reviewed, advice) = if seat == Some(Seat::Breaker) {
        (Reviewed::Player, review.advice(variant))
    } else {
        (Reviewed::Computer, Vec::new())
    };
    let card = review.card(reviewed).map(|card| Line::new().strong(card));
    (card.into_iter())
        .chain(advice.into_iter().map(Line::from))
        .collect()
}
