use jiff::civil::{Date, date};
use mm_records::Outcome::{Abandoned, Lost, Unfinished, Won};
use mm_records::{
    Contest, Filter, History, Leaderboard, Outcome, PlayerTotal, Ranking, SqliteStore, Statistics,
    Store, Streak, Summary,
};
use rstest::rstest;

use crate::{preset, samples, win};

const TODAY: Date = date(2026, 3, 30);

fn history(player: &str, games: &[(Outcome, usize)]) -> History {
    let ranked = |&(outcome, moves)| {
        let mut game = Summary::new(outcome, moves);
        game.ranking = Ranking::Ranked;
        game
    };
    History::new(
        player.parse().unwrap(),
        Contest::Breaking(preset("classic")),
        games.iter().map(ranked).collect(),
    )
}

#[test]
fn a_loss_or_a_game_given_up_ends_a_streak_and_an_unfinished_one_does_not() {
    let games = [
        (Won, 4),
        (Won, 5),
        (Won, 6),
        (Lost, 12),
        (Won, 5),
        (Abandoned, 2),
        (Won, 5),
        (Unfinished, 1),
        (Won, 5),
    ];
    let figures = Statistics::of(&history("Ada", &games), TODAY);
    assert_eq!(figures.histogram, [0, 0, 0, 1, 4, 1]);
    assert_eq!(
        (
            figures.played,
            figures.won,
            figures.lost,
            figures.unfinished,
            figures.win_rate()
        ),
        (8, 6, 2, 1, Some(0.75))
    );
    assert_eq!(
        (figures.streak, figures.best()),
        (
            Streak {
                current: 2,
                longest: 3
            },
            Some(4)
        )
    );
}

#[test]
fn a_trend_sets_the_last_ten_beside_the_ten_before() {
    let games = [[(Won, 9); 10], [(Won, 7); 10], [(Won, 5); 10]].concat();
    let trend = Statistics::of(&history("Ada", &games), TODAY)
        .guesses
        .unwrap();
    assert_eq!(
        (
            trend.average,
            trend.earlier,
            trend.recent,
            trend.latest.len()
        ),
        (7.0, Some(7.0), 5.0, 20)
    );
}

#[rstest]
#[case::over_the_clock_change(&[(28, Won), (29, Won), (30, Won)], 3, 3)]
#[case::today_is_still_open(&[(28, Won), (29, Won)], 2, 2)]
#[case::yesterday_was_missed(&[(27, Won), (28, Won)], 0, 2)]
#[case::a_gap(&[(26, Won), (27, Won), (29, Won)], 1, 2)]
#[case::lost_today(&[(29, Won), (30, Lost)], 0, 1)]
fn the_daily_streak_counts_days(
    #[case] days: &[(i8, Outcome)],
    #[case] current: usize,
    #[case] longest: usize,
) {
    let mut history = history(
        "Ada",
        &days.iter().map(|day| (day.1, 5)).collect::<Vec<_>>(),
    );
    history
        .games
        .iter_mut()
        .zip(days)
        .for_each(|(game, day)| game.daily = Some(date(2026, 3, day.0)));
    assert_eq!(
        Statistics::of(&history, TODAY).daily_streak,
        Streak { current, longest }
    );
}

#[test]
fn one_lucky_game_does_not_top_the_board_and_walking_away_does_not_help() {
    let steady = |name, last| history(name, &[(Won, 6), (Won, 6), (Won, 6), (Won, 6), last]);
    let mut hinted = steady("Hinted", (Won, 12));
    hinted.games[0].hints = 2;
    let mut cheat = history("Cheat", &[(Won, 1); 20]);
    cheat
        .games
        .iter_mut()
        .for_each(|game| game.ranking = Ranking::Unranked);
    let histories = [
        history("Lucky", &[(Won, 1)]),
        steady("Left", (Unfinished, 1)),
        steady("Quit", (Abandoned, 1)),
        steady("Stayed", (Won, 12)),
        hinted,
        cheat,
    ];

    let board = Leaderboard::all(&histories).remove(0);
    let lines: Vec<_> = board
        .standings
        .iter()
        .map(|line| (line.rank, line.player.as_str(), line.rating))
        .collect();
    assert_eq!(
        lines,
        [
            (1, "Stayed", 10.1),
            (2, "Left", 10.2),
            (2, "Quit", 10.2),
            (4, "Hinted", 10.3),
            (5, "Lucky", 11.0)
        ]
    );
    assert_eq!(
        board.only(&"lucky".parse().unwrap()).unwrap().standings[0].rank,
        5
    );
}

#[test]
fn histories_join_the_spellings_of_a_name_and_keep_contests_apart() {
    let store = SqliteStore::in_memory();
    for record in samples().into_iter().chain([win("ADA")]) {
        store.insert(&record).unwrap();
    }
    let histories = store.histories(&Filter::all()).unwrap();
    assert_eq!(
        histories
            .iter()
            .map(|history| history.games.len())
            .collect::<Vec<_>>(),
        [2, 1, 1, 1]
    );
    let totals: Vec<_> = PlayerTotal::all(&histories)
        .into_iter()
        .map(|total| (total.player.to_string(), total.games, total.won))
        .collect();
    assert_eq!(
        totals,
        [("Ada".to_owned(), 4, 3), ("민준".to_owned(), 1, 0)]
    );
}
