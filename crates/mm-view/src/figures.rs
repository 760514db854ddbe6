//! Statistics, leaderboards and players.

use mm_config::text::{counted, grouped};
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
            .map(|(trend, best)| format!("Guesses: average {:.2}, best {best}.", trend.average)),
    ];
    lines.into_iter().flatten().collect()
}

/// How the guesses lost per game stand, and how they have moved.
fn progress(figures: &Statistics) -> Vec<Line> {
    let mark = if figures.estimated > 0 { "~" } else { "" };
    let mut lines = Vec::new();
    if let Some(trend) = &figures.guesses_lost {
        let moved = trend.earlier.map_or_else(String::new, |earlier| {
            let (games, recent) = (Trend::GAMES, trend.recent);
            format!(" Last {games}: {mark}{recent:.2}, before that {mark}{earlier:.2}.")
        });
        let games = counted(figures.judged, "honest game");
        let average = trend.average;
        lines.push(
            format!("Guesses lost per game: {mark}{average:.2}, over {games}.{moved}").into(),
        );
        lines.extend((trend.latest.len() > 1).then(|| {
            let shown = trend.latest.len();
            Line::from("Trend of guesses lost: ")
                .then(sparkline(&trend.latest))
                .faint(format!(
                    " last {shown}, newest on the right; lower is better"
                ))
        }));
    }
    if figures.unjudged > 0 {
        lines.push(Line::new().faint(format!(
            "Still to be judged: {}. That goes on as you play, or at once with: mastermind records judge",
            counted(figures.unjudged, "game")
        )));
    } else if figures.judged == 0 && matches!(figures.contest, Contest::Breaking(_)) {
        lines.push(Line::new().faint(
            "Progress is measured on honest games: played out, with no hint, against a secret that you could not know.",
        ));
    }
    lines
}

/// The figures, the histogram and the trends of each player and contest.
pub fn statistics(all: &[Statistics]) -> Vec<Line> {
    let section = |figures: &Statistics| {
        let mut lines = vec![
            Line::new()
                .strong(figures.player.as_str())
                .plain(" · ")
                .strong(figures.contest.to_string()),
        ];
        lines.extend(sentences(figures).into_iter().map(Line::from));
        lines.extend(progress(figures));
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
