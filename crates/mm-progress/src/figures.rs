//! Statistics, and the list of players.

use std::cmp::Reverse;
use std::time::Duration;

use mm_config::Variant;
use mm_records::{Contest, Filter, Opponent, PlayerTotal, Statistics, StoreError, Trend};
use mm_screen::ColumnKind::{Numbers, Words};
use mm_screen::Emphasis::{Faint, Strong};
use mm_screen::{Block, Piece, Report, Table, plain};
use mm_session::Context;
use mm_tictactoe::Shape;
use mm_words::{Text, ToText, say};
use web_time::Instant;

/// Statistics wait for up to this many games to be judged, and for no longer than this.
const FEW_UNJUDGED: usize = 30;
const JUDGING_PATIENCE: Duration = Duration::from_secs(3);

const NO_GAMES: Text = say!("no-games-to-show");
const HONEST_GAMES: Text = say!("honest-games");

/// The figures of each player and contest that `filter` matches. If a few games are yet to be
/// judged it does that first, and if many are it leaves them to the background.
pub fn judged_statistics(
    context: &Context,
    filter: &Filter,
) -> Result<Vec<Statistics>, StoreError> {
    let archive = context.archive();
    let all = archive.statistics(filter)?;
    match all.iter().map(|figures| figures.unjudged).sum() {
        0 => {}
        // Judging writes, and merely looking must not shut an older version out.
        _ if context.store().is_of_an_older_format() => {}
        1..=FEW_UNJUDGED => {
            // Records that cannot be written still have their other figures.
            if let Ok(1..) = archive.judge(filter, &(Instant::now() + JUDGING_PATIENCE)) {
                return archive.statistics(filter);
            }
        }
        _ => context.judge_in_background(),
    }
    Ok(all)
}

/// The counts in a few sentences.
fn counts(figures: &Statistics) -> Vec<Text> {
    let Statistics {
        played,
        won,
        drawn,
        lost,
        unfinished,
        streak,
        ..
    } = figures;
    let rate = figures
        .win_rate()
        .map(|rate| format!(" ({:.0}%)", rate * 100.0));
    let can_draw =
        figures.contest.tictactoe().is_some() || matches!(figures.contest, Contest::Duel(..));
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
        daily_streak(figures),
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

/// What the tiles of a screen leave out.
fn bests(figures: &Statistics) -> Text {
    let parts = [
        (figures.drawn > 0).then(|| say!("games-drawn", drawn = figures.drawn)),
        figures.best().map(|guesses| say!("best-game", guesses)),
        (figures.streak.longest > figures.streak.current)
            .then(|| say!("longest-streak", longest = figures.streak.longest)),
        daily_streak(figures),
    ];
    Text::join(parts, " ")
}

fn daily_streak(
    Statistics {
        daily_streak: daily,
        ..
    }: &Statistics,
) -> Option<Text> {
    (daily.longest > 0).then(|| {
        say!(
            "daily-streak",
            current = daily.current,
            longest = daily.longest
        )
    })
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
        blocks.push(Block::plain(sentence.then(moved)));
        blocks.extend((trend.latest.len() > 1).then(|| trend_line(&trend.latest)));
    }
    if figures.unjudged > 0 {
        blocks.push(Block::faint(say!(
            "still-to-be-judged",
            games = figures.unjudged
        )));
    }
    blocks
}

fn heading(title: Text, about: Text) -> Block {
    Block::Heading(vec![Strong.text(title), plain(" "), Faint.text(about)])
}

/// Games of `variant` with any unusual `seats`, in the words of the screens.
pub(crate) fn code_heading(variant: &Variant, seats: Option<Text>) -> Block {
    let limit = say!("guess-limit", guesses = variant.rules().guesses());
    let about = Text::join([variant.caption(), limit, seats.to_text()], ", ");
    heading(variant.terms().title(), about)
}

fn contest_heading(contest: &Contest, describe_grid: fn(Shape, &Opponent) -> Text) -> Block {
    match contest {
        Contest::Breaking(variant) => code_heading(variant, None),
        Contest::Hiding(variant) => code_heading(variant, Some(say!("seats-computer-guesses"))),
        Contest::BetweenPeople(variant) => code_heading(variant, Some(say!("seats-friend"))),
        Contest::Duel(variant, opponent) => code_heading(
            variant,
            Some(say!(
                "seats-duel",
                is_a_person = opponent.name() == Opponent::PERSON
            )),
        ),
        Contest::TicTacToe(_) | Contest::InARow(..) => {
            let about = contest
                .tictactoe()
                .map(|(shape, it)| describe_grid(shape, it));
            heading(contest.game().title(), about.to_text())
        }
    }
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

/// One player's figures for a screen: pictures first, and the game that they play most on top.
pub(crate) fn pictured_report(
    all: &[Statistics],
    describe_grid: fn(Shape, &Opponent) -> Text,
) -> Report {
    let mut played: Vec<&Statistics> = all.iter().filter(|it| it.played > 0).collect();
    played.sort_by_key(|figures| Reverse(figures.played));
    let section = |figures: &Statistics| {
        let streak = (figures.streak.current, say!("tile-streak"));
        let mut blocks = vec![contest_heading(&figures.contest, describe_grid)];
        blocks.extend(Block::standing(figures, None, streak));
        blocks.extend(progress(figures));
        blocks.push(Block::faint(bests(figures)));
        blocks
    };
    report_on(all, played.into_iter().map(section))
}

/// The figures, the trend and the histogram of each player and contest.
pub fn statistics_report(all: &[Statistics]) -> Report {
    let section = |figures: &Statistics| {
        let (player, contest) = (Strong.text(&figures.player), Strong.text(&figures.contest));
        let mut blocks = vec![Block::Heading(vec![player, plain(" · "), contest])];
        blocks.extend(counts(figures).iter().map(Block::plain));
        blocks.extend(progress(figures));
        if !figures.histogram.is_empty() {
            let spread = Table::spread(say!("column-wins"), &figures.histogram);
            blocks.push(Block::Table(spread));
        }
        blocks
    };
    let lacks_progress = |it: &Statistics| {
        it.judged + it.unjudged == 0 && matches!(it.contest, Contest::Breaking(_))
    };
    let footnote = (all.iter().any(lacks_progress)).then(|| vec![Block::faint(HONEST_GAMES)]);
    report_on(all, all.iter().map(section).chain(footnote))
}

fn report_on(all: &[Statistics], sections: impl Iterator<Item = Vec<Block>>) -> Report {
    let mut report = Report::of_sections(say!("statistics"), sections, NO_GAMES);
    report.unjudged = all.iter().map(|figures| figures.unjudged).sum();
    report
}

/// A table of players.
pub fn players_report(players: &[PlayerTotal]) -> Report {
    let columns = [
        (say!("player"), Words),
        (say!("games"), Numbers),
        (say!("column-won"), Numbers),
    ];
    let row = |it: &PlayerTotal| [plain(&it.player), plain(it.games), plain(it.won)];
    let table = Block::Table(Table::new(&columns, players.iter().map(row)));
    let section = players.first().map(|_| vec![table]);
    Report::of_sections(say!("players"), section, NO_GAMES)
}
