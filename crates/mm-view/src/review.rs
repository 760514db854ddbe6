use mm_coach::{Basis, Review, ReviewedMove};
use mm_config::Variant;
use mm_io::{Line, Tone};
use mm_records::Seat;

use crate::{Column, code, marks, table};

const BAR: f64 = 14.0;

/// A chart of each guess, and the verdict for a player in `seat`.
pub fn review(variant: &Variant, review: &Review, seat: Option<Seat>) -> Vec<Line> {
    // Codes fall by a factor with each guess, so the bars are on a log scale.
    let length = |count: u64| {
        ((count as f64 + 1.0).ln() / (variant.rules().codes().count() as f64 + 1.0).ln() * BAR)
            .ceil()
            .min(BAR) as usize
    };
    let cells = |(played, number): (&ReviewedMove, usize)| {
        let count = |count: u64| Line::from(played.precision.write(count).replace("about ", "~"));
        let (before, after) = (length(played.before), length(played.after));
        vec![
            Line::new().faint(number.to_string()),
            code(variant, played.row.guess)
                .plain(" ")
                .then(marks(variant, played.row.feedback)),
            count(played.before),
            count(played.after),
            Line::new()
                .toned(Tone::Accent, "█".repeat(after))
                .faint("░".repeat(before.saturating_sub(after))),
            Line::new().strong(format!(
                "{}{}",
                if played.basis == Basis::Strategy {
                    ""
                } else {
                    "~"
                },
                played.skill
            )),
            played.luck.to_string().into(),
            variant.write_code(played.best).into(),
        ]
    };
    use Column::{Left, Right};
    let columns = [
        Right(" #"),
        Left("Guess"),
        Right("Before"),
        Right("After"),
        Left("Codes left"),
        Right("Skill"),
        Right("Luck"),
        Left("Best"),
    ];
    let mut chart = table(&columns, review.moves.iter().zip(1..).map(cells).collect()).into_iter();
    let mut lines: Vec<Line> = chart.next().into_iter().collect();
    for (line, played) in chart.zip(&review.moves) {
        lines.push(line);
        lines.extend(
            played
                .remark()
                .map(|remark| Line::new().faint(format!("     {remark}"))),
        );
    }
    if review
        .moves
        .iter()
        .any(|played| played.basis != Basis::Strategy)
    {
        lines.push(Line::new().faint("~ marks an estimate from a sample."));
    }
    lines.push(
        Line::new()
            .faint("Before and After count the codes that fit. Skill and luck are out of 100."),
    );
    lines.push(Line::new());
    lines.extend(verdict(variant, review, seat));
    lines
}

/// The mean scores and, if the player in `seat` made the guesses, advice.
pub fn verdict(variant: &Variant, review: &Review, seat: Option<Seat>) -> Vec<Line> {
    let (whose, advice) = if seat == Some(Seat::Breaker) {
        ("Skill", review.advice(variant))
    } else {
        ("The computer's skill", Vec::new())
    };
    let scores = review
        .skill()
        .zip(review.luck())
        .map(|(skill, luck)| Line::new().strong(format!("{whose} {skill}, luck {luck}.")));
    scores
        .into_iter()
        .chain(advice.into_iter().map(Line::from))
        .collect()
}
