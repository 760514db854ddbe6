//! Statistics, leaderboards and players.

use std::cmp::Reverse;

use crate::{Contender, TicTacToeSetup};
use mm_records::{Contest, Leaderboard, PlayerTotal, Standing, Statistics, Trend};
use mm_tictactoe::Board;
use mm_words::{Text, ToText, say};

use super::ColumnKind::{Numbers, Words};
use super::Emphasis::{Faint, Plain, Strong};
use super::{Block, Piece, Report, Table, plain};

const NO_GAMES: Text = say!("no-games-to-show");
const HONEST_GAMES: Text = say!("honest-games");

/// The counts in a few sentences.
fn counts(figures: &Statistics) -> Vec<Text> {
    let Statistics {
        played,
        won,
        drawn,
        lost,
        unfinished,
        streak,
        daily_streak: daily,
        ..
    } = figures;
    let rate = figures
        .win_rate()
        .map(|rate| format!(" ({:.0}%)", rate * 100.0));
    let can_draw = figures.contest.tictactoe().is_some();
    let guesses = figures.guesses.as_ref().zip(figures.best());
    let lines = [
        Some(say!(
            "games-played",
            played,
            won,
            rate,
            can_draw,
            drawn,
            lost,
            unfinished
        )),
        Some(say!(
            "winning-streak",
            current = streak.current,
            longest = streak.longest
        )),
        (daily.longest > 0).then(|| {
            say!(
                "daily-streak",
                current = daily.current,
                longest = daily.longest
            )
        }),
        guesses.map(|(trend, best)| {
            say!(
                "average-guesses",
                average = format!("{:.2}", trend.average),
                best
            )
        }),
    ];
    lines.into_iter().flatten().collect()
}

/// How the guesses lost per game stand, and how they have moved.
fn progress(figures: &Statistics) -> Vec<Block> {
    let mark = if figures.estimated > 0 { "~" } else { "" };
    let mut blocks = Vec::new();
    if let Some(trend) = &figures.guesses_lost {
        let figure = |guesses: f64| format!("{mark}{guesses:.2}");
        let moved = trend.earlier.map(|earlier| {
            say!(
                "lost-lately",
                games = Trend::GAMES,
                recent = figure(trend.recent),
                earlier = figure(earlier)
            )
        });
        let sentence = say!(
            "lost-per-game",
            average = figure(trend.average),
            games = figures.judged
        );
        blocks.push(Block::text(Plain, sentence.then(moved)));
        blocks.extend((trend.latest.len() > 1).then(|| trend_line(&trend.latest)));
    }
    if figures.unjudged > 0 {
        blocks.push(Block::text(
            Faint,
            say!("still-to-be-judged", games = figures.unjudged),
        ));
    }
    blocks
}

/// A contest in the words of the screens.
fn contest_heading(contest: &Contest) -> Block {
    let (title, about) = match (contest, contest.variant()) {
        _ if let Some((shape, opponent)) = contest.tictactoe() => (
            say!("tictactoe"),
            Contender::named(opponent.name())
                .map(|seat| {
                    TicTacToeSetup::on(Board::new(shape), Some(Contender::Human), Some(seat))
                        .to_text()
                })
                .to_text(),
        ),
        (_, Some(variant)) => {
            let seats = match contest {
                Contest::Hiding(_) => Some(say!("seats-computer-guesses")),
                Contest::BetweenPeople(_) => Some(say!("seats-friend")),
                _ => None,
            };
            (
                variant.terms().title_text(),
                Text::join(
                    [
                        Some(variant.caption()),
                        Some(say!("guess-limit", guesses = variant.rules().guesses())),
                        seats,
                    ],
                    ", ",
                ),
            )
        }
        _ => (contest.to_text(), Text::NOTHING),
    };
    Block::Heading(vec![Strong.text(title), plain(" "), Faint.text(about)])
}

fn trend_line(latest: &[usize]) -> Block {
    let most = latest.iter().copied().max().unwrap_or(0).max(1) as f64;
    Block::Text(vec![
        plain(say!("trend")),
        plain(" "),
        Piece::Trend(latest.iter().map(|&value| value as f64 / most).collect()),
        plain(" "),
        Faint.text(say!("trend-key", games = latest.len())),
    ])
}

impl Block {
    /// The main figures, and the spread of guesses with `won_in` marked.
    pub(crate) fn standing(
        figures: &Statistics,
        won_in: Option<usize>,
        is_daily: bool,
    ) -> Vec<Self> {
        let streak = if is_daily {
            (figures.daily_streak.current, say!("tile-daily-streak"))
        } else {
            (figures.streak.current, say!("tile-streak"))
        };
        let tiles = [
            Some((figures.played.to_text(), say!("tile-played"))),
            figures
                .win_rate()
                .map(|rate| (format!("{:.0}%", 100.0 * rate).to_text(), say!("tile-won"))),
            Some((streak.0.to_text(), streak.1)),
            figures.guesses.as_ref().map(|trend| {
                (
                    format!("{:.1}", trend.average).to_text(),
                    say!("tile-average"),
                )
            }),
        ];
        let spread = (!figures.histogram.is_empty())
            .then(|| Self::Spread(figures.histogram.clone(), won_in));
        [Self::Tiles(tiles.into_iter().flatten().collect())]
            .into_iter()
            .chain(spread)
            .collect()
    }
}

impl Report {
    /// One player's figures for a screen: pictures first, and the game that they play most on top.
    pub(crate) fn progress(all: &[Statistics]) -> Self {
        let mut played: Vec<&Statistics> =
            all.iter().filter(|figures| figures.played > 0).collect();
        played.sort_by_key(|figures| Reverse(figures.played));
        let section = |figures: &&Statistics| {
            let counts = Block::text(Faint, Text::join(counts(figures), " "));
            [
                vec![contest_heading(&figures.contest)],
                Block::standing(figures, None, false),
                progress(figures),
                vec![counts],
            ]
            .concat()
        };
        Self {
            unjudged: all.iter().map(|figures| figures.unjudged).sum(),
            ..Self::of_sections(say!("statistics"), played.iter().map(section), NO_GAMES)
        }
    }

    /// The figures, the trend and the histogram of each player and contest.
    pub fn statistics(all: &[Statistics]) -> Self {
        let section = |figures: &Statistics| {
            let heading = vec![
                Strong.text(&figures.player),
                plain(" · "),
                Strong.text(&figures.contest),
            ];
            let mut blocks = vec![Block::Heading(heading)];
            blocks.extend(
                counts(figures)
                    .into_iter()
                    .map(|line| Block::text(Plain, line)),
            );
            blocks.extend(progress(figures));
            if !figures.histogram.is_empty() {
                blocks.push(Block::Table(Table::spread(
                    say!("column-wins"),
                    &figures.histogram,
                )));
            }
            blocks
        };
        let lacks_progress = |figures: &Statistics| {
            figures.judged + figures.unjudged == 0
                && matches!(figures.contest, Contest::Breaking(_))
        };
        let footnote =
            (all.iter().any(lacks_progress)).then(|| vec![Block::text(Faint, HONEST_GAMES)]);
        Self {
            unjudged: all.iter().map(|figures| figures.unjudged).sum(),
            ..Self::of_sections(
                say!("statistics"),
                all.iter().map(section).chain(footnote),
                NO_GAMES,
            )
        }
    }

    /// A table for each board, and the formula.
    pub fn leaderboards(boards: &[Leaderboard]) -> Self {
        Self::leaderboards_under(boards, |contest| Block::Heading(vec![Strong.text(contest)]))
    }

    /// The same in the words of the screens.
    pub(crate) fn leaderboards_for_a_screen(boards: &[Leaderboard]) -> Self {
        Self::leaderboards_under(boards, contest_heading)
    }

    fn leaderboards_under(boards: &[Leaderboard], heading: fn(&Contest) -> Block) -> Self {
        let columns = [
            (say!("column-rank"), Numbers),
            (say!("player"), Words),
            (say!("column-rating"), Numbers),
            (say!("column-average"), Numbers),
            (say!("games"), Numbers),
            (say!("column-won"), Numbers),
        ];
        let row = |line: &Standing| {
            let rating = plain(format!("{:.2}", line.rating));
            [
                plain(line.rank),
                plain(&line.player),
                rating,
                plain(line.average.map(|average| format!("{average:.2}"))),
                plain(line.games),
                plain(line.won),
            ]
        };
        let section = |board: &Leaderboard| {
            vec![
                heading(&Contest::Breaking(board.variant.clone())),
                Block::Table(Table::new(&columns, board.standings.iter().map(row))),
            ]
        };
        let formula = boards
            .first()
            .map(|_| vec![Block::text(Faint, say!("rating-formula"))]);
        Self::of_sections(
            say!("leaderboard"),
            boards.iter().map(section).chain(formula),
            say!("no-ranked-games"),
        )
    }

    /// A table of players.
    pub fn players(players: &[PlayerTotal]) -> Self {
        let columns = [
            (say!("player"), Words),
            (say!("games"), Numbers),
            (say!("column-won"), Numbers),
        ];
        let row =
            |total: &PlayerTotal| [plain(&total.player), plain(total.games), plain(total.won)];
        let table = players
            .first()
            .map(|_| vec![Block::Table(Table::new(&columns, players.iter().map(row)))]);
        Self::of_sections(say!("players"), table.into_iter(), NO_GAMES)
    }
}
