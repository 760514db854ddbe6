//! Statistics, leaderboards and players.

use mm_config::text::grouped;
use mm_io::Line;
use mm_records::{Contest, Leaderboard, PlayerTotal, Standing, Statistics, Streak, Trend};

use crate::Column::{Left, Right};
use crate::chart::sparkline;
use crate::{histogram, table};

/// `sections` with a blank line between them, or `instead` if there are none.
fn sections(sections: impl Iterator<Item = Vec<Line>>, instead: &str) -> Vec<Line> {
    Some(sections.collect::<Vec<_>>().join(&Line::new()))
        .filter(|lines| !lines.is_empty())
        .unwrap_or_else(|| vec![instead.into()])
}

fn number(count: usize) -> Line {
    grouped(count as u64).into()
}

/// The figures in a few sentences.
fn sentences(figures: &Statistics) -> Vec<String> {
    let rate = figures
        .win_rate()
        .map_or_else(String::new, |rate| format!(" ({:.0}%)", rate * 100.0));
    let drawn = if matches!(figures.contest, Contest::TicTacToe(_)) {
        format!(" drawn {},", figures.drawn)
    } else {
        String::new()
    };
    let unfinished = if figures.unfinished > 0 {
        format!("; {} unfinished", figures.unfinished)
    } else {
        String::new()
    };
    let streak = |name: &str, streak: Streak| {
        format!("{name} {}, longest {}.", streak.current, streak.longest)
    };
    let moved = |trend: &Trend| {
        trend.earlier.map_or_else(String::new, |earlier| {
            format!(
                " Last {}: {:.1}, before that {earlier:.1}.",
                Trend::GAMES,
                trend.recent
            )
        })
    };
    let lines = [
        Some(format!(
            "Played {}: won {}{rate},{drawn} lost {}{unfinished}.",
            figures.played, figures.won, figures.lost
        )),
        Some(streak("Winning streak", figures.streak)),
        (figures.daily_streak.longest > 0).then(|| streak("Daily streak", figures.daily_streak)),
        figures
            .guesses
            .as_ref()
            .zip(figures.best())
            .map(|(trend, best)| {
                format!(
                    "Guesses: average {:.2}, best {best}.{}",
                    trend.average,
                    moved(trend)
                )
            }),
        figures
            .skill
            .as_ref()
            .map(|trend| format!("Skill: average {:.0}.{}", trend.average, moved(trend))),
    ];
    lines.into_iter().flatten().collect()
}

/// The figures, the histogram and the trends of each player and contest.
pub fn statistics(all: &[Statistics]) -> Vec<Line> {
    let trend = |name: &str, trend: &Option<Trend>| {
        let latest = &trend
            .as_ref()
            .filter(|trend| trend.latest.len() > 1)?
            .latest;
        Some(
            Line::from(format!("Trend of {name}: "))
                .then(sparkline(latest))
                .faint(format!(" last {} games, newest on the right", latest.len())),
        )
    };
    let section = |figures: &Statistics| {
        let mut lines = vec![
            Line::new()
                .strong(figures.player.as_str())
                .plain(" · ")
                .strong(figures.contest.to_string()),
        ];
        lines.extend(sentences(figures).into_iter().map(Line::from));
        lines.extend(
            trend("guesses", &figures.guesses)
                .into_iter()
                .chain(trend("skill", &figures.skill)),
        );
        if !figures.histogram.is_empty() {
            lines.extend(histogram("Wins", &figures.histogram));
        }
        lines
    };
    sections(all.iter().map(section), "No games to show.")
}

/// A table for each board, and the formula.
pub fn leaderboards(boards: &[Leaderboard]) -> Vec<Line> {
    let cells = |line: &Standing| {
        vec![
            number(line.rank),
            line.player.as_str().into(),
            format!("{:.2}", line.rating).into(),
            number(line.games),
            number(line.won),
        ]
    };
    let section = |board: &Leaderboard| {
        let columns = [
            Right("Rank"),
            Left("Player"),
            Right("Rating"),
            Right("Games"),
            Right("Won"),
        ];
        let heading = Line::new().strong(Contest::Breaking(board.variant.clone()).to_string());
        [
            vec![heading],
            table(&columns, board.standings.iter().map(cells).collect()),
        ]
        .concat()
    };
    let formula = boards
        .first()
        .map(|_| vec![Line::new().faint(Leaderboard::FORMULA)]);
    sections(
        boards.iter().map(section).chain(formula),
        "No ranked games yet. A game is ranked when you break a random secret that you could not know.",
    )
}

/// A table of players.
pub fn players(players: &[PlayerTotal]) -> Vec<Line> {
    let cells = |total: &PlayerTotal| {
        vec![
            total.player.as_str().into(),
            number(total.games),
            number(total.won),
        ]
    };
    let all = players.first().map(|_| {
        table(
            &[Left("Player"), Right("Games"), Right("Won")],
            players.iter().map(cells).collect(),
        )
    });
    sections(all.into_iter(), "No games to show.")
}
